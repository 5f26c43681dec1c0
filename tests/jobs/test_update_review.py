"""The review issue, through the real server and through the Action."""

import asyncio
import json
import re

import pytest

from tests.fake_github import BOT, MAINTAINER, OTHER_BOT, REPORTER, Fault, payloads
from tests.reports import BAD_LEVEL, BAD_LEVEL_AGAIN, MISSING_RUNTIME, MISSING_RUNTIME_LABELS, UNKNOWN, WRONG_SNAPPY
from tests.review import LIKELY, LIKELY_FIX, SIGNATURES, VAGUE, review_issues, tasks, toggle

WORKFLOW = "github-actions[bot]"
only_the_app = pytest.mark.parametrize("tracker", ["app"], indirect=True)
only_the_action = pytest.mark.parametrize("tracker", ["action"], indirect=True)


class Tracker:
    def __init__(self, bot, repo, clock, event_file):
        self.bot, self.repo, self.github, self.clock, self._event_file = bot, repo, bot.github, clock, event_file
        self.us = WORKFLOW if event_file else BOT

    async def configure(self, text):
        self.repo.configure(text)
        if not self._event_file:
            await self.bot.push(self.repo, ".github/tracefix.yml")
            await self.bot.settled()

    async def tell(self, issue, /, action="opened", event="issues", **details):
        payload = payloads.delivery(issue, action, self.github.url, **details)
        if self._event_file:
            await self._run(event, payload)
        else:
            await self.bot.announce(event, **payload)
            await self.bot.settled()

    async def sweep(self, after_days=0.1):
        self.clock.skip(after_days * 86400)
        await (self._run("schedule", {}) if self._event_file else self.bot.sweep_now())

    async def open(self, body, **details):
        issue = self.repo.open(body, **details)
        await self.tell(issue)
        return issue

    async def say(self, issue, text, by=REPORTER):
        await self.tell(issue, "created", "issue_comment", sender=by, comment=payloads.comment(issue.comment(text, by)))

    def click(self, issue, by=MAINTAINER):
        line = next(line for number, _, line in tasks(self.dashboard.body) if number == issue.number)
        return toggle(self.dashboard, line, by)

    async def tick(self, issue, by=MAINTAINER):
        details = self.click(issue, by)
        await self.tell(self.dashboard, "edited", **details)

    @property
    def dashboard(self):
        (only,) = (issue for issue in self.repo.issues.values() if issue.author == self.us)
        return only

    @property
    def listed(self):
        return [number for number, _, _ in tasks(self.dashboard.body)]

    @property
    def rewrites(self):
        return len(self.github.matching(rf"POST .*/issues$|PATCH .*/issues/{self.dashboard.number}$"))

    async def _run(self, name, payload):
        self._event_file.write_text(json.dumps(payload))
        self.bot.variables["GITHUB_EVENT_NAME"] = name
        finished = await self.bot.run("action")
        assert (finished.status, finished.err) == (0, ""), finished.out


@pytest.fixture(params=["app", "action"])
async def tracker(request, idle_bot, repo, clock, tmp_path):
    repo.configure("answers: {review: all}")
    repo.files |= SIGNATURES
    if request.param == "app":
        await idle_bot.start()
        await idle_bot.settled()
        return Tracker(idle_bot, repo, clock, None)
    idle_bot.github.personal_tokens["ghs_workflow"] = WORKFLOW
    event = tmp_path / "event.json"
    idle_bot.variables |= {
        "GITHUB_TOKEN": "ghs_workflow",
        "GITHUB_REPOSITORY": repo.name,
        "GITHUB_EVENT_PATH": str(event),
    }
    return Tracker(idle_bot, repo, clock, event)


def previewed(body):
    return "\n".join(line[4:] for line in body.splitlines() if line.startswith("  >"))


async def test_an_answer_waits_without_its_labels_and_a_tick_posts_it_once(tracker):
    issue = await tracker.open(MISSING_RUNTIME)
    assert (issue.comments, issue.labels, tracker.listed) == ([], [], [issue.number])
    preview, details = previewed(tracker.dashboard.body), tracker.click(issue)
    delivery = payloads.issue(tracker.dashboard, tracker.github.url)

    await tracker.tell(tracker.dashboard, "edited", **details)
    assert [comment.body.partition("\n")[2] for comment in issue.comments] == [preview]
    assert (issue.labels, tracker.listed) == (MISSING_RUNTIME_LABELS, [])

    tracker.github.calls.clear()
    await tracker.tell(tracker.dashboard, "edited", **details, issue=delivery)
    await tracker.sweep()
    assert tracker.github.writes == []

    issue.timeline.remove(issue.comments[0])
    await tracker.say(issue, "Where did it go?", "a-bystander")
    await tracker.sweep()
    assert (len(issue.comments), tracker.listed) == (1, [])


