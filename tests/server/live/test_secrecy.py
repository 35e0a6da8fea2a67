"""Two rooms that differ only in the hand must look the same to everyone who may not see it."""

import random
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from protocol.codec import encode
from protocol.codes import SEAL_TO_CALL
from protocol.commands import COMMANDS, Choose
from server.live import broadcast
from server.rules import commands
from server.rules.room import permissions, playing
from server.rules.views.state import view
from tests.server.live.world import CODE, World
from tests.server.rules.guided import right_answer
from trick import METHODS, parse_method

WATCHERS = ["magician", "stage", "spectator", "late"]
ACTS = [None, None, "opener", "house", "telephone", "crack", "finale", "apprentice", "guided", "taught"]
"""In the last two it is the opener, with both performers guided or with an apprentice being taught."""
SEEN = ("guessed", 'givers":[', "evidence", "crib", "nobody_guessed", '"namesake":2', 'claims":[{', "awaited")
SEEN += ('"purpose":"magician"', '"slip":{', '"purpose":"briefing"')
"""What the long run must bring about somewhere."""


class Theatre(World):
    """A world in which the room's own round is played with this hand."""

    def __init__(self, registry, method, hand):
        super().__init__(registry)
        self.method, self.hand = method, hand

    async def give_the_magician_a_score(self, host):
        """A round that is the same in every world, in which they volunteer and the spectator guesses right."""
        hand = self.method.hand(self.method.deck.cards[: self.method.hand_size])
        hidden = hand[0] if self.method.volunteer_hides else None
        row = self.method.encode(hand, hidden=hidden)
        await self.send("magician", "sit", role="audience")
        await self.send("volunteer", "sit", role="magician")
        await self.send(host, "start", volunteer=self.welcomes["magician"].member)
        await self.send("magician", "choose", round=1, cards=hand, hidden=hidden)
        await self.send("assistant", "show", round=1, cards=row.cards, down=row.down)
        await self.send("spectator", "guess", round=1, card=row.hidden)
        await self.send("volunteer", "call", round=1, card=row.hidden)
        await self.send("volunteer", "reveal", round=1)
        await self.send("volunteer", "sit", role="audience")
        await self.send("magician", "sit", role="magician")
        assert any('"type":"score"' in text for text in self.heard["magician"])
        self.played = 1
        self.told(())

    async def seat_everyone(self, host, settings, act, scored, dealt=False):
        roles = {"magician": "magician", "assistant": "assistant", "stage": "stage"}
        await self.send(host, "create", name=host, role=roles.get(host, "audience"), method=self.method.name)
        for name in ("magician", "assistant", "volunteer", "spectator", "stage"):
            if name != host:
                await self.send(name, "join", room=CODE, name=name, role=roles.get(name, "audience"))
        if scored:
            await self.give_the_magician_a_score(host)
        await self.send(host, "configure", **settings)
        if act:
            acts = {"guided": ["opener"], "taught": ["opener", "apprentice"]}.get(act, [act])
            await self.send(host, "configure", programme=["opener", *acts])
            if "apprentice" in acts:
                await self.send("pupil", "join", room=CODE, name="pupil")
                await self.send(host, "configure", apprentice=self.welcomes["pupil"].member)
            for name in ("magician", "assistant") * (act == "guided"):
                await self.send(name, "guide")
            for step in range(2):
                await self.send(host, "next", step=step, to="skip")
            await self.send(host, "next", step=2)
        elif dealt:
            await self.send(host, "bot", role="volunteer", on=True)
            await self.send(host, "start", volunteer="bot-volunteer")
        else:
            await self.send(host, "start", volunteer=self.welcomes["volunteer"].member)
        await self.send("late", "join", room=CODE, name="spectator")
        await self.pick()

    async def pick(self):
        """Get the hand in by whichever way the round has: from the givers, the volunteer or the volunteer bot."""
        room, hidden = self.live.room, self.hand[0] if self.method.volunteer_hides else None
        if room.round.givers:
            cards = iter(self.hand)
            for giver in room.round.givers:
                for _ in range(giver.owes):
                    await self.send(giver.member.name, "give", round=1, card=next(cards))
        else:
            await self.live.perform(room.round.volunteer, Choose(room.round.number, self.hand, hidden))
        assert self.live.room.round.hand == self.hand

    async def follow_guide(self, name, right):
        """The assistant's answers depend on the hand, so the last is left to `right row`."""
        viewer = name in self.welcomes and self.live.broadcaster.viewers.get(self.welcomes[name].member)
        seen = viewer and view(self.live.room, viewer.member, self.live.presence.online)
        if seen and (guide := seen.guide) and guide.question and not (seen.hand and guide.number == guide.of):
            answer = right_answer(guide, self.method.name, seen.hand, seen.hidden) if right else None
            if not (right or seen.hand):
                answer = guide.question.choices[0].value if guide.question.choices else None
            fields = {key: value for key, value in guide.send.items() if key not in ("type", "round")}
            await self.send(
                name,
                guide.send["type"],
                **fields,
                **{"round": 1} if "round" in guide.send else {},
                answer=answer,
            )

    async def step(self, name, kind, fields):
        row = self.method.encode(self.hand, hidden=self.live.room.round.hidden)
        if kind == "resume":
            await self.resume(name)
        elif kind == "vanish":
            self.vanish(name)
        elif kind == "namesake":
            await self.send("late", "join", room=CODE, name=name)
        elif kind == "claim and grant":
            await self.step(name, "vanish", {})
            await self.step(name, "namesake", {})
            await self.step("late", "claim", {"member": name})
            # Whoever is granted a seat that has the hand is then no watcher.
            await self.step(fields["host"], "grant", {"member": "late", "on": name == "magician"})
        elif kind == "follow the guide":
            await self.follow_guide(name, fields["right"])
        elif kind == "bots move":
            if move := playing.next_bot_move(self.live.room):
                await self.live.perform(*move)
        elif kind == "right row":
            await self.send("assistant", "show", round=1, cards=row.cards, down=row.down)
        elif kind == "wrong row":
            wrong = self.method.lay(self.hand, [row.hidden, *row.cards[1:]])
            if self.method.why_wrong(wrong):
                await self.send("assistant", "show", round=1, cards=wrong.cards)
        else:
            named = {k: self.welcomes[v].member for k, v in fields.items() if k in ("member", "volunteer")}
            await self.send(name, kind, **fields | named)
        await self.settle()


