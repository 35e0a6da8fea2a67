"""Sending one room's news to the sockets on this node. Nobody is sent what they already have."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from protocol.codec import encode
from protocol.codes import SEAL_TO_CALL, CloseCode
from protocol.messages import Deadline, Guessed, Message
from server.live.presence import Presence
from server.net.socket import Socket
from server.net.writer import frame
from server.rules.document import Room
from server.rules.member import Member
from server.rules.records import Scoreboard
from server.rules.room.permissions import (
    Heirs,
    Standing,
    TakeoverDelays,
    heirs_of,
    singled_out_in,
    standing_of,
)
from server.rules.show.scores import Ranking
from server.rules.views.asides import sees_house
from server.rules.views.offers import company_of
from server.rules.views.state import Views

_HOUSE_SECONDS = 0.25
_HOUSES_PER_SECOND = 2500
"""A big room gets `house` less often, so that its cost stops growing with the crowd."""


class Viewer:
    """A member on a socket, and the last frames that they were sent."""

    __slots__ = ("duet", "house", "id", "kind", "member", "moves", "needed", "score", "socket", "state")

    def __init__(self, member: Member, socket: Socket, moves: int = 0) -> None:
        self.member = member
        self.moves = moves
        """How often the seat had been moved when this socket took it."""
        self.id = member.id
        self.socket = socket
        self.state = self.house = self.score = self.duet = b""
        self.needed = False
        self.kind = _kind(member.stage, member.arrived_in_round, member.arrived_in_phase)
        """Those of one kind who have no part see the same, but for who may replace an absent host."""


@lru_cache(maxsize=256)
def _kind(*facts: object) -> str:
    """A string, which is quick to hash and is shared by the whole crowd."""
    return repr(facts)


class Broadcaster:
    def __init__(self, room: Room, presence: Presence, delays: TakeoverDelays) -> None:
        self.viewers: dict[str, Viewer] = {}
        self._room = room
        self._presence = presence
        self._delays = delays
        self._heirs = self._heirs_now()
        self.views = Views(room, presence.online)
        self._frames: dict[Standing, bytes] = {}
        self._standings: dict[str, Standing] = {}
        """By id, of those who have a view of their own."""
        self._ranking: Ranking | None = None
        self._guessed: tuple[bytes, bytes] | None = None
        """The count of guesses for everyone, and for the host."""
        self._count: tuple[bytes, bytes] | None = None
        """The scene's count for everyone, and for the crew and the stages."""
        self._deadline: float | None = None
        self._reactions: Counter[str] = Counter()
        self._house_withheld = False
        self._house_timer: asyncio.TimerHandle | None = None

    def greet(self, viewer: Viewer) -> None:
        """Start sending to a newcomer."""
        self.viewers[viewer.member.id] = viewer
        self._send_state([viewer])
        if sees_house(self._room, viewer.member):
            viewer.house = frame(encode(self._presence.house(self._room, {})))
            viewer.socket.send(viewer.house)
        else:
            self._house_withheld = True
        self._send_score([viewer])
        self._send_guessed([viewer])
        self._send_count([viewer])
        if self._deadline:
            self._send_deadline([viewer])

    def standing(self, member: Member) -> Standing:
        """In the room as it was last announced."""
        known = self._standings.get(member.id)
        return known or standing_of(self._room, member, self.views.moment, self._heirs)

    def dismiss(self, member_id: str, code: CloseCode) -> bool:
        """Close a member's socket and send it no more news. False if it is not on this node."""
        if viewer := self.viewers.pop(member_id, None):
            viewer.socket.end(code)
        return viewer is not None

    def announce(self, room: Room) -> None:
        """Send a saved room to everyone whose view of it has changed."""
        before, self._room = self._room, room
        if room.steps != before.steps or not room.programme:
            self._count = None
        if room.phase is not before.phase or room.round.number != before.round.number:
            self._guessed = self._deadline = None
        self._heirs, self.views = self._heirs_now(), Views(room, self._presence.online)
        self._frames, self._standings = {}, {}
        self._send_state(self.viewers.values())
        reseated = (
            before.seats.magician != room.seats.magician or before.seats.assistant != room.seats.assistant
        )
        if reseated or (self._house_withheld and room.phase not in SEAL_TO_CALL):
            self.schedule_house()

    def announce_scores(self, scoreboard: Scoreboard) -> None:
        self._ranking = Ranking(scoreboard)
        self._send_score(self.viewers.values())

    def announce_guessed(self, guessed: Guessed) -> None:
        frames = frame(encode(replace(guessed, awaited=()))), frame(encode(guessed))
        if frames != self._guessed:
            self._guessed = frames
            self._send_guessed(self.viewers.values())

    def announce_count(self, count: Message, in_full: Message) -> None:
        frames = frame(encode(count)), frame(encode(in_full))
        if frames != self._count:
            before, self._count = self._count, frames
            self._send_count(
                v for v in self.viewers.values() if not before or before[0] != frames[0] or self._runs_show(v)
            )

    def announce_deadline(self, due: float | None) -> None:
        """When a bot magician will call, by the monotonic clock."""
        if due != self._deadline:
            self._deadline = due
            self._send_deadline(self.viewers.values())

    def presence_changed(self, member_id: str) -> None:
        room = self._room
        claimed = room.claims and any(claim.member.id == member_id for claim in room.claims)
        if (
            claimed
            or member_id in room.cast()
            or company_of(room, self._presence.online) != self.views.company
        ):
            self.announce(room)
        self.schedule_house()

    def review_heirs(self) -> None:
        """Tell those who are waiting for an absent host how soon they may take over."""
        if self._heirs_now() != self._heirs:
            self.announce(self._room)

    def react(self, emoji: str, times: int = 1) -> None:
        self._reactions[emoji] += times
        self.schedule_house()

    def _heirs_now(self) -> Heirs:
        return heirs_of(self._room, self._presence.online, time.time(), self._delays)

    def _send_state(self, viewers: Iterable[Viewer]) -> None:
        room, views, heirs = self._room, self.views, self._heirs
        singled_out = singled_out_in(room)
        # Only those who came before the host went may take over.
        earlier: dict[str, bytes] = {}
        later: dict[str, bytes] = {}
        for viewer in viewers:
            if viewer.id in singled_out:
                standing = self._standings[viewer.id] = standing_of(room, viewer.member, views.moment, heirs)
                state, needed = frame(views.of(standing)), standing.needed
            else:
                crowd = earlier if viewer.member.arrived < heirs.arrived_before else later
                if viewer.kind not in crowd:
                    crowd[viewer.kind] = self._shared_state(viewer.member)
                state, needed = crowd[viewer.kind], False
            if state != viewer.state:
                if needed != viewer.needed:
                    viewer.needed = needed
                    viewer.socket.watch(needed)
                viewer.state = state
                viewer.socket.send(state)

    def _shared_state(self, member: Member) -> bytes:
        standing = self.standing(member)
        if standing not in self._frames:
            self._frames[standing] = frame(self.views.of(standing))
        return self._frames[standing]

    def _send_guessed(self, viewers: Iterable[Viewer]) -> None:
        """The magician is not told, since the moment of a guess could say which card it is."""
        if self._guessed:
            for viewer in viewers:
                if viewer.member != self._room.performers.magician:
                    viewer.socket.send(self._guessed[viewer.member == self._room.host])

    def _runs_show(self, viewer: Viewer) -> bool:
        member = viewer.member
        return member.stage or member == self._room.host or self._room.seats.part(member) is not None

    def _send_count(self, viewers: Iterable[Viewer]) -> None:
        if self._count:
            for viewer in viewers:
                viewer.socket.send(self._count[self._runs_show(viewer)])

    def _send_deadline(self, viewers: Iterable[Viewer]) -> None:
        left = self._deadline and round(max(0, self._deadline - time.monotonic()), 1)
        framed = frame(encode(Deadline(left)))
        for viewer in viewers:
            viewer.socket.send(framed)

    def _send_score(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            score = self._ranking and self._ranking.score(viewer.id)
            if (
                score
                and sees_house(self._room, viewer.member)
                and (framed := frame(encode(score))) != viewer.score
            ):
                viewer.score = framed
                viewer.socket.send(framed)

    def schedule_house(self) -> None:
        if not self._house_timer:
            delay = max(_HOUSE_SECONDS, len(self.viewers) / _HOUSES_PER_SECOND)
            self._house_timer = asyncio.get_running_loop().call_later(delay, self._send_house)

    def _send_house(self) -> None:
        self._house_timer = None
        room, reactions, self._reactions = self._room, self._reactions, Counter()
        self._house_withheld = room.phase in SEAL_TO_CALL
        quiet = frame(encode(self._presence.house(room, {})))
        house = frame(encode(self._presence.house(room, reactions))) if reactions else quiet
        for viewer in self.viewers.values():
            if (reactions or viewer.house != quiet) and sees_house(room, viewer.member):
                viewer.house = quiet
                viewer.socket.send(house)
