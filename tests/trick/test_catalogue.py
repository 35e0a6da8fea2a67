"""Everything that the methods and the learner's routes can say, gathered on one tour and held to the catalogue."""

import json
import re
from random import Random

import pytest

from server.http import learning_api
from tests.trick.learning.guided import wander
from trick import METHODS, CardError, almanac, parse_method, words
from trick.card import CARDS
from trick.laying import lay_typed
from trick.learning.drills import DRILLS, drills_for
from trick.learning.guide import Slip, assistant_guide, magician_guide, quiz
from trick.learning.lesson import from_crib
from trick.learning.mystery import changes
from trick.learning.sound_check import MOST_ROWS
from trick.method import Method
from trick.words import CATALOGUE, render

GROUPS = {"paragraph", "term", "trick", "guide", "teaching", "almanac"}
ROOM_GROUPS = {"paragraph", "term", "trick"}
CONVENTIONS = ["classic,ace=high,suits=DCHS,major=suit,key=3,count=down,table=HML-HLM-MHL-MLH-LHM-LMH"]
EVERY = [*METHODS, *map(parse_method, CONVENTIONS)]

# Fields of a reply that hold names, codes and patterns.
FACTS = {"name", "base", "deck", "method", "key", "value", "choices", "separator", "kind", "kinds", "due"}
FACTS |= {"hand", "row", "hidden", "cards", "answers", "wants", "verdict", "teaches", "offer"}
# Values that are typed as they stand in every language, or are someone's own text.
VERBATIM = {"text", "name", "method", "methods", "found", "drill", "drills", "parameter"}
VERBATIM |= {"word", "key", "keys", "choices"}
CARD = re.compile(r"\b(?:10|[2-9AJQK])[CDHS]\b")

BAD_QUERIES = [
    *(("lesson", {"hand": text}) for text in ("1h", "zz", "KS KS", "x" * 401, "one of clubs", "x" * 301)),
    *(("lesson", {"hand": text}) for text in ("sota de copas", "As Herz Dame Karo As", "as et roi de cœur")),
    *(("lesson", {"hand": f"{card}z"}) for card in CARDS.values()),
    ("lesson", {"method": "kleber", "hand": "125"}),
    *(("method", {"method": name}) for name in ("x", "four,a=b", "classic,a=b", "classic,key=1,key=2")),
    *(("method", {"method": name}) for name in ("classic,ace=x", "classic,suits=x")),
    *(("lesson", {"hand": hand, "row": 9}) for hand in ("KS", "3D 7S 8C QH KS")),
    *(
        ("mark", {"drill": "assistant", "hand": "3D 7S 8C QH KS", "answer": answer})
        for answer in ("7S", "2C", "(7S) QH 8C 3D")
    ),
    ("mark", {"drill": "order", "hand": "3D 7S 8C QH KS", "answer": "x"}),
    ("mark", {"drill": "order", "hand": "3D 7S 8C QH KS", "answer": "1", "seconds": -1}),
    ("mark", {"drill": "clock", "method": "four", "hand": "AS 2C 2D 2H"}),
    ("mark", {"drill": "assistant", "method": "choice", "hand": "3D 7S 8C QH KS", "answer": "3D 7S 8C QH"}),
    ("question", {"drill": "juggler"}),
    ("question", {"drill": "clock", "record": "{"}),
    ("crib", {"method": "own"}),
    ("sound-check", {"method": "kleber"}),
    ("sound-check", {"calls": "KS"}),
]


