"""What /admin says of a running server."""

import asyncio
import time

import pytest

from tests.fake_github.server import Fault
from tests.harness import eventually, signed_headers
from tests.pages.operating import headings, read, with_admin, words
from tests.reports import MISSING_RUNTIME, VC_FIX

pytestmark = pytest.mark.only_on("sqlite", "postgres")
CONFIG = ".github/tracefix.yml"
HEALTHY = "Nothing needs attention"


@pytest.fixture
async def bot(idle_bot):
    return await with_admin(idle_bot)


async def configure(bot, repo, text):
    repo.configure(text)
    await bot.push(repo, CONFIG)
    await bot.settled()


async def test_jobs_that_are_being_retried_come_first_until_they_succeed(bot, github, repo):
    healthy = github.interfere
    github.fail("/timeline", *[Fault(503)] * 1000)
    for title in ("First", "Second"):
        await bot.deliver(repo.open(MISSING_RUNTIME, title))
    await eventually(lambda: len(bot.sql("SELECT 1 FROM jobs WHERE last_error != ''")) == 2)
    page = await read(bot)
    assert headings(page)[:2] == ["1 thing needs attention", "2 jobs are failing and being retried"]
    assert all(part in words(page) for part in ("GitHub is failing", "#2 Second", "timeline: 503"))
    github.interfere = healthy
    await bot.settled()
    assert headings(await read(bot))[0] == HEALTHY


async def test_a_wrong_webhook_secret_shows_until_a_delivery_is_accepted(bot, repo):
    await bot.handle(issue := repo.open(MISSING_RUNTIME))
    body = bot.payload(issue)
    assert (await bot.post(body, {}), headings(await read(bot))[0]) == (401, HEALTHY)
    unsigned = {name: value for name, value in signed_headers(body).items() if "Signature" not in name}
    for headers, heading in (
        (signed_headers(body, secret="another"), "The last webhook was refused"),
        (unsigned, "The last 2 webhooks were refused"),
    ):
        assert await bot.post(body, headers) == 401
        assert headings(await read(bot))[:2] == ["1 thing needs attention", heading]
    await bot.handle(issue)
    assert headings(await read(bot))[0] == HEALTHY


async def test_a_failure_that_belongs_to_no_repository(bot, github):
    github.fail("GET /app/installations", *[Fault(401, "Bad credentials")] * 3)
    await bot.sweep_now()
    text = words(await read(bot))
    assert all(
        part in text for part in ("1 thing needs attention", "The whole server", "refuses the App’s credentials")
    )


@pytest.mark.parametrize("config", ["lock: {enabld: true}", "dry_run: true\nlock: {enabld: true}"])
async def test_a_config_fault_shows_with_no_job_waiting(bot, repo, config):
    await configure(bot, repo, config)
    page = await read(bot)
    assert headings(page)[:2] == ["1 thing needs attention", "A fault in the config stops tracefix"]
    assert (f"{CONFIG}:" in page, "enabld" in page) == (True, True)
    await configure(bot, repo, "")
    assert headings(await read(bot))[0] == HEALTHY


async def test_a_signature_that_is_left_out(bot, repo):
    repo.files[".github/tracefix/broken.yml"] = "id: broken"
    await configure(bot, repo, "")
    page = await read(bot)
    assert (headings(page)[1], "broken.yml" in page) == ("Part of the settings is not used as written", True)


async def test_a_github_that_hangs_does_not_hang_the_page(bot, github, repo):
    await configure(bot, repo, "")
    await bot.push(repo, CONFIG)
    github.fail("/contents/", *[Fault(delay=10)] * 100)
    assert "The config could not be checked just now" in headings(await read(bot))


async def test_a_reload_asks_github_nothing_until_a_push_or_some_minutes(bot, github, repo):
    await bot.handle(repo.open(MISSING_RUNTIME))
    await read(bot)
    await asyncio.sleep(120)
    github.calls.clear()
    assert (headings(await read(bot))[0], github.calls) == (HEALTHY, [])
    await configure(bot, repo, "dry_run: true")
    assert "Dry run" in await read(bot)
    repo.configure("lock: {enabld: true}")  # This push is never delivered.
    await asyncio.sleep(301)
    assert "enabld" in await read(bot)


