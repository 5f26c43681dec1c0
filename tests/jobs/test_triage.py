"""Commands, label triage and the life cycle, through the server."""

import json

import pytest

from tests.fake_github import BOT, MAINTAINER, REPORTER, Fault, days_ago, payloads
from tests.harness import eventually, signed_headers
from tests.reports import MISSING_RUNTIME, MISSING_RUNTIME_LABELS, SNAPPY_FIX, VC_FIX


@pytest.mark.only_on("sqlite", "postgres")
async def test_commands_need_triage_permission_and_are_carried_out_once(bot, repo):
    repo.roles |= {"a-triager": "triage"}
    issue = repo.open(MISSING_RUNTIME)
    await bot.handle(issue)
    bot.github.calls.clear()
    await bot.say(issue, "/tracefix wrong", by="a-stranger")
    await bot.say(issue, issue.bot_comments[0].replace(VC_FIX, SNAPPY_FIX), by="a-stranger")
    assert (bot.github.writes, issue.labels) == ([], MISSING_RUNTIME_LABELS)

    bot.github.fail("/permission", Fault(), Fault(), Fault())
    bot.github.fail("POST .*/reactions", Fault())
    command = await bot.say(issue, f"/tracefix wrong\n/tracefix fix {SNAPPY_FIX}", by="a-triager")
    withdrawn, chosen = issue.bot_comments
    assert ("withdrawn" in withdrawn, "python-snappy" in chosen, command.reactions) == (True, True, [(BOT, "+1")])
    tallies = map(json.loads, (await bot.run("signatures", "stats", "--json")).out.splitlines())
    assert [(each["id"], each["offered"], each["wrong"]) for each in tallies] == [(VC_FIX, 1, 1), (SNAPPY_FIX, 1, 0)]

    issue.timeline.remove(issue.comments[-1])
    bot.sql("DELETE FROM audit_log")  # The reaction must then be record enough.
    await bot.handle(issue, "edited")
    assert len(issue.bot_comments) == 1


async def test_a_refused_reaction_holds_nothing_up(bot, repo):
    issue = repo.open("Hello.")
    bot.github.fail("POST .*/reactions", Fault(422, "Validation Failed"))
    await bot.say(issue, "/tracefix help", by=MAINTAINER)
    await bot.say(issue, "Thanks.")
    assert (len(issue.bot_comments), len(bot.github.matching("POST .*/reactions"))) == (1, 1)


async def test_needs_info_within_one_second(bot, repo):
    """GitHub's times cannot tell these apart; the timeline's order and the deliveries must."""
    repo.configure("needs_info: {facts: [os]}")
    issue = repo.open("It hangs on Windows 11.")
    issue.comment("Help!")
    issue.edit("It hangs on Windows 10.")
    early_edit = bot.payload(issue, "edited")
    await bot.label(issue, "needs-info")
    await bot.post(early_edit, signed_headers(early_edit))
    issue.edit("It `hangs` on Windows 10.")
    await bot.handle(issue, "edited", sender=MAINTAINER)
    assert (issue.labels, issue.bot_comments) == (["needs-info"], [])
    await bot.handle(issue, "edited", sender=REPORTER)
    assert issue.labels == []


async def test_a_binding_waits_for_a_timeline_that_lags(bot, repo):
    repo.configure("on_label: {duplicate: {reply: See the other thread., close: duplicate, lock: true}}")
    issue = repo.open("Hello.")
    issue.label("duplicate")
    labelling = issue.timeline.pop()
    await bot.deliver(issue, "labeled", sender=MAINTAINER)
    await eventually(
        lambda: bot.github.matching("/timeline") and bot.sql("SELECT 1 FROM jobs WHERE number > 0 AND attempts = 0")
    )
    issue.timeline.append(labelling)
    bot.skip_waits()
    await bot.settled()
    assert (len(issue.bot_comments), issue.state_reason, issue.lock_reason) == (1, "duplicate", "resolved")


