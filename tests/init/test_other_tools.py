import pytest

from bot.config import CONFIG_PATH, parse_config
from tests.config.importing.configs import LOCK, NO_RESPONSE, STALE, WORKFLOW, imported, sample, step, workflow
from tests.init.clones import init

TOOLS = {STALE: sample("stale-app"), WORKFLOW: sample("lock-threads")}


def test_with_no_tool_it_says_that_it_will_lock(tmp_path):
    config, output = init(tmp_path)
    assert (config.lock.enabled, config.lock.dry_run, config.lock.backlog) == (True, False, False)
    assert not config.stale.enabled
    assert "Lock closed issues after 30 quiet days" in output


@pytest.mark.parametrize("files", [TOOLS, {NO_RESPONSE: sample("no-response")}, {WORKFLOW: sample("actions-stale")}])
def test_deleting_dry_run_gives_what_the_import_gives(tmp_path, files):
    _, output = init(tmp_path, files)
    live = parse_config((tmp_path / CONFIG_PATH).read_text().replace("  dry_run: true\n", ""))
    old = imported(files)
    assert (live.stale, live.lock, live.needs_info) == (old.config.stale, old.config.lock, old.config.needs_info)
    assert all(f"Remove {removal}." in output for removal in old.removals)
    assert all(note in output for note in old.notes.splitlines())


@pytest.mark.parametrize("files", [{STALE: "", LOCK: ""}, {NO_RESPONSE: ""}])
async def test_nothing_is_written_to_the_threads_of_a_tool_that_still_runs(idle_bot, repo, tmp_path, files):
    init(tmp_path / "clone", files)
    repo.configure((tmp_path / "clone" / CONFIG_PATH).read_text())
    closed, quiet = repo.closed(days=400), repo.open("It is slow.")
    quiet.label("more-information-needed")
    quiet.comment("Which version is it?", "a-maintainer")
    quiet.age(100)
    await idle_bot.start()
    await idle_bot.settled()
    await idle_bot.say(quiet, "It is Python 3.11.2, on Linux.")
    assert (closed.locked, quiet.bot_comments, quiet.labels) == (False, [], ["more-information-needed"])


def test_a_repository_that_only_closes_gets_no_locks(tmp_path):
    config, output = init(tmp_path, {STALE: ""})
    assert not config.lock.enabled
    assert "Lock nothing.\n" in output
    assert "Close nothing yet. Once `dry_run` is deleted, mark issues and pull requests as stale after 60" in output


@pytest.mark.parametrize(
    "files",
    [
        {LOCK: "daysUntilLock: soon"},
        {f"{LOCK}/inside": ""},
        workflow(step("someone/lock-issues@v1")),
        workflow(step("someone/no-response@v1")),
        workflow(job="uses: acme/.github/.github/workflows/lock.yml@main"),
        workflow("      - run: gh issue lock 1\n"),
    ],
)
def test_a_tool_that_cannot_be_imported_turns_locking_off(tmp_path, files):
    config, output = init(tmp_path, files)
    assert not config.lock.enabled
    assert "Not imported: .github/" in output


@pytest.mark.parametrize("uses", ["acme/update-lockfile@v1", "acme/stale-branches@v1", "acme/unlock-issues@v1"])
def test_other_chores_are_not_taken_for_such_a_tool(tmp_path, uses):
    assert init(tmp_path, workflow(step(uses)))[0].lock.enabled


def test_one_broken_file_leaves_the_other_imported(tmp_path):
    config, output = init(tmp_path, {LOCK: "daysUntilLock: soon", STALE: "daysUntilStale: 90"})
    assert (config.stale.days, config.lock.enabled) == (90, False)
    assert f"Make sure that {LOCK} does not act on the same threads." in output


def test_an_import_that_may_do_more_than_the_old_tool_says_so_in_the_file(tmp_path):
    init(tmp_path, {STALE: "exemptProjects: true"})
    assert "this may do more than that tool does" in (tmp_path / CONFIG_PATH).read_text()


def test_a_placeholder_of_the_old_tools_is_not_posted(tmp_path):
    config, output = init(tmp_path, {STALE: "markComment: Hello {{who}}\npulls: {markComment: 'Hi {issue-author}'}"})
    assert (config.stale.message, config.stale.pull_requests.message) == ("", "")
    assert "stale.message: the built-in text is used, as {{who}} would be posted as it stands" in output
