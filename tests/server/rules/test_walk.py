"""Anyone sends anything, in any show. The answer is never an exception, and the secrets and the way out remain."""

import random
import re
from contextlib import suppress

import msgspec
import pytest

from protocol import Refusal
from protocol.codes import SEAL_TO_REVEAL
from server.live.repository import decode_room
from server.rules.commands import NAMES, RULES
from server.rules.show.acts import ACTS, PROGRAMMES, SOLO_PROGRAMMES
from server.rules.show.programme import place_of
from tests.server.rules.table import Table
from tests.server.rules.test_duets import move
from trick.words import CATALOGUE

METHODS = ("classic", "classic,key=2", "four", "choice", "kleber", "own", "own,hand=3,down=yes")
NEW_ACTS = ("apprentice", "duets", "invent", "mystery")
KINDS = [NAMES[kind] for kind in RULES if NAMES[kind] != "close"]


def any_fields(table, chance, name, kind):
    pick, round, id = chance.choice, table.room.round, chance.choice(sorted(table.members))
    duet = table.tables.of(name) if table.room.duets else None
    where = {"duet": duet.round.number} if duet else {}
    round = duet.round if duet else round
    method = round.method if round.options.method else None
    card, step = pick(method.deck.cards if method else ["2C"]), table.room.steps - 1
    row = {"cards": round.hand[1:]}
    if round.hand and method.has_code:
        laid = method.encode(round.hand, hidden=round.hidden)
        row = {"cards": laid.cards, "down": laid.down}
    acts = [pick(pick((NEW_ACTS, sorted(ACTS)))) for _ in range(chance.randrange(4))]
    settings = [
        {"method": pick(METHODS)},
        {"programme": pick([acts, acts, pick([*PROGRAMMES, *SOLO_PROGRAMMES])])},
        {"apprentice": id},
        {pick(["hands_off", "open_hand", "house_picks", "house_calls"]): pick([True, False])},
    ]
    answer = {"step": chance.randrange(2), "answer": pick([None, card, "S", "1", ""])}
    return {
        **{key: {"member": id} for key in ("kick", "make_host", "trust", "claim", "grant")},
        **{key: {"card": card} for key in ("give", "guess")},
        **dict.fromkeys(("start", "pass"), pick([{}, {"volunteer": id}])),
        **{key: {"step": pick([1, 3])} for key in ("hint", "explain")},
        "next": {"step": max(step, 0), "to": pick([None] * 5 + ["back", "back", "skip"])},
        "choose": {"cards": [card]},
        "show": row | where,
        "call": {"card": card} | where,
        "answer": answer | where,
        "guide": {"level": pick(["guide", "crib", "off"])} | where,
        "study": answer,
        "quiz": {"step": max(step, 0), "answer": card},
        "mark": {"step": max(step, 0)},
        "pair": {"table": pick([None, 1, 2])},
        "proceed": {"phase": table.room.phase, "hand_over": pick([True, False])},
        "sit": {"role": pick(["magician", "assistant", "audience"])},
        "bot": {"role": pick(["magician", "assistant", "volunteer"]), "on": pick([True, True, False])},
        "configure": pick(settings),
        "react": {"emoji": "👏"},
    }.get(kind, {})


def press_button(table, name, button):
    view = table.view(name)
    seen = {"round": view.round, "phase": view.phase, "step": view.show and view.show.step}
    fields = {key: seen[key] if value is None else value for key, value in button.send.items()}
    return table.code(name, fields.pop("type"), **fields)


def step(table, chance):
    luck, name = chance.random(), chance.choice(sorted(table.members))
    table.now += chance.choice([1, 1, 50])
    if luck < 0.04 or len(table.online) < 2:
        table.join(f"guest{table.now:.0f}", name=chance.choice(["Ann", "Bo"]))
    elif name not in table.online:
        table.come_online(name)
    elif luck < 0.07:
        table.go_offline(name)
    elif luck < 0.15:
        table.run_bots()
    elif luck < 0.3 and table.room.duets:
        move(table, name)
    elif luck < 0.5:
        cue = table.view(name).cue
        if buttons := [each for each in (cue.button, cue.button, *cue.others) if each and each.send]:
            button = chance.choice(buttons)
            assert press_button(table, name, button) == "ok", button
    else:
        kinds = [kind for kind in table.view(name).can if kind in KINDS] if luck < 0.9 else KINDS
        onward = [each for each in kinds if each in ("deal", "give", "show", "call", "reveal", "next")]
        kind = chance.choice(kinds + onward * 8)
        if kind not in ("leave", "kick") or chance.random() < 0.2:
            with suppress(Refusal):
                table.do(name, kind, **any_fields(table, chance, name, kind))


def check(table, name):
    room, view = table.room, table.view(name)
    if room.phase in SEAL_TO_REVEAL and (
        view.you.role in ("magician", "stage") or room.round.options.picking == "dealt"
    ):
        assert view.hand is None or view.you.role == "assistant"
    if room.round.options.secret:
        assert room.round.options.method not in repr(view)
    if room.apprentice:
        assert not room.seats.part(room.apprentice)
    if view.you.role in ("magician", "assistant"):
        assert name in room.cast()
    cue = view.cue
    labels = [each.label for each in (cue.button, *cue.others) if each]
    for key in filter(None, (cue.headline, cue.detail, cue.say, cue.direction, cue.ahead, *labels)):
        text = CATALOGUE.get(key) or CATALOGUE[f"{key}_other"]
        assert set(re.findall(r"{{(\w+)", text)) <= {*view.values, "guess", "owes", "count"}, key


def walk(seed, steps=150):
    chance = random.Random(seed)
    table = Table(chance.choice(["host", "host", "magician", "assistant"]), partners=chance.random() < 0.7)
    table.do(table.room.host.id, "configure", programme=chance.sample([*NEW_ACTS * 2, *ACTS], 3))
    for _ in range(steps):
        step(table, chance)
        check(table, chance.choice(sorted(table.members)))
    assert decode_room("KXQTB", msgspec.json.encode(table.room)) == table.room
    return table


@pytest.mark.parametrize("seed", range(20))
def test_no_walk_ends_in_an_exception_and_the_host_can_always_reach_the_curtain(seed):
    table = walk(seed)
    if not ((host := table.room.host) and table.room.programme):
        return
    table.come_online(host.id)
    table.code(host.id, "reveal" if table.room.phase == "called" else "cancel")
    table.code(host.id, "next", step=table.room.steps - 1, to="curtain")
    assert place_of(table.room.programme).scene == "curtain" and not table.room.duets
