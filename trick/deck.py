"""The decks. A deck reads people's text and answers in codes, which is how everything else names a card."""

from collections.abc import Callable, Iterable, Sequence

from trick.card import CARDS
from trick.errors import CardError
from trick.spelling import FACE_DOWN as FACE_DOWN
from trick.spelling import fold, read_rank, read_standard, split_cards
from trick.words import Text, paragraph

_NUMBERED_SIZE = 124


class Deck:
    """A set of cards. `cards` lists their codes from low to high."""

    def __init__(self, name: str, cards: Iterable[str], read: Callable[[str], str]) -> None:
        self.name = name
        self.cards = tuple(cards)
        self._places = {card: place for place, card in enumerate(self.cards)}
        self._read = read

    def __repr__(self) -> str:
        return f"<{self.name} deck>"

    def __contains__(self, card: object) -> bool:
        return card in self._places

    def card(self, text: str) -> str:
        """The code of the one card that the text spells. Raises `CardError`."""
        return text if text in self._places else self._read(text)

    def parse(self, cards: str | Iterable[str]) -> tuple[str, ...]:
        """The codes of different cards, from a line of text or one string for each. Raises `CardError`."""
        codes = tuple(map(self.card, split_cards(cards) if isinstance(cards, str) else cards))
        _refuse_duplicates(codes)
        return codes

    def parse_faces(self, cards: str | Iterable[str | None]) -> tuple[str | None, ...]:
        """Like `parse`, but `XX` and `None` are cards that lie face down, and come out as `None`."""
        faces = tuple(
            None
            if text is None or (text not in self and fold(text).upper() == FACE_DOWN)
            else self.card(text)
            for text in (split_cards(cards) if isinstance(cards, str) else cards)
        )
        _refuse_duplicates([face for face in faces if face])
        return faces

    def parse_among(self, text: str, offered: Sequence[str]) -> tuple[str, ...]:
        """Like `parse`, but the suit goes without saying where only one of the offered cards has the rank."""
        words = text.replace(",", " ").split()
        if all(word in offered for word in words):
            return self.parse(words)
        ranked = [[card for card in offered if card[:-1] == rank] for rank in map(read_rank, words)]
        if self is STANDARD and all(len(cards) == 1 for cards in ranked):
            return self.parse(cards[0] for cards in ranked)
        return self.parse(text)

    def sort(self, cards: Iterable[str]) -> tuple[str, ...]:
        """The codes from low to high."""
        return tuple(sorted(cards, key=self._places.__getitem__))


def card_name(card: str) -> str:
    """A code as a person says it: `queen of hearts`, or `93`."""
    return str(CARDS.get(card, card))


def write_faces(faces: Iterable[str | None]) -> str:
    """Cards as one line of text, which `Deck.parse_faces` reads."""
    return " ".join(face or FACE_DOWN for face in faces)


def _refuse_duplicates(cards: Sequence[str]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise CardError(Text("trick.cardError.twice", card=twice), twice)


def _read_numbered(text: str) -> str:
    number = fold(" ".join(split_cards(text))).lstrip("0")
    if number not in NUMBERED:
        advice = Text("trick.cardError.numbered", highest=_NUMBERED_SIZE)
        raise CardError(paragraph(Text("trick.cardError.notACard", text=text), advice), text)
    return number


STANDARD = Deck("standard", CARDS, read_standard)
NUMBERED = Deck("numbered", map(str, range(1, _NUMBERED_SIZE + 1)), _read_numbered)
DECKS = {deck.name: deck for deck in (STANDARD, NUMBERED)}
