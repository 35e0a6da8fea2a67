"""Why a call may have missed. It is for the performers alone."""

from functools import lru_cache

from protocol.parts import Explanation
from server.rules.round.state import Round
from trick.learning.diagnosis import diagnose_call
from trick.method import Method, Row


def slip_of(round: Round) -> Explanation | None:
    receipt = round.receipt
    if (
        not (receipt and round.row)
        or receipt.correct
        or receipt.called_by == "house"
        or not round.method.has_code
    ):
        return None
    return _diagnosed(round.method, round.row, receipt.call)


@lru_cache(maxsize=256)
def _diagnosed(method: Method, row: Row, call: str) -> Explanation:
    return Explanation.saying(diagnose_call(method, row, call).text)