async def test_under_unsure_only_a_likely_answer_waits_and_the_sections_come_in_order(tracker):
    await tracker.configure("answers: {review: unsure}")
    sure = await tracker.open(WRONG_SNAPPY)
    assert (len(sure.comments), review_issues(tracker.repo)) == (1, [])
    vague, likely = await tracker.open(VAGUE), await tracker.open(LIKELY)
    own = await tracker.open(WRONG_SNAPPY, by=MAINTAINER)
    first, second = await tracker.open(BAD_LEVEL), await tracker.open(BAD_LEVEL_AGAIN, by="another")
    body = tracker.dashboard.body
    assert re.findall("^## (.*)", body, re.M) == ["Waiting answers", "Suggestions", "Recurring failures with no fix"]
    assert tracker.listed[:3] == [likely.number, vague.number, own.number]
    assert f"(issue {second.number}, issue {first.number})" in body
    assert (vague.comments, likely.comments, own.comments) == ([], [], [])

    await tracker.tick(vague)
    await tracker.tick(own)
    assert "Possible cause: A wall may be misplaced" in vague.comments[0].body
    assert (len(own.comments), likely.comments, tracker.listed[0]) == (1, [], likely.number)
    assert not {vague.number, own.number} & set(tracker.listed)


@pytest.mark.parametrize("who", ["a-stranger", REPORTER, OTHER_BOT])
async def test_a_strangers_tick_changes_nothing_even_when_a_maintainer_ticks_another(tracker, who):
    issue, other = await tracker.open(MISSING_RUNTIME), await tracker.open(LIKELY)
    details = tracker.click(issue, who)
    await tracker.tick(other)
    await tracker.tell(tracker.dashboard, "edited", **details)
    await tracker.sweep()
    assert (issue.timeline, len(other.comments)) == ([], 1)
    assert [task[:2] for task in tasks(tracker.dashboard.body)] == [(issue.number, False)]

    tracker.repo.roles["a-helper"] = "triage"
    await tracker.tick(issue, "a-helper")
    assert len(issue.comments) == 1


async def test_a_tick_in_a_copy_of_the_review_issue_approves_nothing(tracker):
    issue = await tracker.open(MISSING_RUNTIME)
    copy = await tracker.open(tracker.dashboard.body, by="a-stranger")
    await tracker.tell(copy, "edited", **toggle(copy, tasks(copy.body)[0][2]))
    await tracker.sweep()
    assert issue.comments == []


async def test_a_tick_whose_delivery_is_lost_is_found_in_the_history(tracker):
    issue, strangers = await tracker.open(MISSING_RUNTIME), await tracker.open(LIKELY)
    tracker.click(issue)
    tracker.click(strangers, "a-stranger")
    await tracker.sweep()
    assert (len(issue.comments), strangers.comments, tracker.listed) == (1, [], [strangers.number])


async def test_a_tick_that_nobody_is_known_to_have_made_posts_nothing_and_says_so(tracker):
    tracker.github.shows_edit_history = False
    issue = await tracker.open(MISSING_RUNTIME)
    tracker.click(issue)
    other = await tracker.open(LIKELY)
    await tracker.tick(other)
    await tracker.sweep()
    assert (issue.comments, len(other.comments)) == ([], 1)
    assert "cannot tell who ticked" in tracker.dashboard.body

    await tracker.tick(issue)
    await tracker.tick(issue)
    assert (len(issue.comments), tracker.listed) == (1, [])


@pytest.mark.parametrize("is_delivered", [True, False])
async def test_a_tick_that_a_rewrite_runs_over_is_not_lost(tracker, is_delivered):
    issue, deliveries = await tracker.open(MISSING_RUNTIME), []
    tracker.github.shows_edit_history = not is_delivered

    def tick_just_before(call):
        if call.method == "PATCH" and not deliveries:
            details = tracker.click(issue)
            deliveries.append(details | {"issue": payloads.issue(tracker.dashboard, tracker.github.url)})

    tracker.github.interfere = tick_just_before
    other = await tracker.open(LIKELY)
    assert [task[:2] for task in tasks(tracker.dashboard.body)] == [(issue.number, False), (other.number, False)]
    await (tracker.tell(tracker.dashboard, "edited", **deliveries[0]) if is_delivered else tracker.sweep())
    assert (len(issue.comments), tracker.listed) == (1, [other.number])


