"""The library's part in a show, against a real server."""

import asyncio
import csv
import io
from contextlib import AsyncExitStack

import pytest

import client
from client import errors
from protocol import Guessed, House, Score, State
from tests.client.test_client import BOTS, reach
from tests.client.views import HAND
from tests.harness.waiting import eventually


async def collect(events):
    return [event async for event in events]


async def test_the_house_picks_and_calls_and_only_those_who_ask_hear_of_scores(server):
    async with (
        client.create(server.url, "Ada", "assistant", bots=["magician"]) as ada,
        client.join(ada.invitation, "Cy") as cy,
        client.join(ada.invitation, "Di") as di,
    ):
        plain, asked = (asyncio.create_task(collect(e)) for e in (di.events(), di.events(scores=True)))
        await ada.configure(house_picks=True, house_calls=True)
        await ada.start()
        await reach(cy, "choosing")
        for card in HAND:
            await cy.give(card)
        await reach(ada, "arranging")
        await ada.show("7S QH 8C 3D")
        await reach(di, "guessing")
        await di.guess("2S")
        assert await eventually(lambda: di.guessed and di.guessed.count and di.guessed) == Guessed(1, 1)
        await ada.proceed()
        await ada.proceed(phase="guessing")
        await ada.reveal()
        receipt = (await reach(cy, "revealed")).receipt
        assert (receipt.call, receipt.called_by, receipt.giver) == ("2S", "house", "Cy")
        assert cy.check(receipt).missed == ()
        assert (await eventually(lambda: di.score)).points == 3

        await ada.start()
        await reach(di, "choosing")
        assert (di.guessed, di.score.points) == (None, 3)
        await ada.cancel()
        await ada.configure(programme="short")
        await eventually(lambda: di.view.show)
        assert di.score is None
        await ada.close()
        assert {type(event) for event in await plain} <= {State, House}
        assert {type(event) for event in await asked} >= {State, Score, Guessed}


async def test_running_a_programme_with_a_choice(server):
    async with client.create(
        server.url, "Cy", "audience", bots=BOTS, programme=iter(["choice", "big"])
    ) as cy:
        step = cy.view.show.step
        for _ in range(2):
            await cy.next(step=step)
        assert cy.view.show.scene == "title"
        await cy.next()
        with pytest.raises(errors.BadCards):
            await cy.choose(HAND)
        await cy.choose(HAND, hidden="queen of hearts")
        await reach(cy, "called")
        await cy.reveal()
        assert (cy.view.receipt.call, cy.check(cy.view.receipt).missed) == ("QH", ())
        for to, place in ("skip", (1, "title")), ("back", (0, "round")), ("curtain", (1, "curtain")):
            await cy.next(to)
            assert (cy.view.show.act, cy.view.show.scene) == place
        await cy.configure(programme=[])
        with pytest.raises(errors.NotAllowed):
            await cy.next()


@pytest.mark.slow
async def test_the_scores_are_joined_from_their_pages(server):
    names = [f'Guest "{number}", 🎩' for number in range(401)]
    async with AsyncExitStack() as stack:
        ada = await stack.enter_async_context(
            client.create(server.url, "Ada", "magician", bots=["assistant"])
        )
        guests = [await stack.enter_async_context(client.join(ada.invitation, name)) for name in names]
        await ada.start(guests[0].welcome.member)
        await guests[0].choose(HAND, round=1)
        await reach(ada, "guessing")
        await asyncio.gather(*(guest.guess("KS", round=1) for guest in guests[1:]))
        await ada.call("KS")
        await ada.reveal()
        header, *rows = csv.reader(io.StringIO(await ada.scores()))
        await ada.close()
    assert (header[0], sorted(row[0] for row in rows)) == ("name", sorted(names))
