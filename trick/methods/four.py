"""Four cards, some shown face down, after Colm Mulcahy's "Fitch Four Glory"."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from trick.card import RANK_CODES
from trick.deck import STANDARD
from trick.errors import CardError
from trick.method import Faces, Hand, Method, Row
from trick.methods.classic import CLASSIC
from trick.methods.classic.crib import ranking_rule
from trick.words import Text, paragraph
from trick.working import Count, Order, Step, Working, cards_picture, orders_picture, row_pictures

ACE = "AS"
CLOCKS = [
    (*(rank + suit for rank in RANK_CODES), *(rank + "S" for rank in RANK_CODES[first : first + 4]))
    for suit, first in (("C", 1), ("H", 5), ("D", 9))
]
_DIALS = {card: dial for dial in CLOCKS for card in dial}
_PATTERNS = ("DDU", "DUD", "DUU", "UDD", "UDU", "UUD", "UUU", "UUU")


class Four(Method):
    name = "four"
    summary = Text("teaching.four.summary")
    deck = STANDARD
    hand_size = 4
    face_down = True

    def count_in(self, row: Row) -> Count | None:
        key = _key(row.faces)
        return None if key is None else count_from(key, row.faces)

    def order_in(self, row: Row) -> Order | None:
        key = _key(row.faces)
        return None if key is None else _order(key, row)

    def assistant_working(self, row: Row) -> Working:
        hand, key, hidden = self.deck.sort((*row.cards, row.hidden)), _key(row.faces), row.hidden
        down = {f"card{place}": card for place, card in enumerate(row.down, 1)}
        lay_out = Text(f"trick.four.layOut.down{len(down)}", row=row.cards, **down)
        if key is None:
            return (
                Step(Text("trick.four.holdsAce"), (cards_picture(hand, marked=(ACE,)),)),
                Step(Text("trick.four.hideAce")),
                Step(paragraph(Text("trick.four.signalAce"), lay_out), (cards_picture(row.faces),)),
            )
        count = count_from(key, row.faces)
        return (
            Step(
                Text("trick.four.pair", key=key, hidden=hidden, **_clock(key)),
                (cards_picture(hand, marked=(key, hidden)),),
            ),
            Step(Text("trick.four.hide", hidden=hidden, count=count.steps, key=key), (count.picture(),)),
            Step(
                paragraph(
                    Text("trick.four.signal", number=count.steps, signal=signal_name(count.steps)), lay_out
                ),
                (_order(key, row).picture(), cards_picture(row.faces)),
            ),
        )

    def magician_working(self, faces: Faces) -> Working:
        key = _key(faces)
        if key is None:
            return (
                Step(Text("trick.four.noKey"), (cards_picture(faces),)),
                Step(Text("trick.four.readAce")),
                Step(Text("trick.working.answer", card=ACE), (cards_picture((ACE,)),)),
            )
        steps, answer = _number(faces), Text("trick.working.answer", card=self._decode(faces))
        return (
            Step(Text("trick.four.key", key=key, **_clock(key)), (cards_picture(faces, marked=(key,)),)),
            Step(
                Text("trick.four.readSignal", signal=signal_name(steps), number=steps),
                (cards_picture(faces),),
            ),
            Step(
                paragraph(Text("trick.four.count", count=steps, key=key), answer),
                (count_from(key, faces).picture(),),
            ),
        )

    def crib(self) -> dict[Text, Step]:
        count = Count(_DIALS["KC"], "KC", 6)
        return {
            Text("teaching.four.ace.heading"): Step(Text("teaching.four.ace.rule")),
            Text("teaching.four.clocks.heading"): Step(Text("teaching.four.clocks.rule", **spade_values())),
            Text("teaching.four.count.heading"): Step(
                Text("teaching.four.count.rule", key=count.start, path=count.path[1:]),
                (count.picture(),),
                teaches="count",
            ),
            Text("teaching.four.signals.heading"): Step(
                paragraph(Text("teaching.four.signals.rule", **_signal_values()), ranking_rule(CLASSIC)),
                (orders_picture(_signals("KC", ("2H", "9H"))),),
                teaches="order",
            ),
            Text("teaching.four.lay.heading"): Step(
                Text("teaching.four.lay.rule", key="KC", row=(None, "KC", "9H"), hidden=count.path[3])
            ),
            Text("teaching.magician"): Step(Text("teaching.four.magician")),
        }

    def comparing(self) -> Text:
        return CLASSIC.comparing()

    def clues(self) -> tuple[Step, Step]:
        example = self.encode("2H 7D 9C QC")
        return (
            Step(Text("trick.four.clue.suit"), row_pictures(example.faces, example.hidden, "9C")),
            Step(
                Text("trick.four.clue.clock", **spade_values()), (count_from("9C", example.faces).picture(),)
            ),
        )

    def why(self) -> Step:
        return Step(Text("trick.four.why"), (orders_picture(_signals("KC", ("2H", "9H"))),))

    def pocket_crib(self) -> tuple[Step, ...]:
        return (
            Step(Text("trick.four.pocket.key")),
            Step(Text("trick.four.pocket.signals", **_signal_values())),
            Step(Text("trick.four.pocket.count", **spade_values())),
        )

    def _rows(self, hand: Hand) -> Iterator[Row]:
        if ACE in hand:
            others = tuple(card for card in hand if card != ACE)
            yield Row(others, ACE, others)
        for key, hidden in permutations(hand, 2):
            if hidden in _DIALS.get(key, ()) and (steps := _steps(key, hidden)) <= 8:
                low, high = (card for card in hand if card not in (key, hidden))
                yield _signal(key, hidden, (low, high), steps)
                if _PATTERNS[steps - 1].count("U") == 2:
                    yield _signal(key, hidden, (high, low), steps)

    def _decode(self, faces: Faces) -> str:
        key = _key(faces)
        if key is None:
            return ACE
        if key == ACE:
            raise CardError(Text("trick.four.aceIsKey", ace=ACE), ACE)
        dial = _DIALS[key]
        return dial[(dial.index(key) + _number(faces)) % len(dial)]

    def _fault(self, row: Row) -> Text:
        misread = Text("trick.four.misread", row=row.faces, read=self._decode(row.faces), hidden=row.hidden)
        return paragraph(misread, _remedy(row))


def _remedy(row: Row) -> Text:
    key, hidden = _key(row.faces), row.hidden
    if hidden == ACE:
        return Text("trick.four.aceNotSignalled")
    if key is None or hidden not in _DIALS[key]:
        return Text("trick.four.wrongClock", **_clock(hidden))
    steps = _steps(key, hidden)
    if steps > 8:
        return Text("trick.four.tooFar", count=steps, key=key, hidden=hidden)
    return Text("trick.four.wrongSignal", said=_number(row.faces), number=steps, signal=signal_name(steps))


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


def _signals(key: str, others: Sequence[str]) -> list[Faces]:
    return [_signal(key, "", STANDARD.sort(others), number).faces for number in range(1, 9)]


def count_from(key: str, faces: Faces) -> Count:
    return Count(_DIALS[key], key, _number(faces))


def _order(key: str, row: Row) -> Order:
    signals = _signals(key, [card for card in row.cards if card != key])
    return Order(dict(enumerate(signals, 1)), _number(row.faces))


def signal_name(number: int) -> str:
    """The signal for a number, as the catalogue's `term.signal` has it."""
    return _PATTERNS[number - 1] if number < 7 else f"UUU{number}"


def _clock(card: str) -> dict[str, str]:
    """A card's clock as the values of a text: its suit, and the run of spades that follows."""
    dial = _DIALS[card]
    return {"suit": dial[0][-1], "from": dial[13], "to": dial[-1]}


def spade_values() -> dict[str, str]:
    """Each clock's run of spades as the values of a text: `from1` and `to1`, to `to3`."""
    return {f"{end}{n}": _clock(dial[0])[end] for n, dial in enumerate(CLOCKS, 1) for end in ("from", "to")}


def _signal_values() -> dict[str, str]:
    return {f"signal{number}": signal_name(number) for number in range(1, 9)}


FOUR = Four()