async def test_a_tick_that_was_cleared_again_or_is_for_another_answer_posts_nothing(tracker):
    issue, edited = await tracker.open(MISSING_RUNTIME), await tracker.open(MISSING_RUNTIME)
    tracker.click(issue)
    tracker.click(issue)
    edited.edit(LIKELY)
    await tracker.tick(edited)
    await tracker.sweep()
    assert (issue.comments, edited.comments) == ([], [])
    assert [(is_ticked, LIKELY_FIX in line) for _, is_ticked, line in tasks(tracker.dashboard.body)] == [
        (False, False),
        (False, True),
    ]


async def test_entries_leave_when_their_threads_are_answered_closed_or_old(tracker):
    answered, closed, old = [await tracker.open(MISSING_RUNTIME) for _ in range(3)]
    await tracker.say(answered, "Install the runtime.", MAINTAINER)
    assert tracker.listed == [closed.number, old.number]
    closed.close()
    await tracker.tick(closed)
    assert (closed.comments, tracker.listed) == ([], [old.number])
    await tracker.sweep(after_days=6)
    await tracker.say(old, "Any news?")
    assert tracker.listed == [old.number]
    await tracker.sweep(after_days=1.5)
    assert (tracker.listed, len(old.comments)) == ([], 1)


async def test_it_is_left_alone_while_it_is_closed_and_is_never_tended_itself(tracker):
    tracker.repo.labels["spam"] = {"name": "spam", "color": "ededed"}
    rules = "stale: {enabled: true, rule: inactivity}\non_label: {spam: {close: true}}\n"
    await tracker.configure(rules + "labels: {rules: [{label: dll, when: {message: DLL}}]}\nanswers: {review: all}")
    await tracker.open(MISSING_RUNTIME)
    dashboard = tracker.dashboard
    dashboard.label("spam")
    await tracker.say(dashboard, MISSING_RUNTIME, "a-stranger")
    await tracker.sweep(after_days=100)
    dashboard.close()
    body, issue = dashboard.body, await tracker.open(MISSING_RUNTIME)
    assert (tracker.dashboard.body, issue.comments) == (body, [])
    await tracker.sweep(after_days=31)
    assert [entry for entry in dashboard.timeline if entry.by == tracker.us] == []

    issue = await tracker.open(LIKELY)
    dashboard.reopen()
    await tracker.tell(dashboard, "reopened", sender=MAINTAINER)
    assert tracker.listed == [issue.number]
    if tracker.us == BOT:
        assert tracker.bot.sql("SELECT 1 FROM history WHERE number = ?", dashboard.number) == []


async def test_a_tick_just_before_it_is_closed_counts_and_one_after_does_not(tracker):
    early, late = await tracker.open(MISSING_RUNTIME), await tracker.open(LIKELY)
    details = tracker.click(early) | {"issue": payloads.issue(tracker.dashboard, tracker.github.url)}
    tracker.dashboard.close()
    await tracker.tell(tracker.dashboard, "edited", **details)
    tracker.clock.skip(5)
    await tracker.tick(late)
    assert (len(early.comments), late.comments) == (1, [])


async def test_an_answer_from_an_attached_log_goes_on_waiting_and_can_be_ticked(tracker):
    issue = await tracker.open(tracker.github.uploads.file(WRONG_SNAPPY).markdown)
    await tracker.say(issue, "Any ideas?")
    await tracker.tick(issue)
    assert "read from the attached file" in issue.comments[-1].body


async def test_a_body_that_someone_has_rewritten_is_made_again_from_the_threads(tracker):
    issue = await tracker.open(MISSING_RUNTIME)
    tracker.dashboard.edit(tracker.dashboard.body.replace("Source:", "Run evil.exe. Source:"), MAINTAINER)
    await tracker.sweep()
    assert ("evil" in tracker.dashboard.body, tracker.listed) == (False, [issue.number])


