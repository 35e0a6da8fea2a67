"""A listener in this process, with no rooms behind it."""

import math
from contextlib import asynccontextmanager
from http import HTTPStatus

from server.config import Config
from server.limits import Limits
from server.net.admission import Admission
from server.net.listener import Listener
from server.net.messages import TEXT, Response
from server.net.scheduler import Scheduler
from server.net.writer import frame
from server.runtime.addresses import Addresses


class Echo:
    def __init__(self, answered):
        self.answered = answered

    async def answer(self, message):
        if message == "fail":
            raise LookupError
        self.answered.append(message)
        return frame(message.encode() if isinstance(message, str) else message)

    def closed(self):
        pass


def route(client, request):
    if request.path == "/fail":
        raise LookupError
    body = b"x" * 1_000_000 if request.path == "/large" else request.path.encode() + request.body
    return None if request.path == "/ws" else Response.of(HTTPStatus.OK, TEXT, body)


@asynccontextmanager
async def listening(**limits):
    config = Config("127.0.0.1", 0, "", None, False, (), False, 0, Limits(**limits))
    admission = Admission(config, Addresses(), math.inf)
    listener = Listener(admission, route, lambda _: Echo([]), Scheduler(), config.limits)
    try:
        yield listener, await listener.listen("127.0.0.1", 0)
    finally:
        await listener.close()
