"""A network that can go dead without closing, as it does under a sleeping laptop."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self._clients = []
        self._deaf = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()

    def lose_replies(self):
        """The present connections still reach the server, but hear nothing more from it."""
        self._deaf.update(self._clients)

    async def _serve(self, from_client, to_client):
        self._clients.append(to_client)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._copy(from_client, to_server), self._copy(from_server, to_client))

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer not in self._deaf:
                    writer.write(data)
        writer.close()
