"""The front page, the set-up and the admin pages in a real Chromium, on a phone's screen."""

import pytest
from playwright.async_api import expect

from tests.fake_github.server import Fault
from tests.harness import eventually
from tests.pages.operating import TOKEN, with_admin
from tests.pages.test_browser import browser, faults, phone
from tests.reports import MISSING_RUNTIME, UNKNOWN
from tests.server.setup.visit import link_of

__all__ = ["browser"]
pytestmark = pytest.mark.real_process
TITLE = "<img class=planted src=x> " + "W" * 100


async def press(page, name):
    async with page.expect_event("load"):
        await page.get_by_role("button", name=name).click()


async def enter(page, address):
    await page.get_by_label("Webhook address").fill(address)
    await press(page, "Continue")


async def test_the_front_page_leads_to_the_set_up_and_then_to_the_installation(browser, start, github):
    bot, page = await start(), await phone(browser)
    link = link_of(bot)
    await page.goto(bot.url)
    assert "set-up link" in await page.locator("h2").first.inner_text()
    assert not await page.get_by_text("GH_SECRET").is_visible()
    assert (link.query["token"] in await page.content(), await faults(page)) == (False, [])
    await page.get_by_label("paste the link").fill(f"{link}x")
    await press(page, "Set up")
    assert await page.inner_text("h1") == "This page needs the set-up link"
    await page.go_back()
    await page.get_by_label("paste the link").fill(f"open this one-time link: {link} ")
    await press(page, "Set up")

    for address, cause in (
        ("https//bot.acme.org", "colon is missing"),
        ("https://bot,acme.org", "Did you mean a dot?"),
        ("https://bot.acme.org/webhooks", "not at /webhooks"),
    ):
        await enter(page, address)
        assert (cause in await page.get_by_role("alert").inner_text(), await faults(page)) == (True, [])
    await enter(page, "https://bot.acme.org/webhook/")
    assert "Corrected from" in await page.inner_text("dl")
    await press(page, "Create the App on GitHub")
    await page.get_by_role("link", name="Create GitHub App").click()
    await page.get_by_text("is ready to install").wait_for()
    assert github.app.hook["url"] == "https://bot.acme.org/webhook"

    await page.goto(bot.url)
    assert await faults(page) == []
    await page.get_by_role("link", name="Install the App").click()
    await page.get_by_role("heading", name="Install", exact=True).wait_for()


@pytest.mark.parametrize("has_script", [True, False])
async def test_back_and_reload_work_after_a_corrected_form(browser, start, has_script):
    bot, page = await start(), await phone(browser, java_script_enabled=has_script)
    await page.goto(str(link_of(bot)))
    await page.get_by_label("Organisation").fill("acme")
    await enter(page, "https://bot,acme.org")
    await enter(page, "https://bot.acme.org")
    await page.go_back()
    await expect(page.get_by_label("Organisation")).to_have_value("acme")
    await page.go_forward()
    # The form saves itself in its history entry as it is left, which Playwright takes for the end of the navigation.
    await expect(page.locator("h1")).to_have_text("Create the App on GitHub")
    await page.reload()
    await page.get_by_role("link", name="Change something").click()
    assert await page.get_by_label("Webhook address").input_value() == "https://bot.acme.org"
    await press(page, "Continue")
    await press(page, "Create the App on GitHub")
    await page.go_back()
    await press(page, "Create the App on GitHub")
    await page.get_by_role("link", name="Create GitHub App").wait_for()


async def test_an_operator_finds_what_is_wrong_and_asks_why(browser, idle_bot, github):
    bot = await with_admin(idle_bot)
    page = await phone(browser, http_credentials={"username": "me", "password": TOKEN})
    dry, failing, stopped = (github.repository(f"acme/{name}") for name in ("dry", "failing", "stopped"))
    dry.configure("dry_run: true")
    stopped.configure("lock: {enabld: true}")
    for body in (MISSING_RUNTIME, UNKNOWN):
        await bot.handle(dry.open(body, TITLE))
    await bot.push(stopped, ".github/tracefix.yml")
    await bot.settled()
    github.fail("failing/issues/1/comments", *[Fault(502)] * 1000)
    await bot.deliver(failing.open(MISSING_RUNTIME))
    await eventually(lambda: bot.sql("SELECT 1 FROM jobs WHERE last_error != ''"))

    await page.goto(f"{bot.url}/admin")
    assert await page.inner_text("h1") == "2 things need attention"
    assert await page.locator(".concern h2").all_inner_texts() == [
        "A fault in the config stops tracefix",
        "1 job is failing and being retried",
    ]
    thread = page.locator(".dry-run").get_by_role("link", name=f"#1 {TITLE[:30]}").first
    assert ((await thread.get_attribute("href")).endswith("/acme/dry/issues/1"), await faults(page)) == (True, [])
    await page.get_by_role("link", name="read it").click()
    assert "Visual C++" in await page.inner_text(".comment")
    assert (await page.inner_text("h1"), await faults(page)) == ("This is a dry run", [])

    for typed, reason in (
        ("2", "Its error is unknown"),
        ("https://github.com/acme/failing/issues/1", "Its job is failing, and will be tried again"),
        (TITLE, "Which issue?"),
    ):
        await page.get_by_label("Why did this issue get no answer?").fill(typed)
        await press(page, "Explain")
        assert (await page.inner_text("h1"), await faults(page)) == (reason, [])


async def test_a_healthy_page_and_then_an_outage_that_is_said_once(browser, idle_bot, github):
    one, two = (github.repository(f"acme/{name}") for name in ("one", "two"))
    bot = await with_admin(idle_bot)
    page = await phone(browser, http_credentials={"username": "me", "password": TOKEN})
    await bot.handle(two.open(MISSING_RUNTIME, TITLE))
    await page.goto(f"{bot.url}/admin")
    assert (await page.inner_text("h1"), await faults(page)) == ("Nothing needs attention", [])
    await page.get_by_label("Repository, for a bare number").select_option(two.name)
    await page.get_by_label("Why did this issue get no answer?").fill("#1")
    await press(page, "Explain")
    assert await page.inner_text("h1") == "It was answered"

    await bot.push(one, ".github/tracefix.yml")
    await bot.settled()
    github.fail("/contents/", *[Fault(503)] * 100)
    await page.goto(f"{bot.url}/admin")
    assert await page.locator(".concern .lead-in").all_inner_texts() == ["acme/one and 1 other repository"]
    assert await faults(page) == []
