"""What a guest's screen does as one round gives way to the next."""

from playwright.async_api import expect

from tests.harness.guest import play, trio
from tests.web.driver import Show, button, enter, headline, press


async def test_an_open_sheet_hides_neither_the_next_round_nor_your_turn(page, server):
    magician, assistant, volunteer = players = await trio(server.ws)
    await enter(page, f"{server.url}/r/{magician.room}", "Di")
    await play(*players)
    await press(page, "Check this round")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await play(*players, "choosing")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await press(page, "Menu")
    await volunteer.do("pass", round=2)
    await press(page, "Deal for me")
    await assistant.reach("arranging")


async def test_the_credit_stays_with_the_magician_after_a_swap(devices, server):
    show = await Show.open(devices, server.url)
    await show.play_round()
    await press(show.magician, "Host panel", "Swap seats")
    await expect(show.assistant.get_by_text("You are the magician in the next round.")).to_be_visible()
    await show.volunteer.reload()
    await expect(show.volunteer.get_by_text("Ada got it.")).to_be_visible()


async def test_the_whole_deck_fits_the_magicians_phone(devices, server):
    show = await Show.open(devices, server.url)
    for step in (show.start, show.choose, show.arrange):
        await step()
    await expect(headline(show.magician)).to_have_text("Name the hidden card")
    last = await button(show.magician, "king of diamonds").bounding_box()
    confirm = await button(show.magician, "Pick a card").bounding_box()
    assert last["y"] + last["height"] <= confirm["y"]


async def test_the_last_step_of_explain_leads_to_the_lesson(page, server):
    magician, _, _ = players = await trio(server.ws)
    await enter(page, f"{server.url}/r/{magician.room}", "Di")
    await play(*players)
    await magician.do("explain", round=1, step=6)
    await expect(page.get_by_role("link", name="Learn the trick")).to_have_attribute(
        "href", f"{server.url}/learn?method=classic"
    )
