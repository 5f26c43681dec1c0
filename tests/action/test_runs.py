import json
from datetime import UTC, datetime

import aiohttp
import cmarkgfm
import pytest

from bot.action import sweep_order
from bot.action.workflow_log import WorkflowLog
from bot.config import parse_config
from bot.github.auth import TokenHolder
from bot.github.repositories import Repository
from bot.jobs.sweep import Survey
from bot.triage.actions import PostComment
from tests.fake_github import MAINTAINER, OTHER_BOT, Fault, days_ago, payloads
from tests.reports import MISSING_RUNTIME, MISSING_RUNTIME_LABELS
from tests.triage.threads import NOW, ago, thread

WORKFLOW = "github-actions[bot]"
TOKEN = "ghs_workflow"


@pytest.fixture
def workflow(idle_bot, repo, tmp_path):
    """Runs one event. The server's variables are there but unusable, and no file may be left."""
    home = tmp_path / "home"
    home.mkdir()
    idle_bot.github.personal_tokens[TOKEN] = WORKFLOW
    event, summary = tmp_path / "event.json", tmp_path / "summary.md"
    idle_bot.variables |= dict.fromkeys(("HOME", "TMPDIR", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(home)) | {
        "GITHUB_TOKEN": TOKEN,
        "GITHUB_REPOSITORY": repo.name,
        "GITHUB_EVENT_PATH": str(event),
        "GITHUB_STEP_SUMMARY": str(summary),
        "GH_PRIVATE_KEY": "not a key",
        "DATABASE_URL": "not a database",
    }

    async def run(name, payload, *arguments):
        event.write_text(json.dumps(payload))
        summary.write_text("")
        idle_bot.variables["GITHUB_EVENT_NAME"] = name
        finished = await idle_bot.run("action", *arguments)
        finished.summary = summary.read_text()
        assert set(tmp_path.rglob("*")) == {home, event, summary}
        return finished

    return run


def event_of(issue, action="opened", **details):
    payload = payloads.delivery(issue, action, "http://127.0.0.1", **details)
    del payload["installation"]
    return payload


def steps(issue):
    return [entry.kind for entry in issue.timeline if entry.by == WORKFLOW]


@pytest.mark.real_process
async def test_a_real_run_answers_and_leaves_no_file_behind(workflow, repo):
    issue = repo.open(MISSING_RUNTIME)
    run = await workflow("issues", event_of(issue))
    assert (run.status, run.err, len(issue.comments), issue.labels) == (0, "", 1, MISSING_RUNTIME_LABELS)


async def test_an_issue_is_rehearsed_answered_and_withdrawn_beside_another_workflow(workflow, github, repo):
    repo.configure("labels: {rules: [{label: dll, when: {message: DLL load failed}}]}")
    issue = repo.open(MISSING_RUNTIME)
    issue.comment("Welcome!", WORKFLOW)
    issue.label("area: docs", WORKFLOW)

    rehearsal = await workflow("issues", event_of(issue), "--dry-run")
    assert (rehearsal.status, rehearsal.err, github.writes) == (0, "", [])

    assert (await workflow("issues", event_of(issue))).status == 0
    assert issue.labels == ["area: docs", *MISSING_RUNTIME_LABELS, "dll"]
    assert issue.comments[1].body.partition("\n")[2] in rehearsal.summary

    issue.label("triage", WORKFLOW)
    issue.edit("The plot stays empty.")
    github.fail("DELETE .*/labels/", Fault())
    edit = event_of(issue, "edited", changes={"body": {"from": MISSING_RUNTIME}})
    assert (await workflow("issues", edit)).status == 0
    assert (issue.labels, len(issue.comments)) == (["area: docs", "triage"], 2)


async def test_ignored_events_and_unusable_input_cost_no_request(workflow, github, repo):
    issue, pull_request = repo.open(MISSING_RUNTIME), repo.open(MISSING_RUNTIME, is_pull_request=True)
    runs = [
        ("issues", event_of(issue, "edited", sender=OTHER_BOT), 0),
        ("issues", event_of(issue, changes={"old_issue": {"number": 3}}), 0),
        ("issue_comment", event_of(pull_request, "created"), 0),
        ("issues", {"action": "opened"}, 2),
    ]
    assert [(await workflow(name, payload)).status for name, payload, _ in runs] == [status for *_, status in runs]
    assert github.calls == []


async def test_an_invalid_config_is_annotated_and_stops_everything(workflow, github, repo):
    repo.configure('lock: {days: 30}\n"x\\n::add-mask::y ##[error]z": 1')
    run = await workflow("issues", event_of(repo.open(MISSING_RUNTIME)))
    assert (run.status, github.writes) == (1, [])
    commands = [line for line in run.out.splitlines() if line.startswith("::") or "##[" in line]
    assert [line.split("::")[1] for line in commands] == ["error file=.github/tracefix.yml,line=2"]
    assert "tracefix.yml:2" in run.summary


async def test_sweeps_stop_at_the_budget_with_no_notice_unlocked_and_go_on_next_time(workflow, github, repo):
    repo.configure("lock: {days: 30}")
    due, backlog = [repo.closed(days=40) for _ in range(2)], repo.closed(days=400)
    github.quota = 1000

    def spend_the_rest_at_a_notice(call):
        if call.method == "POST":
            github.spent[None] = 600

    github.interfere = spend_the_rest_at_a_notice
    first = await workflow("schedule", {"schedule": "23 * * * *"})
    assert (first.status, first.err) == (0, "")
    assert "1 left for the next sweep" in first.summary
    assert sorted(map(steps, due)) == [[], ["commented", "locked"]]

    github.spent.clear()
    assert (await workflow("workflow_dispatch", {"repository": payloads.repository(repo)})).status == 0
    assert list(map(steps, [*due, backlog])) == [["commented", "locked"]] * 2 + [[]]


async def test_a_notice_that_lands_late_is_not_left_doubled_even_when_the_budget_ends(workflow, github, repo):
    issue = repo.closed(days=40)
    github.interfere = lambda call: github.spent.update({None: 3000 if call.method == "POST" else 0})
    github.fail("POST .*/comments", Fault(lands=15))
    assert (await workflow("schedule", {})).status == 0
    assert (steps(issue), len(github.matching("POST .*/comments"))) == (["commented", "locked"], 2)


async def test_a_stale_thread_is_closed_and_reopened_with_no_log(workflow, repo):
    repo.configure("stale: {enabled: true}")
    issue = repo.open("It fails.", at=days_ago(20))
    issue.comment("Which version is that?", MAINTAINER, days_ago(20))
    issue.label("needs-info", MAINTAINER, days_ago(20))
    for days in (15, 0):
        await workflow("schedule", {})
        issue.age(days)
    assert steps(issue) == ["commented", "labeled", "commented", "closed"]
    await workflow("issue_comment", event_of(issue, "created", comment=payloads.comment(issue.comment("Here."))))
    assert (issue.closed_at, issue.labels) == (None, [])


async def test_a_listing_too_long_for_one_run_is_covered_over_many(github, repo, monkeypatch):
    monkeypatch.setattr(sweep_order, "_PAGES_IN_A_STRETCH", 2)
    github.personal_tokens[TOKEN], github.page_size = WORKFLOW, 2
    numbers, seen = {repo.closed(days).number for days in range(55, 5, -5)}, set()
    async with aiohttp.ClientSession() as session:
        listing = (TokenHolder(session, github.url, TOKEN).client(0), Repository(repo.id, repo.name), WORKFLOW)
        for _ in range(200):
            rows, is_whole = await sweep_order.list_candidates(*listing, parse_config(""), datetime.now(UTC))
            assert not is_whole
            if (seen := seen | rows.keys()) == numbers:
                break
    assert seen == numbers


def test_threads_that_are_never_due_do_not_keep_the_others_from_their_turn():
    rows = {number: thread(closed_at=ago(40), updated_at=ago(40 if number < 5 else 1)) for number in range(1, 50)}
    survey = Survey(tuple(rows), backlog=(99,), locks_backlog=True)
    orders = [sweep_order.in_sweep_order(survey, rows, parse_config(""), NOW) for _ in range(1500)]
    assert {order[0] for order in orders} == {1, 2, 3, 4}
    assert {number for order in orders for number in order[:3]} == {*rows, 99}


def test_untrusted_text_is_inert_in_the_log_and_the_summary(tmp_path, capsys):
    text = "a\r::error::b\n````\n</pre><img src=x>\n# c ##[group]d @kit \ud800"
    workflow_log = WorkflowLog()
    workflow_log.action("acme/agents", 1, PostComment("answer", f"<!-- marker -->\n{text}", (text,), dry_run=True))
    for _ in range(20):
        workflow_log.action("acme/agents", 2, PostComment("answer", "\n" + "é" * 60_000, dry_run=True))
    workflow_log.write_summary(str(tmp_path / "summary"))
    assert all(line.startswith("tracefix: ") and "##[" not in line for line in capsys.readouterr().out.splitlines())
    summary = (tmp_path / "summary").read_bytes()
    html = cmarkgfm.markdown_to_html(summary.decode())
    assert (html.count("&lt;img src=x&gt;"), "<h1" in html, "HTML omitted" in html) == (2, False, False)
    assert len(summary) < 1024 * 1024


async def test_a_yaml_config_is_obeyed_and_its_slips_are_annotations(workflow, github, repo):
    repo.files[".github/tracefix.yaml"] = "dry_run: true\nlock: {exempt_labels: pinned, message: 'Bye, {{author}}'}"
    repo.closed(days=40)
    run = await workflow("schedule", {})
    warnings = [line for line in run.out.splitlines() if line.startswith("::warning")]
    assert ("{{author}}" in warnings[0], 'no label "pinned"' in warnings[1]) == (True, True)
    assert (run.status, "would lock" in run.out, github.writes) == (0, True, [])
    repo.configure("")
    run = await workflow("issues", event_of(repo.open(MISSING_RUNTIME)))
    assert (run.status, "::error file=.github/tracefix.yaml" in run.out, github.writes) == (1, True, [])


async def test_attachments_are_fetched_only_by_the_run_for_their_post(workflow, github, repo, clock):
    failing, log = github.uploads.file("", status=502), github.uploads.file(MISSING_RUNTIME)
    issue = repo.open(failing.markdown)
    assert (await workflow("issues", event_of(issue))).status == 0
    clock.skip(60)
    issue.label("bug")
    await workflow("issues", event_of(issue, "labeled"))
    comment = payloads.comment(issue.comment(log.markdown))
    await workflow("issue_comment", event_of(issue, "created", comment=comment))
    assert (len(failing.requests), len(log.requests)) == (1, 1)
    assert "read from the attached file" in issue.comments[-1].body


async def test_the_run_for_a_forms_label_stands_in_for_the_opening(workflow, github, repo):
    issue = repo.open(github.uploads.file(MISSING_RUNTIME).markdown)
    issue.label("bug", by=issue.author)
    await workflow("issues", event_of(issue, "labeled"))
    assert "read from the attached file" in issue.comments[-1].body


async def test_a_run_stops_for_tesseract_only_when_it_has_a_picture_to_read(workflow, idle_bot, github, repo):
    idle_bot.variables["PATH"] = ""
    image = github.uploads.image(b"")
    answered, pictured = repo.open(MISSING_RUNTIME + image.markdown), repo.open(image.markdown)
    assert (await workflow("issues", event_of(answered), "--stop-for-tesseract")).status == 0
    stopped = await workflow("issues", event_of(pictured), "--stop-for-tesseract")
    assert (stopped.status, stopped.summary, steps(pictured)) == (3, "", [])
    assert ((await workflow("issues", event_of(pictured))).status, image.requests) == (0, [])


async def test_a_reply_is_handed_over_and_a_success_closes(workflow, repo):
    async def reply(issue, text, **who):
        await workflow(
            "issue_comment", event_of(issue, "created", comment=payloads.comment(issue.comment(text, **who)))
        )

    repo.configure("answers: {close_when_solved: true}")
    failed, solved = repo.open(MISSING_RUNTIME), repo.open(MISSING_RUNTIME)
    for issue in (failed, solved):
        await workflow("issues", event_of(issue))
    await reply(failed, "That didn't work.")
    assert ("needs-maintainer" in failed.labels, "known-fix" in failed.labels) == (True, False)
    await reply(failed, "Which Python is it?", by=MAINTAINER)
    assert not {"needs-maintainer", "known-fix"} & set(failed.labels)
    await reply(solved, "That worked, thanks!")
    assert solved.closed_at
    await reply(solved, "It is back after a restart.")
    assert (solved.closed_at, "needs-maintainer" in solved.labels) == (None, True)


async def test_a_binding_relabels_and_assigns_once_with_no_log(workflow, repo):
    repo.configure(f"on_label: {{gpu: {{add_labels: confirmed, remove_labels: triage, assign: {MAINTAINER}}}}}")
    issue = repo.open("It is slow.")
    issue.label("triage")
    issue.label("gpu")
    await workflow("issues", event_of(issue, "labeled"))
    assert (issue.labels, issue.assignees) == (["gpu", "confirmed"], (MAINTAINER,))
    issue.unassign(MAINTAINER)
    issue.unlabel("confirmed")
    issue.label("triage")
    await workflow("issues", event_of(issue, "labeled"))
    assert (issue.labels, issue.assignees) == (["gpu", "triage"], ())
