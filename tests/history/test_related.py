from dataclasses import replace

import cmarkgfm
import pytest

from bot.diagnosis import bundled_catalogue, diagnose
from bot.history.entry import entry_of
from bot.history.fingerprint import fingerprint_of
from bot.history.resolution import resolved_at, solution_in
from bot.history.terms import terms_of
from bot.report import parse_report
from bot.storage import history
from bot.storage.db.sqlite import scratch_database
from bot.triage.context import Link
from bot.triage.markers import digest
from tests.reports import ADVICE, BAD_LEVEL, BAD_LEVEL_AGAIN, MISSING_RUNTIME, UNKNOWN
from tests.triage.threads import MAINTAINER, NOW, PERSON, STRANGER, Story, ago, comment, thread

LINK = Link(4, "Level", "https://github.com/a/b/issues/4", is_resolved=True, stands_alone=True)


def traceback(function, last_line):
    return f'Traceback (most recent call last):\n  File "lib/{function}.py", line 3, in {function}\n{last_line}\n'


def main_fingerprint(body):
    return fingerprint_of(parse_report("", body))


def test_a_fingerprint_is_blind_to_paths_numbers_and_callers():
    assert main_fingerprint(BAD_LEVEL) == main_fingerprint(BAD_LEVEL_AGAIN)
    assert (
        main_fingerprint(BAD_LEVEL).error
        == "LevelFormatError: Level … has header revision …, which this loader predates"
    )
    assert (
        len({main_fingerprint(f"ImportError: No module named '{name}'").failure for name in ("mazes", "mazes2")}) == 2
    )


def test_better_redaction_changes_what_a_fingerprint_shows_but_not_what_it_matches():
    body = "LoginError: refused robin@163.com with -password hunter2 today"
    assert main_fingerprint(body).error == "LoginError: refused … with -password … today"
    assert main_fingerprint(body).failure == digest(
        "LoginError", *["refused", "robin", "com", "with", "password", "hunter2", "today"]
    )
    assert terms_of(parse_report("", body))["hunter2"]


@pytest.mark.parametrize(
    "body",
    [
        BAD_LEVEL
        + "\nDuring handling of the above exception, another exception occurred:\n\n"
        + traceback("a", "OSError: no"),
        traceback("get", "queue.Empty")
        + "\nDuring handling of the above exception, another exception occurred:\n\n"
        + BAD_LEVEL.partition("\n\n")[2],
        traceback("join", "Exception: -- Process 0 terminated with the following error:")
        + BAD_LEVEL.partition("\n\n")[2],
    ],
)
def test_it_is_that_of_the_real_cause(body):
    assert main_fingerprint(body) == main_fingerprint(BAD_LEVEL)


@pytest.fixture
def index(tmp_path):
    with scratch_database(tmp_path / "index.db") as connection:
        yield connection


def entry(number, body, repository=1, **details):
    issue = thread(body, **{"number": number, "created_at": ago(100 - number)} | details)
    return entry_of(repository, issue, diagnose(parse_report(issue.title, body), bundled_catalogue()))


def linked(index, new, repository=1):
    return [link.number for link in history.links_for(index, repository, new, new.opened_at)]


def test_up_to_three_earlier_threads_resolved_ones_first(index):
    for number, closed_at in ((1, None), (2, NOW), (3, ago(90)), (4, None), (60, ago(30))):
        history.put(index, 1, entry(number, BAD_LEVEL, closed_at=closed_at))
    assert linked(index, entry(50, BAD_LEVEL_AGAIN)) == [3, 1, 2]
    assert linked(index, entry(50, BAD_LEVEL_AGAIN, repository=2), repository=2) == []


@pytest.mark.parametrize("last_line", ["AssertionError", "IndexError: list index out of range", "KeyError: 0"])
def test_a_generic_error_needs_its_frames(index, last_line):
    history.put(index, 1, entry(1, traceback("shuffle", last_line)))
    assert linked(index, entry(2, traceback("shuffle", last_line))) == [1]
    assert linked(index, entry(2, traceback("export", last_line))) == linked(index, entry(2, last_line)) == []


