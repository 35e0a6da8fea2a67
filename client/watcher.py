"""The half of a `Client` that sends nothing: what it has been told, now and from now on."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import cast, overload

from client import errors
from client.connection import Connection, Kinds
from client.links import Link
from client.session import Connectivity, Event
from client.witness import Check
from protocol.messages import Deadline, Duet, Duets, Guessed, House, Quizzed, Score, State, Welcome
from protocol.parts import Guide
from protocol.receipt import Receipt


class Watcher:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._session = connection.session

    @property
    def view(self) -> State:
        """The latest view."""
        return cast(State, self._session.view)

    @property
    def welcome(self) -> Welcome:
        """The latest welcome, which holds this member's id, token and play-along guess."""
        return cast(Welcome, self._session.welcome)

    @property
    def score(self) -> Score | None:
        """This member's points and rank, once they have guessed or helped."""
        return self._session.score

    @property
    def guessed(self) -> Guessed | None:
        """How many have guessed in this round, once the server has said. The magician is never told."""
        return self._session.guessed

    @property
    def duet(self) -> Duet | None:
        """This member's table, for as long as the duets last."""
        return self._session.duet

    @property
    def duets(self) -> Duets | None:
        """The count of all the tables, for as long as the duets last."""
        return self._session.duets

    @property
    def quizzed(self) -> Quizzed | None:
        """How many have answered this step's question, once the server has said."""
        return self._session.quizzed

    @property
    def asked(self) -> Guide | None:
        """The guide that is before this member: their duet's, their own, or the question in `secret`."""
        show = self.view.show
        return self.duet.guide if self.duet else self.view.guide or (show.quiz if show else None)

    @property
    def server(self) -> str:
        return self._connection.link.server

    @property
    def invitation(self) -> str:
        """The link for guests."""
        return self.welcome.invitation or str(Link(self.server, self.welcome.room))

    @property
    def ended(self) -> Exception | None:
        """Why the client has stopped for good, if it has."""
        return self._session.ended

    @overload
    def events(self) -> AsyncGenerator[State | House | Connectivity, None]: ...
    @overload
    def events(
        self, *, scores: bool = False, deadlines: bool = False, duets: bool = False, quizzes: bool = False
    ) -> AsyncGenerator[Event, None]: ...
    async def events(
        self, *, scores: bool = False, deadlines: bool = False, duets: bool = False, quizzes: bool = False
    ) -> AsyncGenerator[Event, None]:
        """The present view and house, then every change.

        `scores` adds each `Score` and `Guessed`, `deadlines` each `Deadline`, `duets` each `Duet` and `Duets`, and
        `quizzes` each `Quizzed`.
        It ends when the member leaves, the room closes or the `async with` block ends. If the seat is lost it
        raises `Kicked`, `Replaced` or `BadToken`.
        """
        kinds: Kinds = (State, House, Connectivity, *(Score, Guessed) * scores, *(Deadline,) * deadlines)
        kinds += (*(Duet, Duets) * duets, *(Quizzed,) * quizzes)
        async with aclosing(self._connection.events(kinds)) as events:
            async for event in events:
                yield event
        if self.ended and type(self.ended) not in (errors.Closed, errors.RoomClosed):
            raise self.ended

    async def views(self) -> AsyncGenerator[State, None]:
        """The views among `events`. A slow reader is skipped to the latest, but never past a receipt."""
        receipt = None
        async with aclosing(self.events()) as events:
            async for event in events:
                if isinstance(event, State) and (event is self.view or event.receipt not in (None, receipt)):
                    receipt = event.receipt
                    yield event

    def check(self, receipt: Receipt) -> Check:
        """Check that a receipt is sound, and agrees with what this client saw. Raises `BadReceipt`."""
        return self._session.witness.check(receipt)
