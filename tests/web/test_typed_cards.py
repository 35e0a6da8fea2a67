"""The page leaves typed cards to the server, whatever their language."""

from playwright.async_api import expect

from tests.web.company import company, start
from tests.web.driver import HAND, press, sheet


async def test_a_slip_is_named_and_then_a_hand_in_five_languages_is_sealed(page, server):
    guests = await company(page, server, "audience")
    await start(guests["host"])
    await press(page, "Type them")
    await page.get_by_label("Your cards").fill("3D 7S 8C QH and king spaeds")
    await page.keyboard.press("Enter")
    await expect(sheet(page).get_by_role("alert")).to_contain_text("'spaeds' is not a suit")
    await page.get_by_label("Your cards").fill("٣ ديناري، Pik 7 クラブの8红桃Q y el rey de picas.")
    await page.keyboard.press("Enter")
    assert (await guests["assistant"].reach("arranging"))["hand"] == list(HAND)
