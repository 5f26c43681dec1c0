from dataclasses import replace

import pytest

from bot.triage.thread import Actor
from tests.reports import MISSING_RUNTIME, MISSING_RUNTIME_LABELS, UNKNOWN
from tests.triage.threads import MAINTAINER, Story

WORKFLOW = Actor("github-actions[bot]", is_bot=True, is_us=True)
SILENT = "stale: {enabled: true, message: false, close_message: false, close_label: expired}"


def signed_as(thread, actor):
    """With whatever we did put down to this actor."""
    comments = (replace(each, author=actor) if each.author.is_us else each for each in thread.comments)
    events = (replace(each, actor=actor) if each.actor.is_us else each for each in thread.events)
    return replace(thread, comments=tuple(comments), events=tuple(events))


class InWorkflow(Story):
    """Under the login that all workflows share, and with no log."""

    def _run(self, planner):
        self.context = replace(self.context, in_workflow=True, posted_before=frozenset())
        done = super()._run(planner)
        self.thread = signed_as(self.thread, WORKFLOW)
        assert planner(self.thread, self.config, replace(self.context, posted_before=frozenset()), self._tick()) == []
        return done


def test_other_workflows_neither_silence_us_nor_lose_their_labels():
    story = InWorkflow(MISSING_RUNTIME).say("Welcome!", WORKFLOW).label("os: windows", WORKFLOW)
    story.answer()
    story.label("area: docs", WORKFLOW).label("known-limitation", WORKFLOW)
    assert story.answer() == []
    for _ in range(2):
        story.edit(UNKNOWN).answer()
        assert story.thread.labels == ("os: windows", "area: docs", "known-limitation")
        story.edit(MISSING_RUNTIME).answer()
        assert set(MISSING_RUNTIME_LABELS) <= set(story.thread.labels)
        story.wait(0.1).edit(MISSING_RUNTIME + "Thanks.").answer()


def test_a_label_that_another_workflow_took_off_stays_off():
    story = InWorkflow(MISSING_RUNTIME)
    story.answer()
    assert story.unlabel("known-fix", WORKFLOW).answer() == []


def test_a_rules_label_that_another_workflow_set_stays_on():
    story = InWorkflow(UNKNOWN, "labels: {rules: [{label: bug, when: {message: never seen here}}]}")
    assert story.label("bug", WORKFLOW).answer() == []


def test_labels_that_came_with_no_comment_go_with_the_edit_that_ends_their_cause():
    story = InWorkflow(MISSING_RUNTIME, "answers: {enabled: false}").label("area: docs", WORKFLOW)
    story.answer()
    story.context = replace(story.context, text_before=("Help", MISSING_RUNTIME))
    story.edit(UNKNOWN).answer()
    assert story.thread.labels == ("area: docs",)


def test_a_deleted_answer_is_not_repeated():
    story = InWorkflow(MISSING_RUNTIME)
    story.answer()
    assert story.rewrite(0, None).answer() == []
    assert InWorkflow(MISSING_RUNTIME).happen("comment_deleted").answer() == []


@pytest.mark.parametrize("config", ["stale: {enabled: true, close_label: expired}", SILENT])
def test_a_reply_undoes_our_closing_and_not_another_workflows(config):
    def warned():
        story = InWorkflow(UNKNOWN, config).say("Which version?", MAINTAINER).label("needs-info")
        assert "add labels: stale" in story.wait(15).sweep()
        return story

    ours = warned()
    assert "close as not planned" in ours.wait(15).sweep()
    assert "reopen" in ours.say("Here it is.").answer()
    assert ours.thread.labels == ()

    early, announced = warned().wait(3).close(WORKFLOW), warned().wait(15).say("Closing.", WORKFLOW).close(WORKFLOW)
    wholly_theirs = InWorkflow(UNKNOWN, config).label("stale", WORKFLOW).wait(20).close(WORKFLOW)
    assert [story.say("Here it is.").answer() for story in (early, announced, wholly_theirs)] == [[]] * 3


def test_a_step_that_a_later_run_finished_is_still_ours():
    story = InWorkflow(UNKNOWN, "stale: {enabled: true}").say("Which version?", MAINTAINER).label("needs-info")
    story.wait(15).sweep()
    story.wait(15).sweep()
    story.thread = replace(story.thread, closed_at=None, events=story.thread.events[:-1])
    assert story.wait(1).sweep() == ["close as not planned"]
    assert "reopen" in story.say("Here it is.").answer()


def test_another_workflows_reaction_does_not_pass_for_a_command_carried_out():
    story = InWorkflow(UNKNOWN).say("/tracefix help", MAINTAINER)
    story.thread = replace(story.thread, comments=(replace(story.thread.comments[0], our_reactions=frozenset({"+1"})),))
    assert story.answer() == []
    story.context = replace(story.context, new_comment=story.thread.comments[0].id)
    assert story.answer() == ["post the help"]


@pytest.mark.parametrize(("before", "login", "now"), [(Story, "our-app[bot]", InWorkflow), (InWorkflow, None, Story)])
def test_moving_between_the_app_and_the_action_brings_no_second_answer(before, login, now):
    old, new = before(MISSING_RUNTIME), now()
    old.answer()
    new.thread, new.now = signed_as(old.thread, Actor(login or WORKFLOW.login, is_bot=True)), old.now
    assert new.answer() == []
    assert new.say(MISSING_RUNTIME).answer() == []
