"""Coming back with no saved seat, as at a server's new address or in another browser, and the host's answer."""

from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.web.browser import assert_accessible
from tests.web.driver import HAND, Show, button, enter, give_name, headline, host, press


def elsewhere(link):
    """The same server under another origin, where a browser has nothing stored."""
    return link.replace("127.0.0.1", "localhost")


async def went_offline(server, link, name):
    guest = await Guest.enter(server.ws, "join", room=link[-5:], name=name)
    await guest.vanish()


async def test_a_guest_at_a_new_address_has_their_seat_and_turn_back_at_one_tap(devices, server):
    show = await Show.open(devices, server.url)
    ada, cy = show.magician, show.volunteer
    await show.start()
    await cy.goto("about:blank")
    await expect(ada.get_by_text("Volunteer, offline")).to_be_attached()
    await enter(cy, elsewhere(show.link), "Cy")
    await expect(cy.get_by_text("Cy was here earlier")).to_be_visible()
    await assert_accessible(cy)
    await cy.reload()
    await press(cy, "Yes, ask for my seat")
    await expect(cy.get_by_text("Once the host agrees")).to_be_visible()
    await press(ada, "Give it back")
    await expect(button(cy, "Pick 5 more")).to_be_visible()
    await expect(cy.locator(".claims")).to_be_empty()
    await expect(cy.get_by_text("Cy (2)")).to_have_count(0)

    show.volunteer = await cy.context.new_page()
    await cy.close()
    await show.volunteer.goto(elsewhere(show.link))
    await expect(show.volunteer.get_by_role("button", name="Continue as")).to_have_text(["Continue as Cy"])
    await press(show.volunteer, "Continue as Cy")
    await show.choose(HAND)
    await show.arrange()


async def test_a_performer_at_a_new_address_asks_from_their_role_s_link(devices, server):
    show = await Show.open(devices, server.url)
    ada, bo = show.magician, show.assistant
    await show.start()
    await show.choose()
    await bo.goto("about:blank")
    await expect(ada.get_by_text("Assistant, offline")).to_be_attached()
    await bo.goto(f"{elsewhere(show.link)}?role=assistant")
    await bo.get_by_label("Your name").fill("Bo")
    await press(bo, "That part was mine: ask for it back")
    await expect(bo.get_by_text("Once the host agrees")).to_be_visible()
    await expect(bo.get_by_role("button", name="king of spades")).to_have_count(0)
    await press(ada, "Give it back")
    await show.arrange()
    await show.call()
    await show.reveal()


async def test_a_namesake_stays_themselves_and_one_who_is_declined_is_not_asked_again(devices, page, server):
    link = await host(page, server.url)
    await went_offline(server, link, "Dev")
    await expect(page.get_by_text("1 watching")).to_have_count(0)
    for answer in ("I'm someone else", "Yes, ask for my seat"):
        dev = await enter(await devices.open(), link, "Dev")
        await press(dev, answer)
        if answer.startswith("Yes"):
            await press(page, "Decline")
        await expect(dev.locator(".claims")).to_be_empty()
        await dev.reload()
        await expect(dev.get_by_text("you are shown as Dev (")).to_be_visible()
        await expect(dev.locator(".claims")).to_be_empty()


async def test_the_host_gives_several_seats_back_at_one_tap(devices, page, server):
    link, names, phones = await host(page, server.url), ["Dev", "Eve", "Flo"], []
    for name in names:
        await went_offline(server, link, name)
    for name in names:
        phones.append(phone := await devices.open(link))
        await give_name(phone, name)
        await press(phone, "Yes, ask for my seat")
    await expect(page.locator(".claims")).to_contain_text("Flo")
    await assert_accessible(page)
    await press(page, "Give them all back")
    for name, phone in zip(names, phones, strict=True):
        await expect(phone.get_by_role("list", name="Audience").get_by_role("listitem")).to_have_count(3)
        await expect(phone.get_by_text(f"{name} (")).to_have_count(0)
        await expect(headline(phone)).to_have_text("You have a seat")
    await expect(page.locator(".claims")).to_be_empty()
