"""The crowd shares its views, so the work of finding them does not grow with it."""

import time

import pytest
from msgspec.structs import replace

from protocol.codec import decode_message
from server.live import broadcast
from server.live.presence import Presence
from server.rules.room.permissions import TakeoverDelays
from tests.server.rules.table import Table
from tests.server.rules.test_scenes import finish_round, go_to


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


def test_the_crowd_is_not_sent_the_view_of_an_apprentice_who_has_made_way_for_the_next():
    table, presence = go_to(Table(programme=["apprentice"] * 2), "apprentice", "round"), Presence()
    table.do("host", "cancel")
    table.do("host", "start", volunteer="host")
    finish_round(table)
    table.do("host", "decline")
    broadcaster = broadcast.Broadcaster(table.room, presence, TakeoverDelays(120, 600))
    bystander = replace(table.members["volunteer"], id="bystander")
    for member in (*table.online.values(), bystander):
        presence.add(member)
        broadcaster.viewers[member.id] = broadcast.Viewer(member, Inbox())
    broadcaster.announce(table.room)
    sent = [broadcaster.viewers[id].socket.state for id in ("volunteer", "bystander")]
    assert [(state.you.role, state.method) for state in sent] == [("magician", "classic"), ("audience", None)]
