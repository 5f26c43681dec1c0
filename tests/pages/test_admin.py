"""What /admin says of a running server."""

import pytest

from tests.fake_github.server import Fault
from tests.harness import eventually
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