@pytest.mark.only_on("sqlite", "postgres")
async def test_the_life_cycle_and_its_undoing(idle_bot, repo):
    bot = idle_bot
    repo.configure("{stale: {enabled: true, exempt_milestones: true, exempt_upvotes: 2}, lock: {reason: none}}")
    silent, replying = repo.open("It hangs."), repo.open("It hangs.")
    exempt = [repo.open("", milestone="2.0"), repo.open("", upvotes=2), repo.open("", is_pull_request=True)]
    for issue in repo.issues.values():
        issue.comment("Which version is that?", MAINTAINER)
        issue.label("needs-info")

    async def sweep_after(days):
        for issue in repo.issues.values():
            issue.age(days)
        assert (await bot.run("sweep")).status == 0

    await sweep_after(15)
    assert (silent.labels, silent.closed_at, repo.labels["stale"]["color"]) == (["needs-info", "stale"], None, "cfd3d7")
    await sweep_after(15)
    assert (silent.state_reason, replying.state_reason) == ("not_planned", "not_planned")
    replying.comment("Sorry, I was away. It is 2.1.")
    await sweep_after(31)
    assert (silent.locked, silent.lock_reason, len(silent.bot_comments)) == (True, None, 3)
    assert (replying.closed_at, replying.labels) == (None, [])
    assert [issue.bot_comments for issue in exempt] == [[]] * 3

    theirs = repo.closed(days=1)
    theirs.lock()
    arguments = ("undo", repo.name, "--since", days_ago(40).date().isoformat())
    preview = await bot.run(*arguments, "--dry-run")
    assert ("#1: dry run, would unlock" in preview.out, "to restore: 1" in preview.out, silent.locked) == (True,) * 3
    assert (await bot.run(*arguments)).status == 0
    await sweep_after(100)
    assert (silent.locked, silent.closed_at, silent.labels, theirs.locked) == (False, None, ["needs-info"], True)
    assert (await bot.run("undo", repo.name, "--since", "yesterday")).status == 2


async def test_undo_knows_its_locks_by_the_log_or_the_notice_where_github_hides_who_locked(idle_bot, repo):
    idle_bot.github.hides_who_locked = True
    repo.configure("lock: {backlog: true}")
    logged, announced, locked_again = repo.closed(days=100), repo.closed(days=40), repo.closed(days=40)
    await idle_bot.run("sweep")
    idle_bot.sql("DELETE FROM audit_log WHERE number = ?", announced.number)
    locked_again.unlock()
    locked_again.lock()
    (theirs := repo.closed(days=1)).lock()
    assert (logged.comments, logged.locked, announced.locked) == ([], True, True)
    await idle_bot.run("undo", repo.name, "--since", days_ago(2).date().isoformat())
    assert [issue.locked for issue in (logged, announced, locked_again, theirs)] == [False, False, True, True]


async def test_locking_is_left_to_another_tool_until_there_is_a_config(idle_bot):
    github = idle_bot.github
    step = "jobs:\n  a:\n    steps:\n      {}- uses: dessant/lock-threads@v5\n"
    files = [
        {".github/lock.yml": ""},
        {".github/workflows/tidy.yaml": step.format("")},
        {".github/workflows/lock.yml": step.format("# ")},
        {".github/lock.yml": "", ".github/tracefix.yml": ""},
    ]
    issues = [github.repository(f"owner{n}/agents", installation=n + 1).closed(days=40) for n in range(len(files))]
    for issue, its_files in zip(issues, files, strict=True):
        issue.repository.files |= its_files
    sweep = await idle_bot.run("sweep")
    assert [issue.locked for issue in issues] == [False, False, True, True]
    assert "locking is left to owner1/agents/.github/workflows/tidy.yaml" in sweep.out


async def test_an_edit_of_a_comment_by_its_reporter_is_a_reply(bot, repo):
    issue = repo.open("It hangs.")
    comment = issue.comment("On Windows.", at=days_ago(1))
    await bot.label(issue, "needs-info")
    comment.body, comment.edited_at = "On Windows 11, with Python 3.10.", days_ago()
    await bot.handle(issue, "edited", event="issue_comment", comment=payloads.comment(comment))
    assert issue.labels == []
