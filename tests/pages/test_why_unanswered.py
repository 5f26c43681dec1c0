"""An operator asks a running server why an issue got no answer."""

import pytest

from bot.server.admin import UnclearQuestion, named_issue
from tests.fake_github.server import Fault
from tests.fake_github.state import MAINTAINER
from tests.harness import eventually
from tests.pages.operating import headings, read, with_admin, words
from tests.reports import MISSING_RUNTIME, UNKNOWN, VC_FIX

TOO_OLD = MISSING_RUNTIME.replace("2.2.0", "1.13.1")
TRIED = f"{MISSING_RUNTIME}\nI already installed the Visual C++ redistributable, and it did not help."
MAZE = """
id: maze-missing
title: The maze is not registered
match: {type: KeyError, message: "'maze'"}
unless: {text: 'level[0-9]+'}
cause: The maze is registered on import.
fixes: [{text: Import the mazes first.}]
"""
HELD_BACK = "The failure is known, but its fix was held back"


@pytest.fixture
async def bot(idle_bot):
    return await with_admin(idle_bot)


async def why(bot, issue):
    page = await read(bot, "/admin/why", issue=f"{issue.repository.name}#{issue.number}")
    return headings(page, "13"), words(page)


@pytest.mark.only_on("sqlite", "postgres")
async def test_the_report_itself_can_be_the_reason(bot, repo):
    for body, reason, detail in (
        ("The agent walks in circles.", "No error was found in it", "shows none"),
        (UNKNOWN, "Its error is unknown", "KeyError: 'maze'"),
        (TOO_OLD, "It looks like a known failure, but the report rules that out", "tensorflow is 1.13.1, not"),
        ("ModuleNotFoundError: No module named 'maze_kit'", "Its error is unknown", "maze_kit"),
        (TRIED, HELD_BACK, "already tried"),
        (f"{MISSING_RUNTIME}\nEdit: solved it, thanks!", HELD_BACK, "says that it is solved"),
        (MISSING_RUNTIME, "It was answered", VC_FIX),
    ):
        await bot.handle(issue := repo.open(body, title=f"Report {len(body)}"))
        reasons, text = await why(bot, issue)
        assert (reasons, bool(issue.bot_comments)) == ([reason], reason == "It was answered")
        assert (detail in text, issue.title in text) == (True, True)


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ("answers: {enabled: false}", "Answers are disabled in this repository"),
        ("answers: {review: all}", "Its answer is waiting for review"),
        ("dry_run: true", "This is a dry run"),
        ("answers: {dry_run: true}", "This is a dry run"),
        (f"signatures: {{disabled: [{VC_FIX}]}}", "Its signature is disabled in this repository"),
        ("signatures: {packs: [rl]}", "Its signature is disabled in this repository"),
    ],
)
async def test_the_config_can_be_the_reason(bot, repo, config, reason):
    repo.configure(config)
    await bot.handle(issue := repo.open(MISSING_RUNTIME))
    assert ((await why(bot, issue))[0], issue.bot_comments) == ([reason], [])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda issue: issue.comment("Looking into it.", MAINTAINER), "A maintainer had replied"),
        (lambda issue: issue.comment("/tracefix ignore", MAINTAINER), "A maintainer told tracefix to ignore it"),
        (lambda issue: issue.close(), "It is closed"),
        (lambda issue: issue.lock(), "It is locked"),
        (lambda issue: issue.age(8), "It is more than 7 days old"),
    ],
)
async def test_the_thread_can_be_the_reason(bot, repo, change, reason):
    change(issue := repo.open(MISSING_RUNTIME))
    await bot.handle(issue)
    assert ((await why(bot, issue))[0], issue.bot_comments) == ([reason], [])


@pytest.mark.parametrize(
    "config",
    ["answers: {review: all, footer: Ask in our forum.}", "answers: {review: all}\ncommands: {enabled: false}"],
)
async def test_an_answer_that_waits_is_shown_with_the_footer_that_it_would_have(bot, repo, config):
    repo.configure(config)
    await bot.handle(issue := repo.open(MISSING_RUNTIME))
    text = (await why(bot, issue))[1]
    assert ("Visual C++" in text, "/tracefix wrong" in text) == (True, False)
    assert ("Ask in our forum." in text) == ("footer" in config)


async def test_an_unless_is_given_in_the_reports_own_words(bot, repo):
    repo.files[".github/tracefix/maze.yml"] = MAZE
    await bot.handle(issue := repo.open(f"I load level42.\n{UNKNOWN}"))
    reasons, text = await why(bot, issue)
    assert reasons == ["It looks like a known failure, but the report rules that out"]
    assert "maze-missing: it does not apply, since the report has “level42”." in text


async def test_a_maintainers_own_issue(bot, repo):
    await bot.handle(issue := repo.open(MISSING_RUNTIME, by=MAINTAINER))
    assert (await why(bot, issue))[0] == ["A maintainer opened it"]


async def test_a_bots_issue_is_not_taken_for_a_missed_delivery(bot, repo):
    issue = repo.open(MISSING_RUNTIME, by="helper[bot]")
    assert (await why(bot, issue))[0] == ["A bot opened it"]