def random_step(chance, hands, names, host):
    """Any command from anyone. Watchers also try out both hands, to see whether an error tells them apart."""
    name = chance.choice(names)
    if chance.random() < 0.2:
        return (
            chance.choice(["assistant", "magician", "pupil"]),
            "follow the guide",
            {"right": chance.random() < 0.6},
        )
    if chance.random() < 0.4:
        return chance.choice(
            [
                (name, "resume", {}),
                (name, "vanish", {}),
                (name, "namesake", {}),
                (name, "claim and grant", {"host": host}),
                (host, "proceed", {"round": 1, "phase": "guessing", "hand_over": True}),
                (name, "bots move", {}),
                (name, "right row", {}),
                (name, "right row", {}),
                (name, "wrong row", {}),
                (
                    chance.choice(["magician", "assistant"]),
                    "hint",
                    {"round": 1, "step": chance.randint(1, 3)},
                ),
                (host, "bot", {"role": chance.choice(["magician", "assistant"]), "on": True}),
            ]
        )
    kind = chance.choice(
        sorted(COMMANDS.keys() - {"create", "join", "resume", "peek", "close", "start", "grant", "guide"})
    )
    if kind in ("show", "choose", "give") or (
        kind in ("cancel", "leave", "kick", "call", "proceed") and chance.random() < 0.8
    ):
        name, kind = chance.choice(WATCHERS), kind if kind in ("show", "choose", "give") else "history"
    hand = chance.choice(hands)
    values = {
        "round": chance.choice([1, 1, 1, 2]),
        "step": chance.randint(1, 3),
        "phase": chance.choice(["choosing", "arranging", "guessing"]),
        "on": True,
        "answer": chance.choice(hand),
        "hand_over": True,
        "emoji": "👏",
        "cards": hand if kind == "choose" else hand[1:],
        "card": chance.choice(hand),
        "member": chance.choice(names),
        "role": "magician",
        "locked": chance.random() < 0.5,
    }
    return name, kind, {key: values[key] for key in COMMANDS[kind].__struct_fields__ if key in values}


def blurred(told):
    """Without the row, and the hints from it."""
    return {
        name: [re.sub(r'"row":\[.*?\]|"hint":.*', "ROW", text) for text in texts]
        for name, texts in told.items()
    }


def two_hands(chance, method, same_faces):
    """With `same_faces` they differ only in a face-down card, so even the rows must look the same."""
    while True:
        hands = [method.hand(chance.sample(method.deck.cards, method.hand_size)) for _ in range(2)]
        row = method.encode(hands[0])
        if same_faces and row.down and (spare := set(hands[1]) - set(hands[0])):
            hands[1] = method.hand({*hands[0], min(spare)} - {row.down[0]})
        if not same_faces or (hands[0] != hands[1] and method.encode(hands[1]).faces == row.faces):
            return hands


def two_hands_with_one_row(chance, method):
    """They differ in a card that lies face down."""
    while True:
        hands = [method.hand(chance.sample(method.deck.cards, method.hand_size)) for _ in range(2)]
        row = method.encode(hands[0], hidden=hands[0][0])
        if row.down and (spare := set(hands[1]) - set(hands[0])):
            hands[1] = method.hand({*hands[0], max(spare)} - {row.down[0]})
            if hands[1][0] == hands[0][0] and method.encode(hands[1], hidden=hands[1][0]).faces == row.faces:
                return hands