def test_the_further_apart_the_more_alike_they_must_be(index):
    history.put(
        index, 1, entry(1, BAD_LEVEL + "I use the editor's brush to paint walls, doors and lava.", created_at=ago(900))
    )
    own_words = "Our cluster runs nightly sweeps over seeds, and since Tuesday every worker aborts.\n"
    assert linked(index, entry(50, own_words + BAD_LEVEL_AGAIN, title="Nightly sweeps abort")) == [1]
    assert linked(index, entry(5000, own_words + BAD_LEVEL_AGAIN, title="Nightly sweeps abort", created_at=NOW)) == []
    assert sure_and_suggested(index, entry(5000, BAD_LEVEL, created_at=NOW)) == ([], [(1, False)])
    history.put(index, 1, entry(1, BAD_LEVEL, created_at=ago(900)))
    assert linked(index, entry(5000, BAD_LEVEL, created_at=NOW)) == [1]


def test_changing_and_removing_leave_nothing_behind(index):
    history.put(index, 1, entry(1, BAD_LEVEL))
    history.put(index, 1, entry(1, UNKNOWN))
    assert (linked(index, entry(2, BAD_LEVEL)), linked(index, entry(2, UNKNOWN))) == ([], [1])
    history.remove(index, 1, [1])
    index.exec_driver_sql("CREATE VIRTUAL TABLE words USING fts5vocab(history_search, row)")
    assert [index.exec_driver_sql(f"SELECT * FROM {name}").all() for name in ("words", "term_counts")] == [[], []]


@pytest.mark.parametrize(
    ("replies", "solving"),
    [
        ([(MAINTAINER, ADVICE), (STRANGER, "Same here, please update."), (PERSON, "Thanks, that fixed it!")], 0),
        ([(MAINTAINER, ADVICE), (PERSON, "That did not work."), (PERSON, "I solved it by saving the level again.")], 2),
        ([(MAINTAINER, "This is fixed in v2.1.")], 0),
        ([(MAINTAINER, ADVICE), (PERSON, "It worked before the update.")], None),
        ([(MAINTAINER, ADVICE), (STRANGER, "That worked."), (PERSON, "> That worked.\n\nIs it fixed in v2.1?")], None),
    ],
)
def test_the_reply_that_solved_it(replies, solving):
    solution = solution_in(thread(comments=tuple(comment(text, by, number=n) for n, (by, text) in enumerate(replies))))
    assert (solution and solution.reply.id) == solving


def test_a_thread_that_was_given_up_is_not_resolved():
    given_up = [
        {"state_reason": "not_planned"},
        {"labels": ("Stale",)},
        {"comments": (comment("Closed for inactivity."),)},
    ]
    assert [bool(resolved_at(thread(closed_at=NOW, **details), None)) for details in ({}, *given_up)] == [True] + [
        False
    ] * 3


def answered(body, *links, config=""):
    story = Story(body, config)
    story.context = replace(story.context, related=links)
    story.answer()
    return "".join(story.said)


def test_what_links_need_to_be_posted():
    unresolved = replace(LINK, is_resolved=False, stands_alone=False)
    assert "[#4]" in answered(BAD_LEVEL, LINK) and "[#4]" in answered(MISSING_RUNTIME, unresolved)
    assert answered(BAD_LEVEL, unresolved) == answered(BAD_LEVEL + "\nI have read #4.", LINK) == ""
    assert answered(MISSING_RUNTIME + "I already installed the Visual C++ redistributable.", LINK) == ""
    for config in ("related: {enabled: false}", "related: {dry_run: true}", "answers: {enabled: false}"):
        assert "[#4]" not in answered(BAD_LEVEL, LINK, config=config) + answered(MISSING_RUNTIME, LINK, config=config)


def test_a_linked_title_stays_text():
    title = "@all <img src=x> [a](https://e.example) www.e.example ![b](c) **loud** #9"
    html = cmarkgfm.github_flavored_markdown_to_html(answered(BAD_LEVEL, replace(LINK, title=title)))
    assert (html.count("<a "), html.count("<strong>"), "<img" in html, "@all" in html, "#9" in html) == (
        1,
        1,
        False,
        False,
        False,
    )


def test_a_crowd_of_duplicates_does_not_hide_the_resolved_thread(index):
    history.put(index, 1, entry(1, BAD_LEVEL, closed_at=ago(90)))
    for number in range(2, 40):
        history.put(index, 1, entry(number, BAD_LEVEL_AGAIN))
    assert linked(index, entry(50, BAD_LEVEL_AGAIN))[0] == 1