class Tour:
    """`said` holds each English text with its words, and `in_rooms` those that a room can send."""

    def __init__(self):
        self.rng = Random()
        self.said, self.in_rooms, self.unworded = [], [], set()
        self.in_guides = []

    def hear(self, text, in_room=False):
        self.said.append((str(text), json.loads(json.dumps(text.words))))
        if in_room:
            self.in_rooms.append(self.said[-1])

    def get(self, route, **query):
        reply = json.loads(json.dumps(learning_api.ROUTES[route]({k: str(v) for k, v in query.items()})))
        self.read(reply)
        return reply

    def read(self, part):
        for name, value in part.items():
            many, beside = isinstance(value, list), part.get(f"{name}_words")
            if beside:
                self.said += zip(value, beside, strict=True) if many else [(value, beside)]
            elif not name.endswith("_words"):
                for item in value if many else [value]:
                    if isinstance(item, dict):
                        self.read(item)
                    elif isinstance(item, str) and name not in FACTS and re.search("[a-z]", item):
                        self.unworded.add((name, item))

    def refusals(self):
        for route, query in BAD_QUERIES:
            with pytest.raises(ValueError) as raised:  # noqa: PT011 - its words are what is checked
                self.get(route, **query)
            self.hear(raised.value.args[0])
        with pytest.raises(ValueError, match="not in the row") as raised:
            METHODS[0].lay(("KS", "QS"), "KS", "QS")
        self.hear(raised.value.args[0], in_room=True)
        for name in "classic", "choice":
            with pytest.raises(ValueError, match=r"(?i)hid") as raised:
                parse_method(name).encode("3D 7S 8C QH KS", hidden="2C")
            self.hear(raised.value.args[0], in_room=True)

    def watch(self, *steps):
        for step in steps:
            self.hear(step.text, in_room=True)
            labelled = (f for picture in step.pictures for f in picture.figures if f.label_words)
            self.in_rooms += [(figure.label, figure.label_words) for figure in labelled]

    def show(self, method):
        self.watch(*method.clues(), method.why(), *Method.clues(method), Method.why(method))
        if type(method).pocket_crib is not Method.pocket_crib:  # The default is in the learner's words.
            self.watch(*method.pocket_crib())

    def rounds(self, method):
        for _ in range(100):
            hand = method.hand(self.rng.sample(method.deck.cards, method.hand_size))
            row = self.rng.choice(method.rows(hand))
            self.watch(*method.explanation(row))
            for pool in hand, row.cards:
                cards = self.rng.sample(pool, len(row.cards))
                down = [card for card in cards if method.face_down and self.rng.random() < 0.4]
                if fault := method.why_wrong(method.lay(hand, cards, down)):
                    self.hear(fault, in_room=True)

    def guide(self, method, guide):
        for position, _, slips in wander(method, guide, self.rng):
            self.asked(position.ask, *slips)

    def asked(self, ask, *texts):
        if ask:
            pictures = *ask.pictures, *ask.hint.pictures
            labels = (f for picture in pictures for f in picture.figures if f.label_words)
            self.in_guides += [(figure.label, figure.label_words) for figure in labels]
            texts += ask.text, ask.hint.text, ask.rule and ask.rule.text, *(c.label for c in ask.choices)
        self.in_guides += [(str(text), json.loads(json.dumps(text.words))) for text in set(texts) if text]

    def guides(self):
        for name, hand, hidden in [
            *((name, "AD 7S JC JH KS", None) for name in ("classic", "twist", *CONVENTIONS)),
            ("classic", "AD 7S JC QH 9S", None),
            ("kleber", "15 61 62 88 96", None),
            *(("four", hand, None) for hand in ("AS 2C 3D 9H", "KC 3S 2H 9D")),
            *(("choice", "2H 3D 8C JD KS", hidden) for hidden in ("2H", "JD", "KS")),
        ]:
            method = parse_method(name)
            row = method.encode(hand, hidden=hidden)
            self.guide(method, assistant_guide(method, method.hand(hand), hidden))
            self.guide(method, magician_guide(method, row.faces))
            for guide, answers in (quiz(method, row, part) for part in range(7)):
                self.asked(guide.after(answers).ask)
        guide = assistant_guide(METHODS[0], METHODS[0].hand("3D 7S 8C QH KS"))
        for at, answer in (0, "KS"), (2, "x"), (4, "KS QH 8C 3D"), (5, ""):
            with pytest.raises((CardError, Slip)) as raised:
                guide.accept(guide.solve()[:at], answer)
            self.asked(None, raised.value.args[0])

    def own_and_mystery(self):
        own = parse_method("own,down=yes")
        for text in own.summary, *(option.meaning for option in own.options()):
            self.hear(text)
        with pytest.raises(CardError) as raised:
            lay_typed(own, own.hand("3D 7S 8C QH KS"), "XX 7S 8C QH")
        for text in raised.value.args[0], *changes(CONVENTIONS[0], None):
            self.hear(text, in_room=True)

    def learning(self, method):
        self.hear(method.summary)
        for route in "methods", "method", "crib", "lesson":
            self.get(route, method=method.name)
        for drill in drills_for(method):
            for _ in range(2):
                dealt = self.get("question", method=method.name, drill=drill.name)
                hand, question = dealt["hand"].split(), dealt["question"]
                if question["wants"] == "row":
                    free = [card for card in hand if card != question["hidden"]]
                    answers = [" ".join(self.rng.sample(free, len(hand) - 1))]
                elif question["wants"] == "number":
                    answers = [*question["choices"], "99"]
                else:
                    answers = [*question["choices"], *hand, *self.rng.sample(method.deck.cards, 3)]
                asked = {
                    "method": method.name,
                    "drill": drill.name,
                    "hand": dealt["hand"],
                    "row": dealt["row"],
                }
                for answer in answers:
                    self.get("mark", **asked, answer=answer)

    def slips(self):
        for method, hand, answer in [
            ("classic", "7S AH 8C 3D 9S", "KS"),
            ("ace-high", "7S AH 8C 3D 8S", "QS"),
            ("classic", "7S 8H 8C QD 10S", "8S"),
            ("classic", "7S QH 8C 3D KS", "AS"),
            ("classic,count=down", "7S QH 8C 3D AS", "KS"),
            ("classic", "7S QH 8C 3D KS", "3H"),
            ("four", "AS 2C 3D 9H", "2C"),
            ("four", "KC 3S 2H 9D", "5H"),
        ]:
            self.get("mark", method=method, drill="magician", hand=hand, answer=answer)
        for method, hand, answers in [
            ("kleber", "15 61 62 88 96", "56 60 61 67"),
            ("four", "KC 3S 2H 9D", "2C"),
            ("classic,major=suit", "7S QC 8H 3D 8S", "9S 10S JS QS KS"),
        ]:
            for answer in answers.split():
                self.get("mark", method=method, drill="magician", hand=hand, answer=answer)
        for row in 0, 2, 10:
            asked = {"method": "choice", "hand": "2H 3D 8C JD KS", "row": row}
            self.get("lesson", **asked)
            for card in CARDS:
                self.get("mark", **asked, drill="magician", answer=card)

    def lessons(self):
        self.get("lesson", method="four", hand="AS 2C 3D 9H")
        row = METHODS[0].encode("3D 7S 8C QH KS")
        for task in from_crib.tasks(METHODS[0], row, row):
            for text in task.title, task.question, task.hint, *(rule.text for rule in task.rules):
                if text:
                    self.hear(text)

    def standings(self):
        for drill in DRILLS:
            for right, answers in (True, 20), (True, 30), (False, 5), (False, 30):
                self.get("question", drill=drill, record=json.dumps({"answers": [[right, 2.5]] * answers}))

    def sound_check(self, agreed, used, slip=None):
        calls = []
        while "row" in (reply := self.get("sound-check", method=agreed, calls=";".join(calls))):
            card = "2C" if len(calls) == slip else parse_method(used).decode(reply["row"])
            calls.append(" ".join([*reply["row"], card]))
        return calls

    def sound_checks(self):
        for one, other in ("classic", CONVENTIONS[0]), ("classic", "twist"):
            self.sound_check(one, other)
            self.sound_check(other, one)
        for slip in 0, 3:
            self.sound_check("classic", "classic", slip)
        self.get("sound-check", calls=";".join(self.sound_check("classic", "classic")[:2] * (MOST_ROWS // 2)))

    def almanac(self):
        self.hear(almanac.PUZZLE)
        for left in 357, 11, 16, 27, 121, 343, 64, 1:
            for sunday in almanac.calendar([364 - left] + [0] * 51)[:2]:
                if sunday.reason:
                    self.hear(sunday.reason)
        self.hear(almanac.calendar([7, 7] + [0] * 50)[1].reason)


@pytest.fixture(scope="module")
def tour():
    tour = Tour()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learning_api, "_chance", tour.rng)
        for method in EVERY:
            tour.rng.seed(11)  # A new method then changes nothing that the others say.
            tour.rounds(method)
            tour.show(method)
            tour.learning(method)
        for part in tour.refusals, tour.slips, tour.lessons, tour.standings, tour.sound_checks, tour.almanac:
            part()
        tour.guides()
        tour.own_and_mystery()
    tour.said += tour.in_rooms + tour.in_guides
    return tour


def keys_read(texts, monkeypatch):
    """The entries of the catalogue that it takes to say the texts, with plural forms counted as one."""
    read = set()

    class Watched(dict):
        def get(self, key):
            return self[key] if key in self else None  # noqa: SIM401 - this is `get`

        def __getitem__(self, key):
            read.add(singular(key))
            return super().__getitem__(key)

    monkeypatch.setattr(words, "CATALOGUE", Watched(CATALOGUE))
    for _, said in texts:
        render(**said)
    return read


def singular(key):
    return re.sub("_(one|other)$", "", key)


def group(key):
    return key.partition(".")[0]


def facts(said):
    """Each value of a text and of the texts within it, with its key and name."""
    for name, value in said["values"].items():
        for item in value if isinstance(value, list) else [value]:
            yield from facts(item) if isinstance(item, dict) else [(said["key"], name, item)]


OURS = {key: template for key, template in CATALOGUE.items() if group(key) in GROUPS}


def test_each_text_is_its_key_and_values_in_english(tour):
    assert [english for english, said in tour.said if render(**said) != english] == []


def test_no_reply_has_english_without_its_words(tour):
    assert tour.unworded == set()


def test_every_key_is_used(tour, monkeypatch):
    assert keys_read(tour.said, monkeypatch) == set(map(singular, OURS))


def test_a_room_needs_none_of_the_learners_wording(tour, monkeypatch):
    assert set(map(group, keys_read(tour.in_rooms, monkeypatch))) == ROOM_GROUPS


def test_a_guide_needs_only_its_own_wording_and_a_rooms(tour, monkeypatch):
    assert set(map(group, keys_read(tour.in_guides, monkeypatch))) == {*ROOM_GROUPS, "guide"}


def test_no_value_is_an_english_word(tour):
    values = {fact for _, said in tour.said for fact in facts(said)}
    assert [
        fact for fact in values if fact[1] not in VERBATIM and re.search("[a-z]", str(fact[2] or ""))
    ] == []


def test_every_card_in_a_sentence_has_a_card_format(tour):
    spelt_out = [key for key, template in OURS.items() if CARD.search(template)]
    assert spelt_out == ["trick.cardError.howToWrite"], "Only what to type is left as letters."
    for key, name, value in {fact for _, said in tour.said for fact in facts(said)}:
        if CARD.fullmatch(str(value)):
            template = OURS.get(key) or OURS[f"{key}_other"]
            formats = set(re.findall(rf"\{{\{{{name}(?:, (\w+))?\}}\}}", template))
            assert formats <= {"card", "cards", "cardList", "theCard", "quote"}, key


def test_a_count_has_both_plural_forms_with_the_same_blanks():
    for key, template in OURS.items():
        if "{{count}}" in template:
            one, other = (re.findall("{{.*?}}", OURS[f"{singular(key)}_{form}"]) for form in ("one", "other"))
            assert one == other, key