async def play_both(seed, folder, monkeypatch):
    chance = random.Random(seed)
    method = METHODS[seed % len(METHODS)]
    same_faces = method.face_down and not method.volunteer_hides and seed // len(METHODS) % 2
    hands = two_hands(chance, method, same_faces)
    if ACTS[seed % len(ACTS)] in ("apprentice", "guided", "taught"):
        # What a guide asks depends on the row, so these worlds must have the same row.
        method, same_faces = parse_method("choice"), True
        hands = two_hands_with_one_row(chance, method)
    host = chance.choice(["magician", "assistant", "spectator"])
    settings = {"hands_off": chance.random() < 0.3, "open_hand": chance.random() < 0.3}
    act = ACTS[seed % len(ACTS)]
    act = "opener" if act == "house" and method.volunteer_hides else act
    watchers = [name for name in WATCHERS if not (settings["open_hand"] and name == "spectator")]
    watchers += ["pupil"] * (act == "apprentice" or (act == "taught" and not settings["open_hand"]))
    steps = [random_step(chance, hands, [*WATCHERS, "assistant", "volunteer"], host) for _ in range(60)]
    stories = []
    for number, hand in enumerate(hands):
        async with Theatre.open(folder / f"{seed}-{number}.sqlite", monkeypatch, method, hand) as world:
            await world.seat_everyone(host, settings, act, scored=not act and seed % 2)
            story = []
            for step in steps:
                await world.step(*step)
                room = world.live.room
                if room.round.call:
                    break
                assert not any(room.round.nonce in text for texts in world.heard.values() for text in texts)
                told = world.told(watchers)
                story.append((step, room.phase, blurred(told) if room.round.row and not same_faces else told))
                if room.phase in SEAL_TO_CALL and room.performers.magician.name == "magician":
                    assert not any('"type":"score"' in text for text in told["magician"]), (
                        "a rank can be moved"
                    )
            stories.append(story)
    return stories


@pytest.mark.parametrize(
    ("scripts", "rare"),
    [(20, ()), pytest.param(110, (("bots move", "guessing"), *SEEN), marks=pytest.mark.slow)],
)
async def test_the_hand_makes_no_difference_to_those_who_may_not_see_it(tmp_path, monkeypatch, scripts, rare):
    covered = Counter()
    for seed in range(scripts):
        first, second = await play_both(seed, tmp_path, monkeypatch)
        assert first == second, f"seed {seed}"
        for (_, kind, _), phase, told in first:
            covered[kind, phase] += any(told.values())
            everything = repr(told)
            covered.update(word for word in SEEN if word in everything)
    for kind in (
        "resume",
        "history",
        "hint",
        "bot",
        "show",
        "choose",
        "guess",
        "members",
        "react",
        "give",
        "next",
        "proceed",
        "scores",
        "ticket",
        "namesake",
        "claim and grant",
    ):
        assert covered[kind, "arranging"] and covered[kind, "guessing"], f"{kind} was never tried"
    assert [what for what in rare if not covered[what]] == []


async def test_a_miss_is_diagnosed_only_after_the_reveal_and_only_to_the_performers(tmp_path, monkeypatch):
    method, before_the_reveal = METHODS[0], []
    for number, hand in enumerate(two_hands(random.Random(0), method, same_faces=False)):
        async with Theatre.open(tmp_path / f"{number}.sqlite", monkeypatch, method, hand) as world:
            await world.seat_everyone("magician", {}, None, scored=False, dealt=True)
            await world.step("assistant", "right row", {})
            await world.send("magician", "call", round=1, card="AS")
            assert '"diagnosis":{' not in repr(world.heard)
            before_the_reveal.append(blurred(world.told(WATCHERS)))
            await world.send("magician", "reveal", round=1)
            diagnosed = {name for name, texts in world.heard.items() if '"diagnosis":{' in "".join(texts)}
            assert diagnosed == {"magician", "assistant"}
    assert before_the_reveal[0] == before_the_reveal[1]


def everyone_sees_the_hand(monkeypatch):
    monkeypatch.setattr(
        broadcast, "standing_of", lambda *of: replace(permissions.standing_of(*of), sees_hand=True)
    )


def anyone_may_repeat_the_choice(monkeypatch):
    leaky = replace(
        commands.RULES[Choose], repeat=lambda room, _, command, __: command.cards == room.round.hand
    )
    monkeypatch.setitem(commands.RULES, Choose, leaky)


@pytest.mark.parametrize("leak", [everyone_sees_the_hand, anyone_may_repeat_the_choice])
async def test_the_comparison_notices_a_leak(tmp_path, monkeypatch, leak):
    leak(monkeypatch)
    stories = [await play_both(seed, tmp_path, monkeypatch) for seed in range(4)]
    assert any(first != second for first, second in stories)


async def test_the_scripts_notice_a_score_that_reaches_the_magician(tmp_path, monkeypatch):
    def to_everyone(self, viewers):
        for viewer in viewers:
            if score := self._ranking and self._ranking.score(viewer.id):
                viewer.socket.send(encode(score))

    monkeypatch.setattr(broadcast.Broadcaster, "_send_score", to_everyone)
    with pytest.raises(AssertionError, match="a rank can be moved"):
        [await play_both(seed, tmp_path, monkeypatch) for seed in range(1, 110, 2 * len(ACTS))]
