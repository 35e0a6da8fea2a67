"""Firefox and WebKit over plain WebDriver, which Playwright does not speak to the system's own builds."""

import asyncio
import base64
import http.client
import json
import os
import signal
import socket
import subprocess
from contextlib import asynccontextmanager, contextmanager

from websockets.asyncio.client import connect

from tests.harness.programs import require
from tests.harness.waiting import eventually, free_port, wait_for_port

PATIENCE = 90
"""These browsers draw in software, on a machine that may be busy."""

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_MOVED_ON = (
    "no such element",
    "stale element reference",
    "element click intercepted",
    "element not interactable",
)


class WebDriverError(Exception):
    """Its arguments are the protocol's error code, and the driver's message."""


class Window:
    """A session's one window."""

    def __init__(self, port):
        self.port = port
        self.path = "/session"
        self.capabilities = {}

    async def send(self, command, body=None, method="POST"):
        return await asyncio.to_thread(self._send, method, self.path + command, body)

    async def goto(self, url):
        await self.send("/url", {"url": url})

    async def evaluate(self, function, *args):
        return await self.send(
            "/execute/sync", {"script": f"return ({function})(...arguments)", "args": args}
        )

    async def until(self, function, *args):
        """Waits for a function in the page to return something true, and returns that."""
        return await eventually(lambda: self.evaluate(function, *args), f"{function} of {args}", PATIENCE)

    async def click(self, xpath):
        """Clicks as a mouse does, once the element is there and nothing covers it."""
        await eventually(lambda: self._act(xpath, "click", {}), f"a click on {xpath}", PATIENCE)

    async def type(self, xpath, text):
        await eventually(lambda: self._act(xpath, "value", {"text": text}), f"typing in {xpath}", PATIENCE)

    async def screenshot(self, path):
        path.write_bytes(base64.b64decode(await self.send("/screenshot", method="GET")))

    async def _act(self, xpath, action, body):
        try:
            found = await self.send("/element", {"using": "xpath", "value": xpath})
            await self.send(f"/element/{found[_ELEMENT]}/{action}", body)
        except WebDriverError as error:
            if error.args[0] in _MOVED_ON:
                return False
            raise
        return True

    def _send(self, method, path, body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, None if body is None else json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise WebDriverError(value["error"], value["message"])
        return value


@asynccontextmanager
async def firefox(home, viewport):
    port = free_port()
    command = [require("geckodriver"), f"--port={port}", "--websocket-port=0", f"--profile-root={home}"]
    options = {"binary": require("firefox-esr"), "args": ["-headless"]}

    def capabilities(nowhere):
        proxy = {"proxyType": "manual", "httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]}
        return {"moz:firefoxOptions": options, "webSocketUrl": True, "proxy": proxy}

    async with _session(command, port, home, capabilities) as window:
        # Firefox's window cannot be as narrow as a phone, and only WebDriver BiDi sizes the page by itself.
        params = {"context": await window.send("/window", method="GET"), "viewport": viewport}
        async with connect(window.capabilities["webSocketUrl"], proxy=None, open_timeout=PATIENCE) as bidi:
            await bidi.send(json.dumps({"id": 1, "method": "browsingContext.setViewport", "params": params}))
            assert json.loads(await bidi.recv())["type"] == "success"
        yield window


@asynccontextmanager
async def webkit(home, viewport):
    port = free_port()
    # With its usual padding, the toolbar keeps the window wider than a phone.
    theme = home / ".config" / "gtk-3.0" / "gtk.css"
    theme.parent.mkdir(parents=True)
    theme.write_text("* { min-width: 0; padding: 0; margin: 0; }")
    display = [require("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1600x1000x24 -nolisten tcp"]
    command = [*display, require("WebKitWebDriver"), f"--port={port}"]

    def capabilities(nowhere):
        # WebKitGTK 2.50 reads past the end of the standard `noProxy` list, and often crashes there.
        args = ["--automation", f"--proxy=http://{nowhere}", "--ignore-host=127.0.0.1"]
        return {"webkitgtk:browserOptions": {"args": args}}

    async with _session(command, port, home, capabilities) as window:
        bars = await window.evaluate("() => outerHeight - innerHeight")
        await window.send("/window/rect", {"width": viewport["width"], "height": viewport["height"] + bars})
        yield window


@asynccontextmanager
async def _session(command, port, home, capabilities):
    with _driver(command, port, home), socket.socket() as dead_end:
        # All but loopback goes to a proxy on a port that is ours and never listens.
        dead_end.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{dead_end.getsockname()[1]}"
        wanted = capabilities(nowhere) | {"timeouts": {"script": PATIENCE * 1000}}
        window = Window(port)
        session = await window.send("", {"capabilities": {"alwaysMatch": wanted}})
        window.path += f"/{session['sessionId']}"
        window.capabilities = session["capabilities"]
        yield window


@contextmanager
def _driver(command, port, home):
    """The driver leads a process group, so the browser and its display end with it."""
    home.mkdir(exist_ok=True)
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "NO_AT_BRIDGE": "1"}
    process = subprocess.Popen(command, env=env, start_new_session=True)
    try:
        wait_for_port(port, process)
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)
