"""Someone who has never heard of the classic trick, and answers its guide from what is on the screen."""

import re
from itertools import combinations

CARD = r"\b(?:10|[2-9AJQK])[CDHS]\b"
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
HEIGHTS = ("low", "middle", "high")


def answer(screen):
    """To the last question on it."""
    above, _, asked = re.split(r"(Question \d of \d: )(?!.*Question \d of)", " ".join(screen.split()))
    named = re.findall(CARD, asked)
    table = dict(re.findall(r"(\d): (\w+-\w+-\w+)", above)[-6:])
    offered = re.findall(CARD, "".join(re.findall(r"(?:of these|one line): [^.]*", asked)[-1:]))
    if "same suit" in asked.partition(".")[0]:
        return next(f"{one} {other}" for one, other in combinations(offered, 2) if one[-1] == other[-1])
    if asked.startswith("Going clockwise"):
        return named[1] if _steps(*named[:2]) <= 6 else named[0]
    if asked.startswith("How many steps"):
        return str(_steps(*named[:2]))
    if asked.startswith("Choose these three"):
        return " ".join(sorted(offered, key=_height))
    if asked.startswith("Lay"):
        three = sorted(set(offered) - {named[0]}, key=_height)
        order = table[re.search(r"says for (\d)", asked)[1]].split("-")
        return " ".join([named[0], *(three[HEIGHTS.index(height)] for height in order)])
    if asked.startswith("The hidden card has the suit"):
        suit = re.search(r"(?:10|[2-9AJQK])([CDHS♣♦♥♠])", re.split(r"The row:|Row \d of \d", above)[-1])[1]
        return suit.translate(str.maketrans("♣♦♥♠", "CDHS"))
    if asked.startswith("Read these three"):
        labels = re.findall(r"(?<!-)\b(low|middle|high)\b(?!-)", above.rpartition("1: ")[0])[-3:]
        return next(number for number, order in table.items() if order == "-".join(labels))
    steps = int(re.match(r"Count on (\d)", asked)[1])
    return RANKS[(_height(named[0])[0] + steps) % len(RANKS)] + named[0][-1]


def take_turn(person, questions):
    """For a process whose first question is yet to be found."""
    for number in range(1, questions + 1):
        person.expect(rf"(?s)Question {number} of {questions}: .*?/hint helps")
        person.type(f"{answer(person.text)}\n")


def _height(card):
    return RANKS.index(card[:-1]), card[-1]


def _steps(start, end):
    return (_height(end)[0] - _height(start)[0]) % len(RANKS)
