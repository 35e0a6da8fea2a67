"""Whatever a view offers, the rules accept: tried in rooms that are played at random."""

import copy
import random
import re
from collections import Counter

import pytest

from protocol.codes import PERFORMERS
from server.rules.duets.tables import Tables
from server.rules.room import playing
from tests.server.rules.table import Table
from trick.methods import parse_method
from trick.words import CATALOGUE

STEPS = 40
PROGRAMMES = [[], [], [], ["house", "telephone"], ["finale", "four"], ["crack"], ["choice", "opener"]]
PROGRAMMES += [["opener", "apprentice"], ["apprentice"], ["mystery"], ["secret"], ["duets", "invent"]]
PROGRESS = {"start", "next:on", "deal", "give", "show", "call", "reveal", "proceed"}


def offered(table, name):
    """Every button that this member could be shown: a label, a command, and its fields."""
    view = table.view(name)
    for kind in view.can:
        if (fields := plain_form(table, name, view, kind)) is not None:
            yield kind, kind, fields
    for cue in filter(None, (view.cue, view.cue.guessed)):
        values = {**view.values, "guess": "2C", "owes": view.you.owes}
        buttons = [each for each in (cue.button, *cue.others) if each]
        keys = (
            cue.headline,
            cue.detail,
            cue.say,
            cue.direction,
            cue.ahead,
            *(each.label for each in buttons),
        )
        assert {
            blank for key in keys if key for blank in re.findall(r"\{\{(\w+)", CATALOGUE[key])
        } <= values.keys()
        seen = {"round": view.round, "phase": view.phase, "step": view.show and view.show.step}
        for send in (dict(each.send) for each in buttons if each.send):
            kind = send.pop("type")
            yield (
                f"button {kind}",
                kind,
                {key: seen[key] if value is None else value for key, value in send.items()},
            )
    for offer in view.offers:
        kind, form = offer.split(":")
        for fields in forms(view, kind, form):
            yield offer, kind, fields
    for listing in table.do(name, "members").members if "members" in view.can else ():
        other = not listing.bot and listing.member != name
        for kind in set(view.can) & {"start", "pass"} if listing.may_volunteer else ():
            yield f"{kind} by name", kind, {"volunteer": listing.member}
        spared = view.you.acting and (listing.partner or listing.role == "left" or is_owner(table, listing))
        if other and "kick" in view.can and not spared:
            yield f"kick, needed {listing.needed}", "kick", {"member": listing.member}
        if other and "make_host" in view.can and listing.role not in ("stage", "left"):
            yield "hand over", "make_host", {"member": listing.member}


def is_owner(table, listing):
    return table.room.hosting.owner and table.room.hosting.owner.id == listing.member


def plain_form(table, name, view, kind):
    """The fields of a command that needs no offer. `None` for one that does, and for a second guess."""
    guessed = kind == "guess" and name in table.guesses | table.late_guesses
    if guessed or kind in ("configure", "sit", "bot", "next", "kick", "trust", "claim", "grant", "go_on"):
        return None
    if kind in ("answer", "study", "quiz"):
        guide = view.show.quiz if kind == "quiz" else view.guide
        if not (guide and guide.question and guide.send["type"] == kind):
            return None
        answer = " ".join(guide.question.cards[: guide.question.count]) or guide.question.choices[0].value
        return {"step": guide.send["step"], "answer": answer}
    play = table.room.round
    method = parse_method(play.options.method or "classic")
    given = {card for giver in play.givers or () for card in giver.gave}
    hand = method.deck.cards[: method.hand_size]
    if kind == "show":
        row = method.encode(view.hand, hidden=view.hidden)
        return {"cards": row.cards, "down": row.down}
    return {
        "choose": {"cards": hand, "hidden": hand[0] if method.volunteer_hides else None},
        "give": {"card": next(card for card in method.deck.cards if card not in given)},
        "guess": {"card": hand[0]},
        "call": {"card": hand[0]},
        "hint": {"step": 1},
        "explain": {"step": 1},
        "mark": {"step": view.show and view.show.step},
        "react": {"emoji": "👏"},
        "make_host": {"member": name},
        "proceed": {"phase": view.phase, "hand_over": True},
    }.get(kind, {})


def forms(view, kind, form):
    if kind == "sit":
        return [{"role": form}]
    if kind == "trust":
        return [{"member": getattr(view.seats, form).member}]
    if kind == "scores":
        return [{"show": form}]
    if kind == "next":
        return [{"step": view.show.step, "to": None if form == "on" else form}]
    if form == "name":
        seats = {role: getattr(view.seats, role) for role in PERFORMERS}
        return [
            {"role": role, "on": True, "name": "Zed"} for role, seat in seats.items() if seat and seat.bot
        ]
    if kind == "bot":
        on = (
            view.settings.volunteer_bot
            if form == "volunteer"
            else getattr(getattr(view.seats, form), "bot", False)
        )
        return [{"role": form, "on": not on}]
    if form in ("title", "apprentice"):
        return [{"title": "The Two of Us"}] * (form == "title")
    if form in ("method", "programme"):
        return [{form: "twist" if form == "method" else ["opener"]}]
    return [{form: not getattr(view.settings, form)}]


def attempt(table, name, kind, fields):
    """What the command would answer, and the table as it would be left."""
    trial = copy.copy(table)
    for held in ("members", "online", "guesses", "late_guesses", "departed", "receipts"):
        setattr(trial, held, copy.copy(getattr(table, held)))
    trial.tables = Tables()
    trial.tables.all, trial.tables.seats = dict(table.tables.all), dict(table.tables.seats)
    return trial.code(name, kind, **fields), trial