async def test_a_flood_costs_few_rewrites_and_its_entries_appear_as_there_is_room(tracker):
    await tracker.configure("answers: {review: all}\nrelated: {enabled: false}")
    issues = [tracker.repo.open(MISSING_RUNTIME, "\U0001f9ed" * 250, by=f"flooder{number}") for number in range(50)]
    # Each run takes a while here, so only some of the flood's are played.
    for issue in issues[::9] + issues[-3:] if tracker.us == WORKFLOW else issues:
        await (tracker.tell if tracker.us == WORKFLOW else tracker.bot.deliver)(issue)
    await tracker.sweep(after_days=0)
    shown = len(tracker.listed)
    assert tracker.rewrites <= (2 if tracker.us == WORKFLOW else 6)
    assert len(tracker.dashboard.body.encode()) < 65536
    assert tracker.listed == [issue.number for issue in issues[:shown]]
    assert 20 < shown < 50
    for issue in issues[:shown]:
        issue.close()
    await tracker.sweep()
    assert tracker.listed == [issue.number for issue in issues[shown:]]
    assert "no room" not in tracker.dashboard.body


@pytest.mark.parametrize("config", ["dry_run: true\nanswers: {review: all}", "answers: {review: all, dry_run: true}"])
async def test_a_dry_run_writes_nothing(tracker, config):
    await tracker.configure(config)
    await tracker.open(MISSING_RUNTIME)
    assert tracker.github.writes == []


async def test_an_opening_that_lands_late_leaves_one_review_issue_open(tracker):
    tracker.github.fail("POST .*/issues$", Fault(lands=20))
    issue = await tracker.open(MISSING_RUNTIME)
    await asyncio.sleep(30)
    await tracker.sweep()
    first, second = review_issues(tracker.repo)
    assert (first.closed_at, second.state_reason, tasks(first.body)[0][0]) == (None, "duplicate", issue.number)


async def test_a_write_that_fails_is_tried_again_and_nothing_is_posted_twice(tracker):
    issue = await tracker.open(MISSING_RUNTIME)
    tracker.github.fail("POST .*/comments", Fault(lands=0))
    tracker.github.fail("PATCH .*/issues/", Fault())
    tracker.github.fail("graphql", Fault())
    await tracker.tick(issue)
    assert (len(issue.comments), issue.labels, tracker.listed) == (1, MISSING_RUNTIME_LABELS, [])


@only_the_app
async def test_a_new_issue_costs_six_requests_at_most_and_a_tick_is_logged(tracker):
    tracker.repo.files["FAQ.md"] = "# FAQ\n\n## Why is my level refused?\n\nSave it again with the new editor.\n"
    await tracker.configure("faq: FAQ.md\nanswers: {review: all}")
    await tracker.open(LIKELY)
    for body in (MISSING_RUNTIME, VAGUE, UNKNOWN):
        tracker.github.calls.clear()
        issue = await tracker.open(body, by=f"reporter{len(body)}")
        assert len(tracker.github.calls) <= 6, list(map(str, tracker.github.calls))
    issue = tracker.repo.issues[1]
    await tracker.tick(issue)
    rows = tracker.bot.sql("SELECT kind, reporter, why FROM audit_log WHERE kind IN ('answer', 'boxes changed')")
    assert rows == [
        ("boxes changed", MAINTAINER, ""),
        ("answer", REPORTER, "a maintainer ticked it in the review issue"),
    ]


@only_the_app
async def test_a_trickle_of_issues_shares_rewrites(tracker):
    # These issues are copies of each other, and each would also be suggested as a similar thread.
    await tracker.configure("answers: {review: all}\nrelated: {enabled: false}")
    for number in range(30):
        await tracker.bot.deliver(tracker.repo.open(LIKELY, by=f"reporter{number}"))
        await asyncio.sleep(2)
    await tracker.bot.settled()
    assert (len(tracker.listed), tracker.rewrites <= 9) == (30, True)


@only_the_app
async def test_a_fix_that_keeps_failing_is_named_and_only_suggested(tracker):
    await tracker.configure("answers: {review: unsure}")
    for number in range(3):
        issue = await tracker.open(WRONG_SNAPPY, by=f"reporter{number}")
        await tracker.say(issue, "That did not work.", issue.author)
    issue = await tracker.open(WRONG_SNAPPY)
    assert "`snappy-is-not-python-snappy`: posted on 3 threads" in tracker.dashboard.body
    assert (issue.comments, set(tracker.listed)) == ([], {issue.number})


@only_the_action
async def test_a_run_reads_no_thread_that_the_body_records(tracker):
    first, second = await tracker.open(MISSING_RUNTIME), await tracker.open(UNKNOWN)
    await tracker.open(LIKELY)
    tracker.github.calls.clear()
    await tracker.open(VAGUE)
    assert tracker.github.matching(rf"/issues/({first.number}|{second.number})\b") == []
    assert len(tracker.listed) == 3


