"""What the page works out for itself agrees with Python: rows, counting, hashes and links."""

import hashlib
import random
from itertools import combinations, permutations, product
from math import comb, perm

from tests.client.written_links import CODES, MESSAGES, NO_ONE_ROOM
from tests.page.node import evaluate
from trick import METHODS, CardError, MethodError, parse_method
from trick.deck import STANDARD
from trick.methods.choice import Choice
from trick.methods.classic import Classic

PERFORMED = [method for method in METHODS if isinstance(method, Classic | Choice)]


TYPED = [
    " Classic , ACE = High ,",
    "ｔｗｉｓｔ,\u200bsuits=shdc",
    "ace-high,ace=low,table=lmh-hml-lhm-mlh-mhl-hlm",
    "clasic",
    "constructor",
    "classic,ace",
    "classic,ace=middle",
    "classic,ace=high=low",
    "classic,ace=high,ace=high",
    "classic,toString=1",
    "classic,suits=CDH",
    "classic,suits=CDHH",
    "classic,table=LMH",
    "classic,key=5",
    "choice,key=2",
    "choice,count=down",
]


def conventions(chance):
    """Each named method, and under it every mix of the settings that are a choice, with the orders shuffled."""
    for method in PERFORMED:
        yield method.name
        values = [
            option.choices
            if option.separator is None
            else [option.separator.join(chance.sample(option.choices, len(option.choices)))]
            for option in method.options()
        ]
        for chosen in product(*values):
            pairs = (f"{option.key}={value}" for option, value in zip(method.options(), chosen, strict=True))
            yield ",".join([method.name, *pairs])


def some_row(method, chance):
    """Half come from a narrow part of the deck, where ties and impossible rows are common."""
    narrow = [card for card in STANDARD.cards if card[0] in "A237QK"]
    cards = chance.sample(chance.choice([STANDARD.cards, narrow]), 4)
    return [None if method.face_down and chance.random() < 0.35 else card for card in cards]


def by_trick(method, row):
    try:
        hidden = method.decode(row)
    except CardError:
        return None
    return None if hidden in row else hidden


def is_a_method(text):
    try:
        return bool(parse_method(text))
    except MethodError:
        return False


def test_the_page_reads_methods_and_rows_as_trick_does():
    chance = random.Random(5)
    names = [*conventions(chance), *filter(is_a_method, TYPED)]
    cases = [
        (name, [some_row(method, chance) for _ in range(500 if method.face_down else 100)])
        for name, method in zip(names, map(parse_method, names), strict=True)
    ]
    offered, accepted, named = evaluate(
        """async ([typed, cases]) => {
            const { METHODS, parseRoutine, fifthCard } = await load("routine/routine.js")
            return [METHODS, typed.map((text) => !parseRoutine(text).fault),
                cases.map(([name, rows]) => rows.map((row) => fifthCard(parseRoutine(name), row)))]
        }""",
        [TYPED, cases],
    )
    assert offered == [method.name for method in PERFORMED]
    assert accepted == [*map(is_a_method, TYPED)]
    expected = [[by_trick(parse_method(name), row) for row in rows] for name, rows in cases]
    assert named == expected
    assert {card for cards in expected for card in cards} == {None, *STANDARD.cards}


def test_the_counting_is_right_and_the_limit_is_reached():
    chance, kleber = random.Random(124), parse_method("kleber")
    hands = [
        [1, 2, 3, 4, 5],
        [120, 121, 122, 123, 124],
        *(chance.sample(range(1, 125), 5) for _ in range(300)),
    ]
    small = [hand for n, deck in [(2, 3), (3, 8), (4, 27)] for hand in combinations(range(1, deck + 1), n)]
    said = evaluate(
        """async ([hands, small]) => {
            const { kleberRow, largestDeck, rowsAndHands, suspects } = await load("screens/why/counting.js")
            return [
                hands.map(kleberRow), hands.map((hand) => suspects(kleberRow(hand))), small.map(kleberRow),
                [2, 3, 4, 5, 6, 7, 8].map(largestDeck),
                Array.from({ length: 144 }, (_, at) => rowsAndHands(at + 5)),
            ]
        }""",
        [hands, small],
    )
    rows, suspects, small_rows, largest, counts = said
    assert rows == [[*map(int, kleber.encode(map(str, hand)).cards)] for hand in hands]
    assert suspects == [
        [int(kleber.decode(map(str, order))) for order in permutations(sorted(row))] for row in rows
    ]
    assert counts == [{"rows": perm(deck, 4), "hands": comb(deck, 5)} for deck in range(5, 149)]
    for n, deck in enumerate(largest, 2):
        assert comb(deck, n) == perm(deck, n - 1) and comb(deck + 1, n) > perm(deck + 1, n - 1)
    # Every hand of the smaller decks has a row of its own.
    assert all(set(row) < set(hand) for row, hand in zip(small_rows, small, strict=True))
    assert len({tuple(row) for row in small_rows}) == len(small)


def test_sha256_agrees_with_hashlib_at_every_padding():
    texts = ["x" * length for length in range(200)] + ["é🂡" * 40]
    digests = evaluate("async texts => texts.map((await load('receipts/sha256.js')).sha256)", texts)
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_the_page_reads_links_as_the_library_does():
    def read(texts):
        links = evaluate('async (texts) => texts.map((await load("lib/links.js")).findLink)', texts)
        return [
            link and (link["room"], role(link), link.get("seat") and link["seat"]["token"]) for link in links
        ]

    def role(link):
        asked = "stage" if link["stage"] else link["query"].get("role")
        return asked if asked in ("stage", "magician", "assistant") else None

    assert read([text for text, _, _ in MESSAGES]) == [("KXQTB", *rest) for _, *rest in MESSAGES]
    assert set(read(CODES)) == {("KXQTB", None, None)}
    assert set(read(NO_ONE_ROOM)) == {None}
