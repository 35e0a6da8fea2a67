"""Which language the terminal speaks, and that it then speaks no other."""

import io
import json
import plistlib
import re
import subprocess
import sys

import pytest
from rich.cells import cell_len
from rich.console import Console

from client.terminal import language
from client.terminal.drawing import draw_cards
from client.terminal.receipts import save
from client.terminal.room.display import listed
from client.terminal.room.narration import SETTINGS
from client.terminal.room.slash import SLASHES
from client.terminal.translation import Translation
from protocol.codes import ROLES
from tests.client.views import receipt
from tests.terminal.command import ROOT, environment, fifthcard
from trick import METHODS
from trick.words import CATALOGUE, languages, read_catalogue

ROW = ("7S", "QH", "8C", "3D")
KEYS = {re.sub("_(one|other|solo)$", "", key) for key in CATALOGUE}
# What is typed as it stands in every language, and names.
VERBATIM = {*(word for slash in SLASHES for word in re.findall("[a-z]+", slash.usage)), *ROLES}
VERBATIM |= {*(method.name for method in METHODS), *"_".join(SETTINGS).split("_")}
VERBATIM |= {"fifthcard", "resume", "practice", "crib", "encode", "decode", "verify", "share", "why", "json"}
VERBATIM |= {"clap", "wow", "mindblown", "laugh", "hmm", "party", "csv", "Fifth", "Card", "Ctrl", "Enter"}
VERBATIM |= {"own", "ace", "high", "Colm", "Mulcahy"}


def english_in(text):
    text = re.sub(r"http\S+|[0-9a-f]{64}", "", text)
    return set(re.findall("[A-Za-z][a-z]{2,}", text)) - VERBATIM


@pytest.fixture(autouse=True)
def _no_language_yet(monkeypatch, _own_folders):
    monkeypatch.setattr(language, "_chosen", None)
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)


def spoken():
    return next(
        tag
        for tag in languages()
        if read_catalogue(tag)["page.language.name"] == language.t("page.language.name")
    )


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("LANG=de_AT.UTF-8", "de"),
        ("LANG=de_DE LC_MESSAGES=fr_CA", "fr"),
        ("LANG=de_DE LC_MESSAGES=fr_CA LC_ALL=es_MX.utf8", "es"),
        ("LANG=de_DE@euro LANGUAGE=it:ja:en", "ja"),
        ("LANG=de_DE LANGUAGE=en_GB:de", "en"),
        ("LC_ALL=C LANG=de_DE LANGUAGE=de", "en"),
        ("LANG=pt_PT.UTF-8", "pt-BR"),
        ("LANG=zh_CN.UTF-8", "zh-Hans"),
        ("LANG=zh_TW.UTF-8", "en"),
        ("LANG=zh_HK.UTF-8 LANGUAGE=zh_TW:zh:ar", "ar"),
        ("LANG=../de LANGUAGE=:::12", "en"),
    ],
)
def test_the_locale_chooses(monkeypatch, locale, expected):
    for setting in locale.split():
        monkeypatch.setenv(*setting.split("="))
    assert spoken() == expected


def test_with_no_locale_a_mac_is_asked(monkeypatch, tmp_path):
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(
        plistlib.dumps({"AppleLanguages": ["zh-Hant-TW", "fr-TW"]})
    )
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert spoken() == "fr"


def test_the_option_goes_before_or_after_the_command_and_beats_the_locale():
    for arguments in (
        "--language de decode KX",
        "decode KX --language DE-ch",
        "decode --method x --language de",
    ):
        complaint = fifthcard(*arguments.split(), LC_ALL="fr_FR.UTF-8")[2]
        assert "keine" in complaint, complaint


@pytest.mark.parametrize("tag", ["klingon", "zh-TW", ""])
def test_an_unknown_language_is_refused_with_the_choices(tag):
    status, output, complaint = fifthcard("decode", *ROW, "--language", tag)
    assert (status, output) == (2, "")
    assert f"no language {tag!r}. Choose from ar, de, en" in complaint


def test_a_console_that_lacks_the_script_gets_english():
    assert "is not a card" in fifthcard("decode", "KX", LC_ALL="ja_JP", PYTHONIOENCODING="cp1252")[2]


def test_json_and_piped_answers_are_never_translated():
    for arguments in (("decode", *ROW, "--explain", "--json"), ("encode", *ROW, "KS"), ("decode", *ROW)):
        assert fifthcard(*arguments, "--language", "ar") == fifthcard(*arguments)
    assert json.loads(fifthcard("decode", *ROW, "--json", LC_ALL="de_DE")[1])["hidden"] == "KS"


def test_english_loads_no_babel():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import client.terminal.__main__"
    )
    command = [sys.executable, "-c", script, "decode", *ROW, "--explain"]
    modules = subprocess.check_output(command, env=environment(LC_ALL="en_US.UTF-8"), text=True).split()
    assert "client.terminal.language" in modules and "babel" not in modules


