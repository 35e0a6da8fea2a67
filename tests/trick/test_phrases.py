"""Cards in sentences, in lists and in eight languages. Each is read one way or refused."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trick import CardError, parse_method
from trick.deck import NUMBERED, STANDARD, write_faces
from trick.laying import lay_typed
from trick.spelling import split_cards
from trick.spelling.codes import CODES
from trick.spelling.phrases import LONGEST_TEXT, read_pieces
from trick.spelling.vocabulary import every_language

HAND = ("3D", "7S", "8C", "QH", "KS")

NAMES = {
    "KS": [
        *("the king of spades", "KS.", "the KS", "king-of-spades", "spades king", "K:spades:", "«K♠»"),
        *("rey de picas", "El Rey de Espadas", "K de picas", "roi de pique", "rei de espadas"),
        *("Pik König", "Pik-Koenig", "pik konig", "Pik Ko\u0308nig", "der Pikkönig", "König Pik"),
        *("スペードのK", "スペードのキング", "ｽﾍﾟｰﾄﾞのｋ", "黑桃K", "黑桃 k", "黑桃老K"),
        *("ملك البستوني", "مَلِكُ البَسْتُونِيّ", "شايب سبيت", "الشايب البستونى", "ملـــك بستوني"),
    ],
    "QH": ["dame de cœur", "DAME DE CŒUR", "la dame de coeur", "Herzdame", "a dama de copas", "بنت الكبه"],
    "7H": ["ハートの7", "ハート７", "红桃七", "红心7", "٧ كبة", "۷ قلوب", "سبعة من القلوب", "7️⃣♥️", "٧h"],
    "AD": ["as de carreau", "l'as de carreau", "l’As de Carreau", "ás de ouros", "Karo-Aß", "آس الديناري"],
    "AS": ["as", "As", "as.", "an ace of spades", "as de pique", "Pik As", "Pikass", "A de picas", "اس بيك"],
    "2C": ["deuce of clubs", "dos de tréboles", "dos de treboles", "Kreuz Zwei", "梅花2", "اثنان سباتي"],
    "10D": ["🔟♦️", "Karo 10", "dez de ouros", "方块十", "ダイヤの10", "١٠ ديناري", "عشرة ديمن"],
    "JS": ["knave of spades", "sota de picas", "jota de espadas", "valet de pique", "ولد البستوني"],
}


@pytest.mark.parametrize(("code", "text"), [(c, t) for c, texts in NAMES.items() for t in texts])
def test_a_name_works_alone_and_in_a_list(code, text):
    assert STANDARD.card(text) == code
    assert STANDARD.parse(f"4C {text} 5D") == STANDARD.parse(f"4C, {text}, 5D") == ("4C", code, "5D")


@pytest.mark.parametrize(
    "line",
    [
        "3D 7S 8C QH and KS",
        "3D, 7S, 8C, QH, and KS.",
        "the 3 of diamonds, a seven of spades, the 8 of clubs, the queen of hearts & the king of spades!",
        "3D/7S/8C/QH/KS",
        "3D-7S-8C-QH-KS",
        "| 3D | 7S | 8C | QH | KS |",
        "3d7s8cQhKs",
        "３ｄ７ｓ ８ｃＱｈ　Ｋｓ．",
        "3♦️7♠️8♣️Q♥️K♠️",
        "♦3♠7♣8♥Q♠K",
        "1. 3D 2. 7S 3. 8C 4. QH 5. KS",
        "1) 3 diamonds\n2) 7 spades\n3) 8 clubs\n4) Q hearts\n5) K spades\n",
        "12. 3D 7S 8C QH KS",
        "- 3D\n- 7S\n• 8C\n* QH\n– KS",
        "('3D', '7S', '8C', 'QH', 'KS')",
        "`3D` **7S** „8C“ «QH» 「KS」",
        "tres de diamantes, siete de picas, ocho de tréboles, la reina de corazones y el rey de picas",
        "trois de carreau sept de pique huit de trèfle dame de cœur et roi de pique",
        "Karo 3 Pik 7 Kreuz Acht Herzdame und Pik-König",
        "1. Karo 3. 2. Pik 7. 3. Kreuz 8. 4. Herz Dame. 5. Pik König.",
        "três de ouros, sete de espadas, oito de paus, a dama de copas e o rei de espadas",
        "ダイヤの3とスペードの7、クラブの8・ハートのQそしてスペードのK。",
        "ダイヤの3スペードの7クラブの8ハートのクイーンスペードのキング",
        "方块3黑桃7梅花8红桃Q和黑桃K",
        "1、方片三 2、黑桃七 3、草花八 4、红心Q 5、黑桃K",
        "ثلاثة الديناري، وسبعة البستوني و٨ سباتي و بنت الكبة والملك البستوني",
        "\u202b٣ ديناري ٧ بستوني ٨ سباتي ملكة القلوب شايب سبيت\u202c",
        "3D siete de picas Kreuz 8 ハートのQ 黑桃K",
    ],
)
def test_a_hand_as_people_write_it(line):
    assert STANDARD.parse(line) == HAND
    assert STANDARD.parse(split_cards(line)) == HAND, "The library sends the pieces, for the server to read."


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("as ks", "AS KS"),
        ("as de carreau ks", "AD KS"),
        ("AS roi de carreau", "AS KD"),
        ("Herz As Pik König", "AH KS"),
        ("AS, Herz Dame, Karo As", "AS QH AD"),
        ("A hearts 7 clubs", "AH 7C"),
        ("A pique, A of heart, A Karo", "AS AH AD"),
        ("AsKs kdqh ahjctd", "AS KS KD QH AH JC 10D"),
        ("Khearts 7clubs queenofspades king♦ ten s", "KH 7C QS KD 10S"),
        ("ولد الكبة وولد السباتي", "JH JC"),
        ("xx, rey de picas y XX", "XX KS XX"),
        ("XXKCXX", "XX KC XX"),
    ],
)
def test_a_word_that_could_go_either_way_goes_where_the_rest_can_be_read(line, cards):
    assert write_faces(STANDARD.parse_faces(line)) == cards


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("one of clubs", "Did you mean AC, the ace of clubs?"),
        ("uno de picas", "Did you mean AS,"),
        ("1 of clubs", "Did you mean AC or 10C?"),
        ("ハートの13", "Did you mean KH,"),
        ("eleven of clubs", "is not a card. Write a rank and a suit"),
        (
            "3D king spaeds 7 hearts",
            "'spaeds' is not a suit, so 'king spaeds' is not a card. Did you mean KS",
        ),
        ("kign spades 7 hearts", "'kign' is not a rank, so 'kign spades' is not a card. Did you mean KS"),
        ("as de carrau", "'carrau' is not a suit, so 'as de carrau' is not a card. Did you mean AD"),
        ("Pik Köing Herz 7", "'Köing' is not a rank, so 'Pik Köing' is not a card. Did you mean KS"),
        ("黑桃K红挑7方块3", "'红挑' is not a suit, so '红挑7' is not a card."),
        ("As Herz Dame Karo As", "can be read in two ways. Put a comma after each card."),
        ("sota de espadas", "another card in another. Did you mean JS or QS?"),
        ("as et roi de cœur", "may be an ace with no suit"),
        ("as, roi de cœur", "may be an ace with no suit"),
        ("As, Herz Dame", "may be an ace with no suit"),
        ("AS Y REY DE COPAS", "may be an ace with no suit"),
        ("as ks zz", "'zz' is not a card"),
        ("Pik D", "'D' is not a rank"),
        ("R de pique", "'R' is not a rank"),
        ("7 de C", "'C' is not a suit"),
        ("ás", "'ás' is not a card"),
        ("l'as", "is not a card"),
        ("a 7♥", "'a' is not a card"),
        ("KS or QH", "'or' is not a card"),
        ("3D 7S (8C) QH KS", "'(8C)' is not a card"),
        ("3D 4. 7S", "'4' is not a card"),
        ("cats", "'cats' is not a card"),
        ("deuces", "'deuces' is not a card"),
        ("バートの7", "'バート' is not a suit"),
        ("and", "'and' is not a card. Write"),
        (".", "'.' is not a card"),
        ("rey de picas y K♠", "KS is there twice"),
    ],
)
def test_what_is_not_certain_is_refused_with_its_cause(line, said):
    with pytest.raises(CardError) as caught:
        STANDARD.parse(line)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    "line", ["7, 8 and 93.", "7 8 y 93", "٧ و٨ و٩٣", "7、8和93", "1. 7 2. 8 3. 93", "- 7 - 8 - 93", "7/8/93"]
)
def test_numbered_cards_are_listed_in_the_same_ways(line):
    assert NUMBERED.parse(line) == ("7", "8", "93")


def test_full_width_parentheses_turn_a_card_down():
    four = parse_method("four")
    row = lay_typed(four, four.hand("KC 3S 2H 7D"), "（红桃2）梅花K（方块7）")
    assert (row.cards, row.down) == (("2H", "KC", "7D"), ("2H", "7D"))


def test_the_limit_is_exact_and_does_not_count_padding():
    assert STANDARD.parse("KS" + " " * 5000 + "and QH") == ("KS", "QH")
    assert STANDARD.parse("KS".ljust(LONGEST_TEXT, ".")) == ("KS",)
    with pytest.raises(CardError, match="the limit is 300 characters"):
        STANDARD.parse("KS".ljust(LONGEST_TEXT + 1, "."))


@pytest.mark.parametrize(
    "line",
    [
        *("kings", "kings and queens", "sking", "tens", "Aces", "twos", "aced", "tend", "hace", "Kings."),
        *(
            "KS kings",
            "Herzdame und tens",
            "thearts",
            "aclub",
            "asks",
            "ACTS",
            "Asks 7H",
            "height",
            "eighth",
            "pausas",
            "🂬",
        ),
        *(
            "a heart",
            "A Spade",
            "the king of spades and a club",
            "a espada",
            "uma copas",
            "un roi",
            "ein Herz",
        ),
        *(
            "reyes y reinas",
            "rois",
            "Könige",
            "Damen",
            "ases",
            "reis",
            "ملوك",
            "キングとクイーン",
            "三张红桃",
        ),
    ],
)
def test_a_word_that_names_no_one_card_is_refused(line):
    with pytest.raises(CardError, match="is not a card"):
        STANDARD.parse(line)


def test_no_rank_and_suit_letter_make_a_card_in_any_language():
    words = every_language()
    for rank in (rank for rank in words.ranks if rank.isascii() and rank.isalpha() and len(rank) > 1):
        for word in (glued for letter in "cdhs" for glued in (rank + letter, letter + rank)):
            assert not any(piece.cards for piece in read_pieces(word)), word


def test_a_code_means_the_same_beside_another_language():
    for spelling, code in CODES.items():
        line = f"{spelling.upper()} Herzdame"
        assert [piece.cards for piece in read_pieces(line)] == [(code,), ("QH",)], spelling


WORDS = "as de a ás pik herz dame rey y of the 7 10 1. ks xx ♥ ハート の 黑桃 و ال ملك كبة - ' ( ) . , _ İ"


@given(st.lists(st.sampled_from([*WORDS.split(), *" " * 15, "\n", "\ud800"]), max_size=9).map("".join))
def test_any_jumble_gives_cards_or_a_printable_card_error(text):
    try:
        faces = STANDARD.parse_faces(text)
    except CardError as error:
        assert str(error).isprintable()  # noqa: PT017 - either outcome is allowed
    else:
        assert all(face is None or face in STANDARD for face in faces)
        assert faces or not any(map(str.isalnum, text))


def test_other_languages_are_loaded_only_when_english_will_not_do():
    program = """
import sys
from trick.deck import STANDARD
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith("ja.json") and print("ja"))
for line in "3d 7♠ 🂮", "the deuce of clubs and 3d7s.", "rey de picas", "Herzdame":
    print(*STANDARD.parse(line), "trick.spelling.phrases" in sys.modules)
"""
    told = subprocess.check_output([sys.executable, "-c", program], text=True, cwd=Path(__file__).parents[2])
    assert told.splitlines() == ["3D 7S KS False", "2C 3D 7S True", "ja", "KS True", "QH True"]
