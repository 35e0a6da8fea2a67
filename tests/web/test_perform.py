"""The page for someone who performs alone, at `/perform`."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

from tests.web.browser import assert_accessible
from tests.web.driver import press, sheet, tap
from tests.web.test_why import BY_NAME, cards_in
from trick import parse_method

LONGEST = "ace-high,ace=low,suits=SHDC,major=suit,table=LMH-HML-LHM-MLH-MHL-HLM,key=sum,count=down"


async def test_the_code_has_the_address_that_a_friend_can_reach_and_the_last_method(page, launch):
    server = launch("--public-url", "http://192.168.1.20:8000")
    await page.goto(server.url)
    await page.evaluate(
        "saved => localStorage.setItem('fifthcard.progress', saved)", json.dumps({"method": LONGEST})
    )
    await page.get_by_role("link", name="Perform alone").click()
    await expect(page.get_by_text("only from the same network")).to_be_visible()
    await press(page, "Show only the code")
    qr = sheet(page).get_by_role("img", name="QR code")
    await qr.evaluate("image => image.decode()")
    link = f"http://192.168.1.20:8000/solo?method={LONGEST}"
    assert parse_qs(urlsplit(await qr.get_attribute("src")).query) == {"link": [link]}
    await press(sheet(page), "Close")
    await page.get_by_role("combobox", name="Method").select_option("classic")
    await expect(page.get_by_role("textbox")).to_have_value("http://192.168.1.20:8000/solo")


async def test_a_rehearsal_says_what_the_phone_would(page, server):
    classic = parse_method("classic")
    await page.goto(f"{server.url}/perform?method=kleber")
    await expect(page.get_by_text("so this page is set to classic")).to_be_visible()
    await expect(page.get_by_text("To let a friend's phone in, start Fifth Card again")).to_be_visible()
    await expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    await expect(page.get_by_role("heading", name=next(iter(classic.crib())))).to_be_hidden()

    dealt = page.get_by_role("group", name="The hand").get_by_role("button")
    hand = [BY_NAME[await each.get_attribute("aria-label")] for each in await dealt.all()]
    await page.reload()
    key, *three = classic.encode(hand).cards
    verdict = page.locator(".perform-verdict")
    await tap(page, [key, *reversed(three)])
    await press(page, "Ask the phone")
    await verdict.get_by_text("Show a row that works").click()
    shown = await cards_in(verdict)
    assert tuple(shown) in [row.cards for row in classic.rows(hand)]

    await tap(page, [key, *three, *shown])
    await press(page, "Ask the phone")
    await expect(verdict).to_contain_text("that is the card in the pocket")
    await page.get_by_text("Show the crib").click()
    await expect(page.get_by_role("heading", level=3)).to_have_text([*classic.crib()])
    await page.set_viewport_size({"width": 260, "height": 640})
    await assert_accessible(page)


async def test_the_menu_is_remembered_and_the_lesson_follows_it(page, server):
    menu = page.get_by_role("combobox", name="Method")
    await page.goto(server.url)
    await page.evaluate(
        "saved => localStorage.setItem('fifthcard.progress', saved)", json.dumps({"method": LONGEST})
    )
    await page.goto(f"{server.url}/perform")
    await menu.select_option("twist")
    await page.goto(f"{server.url}/perform")
    await expect(menu).to_have_value("twist")
    await expect(menu.get_by_role("option", name=LONGEST)).to_be_attached()
    await page.goto(f"{server.url}/perform?method=choice")
    await expect(page.locator("header").get_by_role("link")).to_have_attribute(
        "href", f"{server.url}/learn?method=choice"
    )
