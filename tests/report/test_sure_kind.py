"""Checks which texts are plainly a feature request, a question or a bug report, and which are left alone."""

import pytest

from bot.report import parse_report
from bot.report.bug_or_request import kind_named, sure_kind
from tests.diagnosis.test_match_signature import trace

ERROR = trace("KeyError: 'reward'")
FEATURE_FORM = "**Is your feature request related to a problem? Please describe.**\n\n"
BUG_FORM = "### Describe the bug\n\n"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Feature request] Dark theme", ""),
        ("[viewer][FR] Dark theme", ""),
        ("Dark theme (feature request)", ""),
        ("feat(viewer): dark theme", ""),
        ("✨ Enhancement: quieter error messages", ""),
        ("Add a dark theme", ""),
        ("viewer: allow hiding the grid", ""),
        ("Add a warning when the buffer is full", ""),
        ("Option to skip the warm-up", ""),
        ("Make the port configurable", ""),
        ("Parquet support", "Our logs are all in that format."),
        ("Show the remaining time", "Currently I work it out by hand."),
        ("Dark theme", "It would be really nice to have one for late evenings."),
        ("Could you add a dark theme?", "It would be great for late evenings."),
        ("Any plans to support Parquet?", "I would love to see it."),
        ("Dark theme", FEATURE_FORM + "The white hurts.\n\n**Describe the solution you'd like**\n\nA switch."),
        ("Dark theme", "### Issue type\n\nFeature Request\n\n### Details\n\nI propose a switch."),
        ("Add retries for failed uploads", FEATURE_FORM + "One lost packet ends the run."),
        ("希望支持多卡训练", ""),
        ("【功能建議】深色主題", ""),
        ("[Feature] Tema oscuro", "Me vendría muy bien por la noche."),
    ],
)
def test_a_feature_request(title, body):
    assert sure_kind(parse_report(title, body)) == "feature"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Question] Seeds", ""),
        ("[Usage]: two cameras on one agent", ""),
        ("How do I resume training?", ""),
        ("trainer: how to resume", ""),
        ("What does the entropy curve mean", ""),
        ("Question about seeds", ""),
        ("Does the trainer shuffle episodes?", ""),
        ("Two cameras", "### Issue type\n\nSupport\n\n### Details\n\nOne looks ahead, and one behind."),
        ("Two cameras", "- [ ] Bug\n- [x] Question\n- [ ] Feature request"),
        ("如何保存模型", ""),
    ],
)
def test_a_question(title, body):
    assert sure_kind(parse_report(title, body)) == "question"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Bug]: the grid is upside down", ""),
        ("[Viewer Bug] The grid is upside down", ""),
        ("Segfault on exit", ""),
        ("Adding a second camera crashes the editor", ""),
        ("KeyError on the first step", BUG_FORM + ERROR),
        ("KeyError on the first step", "Steps to reproduce:\n1. Run the sample.\n\nExpected: it trains.\n" + ERROR),
        ("Saving fails", "It worked fine in 1.4."),
        ("啟動時閃退", ""),
    ],
)
def test_a_bug_report(title, body):
    assert sure_kind(parse_report(title, body)) == "bug"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("", ""),
        ("Cameras", "I have two."),
        ("Tema oscuro", "Me vendría muy bien por la noche."),
        ("KeyError on the first step", ERROR),
        ("KeyError on the first step", BUG_FORM + ERROR + "What am I doing wrong?"),
        ("Why does it crash?", ""),
        ("Is it possible to use two cameras?", ""),
        ("Add button is greyed out", ""),
        ("Support for Parquet is broken", ""),
        ("Add missing import", ""),
        ("`add` rounds down", ""),
        ("Linear regression example", ""),
        ("Request: timeout error", ERROR),
        ("The grid", "It is drawn in the wrong place. It would be nice to have it centred."),
        ("Two cameras", "It would be great if someone could explain them."),
        ("How do I use two cameras?", FEATURE_FORM + "I have two."),
        ("[Bug] Add a dark theme", ""),
        ("[Bug/Feature] The grid", ""),
        ("Cameras", "- [ ] Bug\n- [ ] Question\n- [ ] Feature request"),
        ("Cameras", "<!-- It would be nice to have your version. -->"),
        ("Cameras", "```yaml\nType: Question\n# it would be nice to have more\n```"),
    ],
)
def test_weak_or_mixed_signs_give_no_kind(title, body):
    assert sure_kind(parse_report(title, body)) is None


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("feature", ["enhancement", "Feature", "type: feature request", "kind/feature", "C-enhancement", "✨ feature"]),
        ("question", ["question", "type:support", "Q&A", "usage", ":question: question"]),
        ("bug", ["Bug", "type:bug", "confirmed bug", "🐛 bug", "T-bug", "regression"]),
        (None, ["", "help wanted", "not a bug", "debug", "feature: tokenizer", "good first issue", "known-fix"]),
    ],
)
def test_the_kind_that_a_label_names(kind, names):
    assert {name: kind_named(name) for name in names} == dict.fromkeys(names, kind)
