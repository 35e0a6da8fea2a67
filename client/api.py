"""`Client`: one member of a room, with a method for each command of the protocol."""

import csv
import io
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, cast

from client import errors
from client.connection import Connection
from client.links import parse_invitation
from client.watcher import Watcher
from protocol import commands
from protocol.codes import ActName, Emoji, ErrorCode, GuideLevel, Part, Phase, ProgrammeName, Role
from protocol.messages import Ok, State
from protocol.parts import Button, Explanation, Guide, Repertoire
from protocol.people import Listing
from protocol.receipt import Receipt
from trick.spelling import split_cards
from trick.words import Text

Programme = ProgrammeName | str | Iterable[ActName | str]


class Client(Watcher):
    """A member of a room, from `create`, `join` or `resume`.

    A command returns once the server has saved it and `view` shows it, and waits while the client is offline.
    A refusal raises a `protocol.Refusal`. A move is for the round in `view`, unless `round` names another.
    During the duets, `show` and `call` are for the hand in `duet`, unless `duet` names another.
    Cards are a line of text, or one string for each.
    """

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._request = connection.request

    async def start(self, volunteer: str | None = None) -> None:
        """Begin the next round. `volunteer` is a member's id; by default the audience take turns."""
        await self._request(commands.Start(volunteer))

    async def next(
        self, to: Literal["back", "skip", "curtain"] | None = None, *, step: int | None = None
    ) -> None:
        """Go to the programme's next scene, or where `to` says. It does nothing if `step` is already past."""
        await self._request(commands.Next(self._step(step), to))

    async def pass_deck(self, volunteer: str | None = None, *, round: int | None = None) -> None:
        """Hand the deck to another volunteer. This is the protocol's `pass`."""
        await self._request(commands.Pass(self._round(round), volunteer))

    async def choose(
        self, cards: str | Iterable[str], *, hidden: str | None = None, round: int | None = None
    ) -> None:
        """Seal a hand and give it to the assistant. In the method `choice`, `hidden` is the card to hide."""
        await self._request(commands.Choose(self._round(round), _each(cards), hidden))

    async def give(self, card: str, *, round: int | None = None) -> None:
        """Put a card in the hand that the house is picking."""
        await self._request(commands.Give(self._round(round), card))

    async def proceed(
        self, *, round: int | None = None, phase: str | None = None, hand_over: bool = False
    ) -> None:
        """Stop waiting for the house's cards or guesses. It does nothing if `phase` is already past.

        If nobody has guessed, `hand_over` makes the call the magician's turn.
        """
        await self._request(
            commands.Proceed(self._round(round), cast(Phase, phase or self.view.phase), hand_over)
        )

    async def deal(self, *, round: int | None = None) -> None:
        """Seal a random hand and give it to the assistant."""
        await self._request(commands.Deal(self._round(round)))

    async def show(
        self,
        cards: str | Iterable[str],
        down: str | Iterable[str] = (),
        *,
        round: int | None = None,
        duet: int | None = None,
    ) -> None:
        """Lay out the row from left to right. `down` lists those of its cards that lie face down."""
        await self._request(commands.Show(_each(cards), _each(down), **self._where(round, duet)))

    async def hint(self, step: int, *, round: int | None = None) -> Explanation:
        """Step 1, 2 or 3 of the working. Step 3 gives the answer."""
        return cast(Explanation, (await self._request(commands.Hint(self._round(round), step))).hint)

    async def guide(self, level: GuideLevel = "guide") -> None:
        """Say how much help is wanted: in the duets at this member's table, and otherwise in the room."""
        await self._request(commands.Guide(level, self.duet.number if self.duet else None))

    async def answer(self, answer: str | None = None, guide: Guide | None = None) -> Explanation | None:
        """Answer the question of a guide, by default `asked`, and give the slip, or `None` if it was right.

        With no answer it gives the hint. The question in `secret` has none.
        """
        guide = guide or self.asked
        if not (guide and guide.send):
            raise errors.NotAllowed(ErrorCode.NOT_ALLOWED, Text("guide.finished"))
        if answer is None and guide.purpose == "quiz":
            raise errors.NotAllowed(ErrorCode.NOT_ALLOWED, Text("terminal.guide.noHint"))
        reply, now = await self._send(guide.send | {"answer": answer}), self.asked
        if guide.purpose == "quiz" or not now or now.send != guide.send:
            return reply.hint
        return now.hint if answer is None else now.slip

    async def decline(self) -> None:
        """Have the next guest invited to be the apprentice."""
        await self._request(commands.Decline())

    async def mark(self, *, step: int | None = None) -> None:
        """Close the question in `secret`, and show its answer. It does nothing if `step` is already past."""
        await self._request(commands.Mark(self._step(step)))

    async def pair(self, table: int | None = None) -> None:
        """Ask for a place in the duets: during their title, with whoever else names this table, from 1 to 999."""
        await self._request(commands.Pair(table))

    async def go_on(self) -> None:
        """Go on with a duet without a partner who is silent."""
        await self._request(commands.GoOn())

    async def guess(self, card: str, *, round: int | None = None) -> None:
        """Play along, once."""
        await self._request(commands.Guess(self._round(round), card))

    async def call(self, card: str, *, round: int | None = None, duet: int | None = None) -> None:
        """Name the hidden card, for all to see."""
        await self._request(commands.Call(card, **self._where(round, duet)))

    async def reveal(self, *, round: int | None = None) -> None:
        """Turn the hidden card over."""
        await self._request(commands.Reveal(self._round(round)))

    async def explain(self, step: int, *, round: int | None = None) -> None:
        """Put a step of the round's working on every screen. Step 0 takes it down."""
        await self._request(commands.Explain(self._round(round), step))

    async def cancel(self, *, round: int | None = None) -> None:
        """Abandon the round without disclosing the hand."""
        await self._request(commands.Cancel(self._round(round)))

    async def sit(self, role: Role) -> None:
        """Take a performer's seat, or go back to the audience."""
        await self._request(commands.Sit(role))

    async def swap(self) -> None:
        """Make the performers change seats."""
        await self._request(commands.Swap())

    async def rotate(self, *, round: int | None = None) -> None:
        """Make the volunteer the assistant, the assistant the magician, and the magician the next volunteer."""
        await self._request(commands.Rotate(self._round(round)))

    async def leave(self) -> None:
        """Give up the seat and the token."""
        await self._request(commands.Leave())

    async def configure(
        self,
        *,
        method: str | None = None,
        hands_off: bool | None = None,
        open_hand: bool | None = None,
        locked: bool | None = None,
        seats_locked: bool | None = None,
        programme: Programme | None = None,
        house_picks: bool | None = None,
        house_calls: bool | None = None,
        title: str | None = None,
        apprentice: str | None = None,
    ) -> None:
        """Change the settings that are given. A `programme` begins at its doors, and `[]` ends one."""
        acts = for_wire(programme)
        await self._request(
            commands.Configure(
                method,
                hands_off,
                open_hand,
                locked,
                seats_locked,
                acts,
                house_picks,
                house_calls,
                title,
                apprentice,
            )
        )

    async def bot(self, role: Part, on: bool = True, *, name: str | None = None) -> None:
        """Switch one of the server's bots on or off. `name` is a performer's stage name, or `""` for none."""
        await self._request(commands.Bot(role, on, name))

    async def members(self, query: str = "") -> tuple[Listing, ...]:
        """The members whose names hold `query`: at most the first 500, by name."""
        return (await self._request(commands.Members(query))).members or ()

    async def kick(self, member: str) -> None:
        """Remove the member with this id."""
        await self._request(commands.Kick(member))

    async def make_host(self, member: str) -> None:
        """Make the member with this id the host."""
        await self._request(commands.MakeHost(member))

    async def trust(self, member: str, on: bool = True) -> None:
        """Make the performer with this id the host's partner, or end that."""
        await self._request(commands.Trust(member, on))

    async def ticket(self) -> str:
        """A link that moves this seat to whoever opens it. It works once, and briefly."""
        ticket = (await self._request(commands.Ticket())).ticket
        return str(replace(parse_invitation(self.invitation), token=ticket))

    async def claim(self, member: str) -> None:
        """Ask the host to be one of `welcome.absent`. If that is granted, `welcome` becomes theirs."""
        await self._request(commands.Claim(member))

    async def grant(self, member: str, on: bool = True) -> None:
        """Grant or decline the claim whose `asker` this is."""
        await self._request(commands.Grant(member, on))

    async def close(self) -> None:
        """Delete the room, for everyone."""
        await self._request(commands.Close())

    async def react(self, emoji: Emoji = "👏") -> None:
        """Applaud, gasp or laugh."""
        await self._request(commands.React(emoji))

    async def history(self) -> tuple[Receipt, ...]:
        """The latest receipts, oldest first."""
        return (await self._request(commands.History())).receipts or ()

    async def scores(
        self, show: Literal["current", "last"] = "current", *, separator: Literal[",", ";"] = ","
    ) -> str:
        """Everyone's points, rank and guesses in this show or the one before, as CSV."""
        pages: list[str] = []
        fetched = 0
        while True:
            try:
                reply = await self._request(commands.Scores(fetched, show, separator))
            except errors.NotAllowed as refusal:
                if not refusal.details.get("restart"):
                    raise
                pages, fetched = [], 0
                continue
            pages.append(reply.csv or "")
            # A page is counted by its records, since a quoted field could hold a line break.
            rows = sum(1 for _ in csv.reader(io.StringIO(pages[-1], newline=""))) - (fetched == 0)
            fetched += rows
            if rows <= 0 or fetched >= (reply.total or 0):
                return "".join(pages)

    async def repertoire(self) -> Repertoire:
        """The server's acts and programmes, and the script of the one that is running."""
        return cast(Repertoire, (await self._request(commands.Repertoire())).repertoire)

    async def press(self, button: Button, view: State | None = None) -> None:
        """Send what a button of a cue or a guide sends. If the room has moved on since, it does no more."""
        view = view or self.view
        seen = {"round": view.round, "phase": view.phase, "step": view.show and view.show.step}
        fields = {name: seen[name] if value is None else value for name, value in (button.send or {}).items()}
        if fields:
            await self._send(fields)

    async def ping(self) -> None:
        """Wait until the server has answered everything sent so far."""
        await self._request(commands.Ping())

    async def _send(self, fields: dict[str, Any]) -> Ok:
        return await self._request(commands.COMMANDS[fields.pop("type")](**fields))

    def _step(self, step: int | None) -> int:
        if step is not None:
            return step
        if self.view.show is None:
            raise errors.NotAllowed(ErrorCode.NOT_ALLOWED, Text("refusal.given.a_programme"))
        return self.view.show.step

    def _where(self, round: int | None, duet: int | None) -> dict[str, int]:
        if duet is None and round is None and self.duet:
            duet = self.duet.number
        return {"round": self._round(round)} if duet is None else {"duet": duet}

    def _round(self, round: int | None) -> int:
        return self.view.round if round is None else round


def for_wire(programme: Programme | None) -> commands.Programme | None:
    if programme is None or isinstance(programme, str):
        return programme
    return tuple(programme)


def _each(cards: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(split_cards(cards) if isinstance(cards, str) else cards)
