"""One browser in a room whose other parts are played over the bare wire, which is much quicker."""

from tests.harness.guest import Guest
from tests.web.driver import enter

NAMES = {"magician": "Ada", "assistant": "Bo", "audience": "Cy"}


async def company(page, server, role, base=None, **fields):
    """Seats the page in `role`. Returns the wire clients by role, among them a `host` who only runs the room."""
    host = await Guest.enter(server.ws, "create", name="Host", role="audience", **fields)
    guests = {"host": host}
    for other, name in NAMES.items():
        if other == role:
            await enter(page, f"{base or server.url}/r/{host.room}?role={role}", name)
        else:
            guests[other] = await Guest.enter(server.ws, "join", room=host.room, name=name, role=other)
    return guests


async def member_id(host, name):
    (found,) = (await host.do("members", query=name))["members"]
    return found["member"]


async def start(host):
    """The next round, with Cy as the volunteer."""
    await host.do("start", volunteer=await member_id(host, "Cy"))
