"""Which names look alike, by the skeletons of Unicode's TR39."""

import unicodedata
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

from protocol.names import INVISIBLE


def _prototypes() -> dict[int, str]:
    """The library lists each character beside its prototype, and each prototype beside all its characters.

    It wraps right-to-left letters in marks, so its own lookups miss them.
    """
    table = {}
    for character, others in confusables_data.items():
        letter, other = character.strip("\u200e"), others[0]["c"]
        prototype = other.strip("\u200e")
        if len(letter) == len(others) == 1 and (
            len(prototype) > 1 or len(confusables_data[other]) > 1 or prototype < letter
        ):
            table[ord(letter)] = prototype
    return table


_PROTOTYPES = _prototypes()


@lru_cache(maxsize=1024)
def looks(name: str) -> frozenset[str]:
    """Two names can be mistaken for each other if they share one of these.

    There are two, since `Ian` is `ian` in another case and looks like `lan`, but `ian` does not.
    """
    plain = INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
    return frozenset({_skeleton(plain.casefold()), _skeleton(_skeleton(plain).casefold())})


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", text.translate(_PROTOTYPES))
