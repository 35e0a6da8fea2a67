"""Any guide in text: a turn's, the apprentice's briefing, or the question in `secret`."""

from collections.abc import Iterator, Sequence

from rich.padding import Padding

from client.terminal.drawing import draw_picture, write_picture
from client.terminal.language import captioned, sentences, t, worded, wording
from client.terminal.room.display import BAD, GOOD, QUIET, Output, explained, say
from protocol.parts import Choice, Explanation, Guide, Question
from trick.deck import write_faces
from trick.working import Picture, cards_picture

_MOST_NUMBERS_LISTED = 6


def describe(guide: Guide | None, old: Guide | None, dealt: Sequence[str | None]) -> Iterator[Output]:
    """The question, if it is not the older guide's. The cards that were just `dealt` are not drawn again.

    Its words come last, where a short screen keeps them.
    """
    if not guide or (old and (old.send, old.card) == (guide.send, guide.card)):
        return
    if not (question := guide.question):
        yield say(captioned("page.guide.found", t("terminal.card", card=guide.card)), GOOD)
        return
    if old and old.purpose == guide.purpose and (guide.rows, guide.number) > (old.rows, old.number):
        yield say(t("page.quiz.right"), GOOD)
    pictures = _pictures(question)
    just_dealt = guide.number == 1 and not (old and old.rows)
    if just_dealt and [*map(write_picture, pictures)] == [write_picture(cards_picture(dealt))]:
        pictures = ()
    if guide.rows and not (old and old.rows == guide.rows):
        yield say(t("page.guide.rows", number=guide.rows[0], of=guide.rows[1]), "bold")
        if guide.row and not (guide.number == 1 and pictures):
            yield _drawn(cards_picture(guide.row))
    yield from map(_drawn, pictures)
    if guide.rule:
        yield say(worded(guide.rule), QUIET)
    yield _asked(guide, question)
    if guide.slip:
        yield slip(guide.slip)
    if guide.hint:
        yield hint(guide.hint)


def recap(guide: Guide, question: Question) -> list[Output]:
    """The question again in a few lines, for when other news has come between it and the prompt."""
    return [*(say(write_picture(picture)) for picture in _pictures(question)), _asked(guide, question)]


def slip(explanation: Explanation) -> Output:
    return say(worded(explanation), BAD)


def hint(explanation: Explanation) -> Output:
    return explained(captioned("page.move.hint", ""), explanation)


def instruction(question: Question, *, face_down: bool) -> str:
    """What to type."""
    if question.wants == "choice":
        values = [choice.value for choice in question.choices]
        if len(values) > _MOST_NUMBERS_LISTED and "".join(values).isdigit():
            return t("terminal.guide.number", first=values[0], last=values[-1])
        return t("terminal.guide.choice", choices=[*map(_offered, question.choices)])
    cards = wording().in_order(" ".join(question.cards))
    if question.wants == "cards":
        return t("terminal.guide.cards", wanted=question.count, cards=cards)
    turning = t("terminal.turn.faceDown") * (face_down and question.wants == "row")
    return sentences(t("terminal.guide.order", cards=cards), turning)


def _asked(guide: Guide, question: Question) -> Output:
    place, words = t("page.guide.progress", number=guide.number, of=guide.of), worded(question.text)
    return say(
        words if guide.purpose == "quiz" else t("terminal.captioned", caption=place, value=words), "bold"
    )


def _pictures(question: Question) -> Sequence[Picture]:
    return question.text.pictures or (cards_picture(question.cards),) * bool(question.cards)


def _offered(choice: Choice) -> str:
    label = t(choice.label["key"], **choice.label["values"]) if choice.label else write_faces(choice.cards)
    return f"{choice.value} ({label})" if label not in ("", choice.value) else choice.value


def _drawn(picture: Picture) -> Output:
    return say(write_picture(picture), frames=[Padding(draw_picture(picture), (0, 0, 0, 2), expand=False)])
