"""A loopback relay that delays like a long line. It has no limit on bandwidth, and no slow start."""

import asyncio
from contextlib import suppress
from typing import Self


class SlowLine:
    """Each byte takes half a round trip, and a new connection first spends a whole one on TCP's handshake."""

    def __init__(self, port: int, round_trip: float) -> None:
        self.connections = 0
        """Those that carried something, the WebSocket's too."""
        self.downloaded = 0
        self._port = port
        self._round_trip = round_trip
        self._connections: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._connections.add(asyncio.create_task(self._serve(reader, writer)))

    async def _serve(self, questions: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        answers, server = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            await asyncio.sleep(self._round_trip)
            await asyncio.gather(
                self._carry(questions, server, up=True), self._carry(answers, client, up=False)
            )
        finally:
            client.close()
            server.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, up: bool) -> None:
        loop = asyncio.get_running_loop()
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await in_flight.get()
                await asyncio.sleep(due - loop.time())
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(deliver())
            first = True
            with suppress(OSError):
                while data := await reader.read(65536):
                    self.connections += up and first
                    self.downloaded += 0 if up else len(data)
                    first = False
                    in_flight.put_nowait((loop.time() + self._round_trip / 2, data))
            in_flight.put_nowait((loop.time() + self._round_trip / 2, b""))
