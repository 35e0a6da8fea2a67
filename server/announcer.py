"""Sending one room's `state` and `house` to the sockets on this node. Nobody is sent what they already have."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from protocol.codes import SEAL_TO_CALL, CloseCode
from server.presence import Presence
from server.room.model import Member, Room
from server.room.views import Sight, Views, sees_house, sight_of
from server.wire import Socket, frame

_HOUSE_SECONDS = 0.25
_HOUSES_PER_SECOND = 2500
"""A big room gets `house` less often, so that its cost stops growing with the crowd."""


@dataclass(slots=True, eq=False)
class Viewer:
    """A member on a socket, and the last frames that they were sent."""

    member: Member
    socket: Socket
    state: bytes = b""
    house: bytes = b""


class Announcer:
    def __init__(self, room: Room, presence: Presence) -> None:
        self.viewers: dict[str, Viewer] = {}
        self._room = room
        self._presence = presence
        self._frames: dict[Sight, bytes] = {}
        self._reactions: Counter[str] = Counter()
        self._house_timer: asyncio.TimerHandle | None = None

    def greet(self, viewer: Viewer) -> None:
        """Start sending to a newcomer."""
        self.viewers[viewer.member.id] = viewer
        self._send_state([viewer])
        if sees_house(self._room, viewer.member):
            viewer.house = frame(self._presence.house(self._room, {}))
            viewer.socket.write(viewer.house)

    def dismiss(self, member_id: str, code: CloseCode) -> bool:
        """Close a member's socket and send it no more news. False if it is not on this node."""
        if viewer := self.viewers.pop(member_id, None):
            viewer.socket.end(code)
        return viewer is not None

    def announce(self, room: Room) -> None:
        """Send a saved room to everyone whose view of it has changed."""
        before, self._room = self._room, room
        self._frames = {}
        self._send_state(self.viewers.values())
        reseated = (before.magician, before.assistant) != (room.magician, room.assistant)
        if reseated or (before.phase in SEAL_TO_CALL and room.phase not in SEAL_TO_CALL):
            self.schedule_house()

    def presence_changed(self, member_id: str) -> None:
        if member_id in self._room.cast():
            self.announce(self._room)
        self.schedule_house()

    def react(self, emoji: str, times: int = 1) -> None:
        self._reactions[emoji] += times
        self.schedule_house()

    def _send_state(self, viewers: Iterable[Viewer]) -> None:
        room, frames = self._room, self._frames
        views = None
        # Most of a big room is neither in the cast nor a stage, and has one of only two sights.
        singled_out = {*room.cast(), *room.play.former_magicians}
        crowd: dict[bool, bytes] = {}
        for viewer in viewers:
            member = viewer.member
            in_crowd = not member.stage and member.id not in singled_out
            came_late = member.arrived_in_round == room.round
            state = crowd.get(came_late) if in_crowd else None
            if state is None:
                sight = sight_of(room, member)
                if sight not in frames:
                    views = views or Views(room, self._presence.online)
                    frames[sight] = frame(views.of(sight))
                state = frames[sight]
                if in_crowd:
                    crowd[came_late] = state
            if state != viewer.state:
                viewer.state = state
                viewer.socket.write(state)

    def schedule_house(self) -> None:
        if not self._house_timer:
            delay = max(_HOUSE_SECONDS, len(self.viewers) / _HOUSES_PER_SECOND)
            self._house_timer = asyncio.get_running_loop().call_later(delay, self._send_house)

    def _send_house(self) -> None:
        self._house_timer = None
        room, reactions, self._reactions = self._room, self._reactions, Counter()
        quiet = frame(self._presence.house(room, {}))
        house = frame(self._presence.house(room, reactions)) if reactions else quiet
        for viewer in self.viewers.values():
            if (reactions or viewer.house != quiet) and sees_house(room, viewer.member):
                viewer.house = quiet
                viewer.socket.write(house)
