"""A programme as a host types it, and the list from which to pick one."""

from collections.abc import Iterator
from typing import cast

from protocol.programmes import ACT_NAMES, ACTS, MOST_ACTS, PROGRAMMES, ActName
from trick.spelling import fold
from trick.words import quote


class BadProgramme(ValueError):
    """The text is neither a programme's name nor a list of acts. The message says what would be."""


def parse_programme(text: str) -> tuple[ActName, ...]:
    """The acts of a programme's name, or of a list with commas or spaces between them."""
    words = fold(text).replace(",", " ").split()
    if len(words) == 1 and words[0] in PROGRAMMES:
        return PROGRAMMES[words[0]]
    for word in words or [""]:
        if word not in ACT_NAMES:
            raise BadProgramme(
                f"{quote(word)} does not fit there. Name one programme ({', '.join(PROGRAMMES)}), "
                f"or list acts ({', '.join(ACT_NAMES)})."
            )
    if len(words) > MOST_ACTS:
        raise BadProgramme(f"That is {len(words)} acts, and the limit is {MOST_ACTS}.")
    return cast(tuple[ActName, ...], tuple(words))


def describe() -> Iterator[str]:
    """For each programme: how long it takes, whether it tells, and what the performers must know."""
    for name, names in PROGRAMMES.items():
        acts = [ACTS[act] for act in names]
        secret = "gives the secret away" if any(act.tells for act in acts) else "keeps the secret"
        methods = " and ".join(dict.fromkeys(act.method for act in acts if act.method))
        yield f"{name:<6} {' '.join(names)}"
        yield f"{'':<6} It takes about {sum(act.minutes for act in acts):.0f} minutes, and {secret}."
        if methods:
            yield f"{'':<6} The performers must also know {methods}."
    yield f"The acts are {', '.join(ACT_NAMES)}."
