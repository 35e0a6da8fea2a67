"""Simulated performers for the sound check. Run as a module, it prints how often the check is right."""

from collections import Counter
from random import Random

from trick import parse_method
from trick.learning.convention_search import Call
from trick.learning.sound_check import Finding, sound_check
from trick.methods.classic import CLASSIC


def random_convention(rng, keys=None):
    """`classic` with those keys, or all of them, set at random."""
    values = {
        option.key: rng.choice(option.choices)
        if option.separator is None
        else option.separator.join(rng.sample(option.choices, len(option.choices)))
        for option in CLASSIC.options()
    }
    return CLASSIC.with_options({key: values[key] for key in keys or values})


def check(agreed, name_card):
    """The finding and the calls for a performer, who is given each row and its place from 0."""
    calls = []
    while not isinstance(outcome := sound_check(agreed, calls), Finding):
        calls.append(Call(outcome, name_card(outcome, len(calls))))
    return outcome, calls


def steady(method):
    return lambda row, place: method.decode(row)


def miscounted(method, row, steps):
    return method.count(method.split(row)[0], steps)


def slipping(method, rng):
    """Takes one of the first eight orders for another number."""
    slip = rng.randrange(8)

    def name_card(row, place):
        right = method.decode(row)
        others = [card for steps in range(1, 7) if (card := miscounted(method, row, steps)) != right]
        return rng.choice(others) if place == slip else right

    return name_card


def guessing(rng):
    """Knows the key card and the clock, but guesses every number."""
    return lambda row, place: miscounted(CLASSIC, row, rng.randint(1, 6))


def outcome(finding, method):
    if finding.method is None:
        return finding.verdict
    return "right" if method and parse_method(finding.method).convention == method.convention else "wrong"


def _figures(trials=1000):
    rng = Random(2007)
    crowds = {
        "agreed convention": lambda: (method := random_convention(rng), method, steady(method)),
        "random suit order": lambda: (CLASSIC, method := random_convention(rng, ["suits"]), steady(method)),
        "random convention": lambda: (CLASSIC, method := random_convention(rng), steady(method)),
        "agreed, one slip": lambda: (method := random_convention(rng), method, slipping(method, rng)),
        "random, one slip": lambda: (CLASSIC, method := random_convention(rng), slipping(method, rng)),
        "guesses the numbers": lambda: (CLASSIC, None, guessing(rng)),
    }
    for label, make in crowds.items():
        outcomes, rows = Counter(), []
        for _ in range(trials):
            agreed, used, performer = make()
            finding, calls = check(agreed, performer)
            outcomes[outcome(finding, used)] += 1
            rows.append(len(calls))
        print(f"{label}: {dict(outcomes)}; rows {min(rows)} to {max(rows)}, mean {sum(rows) / trials:.1f}")


if __name__ == "__main__":
    _figures()
