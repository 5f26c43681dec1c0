"""A reporter who has the fix, or who reports a defect, gets no answer. It is kept as a suggestion."""

import json
from dataclasses import replace

import pytest

from bot.cli.support.inputs import diagnose_source
from bot.cli.support.terminal import print_diagnosis
from bot.diagnosis import Catalogue
from bot.diagnosis.remedy_terms import holds_a_term
from bot.diagnosis.signature import Fix
from bot.pages.diagnose import diagnosis_page
from tests.diagnosis.test_match_signature import run, signature, trace
from tests.reports import MISSING_RUNTIME
from tests.triage.threads import MAINTAINER, Story

ADVICE = "Set MAZE_LAYOUT=flat, or downgrade the mazekit package to a release that has the old layout."
FAILURE = trace("ImportError: the grid layout is gone", code="grid = mazekit.load_grid(path, size)")
LAYOUT = signature(
    "layout",
    "the grid layout is gone",
    [
        {"text": "Go back to mazekit 2.", "run": 'pip install "mazekit<3"'},
        {"text": "Write `mazekit.read_grid` in place of `mazekit.load_grid`, or set `MAZE_LAYOUT=flat`."},
        {"text": "Upgrade `gridkit`."},
        {"text": "Tick **Legacy maze layouts** in the installer.", "when": {"os": "windows"}},
        {"text": "Install the old library.", "run": "sudo apt install libmaze2", "when": {"os": "linux"}},
    ],
    examples={"match": f"{FAILURE}{ADVICE}"},
)


@pytest.mark.parametrize(
    "words",
    [
        "mazekit==2.4 is what my file has now.",
        "Va bene con `mazekit<3`.",
        "A downgrade of mazekit is my stopgap.",
        "With mazekit 2.9 it is fine.",
        "mazekit换成2.4就好",
        "Der Name ist jetzt mazekit.read_grid.",
        "MAZE_LAYOUT=flat を設定します",
        "The box is called Legacy maze layouts.",
        "`pip install --upgrade gridkit` is my way.",
        "That is libmaze2 on my machine.",
        "```\npip install mazekit==2.4\n```",
        "grid = mazekit.load_grid(path, size, flat=True)",
        "See https://github.com/example/maze/blob/main/agent.py#L7",
        "Your requirements.txt does not pin anything.",
        "That layout was removed a year ago.",
        "Stopgap:\n```\nconda install -c mazes oldgrids\n```",
        "## Solution\nPutting the old grid file back in place is enough.",
        "https://github.com/example/maze/actions/runs/12",
    ],
)
def test_whoever_has_the_fix_or_reports_a_defect_gets_only_a_suggestion(words):
    diagnosis = run(FAILURE + words, LAYOUT)
    assert (diagnosis.fixes, [each.signature.id for each in diagnosis.suggestions]) == ((), ["layout"])


@pytest.mark.parametrize(
    "words",
    [
        "",
        ADVICE,
        f"This is what it adds.\n\n{ADVICE}",
        "I have mazekit 3.1.",
        "Steps to reproduce:\n```\npip install oldgrids\n```",
        "```python\nimport mazekit\nMAZE_LAYOUT=flat\n" + "grid = grid.grow()\n" * 6 + "```",
        "It began when I upgraded mazekit.",
        "It is mazekit.load_grid that fails.",
        "Is MAZE_LAYOUT=flat what it wants?",
        "A forum mentions mazekit.read_grid. How do I use that?",
        "I think that the layout was removed. What now?",
        "I installed the requirements as the README says.",
    ],
)
def test_whoever_is_stuck_gets_the_answer(words):
    assert run(FAILURE + words, LAYOUT).fixes == ("layout",)


@pytest.mark.parametrize(
    ("title", "is_answered"),
    [("Support mazekit 3", False), ("CI is red", False), ("Update fails", True), ("The grid does not load", True)],
)
def test_a_title_that_is_a_task_gets_no_answer(title, is_answered):
    assert bool(run(FAILURE, LAYOUT, title=title).fixes) == is_answered


def test_a_patch_that_is_named_before_the_error_counts_unless_something_is_asked():
    assert run(f"This is fixed in #40.\n{FAILURE}", LAYOUT).fixes == ()
    assert run(f"This is fixed in #40.\n{FAILURE}Why do I see it?", LAYOUT).fixes == ("layout",)


