"""The diagnose page, the catalogue and the page for an unknown address, in a real Chromium on a phone's screen."""

import logging

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.config import parse_config
from bot.diagnosis import bundled_catalogue
from bot.report.attached import MAX_ATTACHMENT_BYTES
from bot.runtime.env_variables import read_settings
from bot.server.page_routes import add_pages
from tests.pages.samples import hostile
from tests.pages.test_browser import browser, faults, outside, phone  # noqa: F401
from tests.pictures import needs_tesseract, screenshot
from tests.reports import MISSING_RUNTIME, NO_DISTUTILS, OLD_PROTOBUF, SNAPPY_FIX, UNKNOWN, VC_FIX, WRONG_SNAPPY

SECRET = "ghp_" + "r4Nd0mLy" * 4 + "Made"
COPY_PICTURE = """([bytes]) => navigator.clipboard.write(
    [new ClipboardItem({"image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})]
)"""

pytestmark = pytest.mark.real_process


def pages_only():
    application = web.Application()
    add_pages(application, read_settings({}), None)
    return application


@pytest.fixture
async def site():
    async with TestServer(pages_only()) as server:
        yield server


@pytest.fixture
def visit(browser, site):  # noqa: F811
    """Open an address of the site in a new tab, which notes each request that it sends."""

    async def open_tab(path, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        page = await phone(browser, base_url=str(site.make_url("")), permissions=permissions, **options)
        page.sent = []
        page.on("request", lambda request: page.sent.append((request.method, request.url)))
        page.on("pageerror", lambda error: page.surprises.append(str(error)))
        await page.goto(path)
        return page

    return open_tab


async def submit(page, button):
    # The script rewrites the history entry as a form is sent, which `expect_navigation` would take for the reply.
    async with page.expect_event("load"):
        await page.get_by_role("button", name=button).click()


async def diagnose(page, report=""):
    await page.get_by_label("Report").fill(report)
    await submit(page, "Diagnose")


async def search(page, query):
    await page.get_by_role("searchbox").fill(query)
    await submit(page, "Search")
    return await page.locator("#results .small").all_inner_texts()


async def copied(page, within):
    button = page.locator(within).get_by_role("button").first
    await button.click()
    await expect(button).to_have_text("Copied")
    return await page.evaluate(
        "readClipboard()" if await page.evaluate("'readClipboard' in window") else "navigator.clipboard.readText()"
    )


async def test_an_unknown_error_says_what_to_do_next(visit):
    page = await visit("/diagnose")
    await diagnose(page, UNKNOWN.replace("'maze'", f"'maze {SECRET}'"))
    await expect(page.locator("h1")).to_have_text("No known fix")
    await expect(page.locator("#next")).to_contain_text("New issue")
    line = await copied(page, "#next li:nth-child(2)")
    assert (line.startswith("KeyError: 'maze"), SECRET in line) == (True, False)
    await page.get_by_role("link", name="Add the rest").click()
    await page.wait_for_function("() => location.hash && history.state")
    await page.reload()
    await expect(page.locator("h1")).to_have_text("No known fix")
    assert await faults(page) == []
    await page.get_by_role("button", name="Look for similar signatures").click()
    await expect(page.get_by_role("searchbox")).to_have_value(line)

    await page.goto("/diagnose")
    await diagnose(page, "It does not work.")
    await expect(page.locator("#next")).to_contain_text("Paste the error itself")


async def test_a_near_miss_is_in_words(visit):
    page = await visit("/diagnose")
    await diagnose(
        page, MISSING_RUNTIME.replace("Windows 10", "Ubuntu").replace("C:\\Users", "/home").replace("\\", "/")
    )
    miss = page.get_by_role("listitem").filter(has=page.locator(f"a[href='/signatures/{VC_FIX}']"))
    title = bundled_catalogue()[VC_FIX].title.replace("`", "")
    await expect(miss).to_have_text(f"{title}: your system is Linux, not Windows.")


async def test_a_withheld_fix_is_shown_with_the_reason(visit):
    page = await visit("/diagnose")
    await diagnose(page, MISSING_RUNTIME)
    fix = await page.locator(".ours p:has-text('Fix')").first.inner_text()
    await diagnose(page, f"{MISSING_RUNTIME}\nI already installed the Visual C++ redistributable, and it did not help.")
    await expect(page.locator(".withheld")).to_contain_text("You seem to have tried this.")
    await expect(page.locator(".withheld .comment")).to_contain_text(fix, use_inner_text=True)
    assert await faults(page) == []


@pytest.mark.parametrize("has_clipboard_api", [True, False])
async def test_a_command_is_copied_with_one_tap_and_there_is_no_footer(visit, has_clipboard_api):
    page = await visit("/diagnose")
    await diagnose(page, WRONG_SNAPPY)
    if not has_clipboard_api:  # As on a server that is reached over plain HTTP.
        await page.evaluate("""const real = navigator.clipboard; window.readClipboard = () => real.readText();
            Object.defineProperty(navigator, "clipboard", {value: undefined}); null""")
    command = (await page.inner_text(".ours .command")).strip()
    assert "pip install python-snappy" in command
    assert (await copied(page, ".ours")).strip() == command
    assert "/tracefix wrong" not in await page.content()


@needs_tesseract
async def test_a_screenshot_can_be_chosen_or_pasted(visit):
    page = await visit("/diagnose")
    picture = {"name": "screen.png", "mimeType": "image/png", "buffer": screenshot(OLD_PROTOBUF)}
    await page.get_by_label("Screenshot").set_input_files(picture)
    await diagnose(page)
    await page.reload()
    await expect(page.locator(".ours")).to_contain_text("read from the picture")
    await expect(page.locator("#read")).to_contain_text("Descriptors cannot")

    await page.evaluate(COPY_PICTURE, [list(screenshot(NO_DISTUTILS))])
    await page.get_by_label("Report").press("Control+V")
    await expect(page.get_by_label("Screenshot")).not_to_have_value("")
    await diagnose(page)
    await expect(page.locator("#read")).to_contain_text("distutils")

    await page.get_by_label("Screenshot").set_input_files(picture | {"buffer": screenshot("")})
    await diagnose(page)
    await expect(page.locator(".notice")).to_contain_text("No text could be read")

    await page.get_by_label("Screenshot").set_input_files(picture)
    await diagnose(page, WRONG_SNAPPY)
    await expect(page.locator(".notice")).to_contain_text("The screenshot was not read")
    await page.get_by_role("link", name="diagnose it by itself").click()
    await expect(page.locator("#body")).to_have_value("")


async def test_a_screenshot_that_is_too_large_is_refused_before_the_text_is_lost(visit, tmp_path):
    page = await visit("/diagnose")
    (tmp_path / "large.png").write_bytes(bytes(MAX_ATTACHMENT_BYTES + 1))
    await page.get_by_label("Screenshot").set_input_files(tmp_path / "large.png")
    assert "larger than 10 MB" in await page.evaluate("screenshot.validationMessage")


async def test_back_and_reload_keep_the_text_and_the_diagnosis_and_post_nothing(visit, site, caplog):
    caplog.set_level(logging.DEBUG)
    report, page = f"\n{MISSING_RUNTIME}\nMy token is {SECRET}", await visit("/diagnose")

    async def shows(heading, body):
        await expect(page.locator("h1")).to_have_text(heading)
        assert [await page.input_value(field) for field in ("#title", "#body")] == ["It stops", body]

    await page.get_by_label("Title").press_sequentially("It stops")
    await page.reload()
    await shows("Diagnose a report", "")
    await diagnose(page, report)
    await diagnose(page, UNKNOWN)

    # Another server, which has never seen the reports, now has the address.
    port = site.port
    await site.close()
    async with TestServer(pages_only(), port=port):
        await page.reload()
        await shows("No known fix", UNKNOWN)
        await page.go_back()
        await shows("A known failure", UNKNOWN)
        await page.get_by_role("link", name=VC_FIX).click()
        await page.go_back()
        await expect(page.locator("h1")).to_have_text("A known failure")
        assert await faults(page) == []
        await page.go_back()
        await shows("Diagnose a report", report)
        await page.get_by_role("link", name="Diagnose", exact=True).click()
        await expect(page.locator("#body")).to_have_value("")
    assert [method for method, _ in page.sent].count("POST") == 2
    assert SECRET not in str(page.sent) + caplog.text + str(await page.context.cookies())


async def test_without_the_script_the_forms_and_back_still_work(visit):
    page = await visit("/diagnose", java_script_enabled=False)
    await page.get_by_label("Title").fill("It stops")
    await diagnose(page, MISSING_RUNTIME)
    await page.get_by_role("link", name=VC_FIX).click()
    await page.go_back()
    await expect(page.locator("h1")).to_have_text("A known failure")
    await page.go_back()
    await expect(page.locator("#body")).to_have_value(MISSING_RUNTIME)
    await expect(page.locator("#title")).to_have_value("It stops")

    await page.goto("/signatures")
    assert (await search(page, WRONG_SNAPPY))[0] == SNAPPY_FIX
    await page.locator("#results a").first.click()
    await page.go_back()
    await expect(page.locator("#results")).to_contain_text(SNAPPY_FIX)
    await expect(page.get_by_role("searchbox")).to_have_value(WRONG_SNAPPY)
    await page.goto(f"/signatures/{VC_FIX}")
    await page.get_by_role("link", name="tensorflow", exact=True).click()
    await expect(page.locator(f"a[href='/signatures/{VC_FIX}']")).to_be_visible()


async def test_the_catalogue_is_short_and_its_anchors_unfold_a_pack(visit):
    page = await visit("/signatures")
    assert await page.evaluate("document.documentElement.scrollHeight") < 1500
    link = page.locator(f"a[href='/signatures/{VC_FIX}']")
    await expect(link).to_be_hidden()
    await page.get_by_role("heading", name="tensorflow").click()
    await link.click()
    await page.get_by_role("link", name="tensorflow", exact=True).click()
    await expect(page.locator("#tensorflow a").first).to_be_in_viewport()
    assert await faults(page) == []


async def test_the_catalogue_is_searched_by_error_text_and_by_words(visit, outside):  # noqa: F811
    page = await visit("/signatures")
    assert (await search(page, f"{MISSING_RUNTIME}\n{SECRET}"))[0] == VC_FIX
    await page.locator("#results a").first.click()
    await page.go_back()
    await page.reload()
    await expect(page.locator("#results")).to_contain_text(VC_FIX)
    assert SECRET not in str(page.sent)

    await page.get_by_role("searchbox").fill("snappy")
    await page.keyboard.press("Enter")
    await expect(page.locator("#results .small").first).to_have_text(SNAPPY_FIX)
    assert await search(page, "qqqq") == []
    await expect(page.locator("#results")).to_contain_text("No signature fits")

    await search(page, hostile(outside.address))
    await page.reload()
    assert await page.get_by_role("searchbox").input_value() == hostile(outside.address)
    assert (await faults(page), outside.asked) == ([], [])


async def test_a_signatures_page_says_how_to_post_it_and_to_turn_it_off_and_names_the_others(visit):
    page = await visit(f"/signatures/{VC_FIX}")
    assert await copied(page, ".copyable:has(#post)") == f"/tracefix fix {VC_FIX}"
    blocks = [await copied(page, ".copyable:has(#turn-off)")]
    await page.locator("#others a[href='/signatures/windows-dll-load-failed']").click()
    await expect(page.locator("#others")).to_contain_text(VC_FIX)
    blocks.append(await copied(page, ".copyable:has(#turn-off)"))
    assert parse_config("\n".join(blocks)).signatures.disabled == (VC_FIX, "windows-dll-load-failed")

    await page.goto("/signatures/numpy-removed-aliases")
    await expect(page.locator(".notice")).to_contain_text(
        "<NAME> stands for a part of your own error message, such as int"
    )
    await expect(page.get_by_text("If the message has attribute float or")).to_contain_text("np.float")
    await expect(page.get_by_text("Otherwise:")).to_have_count(1)
    assert await faults(page) == []


async def test_an_unknown_address_leads_on(visit):
    page = await visit("/Diagnosis/")
    await expect(page.locator("h1")).to_have_text("Page not found")
    assert await faults(page) == []
    await page.get_by_role("link", name="/diagnose").click()
    await expect(page.locator("h1")).to_have_text("Diagnose a report")

    await page.goto(f"/signatures/{VC_FIX[:-3]}")
    await page.locator(f"a[href='/signatures/{VC_FIX}']").click()
    await expect(page.locator("#post")).to_contain_text(VC_FIX)
