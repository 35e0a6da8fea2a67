"""What the page asks about methods, under `/api/`. Every route is stateless and private to the page.

A route takes the query, or the form of a POST, and returns data for JSON. Bad input raises `ValueError`
with a `Text` for people.
A `hand` and a `row`, which is a place in the list of that hand's valid rows, name what a drill asks about.

Beside each field that holds words, such as `title`, is `title_words`: its `{"key", "values"}` in the catalogue.
Beside a list of them, such as `notes`, is a list. Where there are no words, as in an empty `hint`, empty `notes`
or a `label` that is a number, the field beside it is missing or `null`.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from random import Random
from typing import Any, TypeVar

import msgspec

from trick.learning.convention_search import Call
from trick.learning.drills import drills_for, find_drill, hand_of
from trick.learning.example import telling_hand
from trick.learning.lesson import lesson, lesson_row
from trick.learning.progress import Record, standing
from trick.learning.sound_check import MOST_ROWS, Finding, sound_check, why_no_sound_check
from trick.method import Hand, Method, Row
from trick.methods import DEFAULT_METHOD, METHODS, parse_method
from trick.spelling import split_cards
from trick.words import Text, paragraph
from trick.working import Step

Query = Mapping[str, str]
Route = Callable[[Query], object]
_T = TypeVar("_T")

_LONGEST_VALUE = 400
_LONGEST_RECORD = 3000
_chance = Random()


def _methods(query: Query) -> object:
    return {"methods": [{"name": method.name, "summary": method.summary} for method in METHODS]}


def _describe(query: Query) -> object:
    """A method, with one `key` set to `value` if given, and an example from before and after that."""
    before = _method(query)
    method = before.with_options({_text(query, "key"): _text(query, "value")}) if "key" in query else before
    hand = telling_hand(method, before)
    return {
        "name": method.name,
        "base": method.name.partition(",")[0],
        "deck": method.deck.name,
        "hand_size": method.hand_size,
        "face_down": method.face_down,
        "options": method.options(),
        "example": _example(method, hand),
        "before": None if method.encode(hand) == before.encode(hand) else _example(before, hand),
        "drills": [{"name": drill.name, "title": drill.title} for drill in drills_for(method)],
        "no_sound_check": why_no_sound_check(method),
    }


def _crib(query: Query) -> object:
    method = _method(query)
    sections = [{"heading": heading, "step": step} for heading, step in method.crib().items()]
    hand = telling_hand(method, method)
    row = method.encode(hand)
    halves = method.assistant_working(row), method.magician_working(row.faces)
    assistant, magician = (paragraph(*(step.text for step in half)) for half in halves)
    return {
        "name": method.name,
        "sections": sections,
        "pocket": method.pocket_crib(),
        "example": _example(method, hand),
        "worked": [
            Step(Text("teaching.worked.assistant", hand=hand, working=assistant)),
            Step(Text("teaching.worked.magician", working=magician)),
        ],
    }


def _lesson(query: Query) -> object:
    """The lesson on the query's hand and row, or on a hand dealt at random."""
    method = _method(query)
    row = _row(method, query) if "hand" in query else lesson_row(method, _chance)
    return {**_naming(method, row), "tasks": lesson(method, row)}


def _question(query: Query) -> object:
    method, record = _method(query), _record(query)
    drill = find_drill(method, _text(query, "drill"))
    row = drill.deal(method, _chance, record.next_kind(_chance))
    return {**_naming(method, row), "question": drill.ask(method, row), "standing": standing(record, drill)}


def _mark(query: Query) -> object:
    """The marking of an answer, and the learner's `record` with that answer added."""
    method = _method(query)
    drill = find_drill(method, _text(query, "drill"))
    marking = drill.mark(method, _row(method, query), _text(query, "answer"))
    record = _record(query).after(marking, _json(query, "seconds", float, "0"))
    return {
        **_naming(method, marking.row),
        "marking": marking,
        "record": record,
        "standing": standing(record, drill),
    }


def _sound_check(query: Query) -> object:
    """The next row or the finding, from `calls`: each a row and then the card named, with `;` between."""
    method = _method(query)
    lines = [split_cards(line) for line in _text(query, "calls").split(";", MOST_ROWS) if line.strip()]
    calls = [Call(method.deck.parse(cards[:-1]), method.deck.card("".join(cards[-1:]))) for cards in lines]
    outcome = sound_check(method, calls)
    return {"finding": outcome} if isinstance(outcome, Finding) else {"row": outcome}


def _example(method: Method, hand: Hand) -> object:
    row = method.encode(hand)
    return {"row": row.faces, "hidden": row.hidden}


def _naming(method: Method, row: Row) -> dict[str, object]:
    hand = hand_of(method, row)
    return {"hand": " ".join(hand), "row": [valid.faces for valid in method.rows(hand)].index(row.faces)}


def _row(method: Method, query: Query) -> Row:
    rows, place = method.rows(_text(query, "hand")), _json(query, "row", int, "0")
    if not 0 <= place < len(rows):
        raise ValueError(Text("teaching.query.noSuchRow", last=len(rows) - 1))
    return rows[place]


def _method(query: Query) -> Method:
    method = parse_method(_text(query, "method", DEFAULT_METHOD))
    method.require_code()
    return method


def _record(query: Query) -> Record:
    return _json(query, "record", Record, "{}", _LONGEST_RECORD)


def _json(query: Query, name: str, shape: type[_T], default: str, longest: int = _LONGEST_VALUE) -> _T:
    try:
        return msgspec.json.decode(_text(query, name, default, longest), type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise ValueError(Text("teaching.query.unreadable", parameter=name)) from error


def _text(query: Query, name: str, default: str = "", longest: int = _LONGEST_VALUE) -> str:
    """A value of the query. Its length is bounded, and with that the work that it can cause."""
    text = query.get(name, default)
    if len(text) > longest:
        raise ValueError(Text("teaching.query.tooLong", parameter=name, most=longest))
    return text


def _plain(value: object) -> object:
    """A reply as plain data, with the words of each `Text` beside it."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if not isinstance(value, dict):
        return value
    plain: dict[str, Any] = {}
    for name, item in value.items():
        plain[name] = _plain(item)
        if isinstance(item, Text):
            plain[f"{name}_words"] = item.words
        elif isinstance(item, tuple) and item and isinstance(item[0], Text):
            plain[f"{name}_words"] = [text.words for text in item]
    return plain


def _route(answer: Route) -> Route:
    return lambda query: _plain(answer(query))


ROUTES: Mapping[str, Route] = {
    "methods": _route(_methods),
    "method": _route(_describe),
    "crib": _route(_crib),
    "lesson": _route(_lesson),
    "question": _route(_question),
    "mark": _route(_mark),
    "sound-check": _route(_sound_check),
}
