"""A TCP relay on loopback that can misbehave as networks do, and mount the server under a path."""

import asyncio
import re
from contextlib import suppress


class Relay:
    def __init__(self, port, prefix=""):
        self.port = port
        self.prefix = prefix
        self.refusing = False
        self.attempts = 0
        """WebSocket handshakes, refused ones too."""
        self.downloaded = 0
        """Bytes of HTTP responses, headers and all."""
        self.statuses = []
        self.swallow = b""
        """The next connection to carry these bytes loses them, and is then cut or, without `cuts`, muted."""
        self.cuts = True
        self.swallowed = b""
        self._writers = set()
        self._muted = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}{self.prefix}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def mute(self):
        """Open connections stay open, and pass nothing more back."""
        self._muted |= self._writers

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            socket = b"upgrade: websocket" in head.lower()
            self.attempts += socket
            if not self.refusing:
                answers, server = await asyncio.open_connection("127.0.0.1", self.port)
                server.write(self._unmounted(head))
                await asyncio.gather(
                    self._pump(reader, server), self._pump(answers, writer, count=not socket)
                )
        writer.close()

    def _unmounted(self, data):
        """A connection is kept alive, so any piece may begin a request. One from outside the path finds nothing."""
        request = re.match(rb"(GET|POST) (/\S*)(?= HTTP/)", data)
        if not request:
            return data
        method, path = request[1].decode(), request[2].decode()
        path = path.removeprefix(self.prefix) if path.startswith(f"{self.prefix}/") else "/not-mounted"
        return f"{method} {path}".encode() + data[request.end() :]

    async def _pump(self, reader, writer, count=False):
        with suppress(OSError):
            while data := await reader.read(65536):
                if count:
                    self.downloaded += len(data)
                    self.statuses += [int(data[9:12])] if data.startswith(b"HTTP/1.") else []
                if self.swallow and self.swallow in data and not count:
                    self.swallow, self.swallowed = b"", data
                    self._muted.add(writer)
                    if self.cuts:
                        writer.transport.abort()
                if writer not in self._muted:
                    writer.write(self._unmounted(data))
        if writer not in self._muted:
            writer.close()
