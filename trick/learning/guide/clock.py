"""The questions about a `Count` round a clock, for any method that has one."""

from trick.deck import STANDARD
from trick.learning.guide.forms import choosing, picking
from trick.learning.guide.walk import Question
from trick.words import Text, paragraph
from trick.working import Count, Figure, Picture, Step


def ask_which(count: Count) -> Text:
    first, second = sorted((count.start, count.end), key=count.dial.index)
    return Text(f"guide.clock.which.{_way(count)}", first=first, second=second, most=_most(count))


def ask_where(count: Count) -> Text:
    return Text(f"guide.clock.countOn.{_way(count)}", key=count.start, number=count.steps)


def which_is_hidden(count: Count, rule: Text | None = None) -> Question:
    return picking(
        STANDARD,
        ask_which(count),
        sorted((count.start, count.end), key=count.dial.index),
        [(count.end,)],
        hint=_counted(count, Text("trick.classic.hide", hidden=count.end, key=count.start)),
        slip=Text("guide.slip.tooFar", most=_most(count)),
        pictures=(_dial(count),),
        rule=rule,
    )


def how_far(count: Count) -> Question:
    return choosing(
        Text(f"guide.clock.howFar.{_way(count)}", key=count.start, hidden=count.end),
        range(1, _most(count) + 1),
        count.steps,
        hint=_counted(count, Text("guide.answer", number=count.steps)),
        slip=lambda given: _miscount(count, started_on_one=int(given) == count.steps + 1),
        pictures=(_dial(count),),
    )


def counting_on(count: Count) -> Question:
    def slip(card: str) -> Text:
        if count.steps_to(card) == len(count.dial) - count.steps:
            return Text("guide.slip.wrongWay")
        return _miscount(count, started_on_one=count.steps_to(card) == count.steps - 1)

    return picking(
        STANDARD,
        ask_where(count),
        count.dial,
        [(count.end,)],
        hint=_counted(count, Text("trick.working.answer", card=count.end)),
        slip=slip,
        pictures=(_dial(count),),
        rule=Text("guide.why.count"),
    )


def _counted(count: Count, answer: Text) -> Step:
    path = Text("guide.clock.path", start=count.start, path=count.path[1:])
    return Step(paragraph(path, answer), (count.picture(),))


def _miscount(count: Count, *, started_on_one: bool) -> Text:
    return Text("guide.slip.countedStart" if started_on_one else "guide.slip.miscounted", key=count.start)


def _dial(count: Count) -> Picture:
    return Picture("clock", tuple(Figure((card,)) for card in count.dial))


def _most(count: Count) -> int:
    return len(count.dial) // 2


def _way(count: Count) -> str:
    return "up" if count.way > 0 else "down"
