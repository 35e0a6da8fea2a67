"""Performers who each make one slip, worked out apart from the diagnosis. Run it for how often each is named."""

from collections import Counter
from random import Random

from trick import parse_method
from trick.learning.diagnosis import diagnose_call, diagnose_row
from trick.learning.drills import DRILLS, hand_of

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()  # noqa: SIM905


def using(convention):
    return lambda method, row: parse_method(f"{method.name},{convention}").decode(row.faces)


def moved(card, steps):
    return RANKS[(RANKS.index(card[:-1]) + steps) % 13] + card[-1]


def forgets_six(method, row):
    return moved(row.hidden, -6) if len(row.down) == 1 else row.hidden


def skips_spades(method, row):
    count = method.count_in(row)
    return moved(count.start, count.steps) if count and count.start[-1] != "S" else row.hidden


def one_short(method, row):
    count = method.count_in(row)
    return count.dial[count.dial.index(row.hidden) - count.way] if count else row.hidden


def stops_early(method, row):
    return str(int(row.hidden) - hand_of(method, row).index(row.hidden))


SLIPS = [
    ("classic", "count", lambda method, row: moved(row.hidden, -1), "itself as the first step"),
    ("classic", "way", using("count=down"), "the wrong way"),
    ("classic", "ace", using("ace=high"), "counted the ace high"),
    ("classic", "suits", using("suits=CHSD"), "mixed up the suits"),
    ("classic", "major", using("major=suit"), "compared suits first"),
    ("classic", "backwards", lambda m, row: m.decode([row.cards[0], *row.cards[:0:-1]]), "right to left"),
    ("twist", "key", using("key=1"), "took the first card for the key card"),
    ("ace-high", "ace", using("ace=low"), "counted the ace low"),
    ("choice", "six", forgets_six, "forgot to add 6"),
    ("choice", "ace", using("ace=high"), "counted the ace high"),
    ("four", "count", one_short, "itself as the first step"),
    ("four", "spades", skips_spades, "left out the spades"),
    ("kleber", "climb", stops_early, "stopped at the new number"),
]


def tally(name, call_of, words, deals=1500):
    """Of the misses that a slip causes in so many deals: how many, how many name it, and how many name more."""
    method, rng, counts = parse_method(name), Random(13), Counter()
    for _ in range(deals):
        row = DRILLS["magician"].deal(method, rng)
        if (call := call_of(method, row)) != row.hidden:
            text = diagnose_call(method, row, call).text
            counts.update(misses=1, named=words in text, several="More than one slip" in text)
    return counts


def assistants_tally(convention, words, deals=1500):
    """The same for an assistant who lays rows under another convention."""
    method, slipping, rng, counts = (
        parse_method("classic"),
        parse_method(f"classic,{convention}"),
        Random(13),
        Counter(),
    )
    for _ in range(deals):
        if miss := diagnose_row(method, DRILLS["assistant"].deal(slipping, rng)):
            counts.update(misses=1, named=words in miss.text)
    return counts


if __name__ == "__main__":
    for name, slip, call_of, words in SLIPS:
        print(name, slip, dict(tally(name, call_of, words)))