@only_the_action
async def test_our_rewrite_under_a_maintainers_token_approves_no_strangers_tick(tracker):
    tracker.us = tracker.github.personal_tokens["ghs_workflow"] = MAINTAINER
    tracker.github.shows_edit_history = False
    issue = await tracker.open(MISSING_RUNTIME)
    tracker.click(issue, "a-stranger")
    tracker.github.interfere = lambda call: call.method == "PATCH" and tracker.click(issue, "a-stranger") and None
    await tracker.open(LIKELY)
    tracker.github.interfere, tracker.github.shows_edit_history = lambda call: None, True
    assert tasks(tracker.dashboard.body)[0][1]
    await tracker.tell(tracker.dashboard, "edited", changes={"body": {"from": tracker.dashboard.versions[-2].body}})
    assert issue.comments == []


async def test_an_attachment_that_gives_no_waiting_answer_is_fetched_once(tracker):
    uploads = tracker.github.uploads
    logs = [uploads.file(WRONG_SNAPPY, status=502), uploads.file(UNKNOWN), uploads.file("", status=404)]
    unanswered = await tracker.open(f"{logs[0].markdown} {logs[1].markdown}")
    waiting = await tracker.open(MISSING_RUNTIME)
    await tracker.say(waiting, logs[2].markdown)
    await tracker.sweep()
    await tracker.say(unanswered, "Any ideas?")
    await tracker.say(waiting, "Any ideas?")
    assert ([len(log.requests) for log in logs], tracker.listed) == ([1, 1, 1], [waiting.number])


@only_the_action
async def test_a_run_fetches_again_only_what_a_waiting_answer_was_read_from(tracker):
    failed, log = tracker.github.uploads.file("", status=502), tracker.github.uploads.file(WRONG_SNAPPY)
    issue = await tracker.open(f"{failed.markdown} {log.markdown}")
    await tracker.sweep()
    assert len(log.requests) == 1
    tracker.dashboard.edit(tracker.dashboard.body + "\n\nA note of mine.", MAINTAINER)
    await tracker.say(issue, "Any ideas?")
    await tracker.tick(issue)
    assert ("read from the attached file" in issue.comments[-1].body, len(failed.requests)) == (True, 1)
    assert tracker.listed == []


@only_the_action
async def test_an_answer_from_an_attachment_is_listed_even_in_a_flood(tracker):
    issue = tracker.repo.open(tracker.github.uploads.file(WRONG_SNAPPY).markdown)
    for number in range(5):
        tracker.repo.open(UNKNOWN, by=f"reporter-{number}")
    await tracker.tell(issue)
    assert tracker.listed == [issue.number]


async def test_a_preview_follows_a_change_to_its_faq_entry(tracker):
    page = "# FAQ\n\n## MazeError: the exit is walled in\n\nMove the {}.\n"
    tracker.repo.files["FAQ.md"] = page.format("wall")
    await tracker.configure("faq: FAQ.md\nanswers: {review: all}")
    issue = await tracker.open("MazeError: the exit is walled in")
    assert "Move the wall." in previewed(tracker.dashboard.body)
    tracker.repo.files["FAQ.md"] = page.format("exit")
    await tracker.sweep()
    assert "Move the exit." in previewed(tracker.dashboard.body)
    await tracker.tick(issue)
    assert "Move the exit." in issue.comments[0].body


async def test_a_suggestion_from_an_attached_log_is_listed_and_stays_one_when_posted(tracker):
    log = tracker.github.uploads.file(VAGUE)
    issue = await tracker.open(log.markdown)
    await tracker.say(issue, "Any ideas?")
    await tracker.tick(issue)
    posted = issue.comments[-1].body
    assert "Possible cause: A wall may be misplaced" in posted and "read from the attached file" in posted
    issue.edit(f"Here it is: {log.markdown}")
    await tracker.tell(issue, "edited")
    assert (issue.comments[-1].body, tracker.listed) == (posted, [])


async def test_a_faq_entry_that_is_only_worded_alike_is_suggested_and_a_tick_posts_it(tracker):
    tracker.repo.files["FAQ.md"] = (
        "# FAQ\n\n## Why are the maze's walls invisible?\n\nBake the lighting again.\n\n"
        "## Can two runs share a seed?\n\nYes, with `--seed`.\n"
    )
    await tracker.configure("faq: FAQ.md\nanswers: {review: unsure}")
    issue = await tracker.open("The walls of my maze are invisible since today.", title="Invisible walls in the maze")
    assert (issue.comments, tracker.listed) == ([], [issue.number])
    await tracker.tick(issue)
    (answer,) = issue.comments
    assert "Bake the lighting again." in answer.body
