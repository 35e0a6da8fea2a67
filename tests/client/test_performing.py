"""The library's guides, apprentice, question and duets, against a real server."""

import asyncio

import pytest

import client
from client import errors
from protocol import Duet, Duets, Quizzed, State
from tests.client.test_client import BOTS, reach
from tests.client.test_show import collect
from tests.client.views import HAND, ROW
from tests.harness.waiting import eventually
from trick import parse_method

CLASSIC = parse_method("classic")


async def test_a_guided_pair_with_a_slip_and_a_hint_and_then_they_take_turns(server):
    async with (
        client.create(server.url, "Ada", "magician") as ada,
        client.join(ada.invitation, "Bo", "assistant") as bo,
        client.join(ada.invitation, "Cy") as cy,
    ):
        await asyncio.gather(ada.guide(), bo.guide(), ada.configure(title="Ada & Bo"))
        with pytest.raises(errors.NotAllowed):
            await bo.answer("7S KS")
        await ada.start()
        await reach(cy, "choosing")
        await cy.choose(HAND)
        await reach(bo, "arranging")
        first = bo.asked
        assert (await bo.answer("3D 7S")).key == "guide.pair.slip"
        assert "KS" in str((await bo.answer()).values)
        for answer in ("7S KS", "KS", "6", "3D 8C QH"):
            assert await bo.answer(answer) is None
        assert await bo.answer("7S KS", first) is None
        assert await bo.answer(" ".join(ROW)) is None
        await reach(ada, "guessing")
        for answer in ("spades", "3D 8C QH", "6", "KS"):
            assert await ada.answer(answer) is None
        await ada.press(ada.asked.finish)
        await ada.reveal()
        assert (ada.view.receipt.correct, len(ada.view.receipt.guided), ada.view.title) == (
            True,
            2,
            "Ada & Bo",
        )
        await ada.rotate()
        await ada.rotate()
        assert (ada.view.seats.magician.name, ada.view.seats.assistant.name) == ("Bo", "Cy")


async def test_the_apprentice_declines_and_is_named_again(server):
    async with (
        client.create(server.url, "Ada", "audience", bots=BOTS, programme="surprise") as ada,
        client.join(ada.invitation, "Bo") as bo,
        client.join(ada.invitation, "Cy") as cy,
    ):
        await eventually(lambda: bo.view.you.apprentice)
        await bo.decline()
        await eventually(lambda: cy.asked)
        assert await cy.answer(cy.asked.row[0][-1]) is None
        assert (cy.asked.purpose, cy.asked.number, bo.asked) == ("briefing", 2, None)
        await ada.configure(apprentice=bo.welcome.member)
        assert ada.view.apprentice.name == "Bo"


async def test_the_question_is_marked_and_counted_for_its_step_alone(server):
    async with (
        client.create(server.url, "Ada", "audience", bots=BOTS, programme=["secret"]) as ada,
        client.join(ada.invitation, "Bo") as bo,
    ):
        heard = asyncio.create_task(collect(ada.events(quizzes=True)))
        await ada.next()
        await ada.next()
        cards = (await eventually(lambda: bo.asked)).question.cards
        pairs = {one[-1] == other[-1]: f"{one} {other}" for one in cards for other in cards if one != other}
        with pytest.raises(errors.NotAllowed, match="no hint"):
            await bo.answer()
        assert await bo.answer(pairs[True]) is None
        assert (await ada.answer(pairs[False])).key == "guide.pair.slip"
        counted = Quizzed(ada.view.show.step, 2, 1)
        await eventually(lambda: ada.quizzed == counted)
        await ada.mark()
        assert ada.view.show.marked
        await ada.next()
        assert ada.quizzed is None or ada.quizzed.step > counted.step
        await ada.close()
        assert counted in await heard


async def test_a_duet_is_played_by_show_and_call_and_only_those_who_ask_hear_of_it(server):
    async with (
        client.create(server.url, "Ada", "audience", bots=BOTS, programme=["duets"]) as ada,
        client.join(ada.invitation, "Bo") as bo,
        client.join(ada.invitation, "Cy") as cy,
    ):
        plain, asked = (asyncio.create_task(collect(e)) for e in (bo.events(), bo.events(duets=True)))
        await ada.next()
        await asyncio.gather(bo.pair(7), cy.pair(7))
        await ada.next()
        await eventually(lambda: bo.duet and cy.duet)
        await bo.guide("off")
        assert (bo.duet.aid, bo.asked) == ("off", None)
        await bo.press(bo.duet.cue.others[0])
        assert bo.duet.aid == "guide"
        with pytest.raises(errors.NotAllowed):
            await bo.go_on()
        for number in range(1, 5):
            await eventually(lambda number=number: bo.duet.number == cy.duet.number == number)
            assistant, magician = (bo, cy) if bo.duet.part == "assistant" else (cy, bo)
            await assistant.show(CLASSIC.encode(assistant.duet.hand).cards)
            row = await eventually(lambda magician=magician: magician.duet.row)
            await magician.call(CLASSIC.decode(row))
            assert magician.duet.last.correct
        await eventually(lambda: bo.duets == Duets(1, 1, 4, 4))
        await ada.next()
        await eventually(lambda: bo.view.show.scene == "scores")
        assert (bo.duet, bo.duets) == (None, None)
        await ada.close()
        assert {Duet, Duets, State} <= set(map(type, await asked))
        assert not {Duet, Duets} & set(map(type, await plain))