@pytest.mark.parametrize(
    ("tag", "key", "values", "words"),
    [
        ("fr", "page.game.points", {"count": 0}, "0 point"),
        ("ar", "page.game.points", {"count": 2}, read_catalogue("ar")["page.game.points_two"]),
        (
            "ja",
            "page.game.points",
            {"count": 1},
            read_catalogue("ja")["page.game.points_other"].replace("{{count}}", "1"),
        ),
        ("de", "terminal.practice.right", {"seconds": 2.5}, "Richtig, in 2,5 s."),
        (
            "de",
            "terminal.line.tooLong",
            {"limit": 10_000},
            "Diese Zeile ist zu lang: höchstens 10.000 Zeichen.",
        ),
        ("de", "terminal.line.notOneOf", {"word": "x", "choices": "abc"}, "'x' gehört nicht zu a, b und c."),
        ("ar", "terminal.faceDown", {"cards": ["7S", "QH"]}, "المقلوبة: \u200e7S QH."),
    ],
)
def test_plurals_numbers_and_lists_are_the_languages_own(tag, key, values, words):
    assert Translation(tag).render(key, values) == words


def test_a_list_that_goes_on_has_one_and(monkeypatch):
    monkeypatch.setattr("client.terminal.language._chosen", Translation("de"))
    assert listed(["Ada", "Bo", "Cy"], 4) == "Ada, Bo, Cy und 4 weitere"


def test_a_term_takes_the_form_that_is_asked_for_and_a_context_its_own_entry():
    german = Translation("de")
    assert "nannte den Pik-König" in german.render("page.cue.houseMiss", {"call": "KS"})
    plain, german.context = german.render("page.game.theHouse", {}), "solo"
    assert plain != german.render("page.game.theHouse", {}) == read_catalogue("de")["page.game.theHouse_solo"]


@pytest.mark.parametrize("tag", languages())
def test_labels_leave_the_cards_in_line(tag):
    language.speak(tag)
    labels = [language.t(f"terminal.label.{name}") for name in ("called", "hidden")]
    console = Console(file=io.StringIO(), width=60)
    console.print(draw_cards(["KS", "10H"], labels))
    *cards, below = console.file.getvalue().splitlines()
    assert len(cards) == 5 and len({cell_len(line.rstrip()) for line in cards}) == 1
    assert abs(cell_len(below.partition(labels[1])[0]) - cards[0].rindex("╭")) <= 2


def test_every_key_that_the_source_names_exists_and_the_terminals_own_are_all_used():
    source = "".join(
        path.read_text("utf-8") for top in ("client", "protocol") for path in (ROOT / top).rglob("*.py")
    )
    source = re.sub(r"(?<=\.)\{[^{}]*\}", "*", source)
    named = set(re.findall(r"""["']((?:terminal|page|refusal)\.[^"' ]*[^"' .])["']""", source))
    patterns = {key: re.compile(re.escape(key).replace(r"\*", "[^.]+")) for key in named}
    assert [key for key, pattern in patterns.items() if not any(map(pattern.fullmatch, KEYS))] == []
    for key in (key for key in KEYS if key.startswith("terminal.")):
        stands_in = key.replace("terminal.typed.", "page.")
        assert stands_in in KEYS if stands_in != key else any(p.fullmatch(key) for p in patterns.values()), (
            key
        )


@pytest.mark.parametrize(("tag", "programme", "rounds"), [("ja", "party", 7), ("ar", "gala", 5)])
def test_no_english_is_left_in_a_whole_show(server, piped, tag, programme, rounds):
    lines = "/help all\n/nope\n/sit x\n/kick 99\n/method x\n/guess KX\n/guess KS\n/scores\n/history\n/board\n"
    arguments = ["--name", "Cy", "--role", "audience", "--bot", "magician", "--bot", "assistant"]
    cy = piped("host", server.url, *arguments, "--programme", programme, "--language", tag, lines=lines)
    assert cy.status() == 0
    assert cy.text.count(read_catalogue(tag)["terminal.check.whole"]) == rounds
    assert english_in(cy.text) - {"nope"} == set()
    assert "\\u" not in cy.text


def test_nor_in_the_commands_that_need_no_server():
    save(receipt(), "good.json")
    save(receipt(correct=False), "bad.json")
    for arguments, typed in {
        "encode --explain": b"3D 7S 8C QH KS\nKS KS\n",
        "decode --explain 8H AH KH 10H": b"",
        "verify good.json": b"",
        "verify bad.json": b"",
        "crib": b"",
        "crib --method four": b"",
        "practice --count 2 --seed 1 --role assistant": b"KX\n",
        "practice --count 2 --seed 1": b"2C\n2C\n",
        "practice --sound-check": b"2C\n" * 30,
        "resume": b"",
    }.items():
        _, output, complaints = fifthcard(*arguments.split(), stdin=typed, LC_ALL="zh_CN.UTF-8")
        assert output + complaints and english_in(output + complaints) == set(), output + complaints
