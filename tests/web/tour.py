"""Walks through every screen of the show, for the accessibility test and for screenshots."""

from playwright.async_api import expect

from tests.web.browser import LAPTOP
from tests.web.driver import HAND, ROW, Show, button, enter, give_name, headline, press, sheet, tap


async def tour(devices, base, look, **options):
    """Calls `await look(name, page)` at each screen."""

    async def see(name, page, words):
        await expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()
        await look(name, page)

    async def see_sheet(name, page, words, *buttons):
        await press(page, *buttons)
        await see(name, page, words)
        for _ in range(await page.get_by_role("dialog").count()):
            await press(sheet(page), "Close")

    guest = await devices.open(f"{base}/", **options)
    await see("front", guest, "Try it on me")
    await guest.goto(f"{base}/?host")
    await see("host-form", guest, "Your part")
    await guest.goto(f"{base}/r/BBBBB")
    await see("wrong-code", guest, "No such room")
    await guest.goto(f"{base}/?pairs")
    await give_name(guest, "Di")
    await see("pairs", guest, "Link for your assistant")

    show = await Show.open(devices, base, **options)
    ada, bo, cy = show.screens
    stage = await devices.open(f"{show.link}/stage", **options | {"viewport": LAPTOP})
    await guest.goto(show.link)
    await see("invitation", guest, "Your name")
    await enter(guest, show.link, "Di")
    await see("lobby-host", ada, "Ready when you are")
    await see("lobby-guest", guest, "You have a seat")
    await see("stage-lobby", stage, "Room code")
    await see_sheet("host-panel", ada, "Start with them", "Host panel")
    await see_sheet("menu", guest, "Move my seat", "Menu")

    await show.start()
    await see("waiting", ada, "Cy is picking")
    await see("stage-choosing", stage, "Cy is picking")
    await see_sheet("typing", cy, "Your cards", "Type them")
    await tap(cy, HAND[:3])
    await see("choosing", cy, "Pick 2 more")
    await show.choose(HAND[3:])

    await see("stage-arranging", stage, "Bo is laying out")
    await see("sealed", cy, "Bo is laying out")
    await show.arrange(ROW[::-1])
    await see("wrong-row", bo, "The magician would read")
    await see_sheet("hint", bo, "On the clock", "Hint", "Another hint")
    await tap(bo, ROW)
    await tap(bo, ROW[:2])
    await see("arranging", bo, "Lay out four cards")
    await show.arrange(ROW[2:])

    await see("stage-row", stage, "Ada is reading")
    await see("row", guest, "Pick a suit")
    await press(guest, "Spades")
    await tap(guest, ["2S"])
    await see("guess", guest, "Lock in the 2 of spades")
    await press(guest, "Lock in the 2 of spades")
    await expect(button(guest, "Spades")).to_be_hidden()
    await tap(ada, ["KS"])
    await see("calling", ada, "Call the king of spades")
    await press(ada, "Call the king of spades")
    await see("called", cy, "Turn it over")
    await see("stage-called", stage, "Ada calls")

    await show.reveal()
    await see("reveal", guest, "It is the king")
    await see("reveal-magician", ada, "It is the king")
    await see("stage-reveal", stage, "It is the king")
    await see_sheet("receipt", guest, "The seal holds", "Check this round")
    await see_sheet("sent", ada, "Every frame", "What I was sent")
    await see_sheet("history", guest, "Round 1", "Menu", "Earlier rounds")
    await press(ada, "Explain", "Explain it", "Next step")
    await expect(headline(stage)).to_have_text("How it was done")
    await see("stage-clock", stage, "On the clock")
    await press(ada, "Next step")
    await see("explain", ada, "Next step")
    await see("stage-orders", stage, "Lay out 7S")
