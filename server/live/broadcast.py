"""Sending one room's `state` and `house` to the sockets on this node. Nobody is sent what they already have."""

import asyncio
from collections import Counter
from collections.abc import Iterable

from protocol.codes import SEAL_TO_CALL, CloseCode
from server.live.presence import Presence
from server.net.socket import Socket
from server.net.writer import frame
from server.rules.model import Member, Room
from server.rules.views import Sight, Views, sees_house, sight_of

_HOUSE_SECONDS = 0.25
_HOUSES_PER_SECOND = 2500
"""A big room gets `house` less often, so that its cost stops growing with the crowd."""


class Viewer:
    """A member on a socket, and the last frames that they were sent."""

    __slots__ = ("arrived_in_round", "house", "member", "outlet", "socket", "state")

    def __init__(self, member: Member, socket: Socket) -> None:
        self.member = member
        self.socket = socket
        self.state = self.house = b""
        # Copied here so that fan-out need not fetch the member or the socket.
        self.outlet = socket.outlet
        self.arrived_in_round = None if member.stage else member.arrived_in_round


class Broadcaster:
    def __init__(self, room: Room, presence: Presence) -> None:
        self.viewers: dict[str, Viewer] = {}
        self._room = room
        self._presence = presence
        self._views = Views(room, presence.online)
        self._frames: dict[Sight, bytes] = {}
        self._reactions: Counter[str] = Counter()
        self._house_withheld = False
        self._house_timer: asyncio.TimerHandle | None = None

    def greet(self, viewer: Viewer) -> None:
        """Start sending to a newcomer."""
        self.viewers[viewer.member.id] = viewer
        self._send_state([viewer])
        if sees_house(self._room, viewer.member):
            viewer.house = frame(self._presence.house(self._room, {}))
            viewer.outlet.write(viewer.house)
        else:
            self._house_withheld = True

    def dismiss(self, member_id: str, code: CloseCode) -> bool:
        """Close a member's socket and send it no more news. False if it is not on this node."""
        if viewer := self.viewers.pop(member_id, None):
            viewer.socket.end(code)
        return viewer is not None

    def announce(self, room: Room) -> None:
        """Send a saved room to everyone whose view of it has changed."""
        before, self._room = self._room, room
        self._views, self._frames = Views(room, self._presence.online), {}
        self._send_state(self.viewers.values())
        reseated = (before.magician, before.assistant) != (room.magician, room.assistant)
        if reseated or (self._house_withheld and room.phase not in SEAL_TO_CALL):
            self.schedule_house()

    def presence_changed(self, member_id: str) -> None:
        if member_id in self._room.cast():
            self.announce(self._room)
        self.schedule_house()

    def react(self, emoji: str, times: int = 1) -> None:
        self._reactions[emoji] += times
        self.schedule_house()

    def _send_state(self, viewers: Iterable[Viewer]) -> None:
        room = self._room
        singled_out = {self.viewers.get(id) for id in (*room.cast(), *room.play.former_magicians)}
        # Everyone else sees the same as the others who arrived in the same round, or as the other stages.
        crowd: dict[int | None, bytes] = {}
        for viewer in viewers:
            if viewer in singled_out:
                state = self._state_for(viewer.member)
            elif viewer.arrived_in_round in crowd:
                state = crowd[viewer.arrived_in_round]
            else:
                state = crowd[viewer.arrived_in_round] = self._state_for(viewer.member)
            if state != viewer.state:
                viewer.state = state
                viewer.outlet.write(state)

    def _state_for(self, member: Member) -> bytes:
        sight = sight_of(self._room, member)
        state = self._frames.get(sight)
        if state is None:
            state = self._frames[sight] = frame(self._views.of(sight))
        return state

    def schedule_house(self) -> None:
        if not self._house_timer:
            delay = max(_HOUSE_SECONDS, len(self.viewers) / _HOUSES_PER_SECOND)
            self._house_timer = asyncio.get_running_loop().call_later(delay, self._send_house)

    def _send_house(self) -> None:
        self._house_timer = None
        room, reactions, self._reactions = self._room, self._reactions, Counter()
        self._house_withheld = room.phase in SEAL_TO_CALL
        quiet = frame(self._presence.house(room, {}))
        house = frame(self._presence.house(room, reactions)) if reactions else quiet
        for viewer in self.viewers.values():
            if (reactions or viewer.house != quiet) and sees_house(room, viewer.member):
                viewer.house = quiet
                viewer.outlet.write(house)
