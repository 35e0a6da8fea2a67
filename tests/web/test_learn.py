"""The spoiler warning, the lesson, the crib sheet and the method picker, in a real browser."""

import re

import pytest
from playwright.async_api import expect

from tests.web.reader import assert_usable, button, cards_shown, enter, tap
from trick import METHODS, parse_method
from trick.deck import card_name
from trick.learning.lesson import lesson

LONGEST = "ace-high,ace=low,suits=SHDC,major=suit,table=LHM-LMH-MLH-MHL-HLM-HML,key=sum,count=down"


@pytest.mark.parametrize("path", ["learn", "practice"])
async def test_nothing_is_fetched_or_shown_before_the_warning_is_passed(server, page, path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(f"{server.url}/{path}")
    await expect(page.get_by_role("heading")).to_have_text("This gives the secret away")
    await assert_usable(page)
    assert not [url for url in asked if "/api/" in url]
    await button(page, "Teach me the trick").click()
    await page.get_by_role("link", name="Crib sheet").click()
    await expect(button(page, "Print")).to_be_visible()


async def test_a_reader_works_the_lesson_on_a_hand_of_their_own(server, page):
    await enter(page, f"{server.url}/learn")
    await expect(button(page, "Show me")).to_be_visible()
    await button(page, "Pick your own hand").click()
    await tap(page.locator(".picker"), "2H 4H JS AS 9D")
    board = page.locator(".board")
    await expect(board.get_by_role("button")).to_have_count(5)
    await page.wait_for_function("document.activeElement.tagName === 'H2'")
    await tap(board, "2H JS")
    await expect(page.get_by_text("Those two are of different suits")).to_be_visible()
    await tap(board, "AS JS")
    await button(page, "Next").click()

    await tap(board, "AS")
    await expect(page.get_by_text("Start on JS, then go one card at a time")).to_be_visible()
    await tap(board, "JS QS")
    await assert_usable(page)
    await tap(board, "KS AS")
    await button(page, "Next").click()
    await page.reload()
    await tap(board, "2H 4H 9D")
    await button(page, "Next").click()

    await tap(page, "JS 2H 4H 9D")
    await button(page, "Show this row").click()
    await expect(page.get_by_text("The magician would read this row as QS")).to_be_visible()
    await assert_usable(page)
    other = parse_method("classic").encode("2H 4H JS AS 9D")
    assert other.hidden == "4H"
    await tap(page, "JS 2H 4H 9D " + " ".join(other.cards))
    await button(page, "Show this row").click()
    await button(page, "Next").click()

    row = await cards_shown(page.locator(".asked"))
    hidden = parse_method("classic").decode(row)
    assert hidden not in ("2H", "4H", "JS", "AS", "9D")
    await tap(page.locator(".picker"), row[0])
    await expect(page.get_by_text("That is not the card")).to_be_in_viewport()
    await assert_usable(page)
    await page.reload()
    await page.get_by_label("Or type it").fill(card_name(hidden))
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="That is it.")).to_be_visible()
    await expect(page.get_by_text(f"The card is {hidden}")).to_be_visible()
    await assert_usable(page)
    await button(page, "Next").click()
    await page.get_by_role("link", name="Start practising").click()
    await expect(page.get_by_role("heading", name="Name the hidden card.")).to_be_visible()


@pytest.mark.parametrize("name", ["kleber", "four"])
async def test_other_methods_are_taught_by_keyboard(server, page, name):
    method = parse_method(name)
    await enter(page, f"{server.url}/learn?method={name}")
    row = method.encode(await cards_shown(page.locator(".board")))
    for task in lesson(method, row):
        await expect(page.get_by_role("heading", name=task.title)).to_be_visible()
        await assert_usable(page)
        if task.kind == "number":
            await page.get_by_label("Your answer").fill("999")
            await page.keyboard.press("Enter")
            await expect(page.locator(".hint")).to_have_text(task.hint)
            await page.get_by_label("Your answer").fill(f" {task.number}")
            await page.keyboard.press("Enter")
        for card in task.answers[0] if task.answers else row.cards * (task.kind == "lay"):
            await button(page, card_name(card)).press("Enter")
        if task.kind == "name":
            hidden = method.decode(await cards_shown(page.locator(".asked")))
            await button(page.locator(".picker"), card_name(hidden)).press("Enter")
        if task.kind == "lay":
            for card in row.down:
                await button(page, f"Turn down {card_name(card)}").press("Enter")
            await button(page, "Show this row").press("Enter")
        await expect(page.locator(".solved")).to_be_focused()
        await button(page, "Next").press("Enter")
    await expect(page.get_by_role("heading", name="That is the whole trick")).to_be_visible()


