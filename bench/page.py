"""From link to seat: a guest in Chromium follows an invitation over a slow line."""

import sys

from bench.slow_line import SlowLine
from bench.targets import Target
from bench.workloads import Figures
from tests.harness.guest import Guest
from tests.harness.programs import find
from tests.web.browser import Devices, chromium

ROUND_TRIP = 0.6

# The name is typed in no time, so that none of the waiting hides behind the typing.
_QUICKEST_GUEST = """
window.moments = new Promise((resolve) => {
  let asked
  new MutationObserver(() => {
    const box = document.querySelector("input[autocomplete=nickname]")
    if (box && !asked) {
      asked = performance.now()
      box.value = "Cy"
      box.form.requestSubmit()
    }
    if (document.querySelector(".room")) resolve([asked, performance.now()])
  }).observe(document, {childList: true, subtree: true})
})
"""


async def link_to_seat(target: Target, visits: int, locale: str = "en") -> Figures:
    """The figures of the last of so many visits, each in a new tab of one browser."""
    host = await Guest.enter(f"ws://127.0.0.1:{target.port}/ws", "create", name="Ada", role="magician")
    program = find("chromium") or sys.exit("Install chromium first.")
    async with SlowLine(target.port, ROUND_TRIP) as line, chromium(program) as browser:
        phone = (await Devices(browser).open(locale=locale)).context
        await phone.add_init_script(_QUICKEST_GUEST)
        for _ in range(visits):
            page = await phone.new_page()
            line.connections = line.downloaded = 0
            await page.goto(f"{line.url}/r/{host.room}")
            asked, seated = await page.evaluate("moments")
            await page.wait_for_load_state("networkidle")
            await page.close()
    await host.vanish()
    return {
        "round trips to the name box": asked / 1000 / ROUND_TRIP,
        "round trips to the seat": seated / 1000 / ROUND_TRIP,
        "connections, with the socket": line.connections,
        "KB downloaded": line.downloaded / 1000,
    }