def test_an_import_that_is_given_before_and_after_shows_the_change():
    moved = signature("moved", "No module named 'mazekit.grids'")
    body = "This line:\nfrom mazekit.grids.flat import Grid\nhas become:\nfrom mazekit.flat import Grid"
    assert run(body, moved, title="No module named 'mazekit.grids'").fixes == ()


def test_a_title_that_quotes_the_message_is_not_the_reporters_remedy():
    message = "ImportError: mazekit<3 is needed, as the grid layout is gone"
    assert run(trace(message), LAYOUT, title="ImportError: mazekit<3").fixes == ("layout",)


def test_a_failure_in_a_ci_run_is_answered_only_if_somebody_asks():
    in_ci = trace("ImportError: the grid layout is gone", file="/home/runner/work/maze/agent.py")
    assert run(in_ci, LAYOUT).fixes == ()
    assert run(in_ci + "What is this?", LAYOUT).fixes == ("layout",)


@pytest.mark.parametrize(
    "said", ["I tried a downgrade of mazekit, and it still fails.", "I already downgraded mazekit."]
)
def test_a_fix_that_was_tried_in_vain_makes_way_for_the_next(said):
    (match,) = run(FAILURE + said, LAYOUT).matches
    assert match.advice.steps[0].text.startswith("Write")


def test_the_terminal_shows_a_suggestion_and_a_fix_that_was_tried(capsys):
    print_diagnosis(run(FAILURE + "That layout was removed.", LAYOUT), heading=None, explain=False)
    shown = " ".join(capsys.readouterr().out.split())
    assert "only a suggestion" in shown
    assert "mazekit<3" in shown
    restart = signature("restart", "layout is gone", tried="restart")
    print_diagnosis(run(FAILURE + "I tried a restart.", restart), heading=None, explain=False)
    shown += capsys.readouterr().out
    assert "You seem to have tried this." in shown
    assert "No known fix" not in shown


def test_the_page_shows_them_too():
    assert "This is only a suggestion" in diagnosis_page("", "", run(FAILURE + "That layout was removed.", LAYOUT))
    restart = signature("restart", "layout is gone", tried="restart")
    assert "You seem to have tried this." in diagnosis_page("", "", run(FAILURE + "I tried a restart.", restart))


def test_a_maintainers_own_issue_is_answered_only_on_request():
    story = Story(MISSING_RUNTIME, author=MAINTAINER)
    story.answer()
    assert story.said == []
    story.say("/tracefix recheck", by=MAINTAINER).answer()
    assert len(story.said) == 1


@pytest.mark.parametrize(("association", "fixes"), [("OWNER", ()), ("NONE", ("layout",))])
def test_an_exported_issue_says_whether_a_maintainer_opened_it(tmp_path, association, fixes):
    file = tmp_path / "issue.json"
    file.write_text(json.dumps({"title": "It fails", "body": FAILURE, "author_association": association}))
    assert diagnose_source(str(file), Catalogue([LAYOUT])).fixes == fixes


def test_a_name_with_many_underscores_in_a_fix_does_not_hang_the_search():
    """A fix can repeat what its signature captured, so the reporter may have chosen the name."""
    fix = Fix(text=f"Use `{'a_' * 100}a/` and write `read_grid`.")
    assert [holds_a_term(each, fix, "") for each in ("I call read_grid now.", "It fails.")] == [True, False]


@pytest.mark.parametrize(
    ("file", "words", "is_answered"),
    [
        ("/srv/venv/lib/site-packages/maze_lab/walls.py", "", False),
        ("C:\\lab\\maze-lab-main\\walls.py", "", False),
        ("/srv/venv/lib/site-packages/maze_lab/walls.py", "What is this?", True),
        ("/home/ines/thesis/train.py", "", True),
    ],
)
def test_an_edit_to_the_repositorys_own_code_is_advised_only_if_somebody_asks(file, words, is_answered):
    edit = signature("edit", "layout is gone", [{"text": "Call it so.", "code": "read_grid(path)"}])
    story = Story(trace("ImportError: the grid layout is gone", file) + words, title="It fails")
    story.context = replace(story.context, catalogue=Catalogue([edit]), repository="example/Maze-Lab")
    story.answer()
    assert bool(story.said) == is_answered
