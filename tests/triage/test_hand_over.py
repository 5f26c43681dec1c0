"""What follows the reporter's reply to an answer."""

from dataclasses import replace

import pytest

from bot.history.feedback import replies_to_fixes
from bot.triage.our_own_events import WORKFLOW_LOGIN
from bot.triage.thread import Actor
from tests.triage.threads import MAINTAINER, PERSON, STRANGER, Story

KNOWN = "ModuleNotFoundError: No module named 'imp'"
ANOTHER = "TypeError: Descriptors cannot not be created directly."
HANDED_OVER = ["add labels: needs-maintainer", "remove label: known-fix"]
CLOSING = "answers: {close_when_solved: true}"


def answered(config=""):
    story = Story(KNOWN, config)
    assert story.answer()[0].startswith("post the answer")
    return story


def handed_over(config=""):
    story = answered(config)
    assert story.say("That didn't work.").answer() == HANDED_OVER
    return story


def as_a_workflow_sees_it(story):
    """Give all that we did the shared login, and forget the log."""
    workflow = Actor(WORKFLOW_LOGIN, is_bot=True, is_us=True)
    story.thread = replace(
        story.thread,
        comments=tuple(replace(each, author=workflow) if each.author.is_us else each for each in story.thread.comments),
        events=tuple(replace(each, actor=workflow) if each.actor.is_us else each for each in story.thread.events),
    )
    story.context = replace(story.context, in_workflow=True, posted_before=frozenset())
    return story


@pytest.mark.parametrize(
    "reply", ["Same thing.", "No funciona", "直りません", "Thanks, I will try.", f"Again:\n{KNOWN}"]
)
def test_a_reply_that_is_no_plain_success_is_handed_over_in_silence(reply):
    assert answered().say(reply).answer() == HANDED_OVER


def test_calling_the_answer_wrong_hands_it_over_and_other_commands_do_not():
    story = answered()
    assert story.say("/tracefix recheck").answer() == ["react with +1"]
    assert "add labels: needs-maintainer" in story.say("/tracefix wrong").answer()
    assert story.thread.labels == ("needs-maintainer",)


@pytest.mark.parametrize("reply", ["That didn't work.", "That worked, thanks!"])
def test_a_strangers_reply_changes_nothing(reply):
    assert answered(CLOSING).say(reply, STRANGER).answer() == []


def test_a_new_known_error_gets_its_answer_instead():
    story = answered()
    assert story.say(f"Now I get:\n{ANOTHER}").answer()[0].startswith("post the answer")
    assert "known-fix" in story.thread.labels
    assert "needs-maintainer" not in story.thread.labels
    assert story.say("No luck.").answer() == HANDED_OVER


@pytest.mark.parametrize("seen", [lambda story: story, as_a_workflow_sees_it])
def test_a_later_answer_takes_the_thread_back(seen):
    story = seen(handed_over())
    story.say(f"Now I get:\n{ANOTHER}").answer()
    assert "known-fix" in story.thread.labels
    assert "needs-maintainer" not in story.thread.labels
    assert seen(story).say("No luck.").answer() == HANDED_OVER


@pytest.mark.parametrize("seen", [lambda story: story, as_a_workflow_sees_it])
def test_only_a_maintainers_reply_takes_the_label_off_and_it_stays_off(seen):
    story = seen(handed_over())
    assert story.say("Me too.", STRANGER).answer() == []
    assert story.say("Which version?", MAINTAINER).answer() == ["remove label: needs-maintainer"]
    assert seen(story).say("The latest.").answer() == []


def test_what_a_maintainer_did_to_the_labels_stands():
    story = handed_over().unlabel("needs-maintainer").label("known-fix")
    assert story.say("Still broken.").answer() == []
    story.label("needs-maintainer")
    assert story.say("I will look.", MAINTAINER).answer() == []
    assert story.say("It works now.").answer() == []


def test_the_label_can_be_renamed_turned_off_or_tried_out():
    def after_a_failure(config):
        return answered(config).say("No.").answer()

    assert after_a_failure("labels: {names: {needs-maintainer: triage}}")[0] == "add labels: triage"
    assert after_a_failure("labels: {names: {needs-maintainer: false}}") == ["remove label: known-fix"]
    assert after_a_failure("labels: {enabled: false}") == []
    assert after_a_failure("labels: {dry_run: true}")[-1] == "would add labels: needs-maintainer"


def test_old_replies_and_closed_or_ignored_threads_are_left_alone():
    assert answered().say("No.").wait(8).answer() == []
    assert answered().say("No.").close(PERSON).answer() == []
    assert answered().say("/tracefix ignore", MAINTAINER).say("No.").answer() == ["react with +1"]


def test_success_closes_only_if_the_config_says_so():
    assert answered().say("That worked, thanks!").answer() == []
    story = answered(CLOSING)
    assert story.say("That worked!").answer() == ["close as completed"]
    assert story.say("Thanks again").answer() == []


def test_success_after_a_setback_takes_the_label_off():
    assert handed_over(CLOSING).say("It works now.").answer() == [
        "remove label: needs-maintainer",
        "close as completed",
    ]


def test_an_issue_that_a_person_wants_open_is_not_closed():
    story = answered(CLOSING)
    story.say("That worked!").answer()
    assert story.reopen().answer() == []
    assert story.say("Yes, it works now.").answer() == []
    assert answered(CLOSING).say("Our docs need this.", MAINTAINER).say("That worked!").answer() == []
    assert answered(CLOSING).label("needs-maintainer").say("That worked!").answer() == []


@pytest.mark.parametrize("seen", [lambda story: story, as_a_workflow_sees_it])
def test_a_reporter_who_spoke_too_soon_gets_the_issue_back(seen):
    story = answered(CLOSING)
    story.say("That worked!").answer()
    assert seen(story).say("It is back after a restart.").answer() == ["reopen", *HANDED_OVER]


@pytest.mark.parametrize("seen", [lambda story: story, as_a_workflow_sees_it])
def test_a_known_error_in_the_reply_that_reopens_the_issue_gets_its_answer(seen):
    story = answered(CLOSING)
    story.say("That worked!").answer()
    done = seen(story).say(f"Now I get:\n{ANOTHER}").answer()
    assert done[:2] == ["reopen", "post the answer: protobuf-descriptors"]
    assert "add labels: needs-maintainer" not in done


def test_what_a_maintainer_closed_is_not_reopened():
    assert answered(CLOSING).say("That worked!").close().say("It is back.").answer() == []


@pytest.mark.parametrize(
    "reply",
    [
        lambda story: story.say("That didn't work."),
        lambda story: story.say("That worked."),
        lambda story: story.edit(f"{KNOWN}\nI use conda.", announced_by="reporter"),
    ],
)
def test_known_fix_as_a_waiting_label_stays_off_after_a_reply(reply):
    story = answered("stale: {enabled: true, waiting_labels: [known-fix]}")
    assert "remove label: known-fix" in reply(story).answer()
    assert "known-fix" not in story.thread.labels
    assert story.wait(20).sweep() == []


def test_a_success_is_credited_to_the_fix_only_if_nobody_else_had_to_help():
    def outcome(story):
        return list(replies_to_fixes(story.thread).values())

    assert outcome(answered()) == [(False, False)]
    assert outcome(handed_over()) == [(False, True)]
    assert outcome(handed_over().say("It works now.")) == [(True, False)]
    assert outcome(handed_over().say("Reinstall.", MAINTAINER).say("It works now.")) == [(False, True)]
