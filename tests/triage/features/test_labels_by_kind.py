"""Checks label rules with `kind`, above all that they give way to people."""

from dataclasses import replace

import pytest

from bot.config import parse_config
from bot.config.labels_schema import LabelRule
from bot.diagnosis.signature import Conditions
from bot.report import parse_report
from bot.triage.features.labels import labels_by_rule
from bot.triage.our_own_events import WORKFLOW_LOGIN
from bot.triage.thread import Actor
from tests.triage.threads import MAINTAINER, OTHER_BOT, PERSON, Story

RULES = """
labels:
  rules:
    - {label: enhancement, when: {kind: feature}}
    - {label: Frage, when: {kind: question}}
    - {label: bug, when: {kind: bug}}
"""
WISH, QUESTION = "It would be nice to have two cameras.", "Type: Question"


def labels_after(story):
    story.answer()
    return story.thread.labels


def request(config=RULES, **details):
    return Story(WISH, config, title="Cameras", **details)


@pytest.mark.parametrize(
    ("title", "labels"),
    [("Add a dark theme", ("enhancement",)), ("How do I resume?", ("Frage",)), ("Crash on exit", ("bug",)), ("Hi", ())],
)
def test_each_kind_gets_its_label_and_no_comment(title, labels):
    story = Story("", RULES, title=title)
    assert labels_after(story) == labels
    assert story.said == []


def test_it_is_off_by_default():
    assert request("").answer() == []


@pytest.mark.parametrize("by", [MAINTAINER, PERSON, OTHER_BOT])
@pytest.mark.parametrize("label", ["bug", "Frage", "documentation"])
def test_another_kinds_label_stands(label, by):
    assert labels_after(request().label(label, by)) == (label,)


def test_a_persons_label_decides_the_kind_under_any_usual_name():
    assert labels_after(request().label("type: question")) == ("type: question", "Frage")


def test_a_label_of_no_kind_changes_nothing():
    assert labels_after(request().label("help wanted")) == ("help wanted", "enhancement")


@pytest.mark.parametrize(("issue_type", "labels"), [("Bug", ("bug",)), ("Task", ()), ("Feature", ("enhancement",))])
def test_the_issue_type_counts_for_more_than_the_text(issue_type, labels):
    assert labels_after(request(issue_type=issue_type)) == labels


def test_people_who_disagree_are_left_to_it():
    assert labels_after(request(issue_type="Bug").label("question")) == ("question",)


def test_our_label_gives_way_to_a_persons():
    story = request()
    assert labels_after(story) == ("enhancement",)
    assert labels_after(story.label("question")) == ("question", "Frage")


def test_a_removed_label_stays_off_even_after_an_edit():
    story = request()
    story.answer()
    assert labels_after(story.unlabel("enhancement")) == ()
    assert labels_after(story.edit(WISH + " Please add them.")) == ()


def test_a_kind_that_a_person_took_off_does_not_return_under_another_name():
    assert labels_after(request().label("feature request", PERSON).unlabel("feature request")) == ()


def test_an_edit_moves_our_label_but_not_a_persons():
    ours, theirs = request(), request().label("enhancement")
    ours.answer()
    assert labels_after(ours.edit(QUESTION)) == ("Frage",)
    assert labels_after(theirs.edit(QUESTION)) == ("enhancement",)


def test_in_a_workflow_an_edit_moves_the_label_of_the_earlier_text():
    story = request().label("enhancement", Actor(WORKFLOW_LOGIN, is_bot=True)).edit(QUESTION)
    story.context = replace(story.context, in_workflow=True, text_before=("Cameras", WISH))
    assert labels_after(story) == ("Frage",)


def test_old_and_closed_issues_are_left_alone():
    assert labels_after(request().wait(8)) == labels_after(request().close()) == ()


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ("when: {kind: [question, feature]}", True),
        ("when: {kind: feature, title: camera}", True),
        ("when: {kind: feature, title: theme}", False),
        ("when: {title: camera}, unless: {kind: feature}", False),
        ("when: {title: camera}, unless: {kind: bug}", True),
    ],
)
def test_kind_combines_with_other_conditions(rule, holds):
    assert bool(labels_after(request(f"labels: {{rules: {{label: a, {rule}}}}}"))) == holds


def test_an_unknown_kind_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="'feature', 'question' or 'bug'"):
        parse_config("labels: {rules: {label: a, when: {kind: enhancement}}}")


def test_a_program_may_still_build_a_rule_from_a_signatures_conditions():
    rule = LabelRule(label="a", when=(Conditions(title="camera"),))
    assert labels_by_rule([rule], parse_report("Two cameras", "")) == ["a"]
