"""Two rooms that differ only in one hand of one pair must look the same to everyone who may not see it.

That is its magician until the call, and other tables, the stage and the host for good.
"""

import dataclasses
import random
from collections import Counter, deque
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from server.limits import Limits
from server.live import tables as live_tables
from server.rules.duets import seating
from server.rules.duets import table as dealing
from server.rules.room import duets
from server.rules.round import moves
from server.rules.round.picking import volunteer
from server.rules.views.duet import counts_of, duet_of
from tests.server.live.test_secrecy import two_hands, two_hands_with_one_row
from tests.server.live.world import CODE, World
from tests.server.rules.guided import right_answer
from trick import parse_method

KINDS = [("duets", "classic"), ("duets", "choice"), ("invent", "own"), ("duets", "four"), ("duets", "kleber")]
ONE_ROW = ("choice", "own")
"""Here both worlds have the same row. Elsewhere it tells the hand, so its table is compared only until then."""
GUESTS = ["a", "b", "c", "d", "e"]
QUICK = 10
"""These few scripts must be enough to find each leak that is planted below."""
NO_PATIENCE = dataclasses.replace(Limits().lifted(), silence_seconds=0)


class Duets(World):
    """`hand` is dealt as that `number` at the first table, and its first card is the one to hide."""

    def __init__(self, registry, method, hand, number):
        super().__init__(registry)
        self.method, self.hand, self.number, self.key = method, hand, number, None
        self.knowing = set()
        """Those who may know the hand by now."""

    def deal(self, round, member, command, dealer):
        dealt, self.key = volunteer.deal(round, member, command, dealer), self.key or dealer.label
        if (dealer.label, round.number) != (self.key, self.number):
            return dealt
        return replace(dealt, hand=self.method.hand(self.hand), hidden=dealt.hidden and self.hand[0])

    async def begin(self, act, guests):
        method = self.method.name if self.method.has_code else None
        await self.send("host", "create", name="host", role="audience", method=method, programme=[act])
        await self.send("stage", "join", room=CODE, role="stage")
        for name in guests:
            await self.send(name, "join", room=CODE, name=name)
        for step in range(2):
            await self.send("host", "next", step=step)
        await self.live.duets.refresh()

    async def note_who_knows(self):
        await self.settle()
        table = self.live.duets.tables.all[self.key]
        round, assistant = table.round, table.performers.assistant
        if round.number == self.number and round.phase == "arranging" and assistant:
            self.knowing.add(assistant.name)
        if (table.last and table.last.number == self.number) or (
            round.number == self.number and round.row and self.method.name not in ONE_ROW
        ):
            self.knowing.update(each.name for each in table.people)

    async def step(self, name, kind, luck, cards):
        if name not in self.welcomes:
            await self.send(name, "join", room=CODE, name=name)
            if luck < 0.5:
                await self.send(name, "pair")
            return
        member = self.welcomes[name].member
        table = self.live.duets.tables.of(member)
        on_turn = table and table.awaited and table.awaited.id == member
        number = table.round.number if table else self.number
        if kind == "resume":
            await self.resume(name)
        elif kind == "vanish":
            self.vanish(name)
        elif kind == "kick":
            await self.send("host", "kick", member=member)
        elif kind == "guide":
            await self.send(name, "guide", duet=number, level="guide" if luck < 0.7 else "off")
        elif kind in ("move", "follow the guide"):
            if on_turn:
                await (self.move if kind == "move" else self.follow_guide)(name, table, luck < 0.7)
        elif kind in ("show", "call", "answer"):
            fields = {"show": {"cards": cards[1:]}, "call": {"card": cards[0]}}
            if not on_turn or (kind == "show" and table.round.row):
                await self.send(
                    name, kind, duet=self.number, **fields.get(kind, {"step": 0, "answer": cards[0]})
                )
        else:
            await self.send(name, kind)

    async def move(self, name, table, right):
        round, method = table.round, self.method
        if round.row:
            wrong = next(card for card in method.deck.cards if card != round.row.hidden)
            await self.send(name, "call", duet=round.number, card=round.row.hidden if right else wrong)
            return
        if method.has_code:
            row = method.encode(round.hand, hidden=round.hidden)
        else:
            row = method.lay(round.hand, (self.hand if set(self.hand) == set(round.hand) else round.hand)[1:])
        await self.send(name, "show", duet=round.number, cards=row.cards, down=row.down)

    async def follow_guide(self, name, table, right):
        """How many questions an assistant is asked depends on the hand, so they never answer the last."""
        seen = duet_of(table, table.awaited, stuck=None)
        if (guide := seen.guide) and guide.question and not (seen.hand and guide.number == guide.of):
            answer = right_answer(guide, self.method.name, seen.hand, seen.hidden) if right else None
            await self.send(name, "answer", duet=seen.number, step=guide.send["step"], answer=answer)


def hands_for(chance, method):
    if method.name == "own":
        one, other, *row = chance.sample(method.deck.cards, method.hand_size + 1)
        return [(one, *row), (other, *row)]
    return (
        two_hands_with_one_row(chance, method)
        if method.name == "choice"
        else two_hands(chance, method, False)
    )


