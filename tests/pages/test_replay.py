import html
import re
import shlex
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.history.findings import Cluster, Month, NoFix, Replay, Reply
from bot.pages import replay_page
from bot.pages.formatting import duration, share
from bot.pages.replay_chart import timeline
from bot.pages.replay_wait_times import waits
from bot.pages.safe_html import is_web_address, markdown
from tests.cli.test_replay import tracefix
from tests.cli.test_replay_summary import IN_WORDS_ALONE, LEVEL_SIGNATURE, THREADS, Trial, closed, opened
from tests.pages import test_browser
from tests.pages.samples import COMMENT, answered, hostile, mention, replay_of, reply, ten_years
from tests.pages.test_browser import faults, phone, show
from tests.reports import BAD_LEVEL, OWN_SIGNATURE, UNKNOWN

browser, outside = test_browser.browser, test_browser.outside


def words(replay):
    page = replay_page(replay).partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def test_the_summary_keeps_fixes_apart_from_links():
    text = words(ten_years())
    assert "would have answered 600 of 12,000 issues" in text
    assert "Of all issues 5.0% 3.8% with a fix, 1.2% with links only" in text
    assert "Of 4,000 with an error 15%" in text
    assert "People really waited 3 hours" in text
    assert "Warned as stale 900 Closed 700 Locked 10,500" in text
    assert "not that it was right" in text


def test_every_answer_is_shown_once_and_every_anchor_exists():
    replay = ten_years()
    replay.answered.append(answered(601, tuple(replay.titles)[:2], (reply(1),)))
    page = replay_page(replay)
    assert page.count("tracefix would have said") == 601
    assert page.count("Seems to have solved it") == 600
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_a_replay_with_nothing_to_show_says_so():
    assert "There were no issues to replay" in words(Replay("empty.jsonl"))
    text = words(Replay("x.jsonl", issues=3, skipped=1, months={"2024-01": Month(3)}))
    assert "answered none of 3 issues" in text
    assert "Skipped: 1 damaged line" in text


def test_a_source_without_replies_is_not_taken_for_silence():
    unknown = words(Replay("x", issues=1, answered=[replace(answered(1, replies=None), opened_at=None)]))
    assert "does not include replies" in unknown
    assert "Nobody replied" not in unknown
    assert "Nobody replied" in words(Replay("x", issues=1, answered=[answered(1)]))
    assert waits([answered(1), answered(2, replies=(Reply("", None, "undated"),))]) is None


def test_the_median_wait_is_of_the_issues_that_got_a_reply():
    threads = [(reply(0.5),), (reply(2), reply(30, solves=True)), (reply(4),), (reply(400),), (), None]
    found = waits([answered(n, replies=replies) for n, replies in enumerate(threads)])
    assert (found.median, found.median_to_solution) == (timedelta(hours=3), timedelta(hours=30))
    assert [count for _, count in found.spread] == [1, 2, 0, 1, 1]


def test_empty_months_are_kept():
    columns = timeline({"2024-02": Month(5, 1), "2023-11": Month(2)}).columns
    assert [(c.name, c.counts.issues) for c in columns] == [
        ("Nov 2023", 2),
        ("Dec 2023", 0),
        ("Jan 2024", 0),
        ("Feb 2024", 5),
    ]


@pytest.mark.parametrize("first", ["1970-01", "0001-01"])
def test_a_stray_date_turns_months_into_years(first):
    chart = timeline({first: Month(1), "2024-01": Month(2, 1), "2024-06": Month(3, 1)})
    assert (chart.unit, chart.columns[-1].counts) == ("year", Month(5, 2))


@pytest.mark.parametrize(("source", "argument"), [("it's $(my) file.jsonl",) * 2, ("-x.jsonl", "./-x.jsonl")])
def test_the_draft_command_survives_a_shell(source, argument):
    page = replay_page(Replay(source, clusters=[Cluster("ab12", "acme/maze", "KeyError", (mention(1),))]))
    command = html.unescape(re.search(r"<code>(tracefix signatures draft.*)</code>", page)[1])
    assert shlex.split(command) == ["tracefix", "signatures", "draft", argument, "--cluster", "ab12"]


def test_the_page_can_be_saved_whatever_an_export_holds():
    assert "a\ufffd\ufffd\ufffdb".encode() in replay_page(replay_of("a\ud83d\x00\u202eb")).encode()


def test_the_footer_is_small_and_other_html_is_dropped():
    assert '<div class="small"><p>This is an automatic answer' in markdown(COMMENT)
    assert "&lt;sub&gt;x&lt;/sub&gt;" in markdown("```\n\n<sub>x</sub>\n```")
    rendered = markdown("<b>a</b> ![b](https://example.org/i) [c](/admin) [d](javascript:x) [e](https://example.org)")
    assert re.findall(r"<\w[^>]*>", rendered) == ["<p>", '<a href="https://example.org">']


