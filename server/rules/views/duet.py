"""What one player at a table is shown and told, and what everyone is told of all the tables."""

import heapq
from collections.abc import Collection, Iterator

from protocol.codes import DUET_HANDS
from protocol.messages import Duet, Duets
from protocol.parts import Button, Cue, DuetHand, Pair
from protocol.people import Partner
from server.rules.duets.table import Table
from server.rules.member import Member
from server.rules.round import guiding
from server.rules.round.diagnosis import slip_of
from server.rules.views.buttons import aid_buttons
from server.rules.views.situation import words

_MOST_LISTED = 60


def duet_of(table: Table, member: Member, *, stuck: Member | None) -> Duet:
    round, performers, aid = table.round, table.performers, table.aid(member)
    seated, method = member in table.players, round.method
    part = performers.part(member) if seated else None
    others = [each for each in table.players if each != member and seated]
    partner = next((each for each in others if performers.part(each)), others[0] if others else None)
    phase = "done" if table.done or not seated else round.phase if round.hand else "waiting"
    live, assisting = phase in ("arranging", "guessing"), part == "assistant" and phase != "done"
    last = table.last.receipt if table.last and seated else None
    was_theirs = table.last and member.id in table.last.movers.values()
    on_turn = live and member == table.awaited
    guide = (
        guiding.turn_view(round, str(part), duet=round.number) if on_turn and aid.level == "guide" else None
    )
    name = "benched" if not seated else phase if not live else "watching" if not part else f"{part}.{phase}"
    plain = guide or (name == "watching" and len(others) < 2)
    stranded = live and stuck is not None and not on_turn
    right = table.credits[member.id].right if member.id in table.credits else 0
    return Duet(
        round.number,
        DUET_HANDS,
        part or "audience",
        _partner(partner) if partner else None,
        phase,
        round.hand if assisting else None,
        round.row.faces if round.row and live else None,
        DuetHand(last.row, last.hidden, last.call, last.correct, last.down) if last else None,
        table.step,
        method.name,
        method.deck.name,
        method.hand_size,
        method.face_down,
        round.hidden if assisting else None,
        right,
        aid.level if method.has_code else "off",
        guide,
        slip_of(table.last) if table.last and was_theirs else None,
        Cue(
            f"page.cue.duet.{name}.headline",
            "page.cue.duet.stranded" if stranded else None if plain else f"page.cue.duet.{name}.detail",
            button=None if seated else Button("page.move.playToo", {"type": "pair"}),
            others=tuple(_buttons(table, member, stranded)) if live else (),
        ),
        {
            "magician": _name(performers.magician),
            "assistant": _name(performers.assistant),
            "awaited": _name(table.awaited),
            "row": method.hand_size - 1,
            "right": right,
            "hands": table.played,
        },
    )


def counts_of(tables: Collection[Table]) -> Duets:
    playing = [table for table in tables if table.players]
    played, right = sum(table.played for table in tables), sum(table.right for table in tables)
    return Duets(len(playing), sum(table.done for table in playing), played, right)


def pairs_of(tables: Collection[Table], now: float, patience: float) -> tuple[Pair, ...]:
    """For the stage and the crew. If not all fit, those who are stuck come first."""
    playing = (table for table in tables if table.people)
    listed = heapq.nsmallest(
        _MOST_LISTED, playing, key=lambda table: (not table.stuck(now, patience), table.key)
    )
    return tuple(
        Pair(
            tuple(map(_partner, each.players)),
            each.played,
            each.right,
            stuck.id if (stuck := each.stuck(now, patience)) else None,
        )
        for each in sorted(listed, key=lambda table: table.key)
    )


def _buttons(table: Table, member: Member, stranded: bool) -> Iterator[Button]:
    duet, has_code = table.round.number, table.round.method.has_code
    if stranded:
        yield Button("page.move.goOn.bot" if has_code else "page.move.goOn.others", {"type": "go_on"})
    if has_code:
        yield from aid_buttons(aid := table.aid(member), duet=duet)
        # Nobody asked for this guide, so nobody must earn their way out of it.
        if aid.level == "guide" and not aid.fades_to:
            yield Button("page.move.aid.away", {"type": "guide", "level": "crib", "duet": duet})


def _partner(member: Member) -> Partner:
    return Partner(member.id, member.name, member.bot, namesake=member.namesake)


def _name(member: Member | None) -> object:
    return "" if not member else words("page.game.bots.partner") if member.bot else member.label
