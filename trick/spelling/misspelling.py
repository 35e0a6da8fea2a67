"""What to say of text that is not a card: which word is at fault, and what may have been meant."""

import re
from difflib import get_close_matches

from trick.card import CARDS
from trick.spelling.letters import WORD_EDGE, bare, tidy
from trick.spelling.phrases import LONGEST_TEXT, Piece
from trick.spelling.vocabulary import Meanings, english, every_language
from trick.words import Text, paragraph

_LONGEST_NAME = 40
# Whole names are compared with these alone, since comparing a typo with every spelling would stall a server.
_COMMONEST = {
    **{code.lower(): code for code in CARDS},
    **{
        f"{rank} of {card.suit}": code
        for code, card in CARDS.items()
        for rank, meanings in english().ranks.items()
        if code[:-1] in meanings.values()
    },
}
_BY_VALUE = {"11": ("J",), "12": ("Q",), "13": ("K",), "1": ("A", "10")}


def explain_refusal(text: str, pieces: list[Piece]) -> Text:
    """Why text that was cut into these pieces is not one card."""
    match pieces:
        case [Piece(cards=[first, second, *_])]:
            return Text("trick.cardError.twoMeanings", text=text, first=first, second=second)
        case [Piece(fault="twoReadings")]:
            return Text("trick.cardError.twoReadings", text=text)
        case [Piece(fault="bareAce")]:
            return Text("trick.cardError.bareAce", text=text)
        case [Piece(fault="tooLong")]:
            return Text("trick.cardError.tooLong", most=LONGEST_TEXT)
    fault, meant = _diagnose(text)
    if len(meant) > 1:
        return paragraph(fault, Text("trick.cardError.aceOrTen", ace=meant[0], ten=meant[1]))
    advice = Text("trick.cardError.nearMiss", card=meant[0]) if meant else Text("trick.cardError.howToWrite")
    return paragraph(fault, advice)


def is_near_miss(text: str) -> bool:
    """Whether there is a card to suggest for the text."""
    return bool(_diagnose(text)[1])


def is_near_half(text: str) -> bool:
    """Whether the text is a rank or a suit, or nearly."""
    words = every_language()
    return bool(get_close_matches(bare(text[:_LONGEST_NAME]), [*words.ranks, *words.suits], n=1, cutoff=0.8))


def _diagnose(text: str) -> tuple[Text, list[str]]:
    """The fault, and the cards that may have been meant."""
    typed = " ".join(tidy(text).split())[:_LONGEST_NAME]
    name, words = bare(typed), every_language()
    fault = Text("trick.cardError.notACard", text=text)
    if code := re.fullmatch(r"(1[123]?) ?(?:of )?([cdhs])", name):
        return fault, [rank + code[2].upper() for rank in _BY_VALUE[code[1]]]
    if (half := _beside(words.suit, name)) and half["other"] not in words.ranks:
        suits, other = words.suits[half["known"]], half["other"]
        ranks = ("A",) if other in words.ones else _BY_VALUE.get(other) or _nearest(other, words.ranks, suits)
        fault = Text("trick.cardError.notARank", word=typed[slice(*half.span("other"))], text=text)
        return fault, [rank + min(suits.values()) for rank in ranks]
    if (half := _beside(words.rank, name)) and half["other"] not in words.suits:
        rank = words.ranks[half["known"]]
        fault = Text("trick.cardError.notASuit", word=typed[slice(*half.span("other"))], text=text)
        return fault, [min(rank.values()) + suit for suit in _nearest(half["other"], words.suits, rank)]
    if name in words.ands or name in words.ranks or name in words.suits:
        return fault, []
    close = get_close_matches(re.sub("^1o", "10", name), _COMMONEST, n=1, cutoff=0.8)
    return fault, [_COMMONEST[spelling] for spelling in close]


def _beside(known: str, name: str) -> re.Match[str] | None:
    """A name of two words, of which one fits the pattern."""
    words = every_language()
    known = f"(?P<known>{known})"
    other = rf"(?!{words.of}$)(?P<other>[^\W\d_]{{2,}}?|[^\W\d_]\b|\d+)"
    for first, second in (known, other), (other, known):
        if half := re.fullmatch(f"{words.article}{first}{WORD_EDGE}{words.of}{words.article}{second}", name):
            return half
    return None


def _nearest(word: str, meanings: Meanings, languages: dict[str, str]) -> list[str]:
    """The meaning of the most similar word with the same initial, in the languages of the name's other half."""
    similar = {
        known: code
        for known, codes in meanings.items()
        for language, code in codes.items()
        if language and known[0] == word[0] and (language in languages or "" in languages)
    }
    return [similar[close] for close in get_close_matches(word, similar, n=1, cutoff=0.65)]
