"""What a person is told, even by a server that cannot be trusted."""

import io

import pytest
from msgspec.structs import replace
from rich.console import Console

from client.terminal.drawing import draw_step
from client.terminal.room.narration import Narrator
from client.witness import Witness
from protocol.messages import Deadline, House
from protocol.parts import Evidence, Explanation, Show
from protocol.people import Apprentice, Giver, Rank, Seat, Seats, Spectator
from tests.client.views import receipt, view
from trick import METHODS
from trick.working import Step, cards_picture


def narrate(*events):
    witness = Witness()
    narrator, outputs = Narrator(witness.check), []
    for event in events:
        if not isinstance(event, House):
            witness.see(event)
        outputs += narrator.tell(event)
    return narrator, outputs


def drawn(*renderables, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(*renderables)
    return console.file.getvalue()


def test_nobodys_text_can_steer_the_terminal():
    wild = "\x1b]0;x\x07\u202e\x9b\n[red]"
    seat = Seat("a", wild, bot=False, online=True)
    lesson = Explanation(wild, 1, (cards_picture([wild], [wild]),))
    scene = view("called", seats=Seats(seat, seat, seat), row=(wild,), call=wild, explanation=lesson)
    _, outputs = narrate(scene, House(1, (Spectator("b", wild),), {}))
    shown = drawn(*(part for output in outputs for part in (output.words, *output.frames)))
    assert r"Assistant: \x1b]0;x\x07\u202e\x9b\n[red]" in shown
    assert not set(shown) & set("\x1b\x07\u202e\x9b")


@pytest.mark.parametrize("scene", ["doors", "title", "round", "clue", "scores", "secret", "curtain"])
def test_nor_can_it_in_any_scene_of_a_show(scene):
    wild = "\x1b]0;x\x07\u202e\x9b\n[red]"
    seat, lesson = Seat("a", wild, bot=False, online=True), Explanation(wild, 1)
    show = Show((wild,), 0, scene, 1, 0, wild, None, None, (Evidence((wild,), wild),), (lesson,), (lesson,))
    last = view(
        "revealed", seats=Seats(seat, seat, seat), show=show, explanation=lesson, receipt=receipt(giver=wild),
        givers=(Giver("a", wild, 0),), winners=(Spectator("a", wild),), board=(Rank("a", wild, 3, 1),),
    )  # fmt: skip
    _, outputs = narrate(view("guessing"), view("called", spread={wild: 1}), last)
    shown = drawn(*(part for output in outputs for part in (output.words, *output.frames)))
    assert not set(shown) & set("\x1b\x07\u202e\x9b")


def test_the_apprentice_takes_the_first_bow():
    curtain = Show(("apprentice",), 0, "curtain", 3, 0, "apprentice", None, None)
    _, outputs = narrate(view("revealed", show=curtain, apprentice=Apprentice("d", "Di", True, 3, 3)))
    (card,) = (output.words.plain for output in outputs if "Curtain" in output.words.plain)
    assert card.index("The apprentice: Di") < card.index("Magician")


def test_the_podium_shares_a_place_and_gives_none_for_no_points():
    board = (Rank("a", "Cy", 13, 1), Rank("b", "Di", 13, 1), Rank("c", "Ed", 0, 3))
    curtain = Show(("opener",), 0, "curtain", 3, 0, "opener", None, None)
    _, outputs = narrate(view("revealed", show=curtain, board=board))
    (podium,) = (output for output in outputs if "podium" in output.words.plain)
    assert podium.words.plain == "The podium: 1. Cy, Di (13 points)"
    assert "Cy" not in drawn(podium.frames[0]) and "Cy" in drawn(podium.frames[-1])


@pytest.mark.parametrize(
    ("seconds", "told"),
    [(59.9, ["The call comes in 1:00"]), (7.2, ["The call comes in 0:07"]), (0.4, []), (0, [])],
)
def test_a_deadline_is_shown_unless_it_is_up(seconds, told):
    assert [output.words.plain for output in Narrator(Witness().check).tell(Deadline(seconds))] == told


def as_stage(phase, **changes):
    seen = view(phase, **changes)
    return replace(seen, you=replace(seen.you, role="stage"))


def test_a_stage_gives_a_persons_call_in_three_beats():
    _, outputs = narrate(as_stage("guessing"), as_stage("called", call="QH"))
    beats = [drawn(frame).strip().partition(": ")[2] for frame in outputs[-1].frames]
    assert list(dict.fromkeys(beats)) == [
        "Red", "Red ... Hearts", "Red ... Hearts ... Queen", "QH (queen of hearts)",
    ]  # fmt: skip
    assert outputs[-1].during == "called"


def test_any_other_call_is_given_at_once():
    bot = Seat("b", "Magician bot", bot=True, online=True)
    for views in (
        [view("guessing"), view("called")],
        [as_stage("called")],
        [as_stage("guessing"), as_stage("called", call="93")],
        [as_stage("guessing"), as_stage("called", called_by="house")],
        [as_stage("guessing"), as_stage("called", seats=Seats(bot, bot, bot))],
    ):
        (call,) = (output for output in narrate(*views)[1] if "says" in output.words.plain)
        assert not call.frames


def test_a_receipt_for_another_hand_is_denounced():
    narrator, outputs = narrate(view("guessing"), view("revealed", receipt=receipt(nonce="77" * 16)))
    assert narrator.check_failed
    assert "FAILED" in outputs[-1].words.plain


def test_a_latecomer_is_told_so():
    narrator, outputs = narrate(view("revealed"))
    assert not narrator.check_failed
    assert "you came too late" in outputs[-1].words.plain


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_every_card_of_every_picture_is_drawn(method):
    row = method.encode(method.deck.cards[3::11][: method.hand_size])
    for step in (*method.assistant_working(row), *method.magician_working(row.faces)):
        for picture in step.pictures:
            shown = drawn(draw_step(Step("", (picture,))), width=60).translate(str.maketrans("♣♦♥♠", "CDHS"))
            for figure in picture.figures:
                assert all(card in shown for card in figure.cards if card)
                assert figure.label in shown
