import asyncio

from server.net.writer import Outbox


class Wire:
    def __init__(self, written):
        self.write = written.append

    def is_closing(self):
        return False


async def test_a_sockets_frames_share_a_write_and_a_reply_goes_after_the_news_to_others():
    written = []
    outbox, sender, other = Outbox(asyncio.get_running_loop()), Wire(written), Wire(written)
    for wire, data in ((sender, b"state,"), (other, b"news"), (sender, b"ok")):
        outbox.add(wire, data)
    assert written == []
    await asyncio.sleep(0)
    assert written == [b"news", b"state,ok"]
