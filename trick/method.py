"""What every method offers. A row is judged by decoding it, never by comparing it with one answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from trick.deck import Deck
from trick.errors import CardError, MethodError
from trick.words import Text, paragraph
from trick.working import Count, Order, Step, Working

Hand = tuple[str, ...]
Faces = tuple[str | None, ...]
"""A row as the magician sees it: `None` is a card that lies face down."""


class Row(NamedTuple):
    """What the assistant makes of a hand: `cards` from left to right, and the one held back."""

    cards: tuple[str, ...]
    hidden: str
    down: tuple[str, ...] = ()

    @property
    def faces(self) -> Faces:
        return tuple(None if card in self.down else card for card in self.cards) if self.down else self.cards


@dataclass(frozen=True, slots=True)
class Option:
    """One key of a convention. With a `separator`, the value is all the choices in some order, so joined."""

    key: str
    meaning: Text
    choices: tuple[str, ...]
    value: str
    separator: str | None = None


class Method(ABC):
    """A way for two performers to pass one card.

    Cards come in as a line of text or one string for each, in any spelling, and go out as codes. Cards that
    do not make a hand or a row raise `CardError`. A new method fills in the attributes and abstract methods.
    """

    name: str
    """The text that `parse_method` turns into this method."""
    summary: Text
    deck: Deck
    hand_size: int = 5
    face_down: bool = False
    """Whether cards of the row may lie face down."""
    volunteer_hides: bool = False
    """Whether the volunteer says which card is hidden, so that any card of a hand may be."""
    has_code: bool = True
    """Whether the code is known here. If not, any row is valid, and what needs the code raises `MethodError`."""

    def __repr__(self) -> str:
        return f"parse_method({self.name!r})"

    def require_code(self) -> None:
        """Raises `MethodError` unless the code is known here."""
        if not self.has_code:
            raise self._no_code()

    def hand(self, cards: str | Iterable[str]) -> Hand:
        """The cards as a hand, from low to high."""
        hand = self.deck.parse(cards)
        _check_count("trick.cardError.handSize", self.hand_size, len(hand))
        return self.deck.sort(hand)

    def chosen(self, hand: Hand, hidden: str) -> str:
        """The code of the card that a volunteer asks to have hidden. Only some methods let them."""
        if not self.volunteer_hides:
            raise CardError(Text("trick.cardError.noChoice"), hidden)
        card = self.deck.card(hidden)
        if card not in hand:
            raise CardError(Text("trick.cardError.cannotHide", card=card, hand=hand), card)
        return card

    def rows(self, hand: str | Iterable[str], *, hidden: str | None = None) -> list[Row]:
        """Every valid row that the magician can tell from the others. There is always one.

        With `hidden`, which needs `volunteer_hides`, only those that hold back that card.
        """
        self.require_code()
        return list(self._rows_for(self.hand(hand), hidden))

    def encode(self, hand: str | Iterable[str], *, hidden: str | None = None) -> Row:
        """The first of `rows`."""
        self.require_code()
        return next(self._rows_for(self.hand(hand), hidden))

    def faces(self, cards: str | Iterable[str | None]) -> Faces:
        """The cards as a row that the magician sees."""
        faces = self.deck.parse_faces(cards)
        _check_count("trick.cardError.rowSize", self.hand_size - 1, len(faces))
        if None in faces and not self.face_down:
            raise CardError(Text("trick.cardError.faceUp"))
        return faces

    def decode(self, row: str | Iterable[str | None]) -> str:
        """The card that a row points at. If that is one of the row's own, no hand gives this row."""
        self.require_code()
        return self._decode(self.faces(row))

    def lay(self, hand: Hand, cards: str | Iterable[str], down: str | Iterable[str] = ()) -> Row:
        """The row, valid or not, that an assistant makes by laying these cards of the hand."""
        laid, turned = self.deck.parse(cards), self.deck.parse(down)
        for card in laid:
            if card not in hand:
                raise CardError(Text("trick.cardError.notInHand", card=card, hand=hand), card)
        for card in turned:
            if card not in laid:
                raise CardError(Text("trick.cardError.notInRow", card=card), card)
        _check_count("trick.cardError.rowSize", self.hand_size - 1, len(laid))
        if turned and not self.face_down:
            raise CardError(Text("trick.cardError.faceUp"), turned[0])
        (hidden,) = set(hand).difference(laid)
        return Row(laid, hidden, tuple(card for card in laid if card in turned))

    def why_wrong(self, row: Row, *, hidden: str | None = None) -> Text | None:
        """What to tell the assistant about a row that does not give its hidden card; `None` if it does.

        `hidden` is the volunteer's choice, if there was one. A row that holds back another card is wrong.
        """
        if hidden not in (None, row.hidden):
            return Text("trick.working.notChosen", chosen=hidden, hidden=row.hidden)
        try:
            return None if self._decode(row.faces) == row.hidden else self._fault(row)
        except CardError as error:
            return cast(Text, error.args[0])

    def count_in(self, row: Row) -> Count | None:
        """The count round a clock that gives a valid row's hidden card, if the method has one."""
        return None

    def order_in(self, row: Row) -> Order | None:
        """The order that carries a valid row's number, if the method has one."""
        return None

    def options(self) -> tuple[Option, ...]:
        """The keys on which performers' conventions can differ."""
        return ()

    def with_options(self, values: Mapping[str, str]) -> "Method":
        """This method under another convention. Raises `MethodError`."""
        for key in values:
            raise MethodError(Text("trick.methodError.noKeys", method=self.name, key=key))
        return self

    def comparing(self) -> Text | None:
        """How two cards are compared, if the performers have to agree on that."""
        return None

    def explanation(self, row: Row) -> tuple[Step, ...]:
        """A whole round for onlookers: the assistant's three steps, then the magician's."""
        first, second, third = self.magician_working(row.faces)
        first = replace(first, text=paragraph(Text("trick.working.magiciansTurn"), first.text))
        if rule := self.comparing():
            second = replace(second, text=paragraph(rule, second.text))
        return (*self.assistant_working(row), first, second, third)

    def clues(self) -> tuple[Step, Step]:
        """Two nudges, in order, for an audience that is looking for the code in some rows and their cards.

        Unless a method has its own, they are the magician's first two steps on an example.
        """
        faces = self._example().faces
        first, second, _ = self.magician_working(faces)
        example = Text("trick.working.example", row=faces)
        return Step(paragraph(example, first.text), first.pictures), second

    def why(self) -> Step:
        """Why every hand has a row, for an audience that has just seen one round explained."""
        row = self._example()
        return Step(Text("trick.working.why", row=row.faces, hidden=row.hidden))

    def pocket_crib(self) -> tuple[Step, ...]:
        """The magician's side alone, for one screen of a phone. Unless a method has its own, the crib's words."""
        rules = self.crib().items()
        return tuple(Step(Text("teaching.lesson.rule", heading=name, rule=rule.text)) for name, rule in rules)

    @abstractmethod
    def assistant_working(self, row: Row) -> Working:
        """How the assistant gets from the hand to this valid row."""

    @abstractmethod
    def magician_working(self, faces: Faces) -> Working:
        """How the magician gets from the row to the card."""

    @abstractmethod
    def crib(self) -> dict[Text, Step]:
        """The whole method in brief, by heading."""

    @abstractmethod
    def _rows(self, hand: Hand) -> Iterator[Row]:
        """Every row of a checked, sorted hand that `_decode` reads as the card held back."""

    @abstractmethod
    def _decode(self, faces: Faces) -> str:
        """The card that a checked row points at, or `CardError` if there is none."""

    @abstractmethod
    def _fault(self, row: Row) -> Text:
        """The first thing to put right in a row that decodes to another card than its hidden one."""

    def _rows_hiding(self, hand: Hand, hidden: str) -> Iterator[Row]:
        """Those of `_rows` that hold back one card of the hand."""
        return (row for row in self._rows(hand) if row.hidden == hidden)

    def _rows_for(self, hand: Hand, hidden: str | None) -> Iterator[Row]:
        return self._rows(hand) if hidden is None else self._rows_hiding(hand, self.chosen(hand, hidden))

    def _no_code(self) -> MethodError:
        return MethodError(Text("trick.methodError.noCode", method=self.name))

    def _example(self) -> Row:
        """Always the same row, of cards from all over the deck."""
        return self.encode(self.deck.cards[:: len(self.deck.cards) // self.hand_size][: self.hand_size])


def _check_count(key: str, wanted: int, given: int) -> None:
    if given != wanted:
        raise CardError(Text(key, wanted=wanted, count=given))
