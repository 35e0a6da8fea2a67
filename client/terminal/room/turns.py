"""What is before the person, as one view: the room's, with their table, question or unconfirmed row laid over it.

So a duet is prompted for and played by the same code as the room's round.
"""

from msgspec.structs import replace

from client.api import Client
from client.errors import WrongRow
from client.terminal.language import sentences, t, worded
from client.terminal.room import duets, guiding, scenes
from client.terminal.room.display import GOOD, Output, say
from client.terminal.room.moves import InputError, Move, own_move, play, row_of, where
from protocol.messages import Duet, State
from protocol.parts import Button, Cue, Turn
from trick.method import Row
from trick.methods import parse_method

_AWAITED = {"arranging": ("assistant", Move.SHOW), "guessing": ("magician", Move.CALL)}
_REFUSALS_BEFORE_OWN = 2


class Turns:
    """`guided` is whether the person has asked for the guide. `joins_in` is whether they take part in what is put
    to every guest, which a script does only if it says so."""

    def __init__(self, client: Client) -> None:
        self.guided = self.joins_in = False
        self.guesses = {client.view.round: client.welcome.guess}
        """By round. No view holds them, since the audience share one."""
        self._client = client
        self._solved: object = None
        self._unconfirmed: tuple[object, Row] | None = None
        self._refused: list[object] = []
        self._told: tuple[State | None, Duet | None] = (None, None)

    def now(self) -> State:
        return self.facing(self._client.view, self._client.duet)

    def guess_in(self, view: State) -> str | None:
        return self.guesses.get(view.round)

    def facing(self, view: State, duet: Duet | None) -> State:
        if duet := self._own(view, duet):
            view = _at_table(view, duet)
        guide, show, cue = view.guide, view.show, view.cue
        if guide and guide.purpose == "briefing" and not (self.guided or (guide.send or {}).get("step")):
            # The first question gives the secret away, so it waits for a yes.
            yes = Button("page.play.apprentice.yes", {"type": "guide"})
            cue = Cue(
                "page.play.apprentice.title", "page.play.apprentice.about", button=yes, others=cue.others
            )
            return replace(view, guide=None, cue=cue)
        if guide and guide.purpose == "practice" and self.guess_in(view):
            return replace(view, guide=None)
        if guide and guide.finish:
            values = view.values | {"card": guide.card}
            return replace(view, cue=replace(cue, button=guide.finish), values=values)
        if self._unconfirmed and self._unconfirmed[0] == _hand(view) and own_move(view) is Move.SHOW:
            return _confirming(view, self._unconfirmed[1])
        if not guide and show and show.quiz and scenes.is_asking(show) and self._solved != show.quiz.send:
            return replace(view, guide=show.quiz) if self.joins_in or view.you.role == "stage" else view
        return view

    def news(self, view: State, duet: Duet | None, *, afresh: bool = False) -> list[Output]:
        """What has come before the person since this was last asked."""
        (old, old_duet), duet = (None, None) if afresh else self._told, self._own(view, duet)
        view = self.facing(view, duet)
        self._told = view, duet
        turn_began = own_move(view) in (Move.SHOW, Move.CALL) and not (
            old and (_hand(old), old.turn, old.you.guide) == (_hand(view), view.turn, view.you.guide)
        )
        return [
            *duets.describe(duet, old_duet),
            *(scenes.pocket_crib(view) if turn_began and view.you.guide == "crib" and has_code(view) else ()),
            *guiding.describe(view.guide, old.guide if old else None, view.row or view.hand or ()),
        ]

    async def play(self, view: State, move: Move, line: str) -> list[Output]:
        """Make the move that a line stands for, and give whatever the view will not say of it."""
        if move is Move.ANSWER:
            return await self._answer(view, line)
        if move is Move.SHOW and not has_code(view):
            self._unconfirmed = _hand(view), row_of(view, line)
            return []
        try:
            await play(self._client, view, move, line)
        except WrongRow as refusal:
            self._refused = [hand for hand in (*self._refused, _hand(view)) if hand == _hand(view)]
            if len(self._refused) < _REFUSALS_BEFORE_OWN or "offer" not in refusal.details:
                raise
            raise InputError(sentences(worded(refusal), t("terminal.ownOffer"))) from None
        return []

    async def _answer(self, view: State, line: str) -> list[Output]:
        if slip := await self._client.answer(line, view.guide):
            return [guiding.slip(slip)]
        if view.guide and view.guide.purpose == "quiz":
            self._solved = view.guide.send
            return [say(t("page.quiz.right"), GOOD)]
        return []

    def _own(self, view: State, duet: Duet | None) -> Duet | None:
        return duet if self.joins_in and duet and duet.step == scenes.step_of(view) else None


def _hand(view: State) -> object:
    return view.round, view.hand


def has_code(view: State) -> bool:
    return parse_method(view.method or "").has_code


def _confirming(view: State, row: Row) -> State:
    yes = Button(
        "page.move.ownRow.yes", {"type": "show", "cards": row.cards, "down": row.down, **where(view)}
    )
    cue = Cue("page.move.ownRow.title", "page.move.ownRow.about", button=yes, others=view.cue.others)
    return replace(view, cue=cue, values=view.values | {"row": row.cards, "card": row.hidden})


def _at_table(view: State, duet: Duet) -> State:
    """One of the crew who is playing gets their own button back when their last hand is over."""
    seat, command = _AWAITED.get(duet.phase, ("", ""))
    settings = replace(view.settings, deck=duet.deck, hand_size=duet.hand_size, face_down=duet.face_down)
    return replace(
        view,
        round=duet.number,
        phase=duet.phase if seat else view.phase,
        you=replace(view.you, role=duet.part, guide=duet.aid, volunteer=False),
        settings=settings,
        method=duet.method,
        hand=duet.hand,
        hidden=duet.hidden,
        row=duet.row,
        receipt=None,
        turn=Turn(seat, command, seat == duet.part) if seat else None,
        guide=duet.guide,
        cue=duet.cue if seat else replace(duet.cue, button=duet.cue.button or view.cue.button),
        values=view.values | duet.values,
    )
