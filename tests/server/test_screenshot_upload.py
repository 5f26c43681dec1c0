import time

import aiohttp
import pytest

from bot.report.attached import MAX_ATTACHMENT_BYTES
from tests.pictures import needs_tesseract, screenshot
from tests.reports import MISSING_RUNTIME, OLD_PROTOBUF


async def submit(bot, body="", image=b""):
    form = aiohttp.FormData({"title": "", "body": body})
    form.add_field("screenshot", image, filename="screen.png")
    async with bot.http.post(f"{bot.url}/diagnose", data=form) as response:
        return response.status, await response.text()


@needs_tesseract
async def test_an_uploaded_screenshot_is_diagnosed(start):
    bot = await start()
    assert "read from the picture" in (await submit(bot, image=screenshot(OLD_PROTOBUF)))[1]
    status, page = await submit(bot, "It stops.", b"no picture")
    assert (status, "not a PNG or a JPEG" in page, "It stops." in page) == (422, True, True)


@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_the_form_has_limits_and_follows_no_link(start, github):
    bot, log = await start(), github.uploads.file(MISSING_RUNTIME)
    assert "A known failure" in (await submit(bot, MISSING_RUNTIME))[1]
    assert ((await submit(bot, log.markdown))[0], log.requests) == (200, [])
    assert (await submit(bot))[0] == 400
    assert (await submit(bot, image=bytes(MAX_ATTACHMENT_BYTES + 1)))[0] == 413
    for kind, data in (("", b"x"), ("; boundary=b", b"x"), ("; boundary=b", b"--b\r\nno header\r\n\r\nx")):
        headers = {"Content-Type": f"multipart/form-data{kind}"}
        async with bot.http.post(f"{bot.url}/diagnose", data=data, headers=headers) as response:
            assert response.status == 400


def part(name, content):
    return b'--b\r\nContent-Disposition: form-data; name="%s"\r\n\r\n%s\r\n' % (name, content)


@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_a_form_of_any_shape_costs_little(start):
    bot, report, end = await start(), part(b"body", OLD_PROTOBUF.encode()), b"--b--\r\n"
    headers = {"Content-Type": 'multipart/form-data; boundary="b"'}
    for data, status in (
        (report + end, 200),
        (b"\r\n" * 4_000_000 + report + end, 200),
        (b"\n" * 8_000_000, 400),
        (report, 400),
        (report.replace(b'name="body"', b"name*=a; name*0=b") + end, 400),
        (report * 11 + end, 400),
        (b"--b\r\n" + b"A: b\r\n" * 1_000_000 + report[5:] + end, 400),
        (part(b"body", b"<" * 8_000_000) + end, 413),
    ):
        began = time.thread_time()
        async with bot.http.post(f"{bot.url}/diagnose", data=data, headers=headers) as response:
            page = await response.text()
        assert (response.status, "A known failure" in page) == (status, status == 200)
        assert (time.thread_time() - began < 1, len(page) < 8_000_000) == (True, True)
