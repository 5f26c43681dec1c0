"""Labels that reply, relabel and assign, and the answers' footer, through the server and the fake GitHub."""

from tests.fake_github import MAINTAINER
from tests.reports import MISSING_RUNTIME
from tests.review import review_issues

CONFIG = f"""
on_label:
  gpu:
    saved_reply: "Thanks, {{{{author}}}}. @acme/gpu follows this in #12."
    add_labels: confirmed
    remove_labels: triage
    assign: [{MAINTAINER}, an-outsider]
"""
FOOTER = "footer: 'Still stuck, {{author}}? Ask @acme/help in #12.'"


async def test_a_binding_replies_relabels_and_assigns_once(bot, repo):
    repo.configure(CONFIG)
    issue = repo.open("It is slow.")
    issue.label("triage")
    await bot.label(issue, "gpu")
    assert issue.bot_comments[0].endswith("\nThanks, @a-reporter. @acme/gpu follows this in #12.")
    assert (issue.labels, issue.assignees) == (["gpu", "confirmed"], (MAINTAINER,))
    assert len(bot.sql("SELECT 1 FROM audit_log WHERE kind = 'assign'")) == 1
    await bot.say(issue, "Thanks.")
    assert len(bot.github.matching("POST .*/assignees")) == 1

    issue.unassign(MAINTAINER)
    issue.unlabel("confirmed")
    bot.sql("DELETE FROM audit_log")  # The timeline must then be record enough, as it is in a workflow.
    await bot.label(issue, "triage")
    assert (issue.labels, issue.assignees, len(issue.bot_comments)) == (["gpu", "triage"], (), 1)


async def test_the_footer_is_the_maintainers_own_or_none(bot, repo):
    repo.configure(f"answers: {{{FOOTER}}}")
    other = bot.github.repository("other/agents", installation=2)
    other.configure("answers: {footer: false}")
    own, bare = repo.open(MISSING_RUNTIME), other.open(MISSING_RUNTIME)
    for issue in (own, bare):
        await bot.handle(issue, "opened")
    assert own.bot_comments[0].endswith("\n\nStill stuck, @a-reporter? Ask @acme/help in #12.")
    assert bare.bot_comments[0].splitlines()[-1].startswith("Source: ")


async def test_a_footer_notifies_nobody_from_the_review_issue(bot, repo):
    repo.configure(f"answers: {{review: all, {FOOTER}}}")
    await bot.handle(repo.open(MISSING_RUNTIME), "opened")
    bot.skip_waits()
    await bot.settled()
    (dashboard,) = review_issues(repo)
    assert [words in dashboard.body for words in ("Still stuck", "@acme", "@a-reporter", "#12")] == [True] + [False] * 3
