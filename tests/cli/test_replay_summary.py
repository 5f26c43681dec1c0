"""A replay says what a real install would do, and accounts for what it would not."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.cli.test_replay import issue, lines, rows, tracefix
from tests.reports import BAD_LEVEL, BAD_LEVEL_AGAIN, MISSING_RUNTIME, OWN_SIGNATURE, UNKNOWN, VC_FIX, WRONG_SNAPPY

PLOT, THREADS = "empty-reward-plot", "https://github.com/acme/agents/issues/"
IN_WORDS_ALONE = "The loader says that my level has header revision 7. What can I do?"
LEVEL_SIGNATURE = """
id: newer-level
title: The level is newer than the loader
match: {message: has header revision}
cause: The editor saves a newer format.
fixes: {text: Upgrade the loader.}
examples: {match: "LevelFormatError: Level a has header revision 7"}
"""


class Trial:
    """One replay, in the terminal and as JSON."""

    def __init__(self, folder, issues, config="", signature=""):
        self.export, self.options = folder / "issues.jsonl", []
        self.export.write_text(lines(issues))
        for option, text in (("config", config), ("signatures", signature)):
            if text:
                (folder / f"{option}.yml").write_text(text)
                self.options += [f"--{option}", folder / f"{option}.yml"]
        self.summary = tracefix("replay", self.export, *self.options).stdout
        self.rows = rows(self.export, *self.options)

    def column(self, key):
        return [row[key] for row in self.rows.values()]

    @property
    def kinds(self):
        return [why and why["kind"] for why in self.column("no_fix")]


def opened(*bodies):
    return [issue(number, body, f"01-{number:02}") for number, body in enumerate(bodies, 1)]


def closed(number, days_ago, **details):
    at = (datetime.now(UTC) - timedelta(days_ago)).isoformat()
    return issue(number, "Thanks.", "01-01", state="closed", closed_at=at, **details)


@pytest.mark.parametrize(
    ("config", "expected", "said"),
    [
        ("", ["backlog", "locked", None, None], "Locked: 1.\nLeft alone as backlog: 1"),
        ("lock: {backlog: true}", ["locked", "locked", None, None], "Locked: 2.\nFrom then on"),
        ("lock: {enabled: false}", [None] * 4, "Locked: 0.\n\n"),
    ],
)
def test_the_backlog_is_left_alone_unless_the_config_says_otherwise(tmp_path, config, expected, said):
    trial = Trial(tmp_path, [closed(1, 61), closed(2, 45), closed(3, 10), closed(4, 45, locked=True)], config)
    assert (trial.column("on_install"), said in trial.summary + "\n") == (expected, True)


def test_an_install_warns_only_what_is_still_open_and_quiet(tmp_path):
    issues = [*opened("Hello."), closed(2, 100), {"number": 3, "title": "Undated"}]
    trial = Trial(tmp_path, issues, "stale: {enabled: true, rule: inactivity, close_after: 9}")
    assert trial.column("on_install") == ["warned", "backlog", None]
    for words in ("Warned as stale: 1. Closed: 0.", "closed 9 days later", "lack of dates: 1", "have warned 2 as"):
        assert words in trial.summary


def test_a_label_starts_a_wait_only_where_the_bot_was_there_to_ask(tmp_path):
    labelling = {"event": "labeled", "label": "needs-info", "actor": "morgan", "created_at": "2024-01-02T00:00:00Z"}
    waiting = issue(1, UNKNOWN, "01-01", user="kit", labels=["needs-info"], events=[labelling])
    row = Trial(tmp_path, [waiting], "stale: {enabled: true}").rows[1]
    assert (row["life_cycle"]["warned"][:10], row["on_install"]) == ("2024-01-16", None)


def test_an_answer_on_a_cited_thread_is_counted_apart_and_does_not_cite_it(tmp_path):
    signature = OWN_SIGNATURE.replace("https://example.org/plots", THREADS + "1")
    trial = Trial(tmp_path, opened(UNKNOWN, UNKNOWN), signature=signature)
    assert trial.column("cited_by") == [[PLOT], []]
    assert ["Source:" in comment for comment in trial.column("comment")] == [False, True]
    for words in ("1  on threads that their own signature cites", "1  on other threads (50.0%", f"{PLOT}  #2 #1*"):
        assert words in trial.summary


@pytest.mark.parametrize(
    ("addition", "reason"),
    [
        ("unless: {frames: levels.py}", "it does not apply, since the traceback passes through “levels.py”"),
        ("unless: {text: revis, title: fails}", "since the report has “revision” and the title has “fails”"),
        ("when: {python: '>=3.12'}", "python is 3.10, not >=3.12"),
    ],
)
def test_a_failure_whose_signature_is_ruled_out_is_not_said_to_have_none(tmp_path, addition, reason):
    trial = Trial(tmp_path, opened(BAD_LEVEL, BAD_LEVEL), signature=LEVEL_SIGNATURE + addition)
    assert (trial.kinds, trial.rows[1]["no_fix"]["signature"]) == (["ruled-out"] * 2, "newer-level")
    assert reason in trial.rows[1]["no_fix"]["reason"]
    assert (f"{reason}  #2 #1" in trial.summary, "no signature" in trial.summary.lower()) == (True, False)
    draft = ("signatures", "draft", trial.export, *trial.options)
    named = tracefix(*draft, "--cluster", trial.rows[1]["no_fix"]["cluster"])
    assert (tracefix(*draft).exit_code, named.exit_code) == (2, 0)


def test_a_precise_reason_goes_before_a_vague_one(tmp_path):
    both = "match: [{message: has header, last_frame: check_header, prose: treasure}, {message: has header revision}]"
    signature = LEVEL_SIGNATURE.replace("match: {message: has header revision}", both) + "when: {python: '>=3.12'}"
    trial = Trial(tmp_path, opened(BAD_LEVEL), signature=signature)
    assert trial.rows[1]["no_fix"]["reason"] == "python is 3.10, not >=3.12"


def test_a_reason_quotes_no_secret_and_no_name(tmp_path):
    token = "ghp_" + "a1B2c3" * 6
    body = f"{BAD_LEVEL}\nI cloned with {token} in /home/robin/maze"
    trial = Trial(tmp_path, opened(body), signature=LEVEL_SIGNATURE + "unless: {text: [a1B2c3, robin]}")
    assert (trial.kinds, re.findall("a1B2|robin", trial.summary)) == (["ruled-out"], [])


def test_shared_words_are_no_signature_until_another_issue_shows_that_they_are(tmp_path):
    signature, pair = LEVEL_SIGNATURE + "when: {prose: treasure}", (BAD_LEVEL, BAD_LEVEL_AGAIN)
    assert Trial(tmp_path, opened(*pair), signature=signature).kinds == ["recurring"] * 2
    answered = "My treasure map is refused.\n" + BAD_LEVEL
    assert Trial(tmp_path, opened(*pair, answered), signature=signature).kinds == ["ruled-out", "ruled-out", None]


def test_the_same_error_in_the_same_code_has_the_signature(tmp_path):
    signature = LEVEL_SIGNATURE.replace("revision}", "revision, last_frame: check_header, prose: treasure}")
    assert Trial(tmp_path, opened(BAD_LEVEL), signature=signature).kinds == ["ruled-out"]


@pytest.mark.parametrize(
    ("config", "details", "reason"),
    [
        (f"signatures: {{disabled: {VC_FIX}}}", {}, "the config turns this signature off"),
        ("answers: {enabled: false}", {}, "the config turns answers off"),
        ("", {"user": "nightly[bot]"}, "a bot opened the issue"),
        ("", {"body": MISSING_RUNTIME + "\nEdit: I solved it."}, "the reporter says that it is solved"),
    ],
)
def test_a_withheld_fix_says_why(tmp_path, config, details, reason):
    trial = Trial(tmp_path, [issue(1, MISSING_RUNTIME, "01-01") | details], config)
    assert (trial.kinds, f"{VC_FIX}: {reason}  #1" in trial.summary) == (["withheld"], True)


def test_every_error_without_a_fix_is_counted_once(tmp_path):
    rare = [UNKNOWN.replace("'maze'\n", f"'{letter * 4}'\n") for letter in "ghijklm"]
    vague, interrupted = "ZeroDivisionError: division by zero", UNKNOWN.replace("KeyError: 'maze'", "KeyboardInterrupt")
    trial = Trial(tmp_path, opened(BAD_LEVEL, BAD_LEVEL_AGAIN, vague, interrupted, MISSING_RUNTIME, "Hello.", *rare))
    assert trial.kinds == ["recurring", "recurring", "vague", "no-failure", None, None, *["seen-once"] * 7]
    heading, *counts = re.search(r"Errors that get no fix.*?\n\n", trial.summary, re.S)[0].strip().splitlines()
    assert trial.summary.startswith("13 issues, 12 of them with an error")
    assert heading == "Errors that get no fix: 11 (1 with links alone, 10 with no answer)"
    assert [int(row.split()[0]) for row in counts] == [2, 7, 1, 1]
    assert trial.summary.index("Recurring failures") < trial.summary.index("--issue NUMBER")
    in_full = tracefix("replay", trial.export, "--all").stdout
    assert ("and 2 more" in trial.summary, "gggg" in trial.summary) == (True, False)
    assert ("gggg" in in_full, "#3  ZeroDivisionError" in in_full, "more, which" in in_full) == (True, True, False)


def test_a_suggestion_is_not_an_answer(tmp_path):
    trial = Trial(tmp_path, opened(UNKNOWN), signature=OWN_SIGNATURE + "confidence: suggestion")
    assert (trial.column("comment"), trial.kinds) == ([None], ["suggested"])
    assert trial.rows[1]["suggestions"][0]["reason"] == "this symptom has many causes"
    for words in ("with a fix: 0", "instead of a fix: 1 (never posted", f"1  {PLOT}: this symptom has many causes"):
        assert words in trial.summary


def test_a_suggestion_without_an_error_is_said_to_be_missing_from_the_errors(tmp_path):
    signature = LEVEL_SIGNATURE + "confidence: suggestion"
    summary = Trial(tmp_path, opened(BAD_LEVEL, IN_WORDS_ALONE), signature=signature).summary
    for words in ("instead of a fix: 2 (", "1  with no error in the text", "Errors that get no fix: 1"):
        assert words in summary
    assert "with no error in the text" not in Trial(tmp_path, opened(BAD_LEVEL), signature=signature).summary


def test_a_maintainers_own_issue_gets_no_links(tmp_path):
    first, second = opened(BAD_LEVEL, BAD_LEVEL_AGAIN)
    assert Trial(tmp_path, [first, second]).rows[2]["related"] == [1]
    assert Trial(tmp_path, [first, second | {"author_association": "MEMBER"}]).rows[2]["comment"] is None


@pytest.mark.parametrize(("review", "waiting"), [("unsure", [True, False]), ("all", [True, True])])
def test_an_answer_that_waits_for_review_is_shown_as_waiting(tmp_path, review, waiting):
    config = f"{{answers: {{review: {review}}}, labels: {{rules: [{{label: plots, when: {{text: plot}}}}]}}}}"
    trial = Trial(tmp_path, opened(UNKNOWN, WRONG_SNAPPY), config, OWN_SIGNATURE + "confidence: likely")
    row = trial.rows[1]
    assert (trial.column("waits_for_review"), "Let the run finish." in row["comment"]) == (waiting, True)
    assert row["actions"] == ["add labels: plots", "list the answer for review"]
    assert row["labels"] == [*row["labels_after_review"], "plots"] == ["known-fix", "os: windows", "plots"]
    for words in ("with a fix: 2", f"{sum(waiting)}  would wait for review", f"{2 - sum(waiting)}  would be posted"):
        assert words in trial.summary


def test_the_review_issue_would_list_a_copy_as_a_similar_thread(tmp_path):
    text = "The agent walks into the north wall of every maze and stays there until the episode ends. " * 3
    assert Trial(tmp_path, opened(text, text)).column("similar") == [[], []]
    trial = Trial(tmp_path, opened(text, text), "answers: {review: all}")
    assert (trial.column("similar"), "1  similar earlier threads  #2" in trial.summary) == ([[], [1]], True)


def test_every_rules_label_and_every_other_comment_is_shown(tmp_path):
    rules = ", ".join(f"{{label: area-{n}, when: {{text: '{'plot' if n else 'nowhere'}'}}}}" for n in range(14))
    trial = Trial(tmp_path, opened(UNKNOWN), f"{{labels: {{rules: [{rules}]}}, needs_info: {{required: python}}}}")
    for words in ("0  area-0\n", *(f"1  area-{n}  #1" for n in range(1, 14)), "1  ask for missing facts"):
        assert words in trial.summary


def test_the_summary_says_which_config_it_used(tmp_path):
    assert "with the default settings" in Trial(tmp_path, opened("Hello.")).summary
    assert f"with the config in {tmp_path}" in Trial(tmp_path, opened("Hello."), "dry_run: true").summary


def test_a_reason_that_names_an_unknown_error_quotes_no_secret(tmp_path):
    failure = "ERROR: Command errored out: git clone https://ghp_" + "a1B2c3" * 6 + "@example.org/maze"
    trial = Trial(tmp_path, opened(f"{failure}\n\nSegmentation fault (core dumped)"))
    assert "unrecognised error: Command errored out" in trial.summary
    assert "a1B2" not in trial.summary + trial.rows[1]["no_fix"]["reason"]