def test_a_thread_that_was_given_up_is_resolved_only_from_its_solution_on():
    late = comment("This is fixed in v2.1.", MAINTAINER, ago(10))
    given_up = thread(closed_at=ago(50), labels=("stale",), comments=(late,))
    assert resolved_at(given_up, solution_in(given_up)) == ago(10)


def test_a_mention_of_our_own_link_does_not_withdraw_it():
    story = Story(BAD_LEVEL)
    story.context = replace(story.context, related=(LINK,))
    story.answer()
    assert story.edit(BAD_LEVEL + "Looks like #4 indeed.").answer() == ["revise the answer: related threads"]


def test_an_endless_function_name_is_read():
    """A pattern that backtracks would never return."""
    name = "_" * 3000 + "decorat" + "_" * 6000 + "!"
    assert main_fingerprint(f'Traceback (most recent call last):\n  File "a.py", line 1, in {name}\nKeyError: 1').trace


def test_a_thread_that_is_still_open_is_linked_as_also_reported(index):
    history.put(index, 1, entry(1, BAD_LEVEL))
    history.put(index, 1, entry(2, BAD_LEVEL, closed_at=ago(97), state_reason="not_planned"))
    new = entry(4, BAD_LEVEL_AGAIN)
    said = answered(BAD_LEVEL_AGAIN, *history.links_for(index, 1, new, new.opened_at))
    assert ("also reported in" in said, "#1 " in said, "#2 " in said) == (True, True, False)


def sure_and_suggested(index, new):
    sure, alike = history.links_and_suggestions(index, 1, new, new.opened_at)
    return [link.number for link in sure], [(link.number, link.is_copy) for link in alike]


def test_a_copy_without_an_error_is_only_suggested(index):
    text = "After an hour of training my agent spins on the spot, and its reward stays flat."
    history.put(index, 1, entry(1, text))
    history.put(index, 1, entry(2, "The reward plot of my agent has no legend."))
    history.put(index, 1, entry(3, ""))
    assert sure_and_suggested(index, entry(4, text)) == ([], [(1, True)])
    assert sure_and_suggested(index, entry(4, "")) == ([], [])


def test_one_native_assertion_is_only_suggested(index):
    line = "F tensorflow/core/framework/tensor_shape.cc:357] Check failed: d < dims() (1 vs. 1)"
    history.put(index, 1, entry(1, line, title="Unbatch aborts"))
    assert sure_and_suggested(index, entry(2, line, title="Scatter aborts")) == ([], [(1, False)])


@pytest.mark.parametrize(
    "message",
    [
        "only one element tensors can be converted to Python scalars",
        "The exporter does not know every operator yet, and we add more with each release. " * 3 + "Unknown: {}",
    ],
)
def test_a_message_that_does_not_tell_its_cause_is_only_suggested_after_a_week(index, message):
    history.put(index, 1, entry(1, traceback("export", f"ValueError: {message.format('Tile')}"), created_at=ago(300)))
    new = entry(
        2, traceback("export", f"ValueError: {message.format('Scan')}") + "\nIt began with my recurrent policy."
    )
    assert sure_and_suggested(index, new) == ([], [(1, False)])


def lacks(name):
    return "tensorflow 2.2.0\n" + traceback("train", f"AttributeError: module 'tensorflow' has no attribute '{name}'")


@pytest.mark.parametrize(("name", "sure"), [("get_default_graph", [1]), ("layers", [])])
def test_one_signature_for_another_missing_name_is_another_failure(index, name, sure):
    earlier, new = entry(1, lacks("get_default_graph")), entry(2, lacks(name))
    history.put(index, 1, earlier)
    assert (new.fixes == earlier.fixes != (), linked(index, new)) == (True, sure)


@pytest.mark.parametrize(("is_cause_unsure", "sure"), [(False, [1]), (True, [])])
def test_a_shared_signature_links_distant_threads_only_if_it_is_sure(index, is_cause_unsure, sure):
    history.put(index, 1, entry(1, MISSING_RUNTIME, created_at=ago(300)))
    new = entry(2, MISSING_RUNTIME + "\nIt began after I moved to a laptop from the university.")
    assert linked(index, replace(new, is_cause_unsure=is_cause_unsure)) == sure
