"""The system's Chromium, as a set of devices that report whatever goes wrong in their pages."""

from contextlib import asynccontextmanager

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

PHONE = {"width": 360, "height": 640}
SMALL_PHONE = {"width": 320, "height": 568}
LAPTOP = {"width": 1280, "height": 720}
LAN_HOST = "party.test"
"""Resolves to loopback, but is not a secure context, just like a plain-HTTP address on a LAN."""

PATIENCE_MS = 20_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Each new window would spend a second of CPU on its address bar's pop-ups. This flag replaces Playwright's
    # own list, so it repeats those that keep plain HTTP plain and the browser off the network.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]
REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`))
"""

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium(path):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


class Devices:
    def __init__(self, browser):
        self.browser = browser
        self.faults = []
        self.tolerated = ["WebSocket connection to", "Failed to load resource: net::ERR_"]
        """Console errors that a test expects. The browser itself logs whatever a lost connection cuts short.

        A request that was answered with an error, or a failure that the page did not catch, is still a fault.
        """

    async def open(self, url=None, viewport=PHONE, reduced_motion="reduce", **options):
        """A page in a context of its own. Further tabs from `page.context.new_page()` are watched too."""
        context = await self.browser.new_context(viewport=viewport, reduced_motion=reduced_motion, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note)
        context.on("weberror", lambda failure: self.faults.append(failure.error.stack or str(failure.error)))
        await context.add_init_script(REPORT_VIOLATIONS)
        page = await context.new_page()
        if url:
            await page.goto(url)
        return page

    def _note(self, message):
        if message.location["url"].endswith("/ws"):
            return  # A page whose sockets fail asks their address why, and any answer to that is an error.
        if message.type == "error" and not any(text in message.text for text in self.tolerated):
            self.faults.append(f"{message.text} ({message.location['url']})")


async def assert_accessible(page):
    """Nothing serious from axe, and nothing that scrolls sideways."""
    results = await Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    serious = [
        (violation["id"], [node["html"][:200] for node in violation["nodes"]])
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert serious == []
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