def wander(seed):
    """Yields each button of each moment, with its answer, the table before it and the table after."""
    chance = random.Random(seed)
    table = Table(
        chance.choice(["host", "magician"]),
        chance.random() < 0.5,
        programme=PROGRAMMES[seed % len(PROGRAMMES)],
    )
    if not table.room.programme:
        setting = chance.choice(["hands_off", "house_picks", "house_calls", "open_hand", "method"])
        table.do(table.room.host.id, "configure", **{setting: "choice" if setting == "method" else True})
    for step in range(STEPS):
        tried = [
            (label, name, *attempt(table, name, kind, fields))
            for name in list(table.online)
            for label, kind, fields in offered(table, name)
        ]
        yield from ((label, name, code, table, after) for label, name, code, after in tried)
        luck, someone = chance.random(), chance.choice(list(table.members))
        onward = [after for label, _, _, after in tried if label in PROGRESS]
        if luck < 0.2:
            (table.go_offline if someone in table.online else table.come_online)(someone)
            table.now += chance.choice([0, 130, 1000])
        elif luck < 0.25 and not table.room.settings.locked:
            table.join(f"guest {step}")
        elif luck < 0.5 and (move := playing.next_bot_move(table.room)):
            table.apply(*move)
        elif options := (
            onward if luck < 0.75 and onward else [each[3] for each in tried if each[3].members]
        ):
            table = chance.choice(options)


@pytest.mark.parametrize("rooms", [len(PROGRAMMES), pytest.param(60, marks=pytest.mark.slow)])
def test_what_is_offered_is_accepted_and_what_ends_a_round_is_warned_of(rooms):
    seen = Counter()
    for seed in range(rooms):
        for label, name, code, before, after in wander(seed):
            assert code == "ok", (seed, label, name, before.room)
            ended = after.room.phase == "lobby" and before.room.phase != "lobby"
            if label == "leave":
                assert ended == ("ends_round" in before.view(name).leaving), (seed, name, before.room)
            elif not label.endswith("cancel"):
                assert ended == (label == "kick, needed True"), (seed, label, before.room)
            seen[label] += 1
    rare = (
        "give, pass, pass by name, start by name, proceed, explain, hand over, sit:magician, sit:audience, "
        "bot:assistant, bot:name, next:back, next:on, configure:house_picks, configure:locked, "
        "trust:assistant, scores:current, button next, button proceed, button bot, button pass, "
        "answer, study, decline, quiz, mark, pair, rotate, button guide, button rotate"
    )
    assert [label for label in (*rare.split(", "), "kick, needed True") if not seen[label]] == []


def test_the_deck_is_not_offered_when_it_has_nobody_to_go_to():
    table = Table(host="magician").reach("choosing")
    assert "pass" in table.view("magician").can
    table.go_offline("spectator")
    assert "pass" not in table.view("magician").can


def test_a_replaced_magician_is_not_offered_the_deck():
    table = Table().reach("choosing")
    table.go_offline("magician")
    assert "bot:magician" in table.view("host").offers and "bot:assistant" not in table.view("host").offers
    table.do("host", "bot", role="magician", on=True)
    table.come_online("magician")
    assert [each.member for each in table.do("host", "members").members if each.may_volunteer] == [
        "host",
        "spectator",
    ]


def test_with_no_guess_the_houses_call_can_be_handed_to_the_magician():
    table = Table(house_calls=True).reach("guessing")
    assert table.code("host", "proceed", phase="guessing") == "not_allowed"
    table.do("host", "proceed", phase="guessing", hand_over=True)
    view = table.view("magician")
    assert (view.turn.command, view.turn.yours) == ("call", True)
    assert [notice.text for notice in view.notices] == ["Nobody guessed, so magician makes the call."]


def test_the_wait_to_take_over_counts_down_and_is_only_for_those_who_ever_may():
    table = Table()

    def waits():
        return [table.view(name).takeover_in for name in ("assistant", "spectator", "stage")]

    assert waits() == [None, None, None]
    table.go_offline("host")
    assert waits() == [2, None, None]
    table.now += 61
    table.go_offline("magician")
    table.go_offline("assistant")
    table.join("latecomer")
    assert waits() == [1, 14, None] and table.view("latecomer").takeover_in is None
    table.now += 840
    assert waits() == [0, 0, None]


@pytest.mark.parametrize(("host", "warned"), [("host", ()), ("magician", ("no_heir",))])
def test_a_host_is_warned_when_no_performer_could_take_over(host, warned):
    table = Table(host)
    table.do("assistant", "leave")
    assert table.view(host).leaving == warned


def test_no_refusal_for_people_is_in_the_protocols_words():
    for_programs = ("refusal.frame.", "refusal.not_joined", "refusal.already_joined")
    words = "phase socket token id kick cancel configure proceed resume lobby revealed arranging guessing choosing"
    jargon = rf"\w_\w|\b({'|'.join(words.split())})\b"
    refusals = {
        k: v for k, v in CATALOGUE.items() if k.startswith("refusal.") and not k.startswith(for_programs)
    }
    assert len(refusals) > 50
    assert [
        key for key, text in refusals.items() if re.search(jargon, re.sub(r"\{\{.*?\}\}", "", text))
    ] == []
