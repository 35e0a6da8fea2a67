"""What a show tells its audience of `choice`, under any convention: clues, the reason and a crib."""

from trick.methods.choice.code import Code
from trick.methods.choice.crib import LOOKS_PICTURE, suits_picture
from trick.methods.classic.convention import suit_values
from trick.methods.classic.telling import pocket_orders, pocket_ranking
from trick.words import Text
from trick.working import Step


def clues(code: Code) -> tuple[Step, Step]:
    return (
        Step(Text("trick.choice.clue.suit", **suit_values(code.suits)), (suits_picture(code),)),
        Step(Text("trick.choice.clue.rank"), (LOOKS_PICTURE,)),
    )


def why(code: Code) -> Step:
    return Step(Text("trick.choice.why"), (suits_picture(code), LOOKS_PICTURE))


def pocket_crib(code: Code) -> tuple[Step, ...]:
    return (
        Step(Text("trick.choice.pocket.suit", **suit_values(code.suits))),
        *pocket_orders(code.scheme),
        Step(Text("trick.choice.pocket.rank")),
        pocket_ranking(code.scheme),
    )
