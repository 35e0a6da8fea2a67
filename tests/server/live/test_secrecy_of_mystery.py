"""Two mysteries that differ only in the convention must look the same to everyone, crew included.

Both have the same evidence and row, which no fair puzzle could. If the hidden card differs too they are compared
until the house calls it, which closes the guessing, and otherwise until the reveal.
"""

import random
from collections import Counter
from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from protocol.commands import Guess
from server.live import broadcast
from server.rules import commands
from server.rules.room import permissions
from server.rules.show import view
from server.rules.show.acts import mystery
from tests.server.live.test_secrecy import WATCHERS, Theatre, random_step
from tests.server.live.world import CODE
from trick import CardError, parse_method
from trick.learning.mystery import next_puzzle
from trick.method import Row

EVERYONE = [*WATCHERS, "assistant", "volunteer"]


def two_puzzles(chance, same_card):
    while True:
        one, other = (next_puzzle(next_puzzle(None, chance).method, chance) for _ in range(2))
        method = parse_method(other.method)
        try:
            row = Row(one.row.cards, method.decode(one.row.faces))
            hand = method.hand((*row.cards, row.hidden))
        except CardError:
            continue
        if one.method != other.method and (row == one.row) == same_card and not method.why_wrong(row):
            return one, changed(one, method=other.method, hand=hand, row=row)


async def reach_round(world, host, rounds_before):
    roles = {"magician": "magician", "assistant": "assistant", "stage": "stage"}
    await world.send(host, "create", name=host, role=roles.get(host, "audience"), programme="rematch")
    for name in EVERYONE:
        if name not in (host, "late"):
            await world.send(name, "join", room=CODE, name=name, role=roles.get(name, "audience"))
    await world.send(host, "configure", open_hand=True)
    for step in range(2 + 2 * rounds_before):
        if world.live.room.phase == "guessing":
            await world.send(host, "proceed", round=1, phase="guessing")
            await world.send(host, "reveal", round=1)
            world.played += 1
        await world.send(host, "next", step=step)
    await world.send("late", "join", room=CODE, name="spectator")


async def play_both(seed, folder, monkeypatch):
    chance, same_card, stories = random.Random(seed), bool(seed % 2), []
    before = [next_puzzle(None, chance) for _ in range(seed % 3)]
    puzzles, host = two_puzzles(chance, same_card), chance.choice(["magician", "assistant", "spectator"])
    hands = [each.hand for each in puzzles]
    steps = [random_step(chance, hands, EVERYONE, host) for _ in range(50)]
    # The house is hurried only at the end, and each hidden card is tried as a guess.
    steps = [step for step in steps if step[1] not in ("proceed", "bots move")]
    steps[5:5] = [
        (name, "guess", {"round": 1, "card": each.row.hidden})
        for name, each in zip(EVERYONE, puzzles, strict=False)
    ]
    steps[-8:-8] = [(host, "bots move", {})]
    for at, puzzle in enumerate(puzzles):
        drawn, story = iter([*before, puzzle]), []
        monkeypatch.setattr(mystery, "next_puzzle", lambda *_, drawn=drawn: next(drawn, before and before[0]))
        path = folder / f"{seed}-{at}.sqlite"
        async with Theatre.open(path, monkeypatch, parse_method("classic"), hands[0]) as world:
            await reach_round(world, host, len(before))
            assert world.live.room.round.options.method == puzzle.method
            for step in steps:
                await world.step(*step)
                round = world.live.room.round
                if round.receipt or (round.call and not same_card) or round.options.method != puzzle.method:
                    break
                story.append((step[1], round.phase, world.told(EVERYONE)))
        stories.append(story)
    return stories


@pytest.mark.parametrize("scripts", [6, pytest.param(36, marks=pytest.mark.slow)])
async def test_the_convention_and_the_card_make_no_difference_to_anyone(tmp_path, monkeypatch, scripts):
    covered = Counter()
    for seed in range(scripts):
        first, second = await play_both(seed, tmp_path, monkeypatch)
        assert first == second, f"seed {seed}"
        covered.update((kind, phase) for kind, phase, told in first if any(told.values()))
    tried = [(kind, "guessing") for kind in ("guess", "hint", "resume", "history", "show", "bot")]
    assert [each for each in (*tried, ("bots move", "called")) if not covered[each]] == []


def the_assistant_sees_the_hand(monkeypatch):
    def leaky(*of):
        standing = permissions.standing_of(*of)
        return replace(standing, sees_hand=standing.seat == "assistant")

    monkeypatch.setattr(broadcast, "standing_of", leaky)


def the_crew_are_told_the_method(monkeypatch):
    def leaky(*given):
        round = mystery._set_puzzle(*given)
        return replace(round, options=replace(round.options, secret=False))

    monkeypatch.setitem(view.ACTS, "mystery", mystery.ACT._replace(prepare=leaky))


def a_right_guess_is_known_at_once(monkeypatch):
    def leaky(room, _, command, __):
        return command.card == room.round.row.hidden

    monkeypatch.setitem(commands.RULES, Guess, replace(commands.RULES[Guess], repeat=leaky))


@pytest.mark.parametrize(
    "leak", [the_assistant_sees_the_hand, the_crew_are_told_the_method, a_right_guess_is_known_at_once]
)
async def test_the_comparison_notices_a_leak(tmp_path, monkeypatch, leak):
    leak(monkeypatch)
    first, second = await play_both(0, tmp_path, monkeypatch)
    assert first != second
