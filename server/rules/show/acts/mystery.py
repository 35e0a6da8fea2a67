"""The house performs in a convention that nobody is told. Each round changes one more rule."""

from msgspec.structs import replace

from protocol.commands import Show
from server.rules.member import BOTS
from server.rules.round import moves
from server.rules.round.state import Dealer, Round
from server.rules.show.act import Act, Emblem
from trick.learning.mystery import changes, next_puzzle


def _set_puzzle(round: Round, previous: str | None, dealer: Dealer) -> Round:
    """The row must be the puzzle's own, so it is laid at once."""
    puzzle = next_puzzle(previous, dealer.chance)
    round = replace(round, options=replace(round.options, method=puzzle.method), evidence=puzzle.evidence)
    round = moves.seal(round, BOTS["volunteer"], "deal", puzzle.hand, None, dealer)
    return moves.show(round, BOTS["assistant"], Show(puzzle.row.cards, round=round.number))


ACT = Act(
    8,
    Emblem(("QS", "4D", None, "9H", "?"), "M-5-5A5.5 5.5 0 1 1 2 0Q0 1 0 4M0 9V9.5"),
    scenes=("title", *["round", "scores"] * 3),
    options={"method": "classic", "picking": "dealt", "hands_off": False, "secret": True},
    tells=True,
    study="evidence",
    cast="house",
    fair=True,
    prepare=_set_puzzle,
    recap=changes,
)