async def test_in_choice_the_reader_picks_the_card_and_is_held_to_it(server, page):
    await enter(page, f"{server.url}/learn?method=choice")
    await button(page, "Pick your own hand").click()
    await tap(page.locator(".picker"), "2H 3D 8C JD QH")
    await page.wait_for_function("document.activeElement.tagName === 'H2'")
    for cards in "JD", "8C", "2H 3D QH":
        await tap(page.locator(".board"), cards)
        await button(page, "Next").click()
    await expect(page.get_by_role("button", name="jack of diamonds")).to_have_count(0)
    await tap(page, "QH 8C 2H 3D")
    await button(page, "Show this row").click()
    await expect(page.locator(".hint")).to_contain_text("one card lies face down")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    await assert_usable(page)
    await button(page, "Turn down 8 of clubs").click()
    await button(page, "Show this row").click()
    await button(page, "Next").click()
    await tap(
        page.locator(".picker"), parse_method("choice").decode(await cards_shown(page.locator(".asked")))
    )
    await expect(page.get_by_role("heading", name="That is it.")).to_be_visible()


async def test_every_crib_sheet_prints_on_one_page(server, page):
    await enter(page, f"{server.url}/learn")
    for method in (*METHODS, parse_method(LONGEST)):
        await page.goto(f"{server.url}/learn?part=crib&method={method.name}")
        await expect(page.locator(".crib h3")).to_have_text([*method.crib(), "Example"])
        for paper in "A4", "Letter":
            assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == 1
    await assert_usable(page)


async def test_a_convention_is_set_with_controls(server, devices, page):
    devices.tolerated.append("400")
    await enter(page, f"{server.url}/learn?part=crib")
    await button(page, "Method: classic").click()
    await page.get_by_text("Set the convention").click()
    await page.get_by_label("The ace, when comparing").select_option("high")
    await page.get_by_role("group", name="The suits").get_by_role("combobox").first.select_option("S")
    written = page.get_by_label("Written out")
    await expect(written).to_have_value("classic,ace=high,suits=SDHC")
    *row, hidden = await cards_shown(page.locator(".method-example .example").last)
    assert parse_method("classic,ace=high,suits=SDHC").decode(row) == hidden
    assert await cards_shown(page.locator(".method-example .example").first) != [*row, hidden]
    await assert_usable(page)

    await written.fill("twist,ace=<b>")
    await written.press("Enter")
    await expect(page.get_by_text("ace cannot be '<b>'. It must be one of low, high.")).to_be_visible()
    await written.fill(" Twist, count=DOWN")
    await written.press("Enter")
    await expect(page.get_by_role("radio", name="twist")).to_be_checked()
    await expect(page.get_by_label("The ace, when comparing")).to_have_value("low")
    await written.fill("twist,key=9")
    await button(page, "Done").click()
    await expect(page.get_by_text("key cannot be '9'")).to_be_in_viewport()
    await written.fill("twist,ace=high")
    await button(page, "Done").click()
    await expect(page.get_by_role("heading", name="Crib sheet: twist,ace=high")).to_be_visible()
    await page.goto(f"{server.url}/learn")
    await expect(button(page, "Method: twist,ace=high")).to_be_visible()


async def test_a_bad_method_in_the_address_can_be_put_right(server, devices, page):
    devices.tolerated.append("400")
    await enter(page, f"{server.url}/learn?method=clasic")
    await expect(page.get_by_text("'clasic' is not a method")).to_be_visible()
    await button(page, "Method").click()
    await expect(page.get_by_role("radio", name="classic Five")).to_be_checked()
    await button(page, "Done").click()
    await expect(page.get_by_role("heading", name="Two of five share a suit")).to_be_visible()