async def test_what_happened_later_does_not_hide_the_first_reason(bot, repo):
    unknown, answered = repo.open(UNKNOWN), repo.open(MISSING_RUNTIME)
    for issue in (unknown, answered):
        await bot.handle(issue)
        issue.comment("Please try again.", MAINTAINER)
        issue.close()
        issue.lock()
    assert (await why(bot, unknown))[0] == ["Its error is unknown", "It is locked"]
    assert (await why(bot, answered))[0] == ["It was answered"]


async def test_an_answer_that_was_withdrawn_or_deleted(bot, repo):
    wrong, deleted = repo.open(MISSING_RUNTIME), repo.open(MISSING_RUNTIME)
    for issue in (wrong, deleted):
        await bot.handle(issue)
    await bot.say(wrong, "/tracefix wrong")
    deleted.timeline.remove(deleted.comments[0])
    assert (await why(bot, wrong))[0] == ["It was answered, and the answer was withdrawn"]
    assert (await why(bot, deleted))[0] == ["Someone deleted its answer"]


async def test_a_known_error_in_a_comment(bot, repo):
    repo.configure("answers: {follow_ups: false}")
    await bot.handle(issue := repo.open("It does not work."))
    await bot.say(issue, MISSING_RUNTIME)
    assert (await why(bot, issue))[0] == ["Only a comment shows the known failure"]


@pytest.mark.only_on("sqlite", "postgres")
async def test_an_issue_that_was_never_delivered_is_left_as_it_is(bot, repo):
    issue = repo.open(MISSING_RUNTIME)
    reasons, text = await why(bot, issue)
    assert (reasons, "Visual C++" in text) == (["It was never delivered"], True)
    assert [bot.sql(f"SELECT 1 FROM {table}") for table in ("audit_log", "looks", "history")] == [[], [], []]
    await bot.handle(issue)
    assert len(issue.bot_comments) == 1


async def test_a_config_that_has_changed_since(bot, repo):
    for config, reason in (
        ("dry_run: true", "It came during a dry run"),
        ("answers: {enabled: false}", "It has an answer’s labels, but no answer"),
        (f"signatures: {{disabled: [{VC_FIX}]}}", "It would be answered now"),
    ):
        repo.configure(config)
        await bot.push(repo, ".github/tracefix.yml")
        await bot.handle(issue := repo.open(MISSING_RUNTIME))
        repo.configure("")
        await bot.push(repo, ".github/tracefix.yml")
        await bot.settled()
        assert (await why(bot, issue))[0] == [reason]


async def test_a_config_fault(bot, repo):
    repo.configure("answers: {enabld: true}")
    await bot.deliver(issue := repo.open(MISSING_RUNTIME))
    await eventually(lambda: len(repo.issues) == 2)
    reasons, text = await why(bot, issue)
    assert (reasons, "enabld" in text) == (["A fault in the config stops tracefix in this repository"], True)


@pytest.mark.only_on("sqlite", "postgres")
async def test_a_job_that_was_given_up_on(bot, github, repo):
    github.fail("POST .*/comments", *[Fault(403, "Resource not accessible by integration")] * 3)
    await bot.handle(issue := repo.open(MISSING_RUNTIME))
    reasons, text = await why(bot, issue)
    assert reasons == ["Its job failed, and was given up on"]
    assert ("a permission is missing" in text, f"jobs retry answer:{repo.id}:1" in text) == (True, True)


async def test_a_failing_job_is_told_of_even_while_github_is_down(bot, github, repo):
    github.fail("/issues/1", *[Fault(503)] * 1000)
    await bot.deliver(issue := repo.open(MISSING_RUNTIME))
    await eventually(lambda: bot.sql("SELECT 1 FROM jobs WHERE last_error != ''"))
    assert (await why(bot, issue))[0] == [
        "Its job is failing, and will be tried again",
        "It could not be read from GitHub just now",
    ]


async def test_what_is_not_there_and_who_may_ask(bot, repo):
    assert headings(await read(bot, "/admin/why", issue=f"{repo.name}#9")) == ["There is no such issue"]
    elsewhere = await read(bot, "/admin/why", issue="acme/other#1")
    assert headings(elsewhere) == ["The App is not installed on this repository"]
    assert "Give the issue’s address" in await read(bot, "/admin/why", 400, issue="yesterday's")
    async with bot.http.get(f"{bot.url}/admin/why?issue=1") as response:
        assert response.status == 401


@pytest.mark.parametrize(
    "typed",
    [
        "12",
        " #12 ",
        "acme/a.b#12",
        "acme/a.b 12",
        "acme/a.b/issues/12",
        "github.com/acme/a.b/issues/12/",
        "https://github.example.org/acme/a.b/issues/12#issuecomment-5",
        "https://github.com/acme/a.b/pull/12/files?w=1",
    ],
)
def test_ways_to_name_an_issue(typed):
    assert named_issue(typed, "", ["acme/a.b"]) == ("acme/a.b", 12)


@pytest.mark.parametrize("typed", ["0", "-1", "1" * 10, "१२", "acme/..#1", "acme/a", "acme/a/discussions/1", "7"])
def test_words_that_name_no_one_issue(typed):
    with pytest.raises(UnclearQuestion):
        named_issue(typed, "", ["acme/a"] if typed != "7" else ["acme/a", "acme/b"])
