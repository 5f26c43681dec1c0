"""`python -m tests.pages.picture`: replays an invented tracker, and makes docs/replay.png from its report."""

import io
import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.pages.test_browser import CHROMIUM
from tests.reports import BAD_LEVEL, BAD_LEVEL_AGAIN, MISSING_RUNTIME, NO_DISTUTILS, UNKNOWN, WRONG_SNAPPY

FIRST_DAY = datetime(2024, 1, 8, 9, tzinfo=UTC)
REPORTS = {
    7: ("Level does not load", BAD_LEVEL),
    15: ("Install fails on Python 3.12", NO_DISTUTILS),
    23: ("Yesterday's level is refused", BAD_LEVEL_AGAIN),
    31: ("mlagents-learn does not start", MISSING_RUNTIME),
    44: ("Cannot save the buffer", WRONG_SNAPPY),
    58: ("Saving fails after the first episode", WRONG_SNAPPY.replace("22.04", "24.04")),
}
REPLIES = (
    ("a-maintainer", 5, "Which packages do you have? Please paste the output of pip list."),
    ("a-reporter", 20, "It lists snappy, among others."),
    ("a-maintainer", 52, "That is a different project with the same name. Uninstall it, and install python-snappy."),
    ("a-reporter", 55, "That worked, thanks."),
)
# The picture joins the report's summary to its first answer.
LEFT_OUT = "main > section:not(#summary, #answers), #answers > :not(h2, [open]), .answer:not([open]), footer"


def invented_issue(number):
    opened = FIRST_DAY + timedelta(days=5 * number)
    own_error = ("The plot is empty", UNKNOWN.replace("KeyError: 'maze'", f"KeyError: '{'x' * number}'"))
    title, body = REPORTS.get(number) or (own_error if number % 3 == 0 else ("A question", "How are rewards scaled?"))
    comments = [{"user": by, "created_at": opened + timedelta(hours=wait), "body": text} for by, wait, text in REPLIES]
    state = {"state": "closed", "created_at": opened, "closed_at": opened + timedelta(days=3)}
    place = {"repository": "example/maze", "number": number, "user": "a-reporter"}
    return place | state | {"title": title, "body": body, "comments": comments}


def make(picture):
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report, export = Path(folder) / "report.html", json.dumps([*map(invented_issue, range(1, 61))], default=str)
        command = [sys.executable, "-m", "bot", "replay", "-", "--html", report]
        subprocess.run(command, input=export.encode(), stdout=subprocess.DEVNULL, check=True)
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 1060, "height": 400}, device_scale_factor=1.25)
        page.goto(report.as_uri())
        page.locator(LEFT_OUT).evaluate_all("all => all.forEach(each => each.remove())")
        shot = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    shot.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE).save(picture, optimize=True)


if __name__ == "__main__":
    make(Path(__file__).parents[2] / "docs" / "replay.png")
