"""A room with its crowd, played through the rules alone: no socket, store or clock."""

import json
import random
from collections import defaultdict

from protocol import CloseCode, Refusal
from protocol.codec import decode_command
from protocol.commands import COMMANDS
from server.limits import KEPT_RECEIPTS
from server.live import export
from server.rules import commands
from server.rules.duets.tables import Tables
from server.rules.outcome import Facts, Outcome
from server.rules.records import Access, Scoreboard
from server.rules.room import duets, hosting, playing, seating
from server.rules.room.moment import moment_of
from server.rules.room.permissions import TakeoverDelays, heirs_of, standing_of
from server.rules.show import scores
from server.rules.views.duet import duet_of
from server.rules.views.state import view
from tests.harness.guest import HAND, PHASES, ROW
from trick import parse_method


def command(kind, **fields):
    return decode_command(json.dumps({"type": kind, **fields}))


class Table:
    """Members go by their ids: host, magician, assistant, volunteer, spectator and stage."""

    def __init__(self, host="host", partners=True, **settings):
        self.now = 1000.0
        self.members, self.online, self.guesses, self.receipts = {}, {}, {}, []
        self.chance = random.Random(1)
        self.room, self.scoreboard, self.last_scores, self.answers = None, Scoreboard(), Scoreboard(), []
        self.late_guesses, self.departed, self.access = {}, {}, defaultdict(Access)
        self.tables, self.places, self.tries, self.kicked, self.became = Tables(), {}, {}, set(), {}
        roles = {"magician": "magician", "assistant": "assistant", "stage": "stage"}
        creating = command("create", name=host, role=roles.get(host, "audience"))
        self._keep(seating.create("KXQTB", host, creating, self.facts()))
        for name in ("magician", "assistant", "volunteer", "spectator", "stage"):
            if name != host:
                invited = partners and name in ("magician", "assistant")
                self.join(
                    name, roles.get(name, "audience"), secret=self.room.hosting.secret if invited else None
                )
        self.do(host, "configure", **settings)

    def join(self, id, role="audience", *, name=None, secret=None, namesake=0):
        self.now += 1
        joining = command("join", room="", name=name or id, role=role, secret=secret)
        self._keep(seating.join(self.room, id, joining, self.now, namesake))
        self.tidy()

    def tidy(self):
        """What a node does as people come and go during duets."""
        for _ in range(2 * bool(self.room.duets)):
            departed = self.tables.seats.keys() - self.members.keys()
            self._keep(duets.tidy(self.room, self.online.values(), departed, self.facts()))

    def duet(self, name):
        table = self.tables.of(name)
        return table and duet_of(table, self.members[name], stuck=table.stuck(self.now, 45))

    def do(self, name, kind, /, **fields):
        if "round" in COMMANDS[kind].__struct_fields__ and "duet" not in fields:
            fields.setdefault("round", self.room.round.number)
        return self.apply(self.members[name], command(kind, **fields))

    def apply(self, member, given):
        facts = self.facts()
        facts.own_guess = (self.guesses | self.late_guesses).get(member.id)
        facts.last_scores, facts.access = self.last_scores, self.access
        facts.target = self.members.get(getattr(given, "member", None))
        facts.guesses, facts.members = dict(self.guesses), list(self.members.values())
        facts.receipts, facts.answers, facts.roster = (
            self.receipts,
            self.answers,
            self.departed | self.members,
        )
        facts.places, facts.has_tried = self.places, member.id in self.tries
        asked = commands.rule_for(given), self.room, member, given, facts
        moment = moment_of(self.room)
        due = commands.is_due(*asked, moment, standing_of(self.room, member, moment, self.heirs()))
        outcome = commands.apply(*asked) if due else Outcome()
        self._keep(outcome)
        if outcome.again:
            self._keep(scores.after_duets(self.room, self.kicked, self.became, self.facts()))
            return self.apply(member, given)
        self.tidy()
        return export.page(outcome.export, given) if outcome.export else outcome.reply

    def code(self, name, kind, /, **fields):
        """The error's code, or "ok"."""
        try:
            self.do(name, kind, **fields)
        except Refusal as refusal:
            return refusal.code
        return "ok"

    def play_row(self):
        """The assistant shows the right row, whatever the hand."""
        seen = self.view(self.room.seats.assistant.id)
        row = parse_method(seen.method).encode(seen.hand, hidden=seen.hidden)
        self.do(self.room.seats.assistant.id, "show", cards=row.cards, down=row.down)
        return self

    def run_bots(self):
        while move := playing.next_bot_move(self.room):
            self.apply(*move)

    def reach(self, phase):
        steps = [
            ("magician", "start", {"volunteer": "volunteer"}),
            ("volunteer", "choose", {"cards": HAND}),
            ("assistant", "show", {"cards": ROW}),
            ("magician", "call", {"card": "KS"}),
            ("volunteer", "reveal", {}),
        ]
        while self.room.phase != phase:
            name, kind, fields = steps[PHASES.index(self.room.phase) % 5]
            self.do(name, kind, **fields)
        return self

    def view(self, name):
        return view(self.room, self.members[name], self.online, self.heirs())

    def go_offline(self, name):
        self.online.pop(name, None)
        self.room = hosting.note_host(self.room, self.facts())

    def come_online(self, name):
        self.online[name] = self.members[name]
        self.room = hosting.note_host(self.room, self.facts())
        self.tidy()

    def facts(self):
        return Facts(self.now, self.chance, self.online, self.scoreboard, tables=self.tables)

    def heirs(self):
        return heirs_of(self.room, self.online, self.now, TakeoverDelays(120, 900))

    def _keep(self, outcome):
        self.room = outcome.room or self.room
        if member := outcome.admitted:
            self.members[member.id] = self.online[member.id] = member
        if outcome.scene_ended:
            self.tables, self.places, self.tries = Tables(), {}, {}
        for table in outcome.tables:
            self.tables.put(table)
        if outcome.booking:
            id, taken, given_up = outcome.booking
            assert not self.places.keys() & taken
            kept = {each: held for each, held in self.places.items() if each not in given_up}
            self.places = kept | dict.fromkeys(taken, id)
        if outcome.tried:
            self.tries = self.tries | dict([outcome.tried])
        if member := outcome.restored:
            self.members[member.id] = member
        if removed := outcome.removed:
            id = removed.member.id
            for kept in (self.members, self.online, self.departed, *[self.guesses] * removed.withdraws_guess):
                kept.pop(id, None)
            if removed.close_code is CloseCode.KICKED:
                self.kicked = self.kicked | {id}
            if removed.became:
                self.became = self.became | {id: removed.became}
            if removed.attended:
                self.departed[id] = removed.member
        if outcome.guess:
            (self.late_guesses if outcome.late else self.guesses)[outcome.guess[0].id] = outcome.guess[1]
        if outcome.round_began:
            self.guesses, self.late_guesses, self.departed = {}, {}, {}
        self.scoreboard = outcome.scoreboard or self.scoreboard
        self.last_scores = outcome.last_scores or self.last_scores
        if outcome.receipt:
            self.receipts.append(outcome.receipt)
            self.answers = [*self.answers, outcome.answers][-KEPT_RECEIPTS:]
        for number, receipt in outcome.amended.items():
            self.receipts[number - 1] = receipt