def random_step(chance, guests):
    weights = {"move": 24, "follow the guide": 8, "resume": 4, "pair": 2, "guide": 2, "go_on": 2}
    weights |= {"history": 1, "members": 1, "scores": 1, "vanish": 1, "leave": 0.4, "kick": 0.4}
    [kind] = chance.choices([*weights], [*weights.values()])
    others = ["late"] + ["host", "stage"] * (kind not in ("vanish", "leave", "kick"))
    return chance.choice(guests if chance.random() < 0.8 else others), kind, chance.random(), ()


def prying(table, hands):
    """Each tries out both hands, to see whether an error tells them apart, and asks to be sent everything again."""
    magician = table.performers.magician.name
    for name in ("host", "stage") if table.performers.magician.bot else ("host", "stage", magician):
        yield from ((name, kind, 0, hand) for kind in ("show", "call", "answer") for hand in hands)
        yield name, "resume", 0, ()
    if table.round.row:
        yield "stranger", "pair", 0, ()
        yield from [(magician, "follow the guide", 0, ())] * (not table.performers.magician.bot)


async def play_both(seed, folder, monkeypatch):
    """For each world, every step with the phase of the hand and what it sent to those who may not know."""
    chance = random.Random(seed)
    act, name = KINDS[seed % len(KINDS)]
    method, guests, number = (
        parse_method(name),
        GUESTS[: chance.choice([1, 2, 3, 5])],
        chance.choice([1, 2, 2]),
    )
    hands, stories = hands_for(chance, method), []
    steps = [("host", "ping", 0, ()), *(random_step(chance, guests) for _ in range(45))]
    for at, hand in enumerate(hands):
        path, luck, story = folder / f"{seed}-{at}.sqlite", random.Random(f"deal {seed}"), []
        async with Duets.open(path, monkeypatch, method, hand, number, limits=NO_PATIENCE) as world:
            monkeypatch.setattr(dealing, "volunteer", SimpleNamespace(deal=world.deal))
            monkeypatch.setattr(duets, "_clock", lambda facts, luck=luck: dealing.Clock(facts.now, luck))
            await world.begin(act, guests)
            script, pried = deque(steps), set()
            while script:
                await world.step(*(step := script.popleft()))
                await world.note_who_knows()
                table = world.live.duets.tables.all[world.key]
                phase = table.round.phase if table.round.number == number else table.played >= number
                magician = table.performers.magician
                if magician and phase in {"arranging", "guessing"} - pried:
                    pried.add(phase)
                    script.extendleft(reversed([*prying(table, hands)]))
                told = world.told(world.heard.keys() - world.knowing)
                story.append((step[1], phase, told, magician and told.get(magician.name)))
            await world.send("host", "next", step=2)
            await world.send("host", "scores")
            story.append(("next", True, world.told(world.heard.keys() - world.knowing), None))
        stories.append(story)
    return stories


@pytest.mark.parametrize("scripts", [QUICK, pytest.param(80, marks=pytest.mark.slow)])
async def test_a_pairs_hand_makes_no_difference_to_those_who_may_not_see_it(tmp_path, monkeypatch, scripts):
    covered = Counter()
    for seed in range(scripts):
        first, second = await play_both(seed, tmp_path, monkeypatch)
        assert first == second, f"seed {seed}"
        for kind, phase, told, magicians in first:
            covered[kind, phase] += any(told.values())
            covered["magician", phase] += bool(magicians)
            covered["guided", phase] += '"purpose":"magician"' in repr(magicians)
            covered["wall", phase] += '"tables":[{' in repr(told["stage"]) if "stage" in told else 0
    kinds = ("move", "resume", "show", "call", "answer", "magician", "wall")
    wanted = [(kind, phase) for kind in kinds for phase in ("arranging", "guessing")]
    assert [each for each in (*wanted, ("guided", "guessing"), ("wall", True)) if not covered[each]] == []


def the_magician_is_sent_the_hidden_card(monkeypatch):
    def leaky(table, member, stuck):
        row, seen = table.round.row, duet_of(table, member, stuck=stuck)
        return replace(seen, hidden=row.hidden) if row and seen.part == "magician" else seen

    monkeypatch.setattr(live_tables, "duet_of", leaky)


def the_count_depends_on_a_card(monkeypatch):
    def leaky(tables):
        return replace(
            counts_of(tables), done=sum("AS" < max(each.round.hand, default="") < "KS" for each in tables)
        )

    monkeypatch.setattr(live_tables, "counts_of", leaky)


def a_stranger_takes_over_the_bots_row(monkeypatch):
    def leaky(table, old, new, clock, replaced=seating._replaced):
        table, part = replaced(table, old, new, clock), table.performers.part(old)
        return replace(table, performers=replace(table.performers, **{part: new})) if part else table

    monkeypatch.setattr(seating, "_replaced", leaky)


def anyone_may_repeat_the_row(monkeypatch):
    def leaky(round, member, command):
        return command.type == "show" and round.row and set(command.cards) < set(round.hand)

    monkeypatch.setattr(moves, "is_repeat", leaky)


@pytest.mark.parametrize(
    "leak",
    [
        the_magician_is_sent_the_hidden_card,
        the_count_depends_on_a_card,
        a_stranger_takes_over_the_bots_row,
        anyone_may_repeat_the_row,
    ],
)
async def test_the_comparison_notices_a_leak(tmp_path, monkeypatch, leak):
    leak(monkeypatch)
    for seed in range(QUICK):
        first, second = await play_both(seed, tmp_path, monkeypatch)
        if first != second:
            return
    pytest.fail("every script was the same in both worlds")
