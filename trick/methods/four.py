"""Four cards, some shown face down, after Colm Mulcahy's "Fitch Four Glory"."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from trick.card import CARDS, RANK_CODES
from trick.deck import STANDARD, write_faces
from trick.errors import CardError
from trick.method import Faces, Hand, Method, Row
from trick.working import Picture, Step, Working, cards_picture, clock_picture, counted, orders_picture

_ACE = "AS"
_CLOCKS = [
    (*(rank + suit for rank in RANK_CODES), *(rank + "S" for rank in RANK_CODES[first : first + 4]))
    for suit, first in (("C", 1), ("H", 5), ("D", 9))
]
_DIALS = {card: dial for dial in _CLOCKS for card in dial}
_PATTERNS = ("DDU", "DUD", "DUU", "UDD", "UDU", "UUD", "UUU", "UUU")


class Four(Method):
    name = "four"
    summary = "Only four cards, and some of the row face down, after Colm Mulcahy."
    deck = STANDARD
    hand_size = 4
    face_down = True

    def assistant_working(self, row: Row) -> Working:
        hand = self.deck.sort((*row.cards, row.hidden))
        answer = f"Lay out {' '.join(row.cards)}, with {' and '.join(row.down) or 'none'} face down."
        key = _key(row.faces)
        if key is None:
            return (
                Step("The hand holds the ace of spades.", (cards_picture(hand, marked=(_ACE,)),)),
                Step("That card is on no clock, and has a signal of its own. Hide it."),
                Step(f"Three cards face down mean the ace of spades. {answer}", (cards_picture(row.faces),)),
            )
        steps = _number(row.faces)
        return (
            Step(
                f"There are three clocks of 17 cards. {key} and {row.hidden} share {_clock_name(key)}.",
                (cards_picture(hand, marked=(key, row.hidden)),),
            ),
            Step(
                f"{row.hidden} is {counted(steps, 'step')} after {key}, so hide it. {key} is the key card.",
                (clock_picture(_DIALS[key], key, steps),),
            ),
            Step(
                f"{steps} is {_pattern(steps)}. The key card is the first that lies face up. {answer}",
                (_table(key, [card for card in row.cards if card != key], steps), cards_picture(row.faces)),
            ),
        )

    def magician_working(self, faces: Faces) -> Working:
        key = _key(faces)
        if key is None:
            return (
                Step("No card lies face up, so there is no key card.", (cards_picture(faces),)),
                Step("That is the signal for the one card that is on no clock."),
                Step("The card is AS, the ace of spades.", (cards_picture((_ACE,)),)),
            )
        steps, hidden = _number(faces), self._decode(faces)
        return (
            Step(
                f"The key card is the first that lies face up: {key}. It is on {_clock_name(key)}.",
                (cards_picture(faces, marked=(key,)),),
            ),
            Step(f"The row lies {_pattern(steps)}, which means {steps}.", (cards_picture(faces),)),
            Step(
                f"Count {counted(steps, 'step')} from {key}. The card is {hidden}, the {CARDS[hidden]}.",
                (clock_picture(_DIALS[key], key, steps),),
            ),
        )

    def crib(self) -> dict[str, Step]:
        return {
            "The ace of spades": Step("If the hand holds it, hide it and lay all three cards face down."),
            "Three clocks of 17": Step(
                "Clubs from ace to king, then 2S to 5S. Hearts, then 6S to 9S. Diamonds, then 10S to KS. "
                "Two cards share a clock, one of them 1 to 8 steps after the other. Hide that one. The other "
                "is the key card, the first that lies face up.",
                (clock_picture(_DIALS["KC"], "KC", 2),),
            ),
            "The eight signals": Step(
                "; ".join(f"{number} is {_pattern(number)}" for number in range(1, 9))
                + ". Cards rise by rank, aces low, then by suit: clubs, diamonds, hearts, spades.",
                (_table("KC", ("2H", "9H"), None),),
            ),
        }

    def _rows(self, hand: Hand) -> Iterator[Row]:
        if _ACE in hand:
            others = tuple(card for card in hand if card != _ACE)
            yield Row(others, _ACE, others)
        for key, hidden in permutations(hand, 2):
            if hidden in _DIALS.get(key, ()) and (steps := _steps(key, hidden)) <= 8:
                low, high = (card for card in hand if card not in (key, hidden))
                yield _signal(key, hidden, (low, high), steps)
                if _PATTERNS[steps - 1].count("U") == 2:
                    yield _signal(key, hidden, (high, low), steps)

    def _decode(self, faces: Faces) -> str:
        key = _key(faces)
        if key is None:
            return _ACE
        if key == _ACE:
            raise CardError("AS is on no clock, so it cannot be the first card that lies face up.", _ACE)
        dial = _DIALS[key]
        return dial[(dial.index(key) + _number(faces)) % len(dial)]

    def _fault(self, row: Row) -> str:
        key, hidden = _key(row.faces), row.hidden
        reading = f"The magician would read {write_faces(row.faces)} as {self._decode(row.faces)}"
        reading += f", but you kept {hidden}."
        if hidden == _ACE:
            return f"{reading} For the ace of spades, lay all three cards face down."
        if key is None or hidden not in _DIALS[key]:
            return f"{reading} The first face-up card must be on its clock, {_clock_name(hidden)}."
        steps = _steps(key, hidden)
        if steps > 8:
            return f"{reading} It is {steps} steps after {key}, and 8 is the most. Show {hidden}, keep {key}."
        return f"{reading} The row says {_number(row.faces)}, but you need {steps}: {_pattern(steps)}."


def _key(faces: Faces) -> str | None:
    return next(filter(None, faces), None)


def _steps(key: str, hidden: str) -> int:
    dial = _DIALS[key]
    return (dial.index(hidden) - dial.index(key)) % len(dial)


def _number(faces: Faces) -> int:
    number = _PATTERNS.index("".join("U" if face else "D" for face in faces)) + 1
    last_two = tuple(filter(None, faces[1:]))
    return 8 if number == 7 and STANDARD.sort(last_two) != last_two else number


def _signal(key: str, hidden: str, others: Sequence[str], number: int) -> Row:
    """The row that means `number`. For 7 and 8, `others` must run from low to high."""
    pattern = _PATTERNS[number - 1]
    cards = list(reversed(others) if number == 8 else others)
    cards.insert(pattern.index("U"), key)
    return Row(tuple(cards), hidden, tuple(c for c, side in zip(cards, pattern, strict=True) if side == "D"))


def _table(key: str, others: Sequence[str], marked: int | None) -> Picture:
    return orders_picture((_signal(key, "", STANDARD.sort(others), n).faces for n in range(1, 9)), marked)


def _pattern(number: int) -> str:
    sides = "-".join("up" if side == "U" else "down" for side in _PATTERNS[number - 1])
    return sides + {7: " with the last two rising", 8: " with the last two falling"}.get(number, "")


def _clock_name(card: str) -> str:
    dial = _DIALS[card]
    return f"the clock of {CARDS[dial[0]].suit} followed by {dial[13]} to {dial[-1]}"


FOUR = Four()
