"""What the page asks about methods, under `/api/`. Every route is stateless and private to the page.

A route takes the query and returns data for JSON. Bad input raises `ValueError` with a message for people.
"""

from collections.abc import Callable, Mapping
from random import Random

from trick import METHODS, Method, parse_method
from trick.deck import DECKS
from trick.errors import quote
from trick.methods import DEFAULT_METHOD

Query = Mapping[str, str]


def _methods(query: Query) -> object:
    return {"methods": [{"name": method.name, "summary": method.summary} for method in METHODS]}


def _describe(query: Query) -> object:
    """A method, with the query's `set.KEY` values applied, and a row that shows them at work."""
    changes = {key.removeprefix("set."): value for key, value in query.items() if key.startswith("set.")}
    method = _method(query).with_options(changes)
    row = method.encode(Random(0).sample(method.deck.cards, method.hand_size))
    return {
        "name": method.name,
        "summary": method.summary,
        "options": method.options(),
        "example": {"row": row.faces, "hidden": row.hidden},
    }


def _cards(query: Query) -> object:
    name = query.get("deck", "")
    if name not in DECKS:
        raise ValueError(f"{quote(name)} is not a deck. The decks are {', '.join(DECKS)}.")
    return {"cards": DECKS[name].parse(query.get("text", ""))}


def _method(query: Query) -> Method:
    return parse_method(query.get("method", DEFAULT_METHOD))


ROUTES: Mapping[str, Callable[[Query], object]] = {"methods": _methods, "method": _describe, "cards": _cards}
