"""Programs written against the 1.0.0 library, and run with nothing but it: `old_guest.py PROGRAM ADDRESS`.

Each prints a line of JSON for every receipt that it has checked.
"""

import asyncio
import json
import sys

import client
import protocol
import trick


def report(me, receipt):
    missed = me.check(receipt).missed
    print(json.dumps({"round": receipt.round, "correct": receipt.correct, "missed": missed}), flush=True)


async def reach(me, phase):
    async for view in me.views():
        if view.phase == phase:
            return view
    raise SystemExit(f"The views ended before {phase}.")


async def plain_round(server):
    async with (
        client.create(server, "Ada", "magician") as ada,
        client.join(ada.invitation, "Bo", "assistant") as bo,
        client.join(ada.invitation, "Cy") as cy,
    ):
        method = trick.parse_method(ada.view.method)
        await ada.start()
        await reach(cy, "choosing")
        await cy.choose("3D 7S 8C QH KS")
        await bo.show(method.encode((await reach(bo, "arranging")).hand).cards)
        await ada.call(method.decode((await reach(ada, "guessing")).row))
        await reach(cy, "called")
        await cy.reveal()
        for me in (ada, bo, cy):
            report(me, (await reach(me, "revealed")).receipt)


async def guest(link):
    """Volunteers when asked and guesses when it can, until the room closes."""
    async with client.join(link, "Old") as me:
        seen = set()
        async for event in me.events():
            assert isinstance(event, protocol.State | protocol.House | client.Connectivity), event
            if not isinstance(event, protocol.State) or (event.round, event.phase) in seen:
                continue
            seen.add((event.round, event.phase))
            if event.receipt:
                report(me, event.receipt)
            elif event.phase == "choosing" and event.you.volunteer:
                await me.deal()
            elif event.phase == "guessing" and not event.hand:
                await me.guess(trick.parse_method("classic").decode(event.row))
            elif event.phase == "called" and event.you.volunteer:
                await me.reveal()


if __name__ == "__main__":
    assert not hasattr(client.Client, "give"), f"{client.__file__} is not of 1.0.0"
    asyncio.run({"plain_round": plain_round, "guest": guest}[sys.argv[1]](sys.argv[2]))
