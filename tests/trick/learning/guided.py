"""Someone who goes through a guide trying every answer."""

from itertools import combinations, permutations

from trick.learning.guide import Slip


def every_answer(method, ask):
    if ask.wants == "choice":
        return [choice.value for choice in ask.choices]
    picks = combinations if ask.wants == "cards" else permutations
    answers = list(picks(ask.cards, ask.count))
    if ask.wants == "row" and method.face_down:
        turns = [down for size in range(ask.count + 1) for down in combinations(range(ask.count), size)]
        answers = [
            [f"({c})" if at in down else c for at, c in enumerate(row)] for row in answers for down in turns
        ]
    return [" ".join(cards) for cards in answers]


def tried(method, guide, answers):
    """The right answers to the next question, and what is said of each wrong one."""
    right, slips = [], []
    for answer in every_answer(method, guide.after(answers).ask):
        try:
            right.append(guide.accept(answers, answer))
        except Slip as slip:
            slips.append(slip.args[0])
    return right, slips


def wander(method, guide, rng):
    """Each position on a way through by right answers at random, with those answers and the slips."""
    answers = []
    while (position := guide.after(answers)).ask:
        right, slips = tried(method, guide, answers)
        yield position, right, slips
        answers.append(rng.choice(right))
    yield position, [], []