@pytest.mark.parametrize("trouble", ["status page", "App is suspended", "enabld"])
async def test_what_troubles_many_repositories_is_said_once(bot, github, trouble):
    shared, *_ = (github.repository(f"acme/{name}") for name in (".github", "one", "two"))
    await bot.sweep_now()
    if trouble == "status page":
        github.fail("/contents/", *[Fault(503)] * 100)
    elif trouble == "App is suspended":
        github.suspended.add(shared.installation)
    else:
        shared.configure("lock: {enabld: true}")
    page = await read(bot)
    assert (headings(page)[0], page.count('href="#attention"')) == ("1 thing needs attention", 3)
    assert ("and 2 other repositories" in page, trouble in page) == (True, True)


async def test_a_sweep_that_is_paced_is_no_trouble(bot, repo):
    for _ in range(45):
        repo.closed(days=40)
    await configure(bot, repo, "")
    bot.sql("UPDATE jobs SET run_at = 0")
    await eventually(lambda: bot.sql("SELECT 1 FROM jobs WHERE is_held"))
    assert headings(await read(bot))[0] == HEALTHY


async def test_a_job_that_was_retried_by_hand_is_queued_and_then_overdue(bot, github, repo):
    github.fail("POST .*/comments", *[Fault(403, "Resource not accessible by integration")] * 3)
    await bot.handle(repo.open(MISSING_RUNTIME))
    assert headings(await read(bot))[1] == "1 job failed and was given up on"
    bot.sql("INSERT INTO installations (id) VALUES (?) ON CONFLICT DO NOTHING", repo.installation)
    bot.sql("UPDATE installations SET paused_until = ?", time.time() + 3000)  # So the worker leaves the job alone.
    assert (await bot.run("jobs", "retry")).status == 0
    assert headings(await read(bot))[0] == HEALTHY
    await asyncio.sleep(601)
    assert headings(await read(bot))[1] == "1 job is overdue"


async def test_a_dry_run_is_shown_once_and_changes_nothing_later(bot, github, repo):
    await configure(bot, repo, "dry_run: true")
    issue, quiet = repo.open(MISSING_RUNTIME), repo.closed(days=400, title="Long settled")
    await configure(bot, repo, "dry_run: true\nlock: {backlog: true}")
    for _ in range(2):
        await bot.handle(issue)
        await bot.sweep_now()
    text = words(await read(bot))
    assert (text.count(f"post the answer: {VC_FIX}"), text.count(f"#{quiet.number} Long settled lock")) == (1, 1)
    assert ("None has been offered" in text, github.writes) == (True, [])

    await configure(bot, repo, "")
    await bot.handle(issue)
    assert len(issue.bot_comments) == 1
    bot.sql("UPDATE audit_log SET at = at - 31 * 86400")
    await bot.sweep_now()
    assert "dry run" not in await read(bot)


async def test_a_dry_run_in_review_mode(bot, repo):
    await configure(bot, repo, "dry_run: true\nanswers: {review: all}")
    await bot.handle(repo.open(MISSING_RUNTIME))
    assert f"list the answer for review: {VC_FIX}" in await read(bot)


@pytest.mark.parametrize("is_indexed", [True, False])
async def test_titles_are_shown_without_secrets_and_stored_only_in_the_index(bot, repo, is_indexed):
    await configure(bot, repo, f"related: {{enabled: {is_indexed}}}")
    secret = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"
    await bot.handle(repo.open(MISSING_RUNTIME, f"<b>Zebra</b> {secret}"))
    page = await read(bot)
    assert f'/{repo.name}/issues/1">#1 <bdi>&lt;b&gt;Zebra' in page
    assert secret not in page
    stored = {table: "Zebra" in str(bot.sql(f"SELECT * FROM {table}")) for table in ("history", "audit_log")}
    assert stored == {"history": is_indexed, "audit_log": False}
