"""The crowd shares its views, so the work of finding them does not grow with it."""

import time

import pytest

from protocol.codec import decode_message
from server.live import broadcast
from server.live.presence import Presence
from server.rules.room.permissions import TakeoverDelays
from tests.server.rules.table import Table


class Inbox:
    """As much of a socket as a broadcast needs."""

    def send(self, framed):
        self.state = decode_message(framed[framed.index(b'{"type"') :])

    def watch(self, closely):
        pass


@pytest.mark.parametrize("away", [(), ("host", "magician", "assistant")])
def test_a_crowd_costs_as_few_standings_as_a_handful(away, monkeypatch):
    standing_of, asked = broadcast.standing_of, []
    monkeypatch.setattr(broadcast, "standing_of", lambda *given: asked.append(given) or standing_of(*given))

    def announce(crowd):
        table, presence = Table(), Presence()
        for number in range(crowd):
            table.join(f"guest {number}")
        for name in away:
            table.go_offline(name)
        table.join("latecomer")
        room = table.room.with_hosting(away_since=table.now - 0.5) if away else table.room
        broadcaster = broadcast.Broadcaster(room, presence, TakeoverDelays(120, time.time() + 600))
        for member in table.online.values():
            presence.add(member)
            broadcaster.viewers[member.id] = broadcast.Viewer(member, Inbox())
        asked.clear()
        broadcaster.announce(room)
        heirs = {id for id, viewer in broadcaster.viewers.items() if viewer.socket.state.takeover_in}
        assert heirs == (table.online.keys() - {"stage", "latecomer"} if away else set())
        return len(asked)

    assert announce(5) == announce(500)