@pytest.mark.parametrize("url", ["", "javascript:alert(1)//https://x", "data:text/html,x", "//x.org", " https://x"])
def test_only_web_addresses_become_links(url):
    assert not is_web_address(url)


def test_rounding_does_not_mislead():
    assert [share(n, 10_000) for n in (0, 1, 420, 9_999, 12_000)] == ["0%", "<0.1%", "4.2%", "99%", "100%"]
    spans = [duration(timedelta(minutes=n)) for n in (0, 1, 90, 1500, 6000)]
    assert spans == ["under a minute", "1 minute", "90 minutes", "25 hours", "4 days"]


async def opened_report(browser, folder, issues, config, signature, width=320):
    trial = Trial(folder, issues, config, signature)
    tracefix("replay", trial.export, *trial.options, "--html", folder / "report.html")
    page = await phone(browser)
    await page.set_viewport_size({"width": width, "height": 640})
    await page.goto((folder / "report.html").as_uri())
    return page


@pytest.mark.parametrize("width", [320, 1280])
async def test_a_maintainer_reads_what_an_install_would_do(browser, tmp_path, width):
    issues = [*opened(UNKNOWN, UNKNOWN, "It stops.\n\nSegmentation fault (core dumped)", BAD_LEVEL), closed(5, 400)]
    config = "{answers: {review: all}, labels: {rules: [{label: plots, when: {text: plot}}]}}"
    signature = OWN_SIGNATURE.replace("https://example.org/plots", THREADS + "1")
    page = await opened_report(browser, tmp_path, issues, config, signature, width)

    summary = await page.inner_text("#summary")
    for said in ("answered 2 of 5", "1 of the 2 answers with a fix is on a thread", "2 answers would wait for review"):
        assert said in summary
    assert "Locked 0 Backlog, left alone 1" in " ".join((await page.inner_text("#effects")).split())
    headings = await page.locator("#answers .answer > summary").all_inner_texts()
    assert [("cited by" in each, "held for review" in each) for each in headings] == [(False, True), (True, True)]

    await page.get_by_role("link", name="1 issue would get a suggestion").click()
    await page.click("#suggestions .group > summary")
    assert "because this symptom has many causes" in await page.inner_text("#suggestions")
    assert "#3" not in await page.text_content("#answers")

    await page.get_by_role("heading", name="plots", exact=True).click()
    assert await page.locator("#rules a:visible").all_inner_texts() == ["#2", "#1"]
    await page.get_by_role("heading", name="No signature, and seen once").click()
    assert "LevelFormatError" in await page.inner_text("#no-fix")
    assert await faults(page) == []


async def test_a_signature_that_is_ruled_out_is_named_with_the_reason(browser, tmp_path):
    signature = LEVEL_SIGNATURE + "unless: {frames: levels.py}"
    page = await opened_report(browser, tmp_path, opened(BAD_LEVEL, BAD_LEVEL), "related: {enabled: false}", signature)
    await page.get_by_role("heading", name="which the report rules out").click()
    assert (await page.inner_text("#no-fix")).count("newer-level: it does not apply, since the traceback") == 2
    assert await page.locator("#unanswered .cluster").count() == 0


async def test_a_suggestion_without_an_error_is_not_among_the_errors(browser, tmp_path):
    signature = LEVEL_SIGNATURE + "confidence: suggestion"
    page = await opened_report(browser, tmp_path, opened(BAD_LEVEL, IN_WORDS_ALONE), "", signature)
    assert "leaves out 1 issue with no error" in await page.inner_text("#suggestions")
    await page.get_by_role("heading", name="which is only suggested").click()
    assert await page.locator("#no-fix a:visible").all_inner_texts() == ["#1"]


async def test_the_report_says_what_the_stale_rule_and_needs_info_would_do(browser, tmp_path):
    config = "{stale: {enabled: true, rule: inactivity, close_after: 9}, needs_info: {required: python}}"
    page = await opened_report(browser, tmp_path, [*opened(UNKNOWN), {"number": 2, "title": "Undated"}], config, "")
    effects = " ".join((await page.inner_text("#effects")).split())
    for said in ("Warned as stale 1", "closed 9 days later", "lack of dates: 1 issue", "ask for missing facts 1"):
        assert said in effects
    assert await faults(page) == []


async def test_hostile_text_stays_text_among_suggestions_labels_and_errors(browser, outside, tmp_path):
    text, page = hostile(outside.address), await phone(browser, bypass_csp=True)
    replay, issue = replay_of(text), mention(3, text)
    replay.settings, replay.by_rule, replay.other_actions = text, {text: [(text, issue)]}, Counter([text])
    replay.suggested = [replace(replay.answered[0], reason=text, cited_by=(text,))]
    replay.no_fix = [NoFix(text, issue, text, "ruled-out", text, text)]
    await show(page, replay_page(replay), tmp_path)
    assert (await faults(page), outside.asked) == ([], [])
    for section in ("#rules", "#suggestions", "#no-fix"):
        assert "<script>alert(2)</script>" in await page.inner_text(section)
