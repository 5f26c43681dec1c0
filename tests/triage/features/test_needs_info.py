"""Asking the reporter for missing facts."""

import time
from dataclasses import replace

import pytest

from bot.config import parse_config
from bot.triage.context import Edit
from bot.yaml_documents import InvalidDocument
from tests.reports import MISSING_RUNTIME, UNKNOWN
from tests.triage.threads import MAINTAINER, PERSON, STRANGER, Story

REQUIRED = "needs_info: {required: [python, mlagents], screenshots: true}"
SCREENSHOT = "I get this error with Python 3.10.12 and mlagents 1.0.0\n\n![image](https://example.org/1.png)"


def test_needs_info_asks_for_exactly_what_is_missing():
    story = (
        Story("mlagents-learn hangs on Windows 11.")
        .say("It is Python 3.10.12.")
        .say("Unity 2022.3.4f1 here.", STRANGER)
    )
    assert story.label("needs-info").answer() == ["post the request"]
    items = [line for line in story.said[0].splitlines() if line.startswith("- ")]
    assert [word in item for item, word in zip(items, ("pip show mlagents", "Unity", "error"), strict=True)] == [
        True
    ] * 3
    assert Story(MISSING_RUNTIME, "needs_info: {facts: [os, python, error]}").wait(9).label("needs-info").answer() == []


@pytest.mark.parametrize(
    ("reply", "takes_it_off"),
    [
        (lambda story: story.say("Here you are."), True),
        (lambda story: story.edit("It hangs on Linux.", "reporter"), True),
        (lambda story: story.edit("It hangs on Linux."), True),
        (lambda story: story.happen("renamed", PERSON, title="Hangs"), True),
        (lambda story: story.edit("It `hangs`.", "person"), False),
        (lambda story: story.edit("It `hangs`.", "bot"), False),
        (lambda story: story.happen("renamed", title="Hangs"), False),
        (lambda story: story.say("Me too.", STRANGER).say("Well?", MAINTAINER), False),
    ],
)
def test_the_reporters_reply_or_edit_takes_needs_info_off(reply, takes_it_off):
    story = Story("It hangs.").label("needs-info")
    story.answer()
    assert reply(story).answer() == (["remove label: needs-info"] if takes_it_off else [])


def test_applying_it_again_asks_again_for_the_rest():
    story = Story("It hangs.").label("needs-info")
    story.answer()
    story.edit("It hangs on Ubuntu 22.04.", "reporter").answer()
    assert story.label("needs-info").answer() == ["post the request"]
    assert ["operating system" in text for text in story.said] == [True, False]


def test_required_facts_are_asked_for_once_and_only_when_it_is_our_turn():
    story = Story(UNKNOWN, REQUIRED)
    assert story.answer() == ["post the request", "add labels: needs-info"]
    assert story.say("What is that?").answer() == ["remove label: needs-info"]
    assert story.edit(UNKNOWN + "Python 3.9.2").answer() == []
    assert (
        Story(UNKNOWN, REQUIRED).say("On it.", MAINTAINER).answer() == Story(UNKNOWN, REQUIRED).wait(8).answer() == []
    )
    assert "post the request" not in Story(MISSING_RUNTIME, REQUIRED).answer()
    assert Story(UNKNOWN).answer() == []


@pytest.mark.parametrize(
    "details",
    [
        {"labels": ("type: feature",), "body": UNKNOWN},
        {"issue_type": "Feature"},
        {"title": "Add support for curricula"},
        {"body": "**Is your feature request related to a problem?**\nI can't pause training."},
        {"body": "It would be really nice to pause. I cannot do that today."},
    ],
)
def test_feature_requests_are_never_asked_for_facts(details):
    story = Story(**{"config": REQUIRED} | details)
    assert story.answer() == story.label("needs-info").answer() == []


def test_a_screenshot_is_asked_for_as_text_where_the_repository_wants_that():
    story = Story(SCREENSHOT, REQUIRED)
    story.answer()
    assert [line for line in story.said[0].splitlines() if line.startswith("- ")] == [
        "- The error in your screenshot, pasted as text, so that it can be searched for"
    ]
    assert Story(SCREENSHOT).answer() == Story(f"{SCREENSHOT}\n{UNKNOWN}", REQUIRED).answer() == []


@pytest.mark.parametrize(
    "details",
    [
        {"labels": ("question",), "body": "It does not work."},
        {"labels": ("type: question",), "title": "Rewards"},
        {"title": "[Question] Errors in the reward"},
        {"title": "How do I add a second camera?"},
    ],
)
def test_a_question_is_asked_only_through_the_label(details):
    story = Story(**{"config": REQUIRED} | details)
    assert (story.answer(), story.label("needs-info").answer()) == ([], ["post the request"])


def test_no_request_is_added_to_a_maintainers_own():
    question = "Could you attach your trainer config?"
    assert Story("It hangs.").say(question, MAINTAINER).label("needs-info").answer() == []
    assert Story("It hangs.").label("needs-info").say(question, MAINTAINER).answer() == []
    assert Story("It hangs.").say(question, MAINTAINER).say("Any update?").label("needs-info").answer() == []
    bound = Story("It hangs.", "on_label: {needs-info: {reply: Follow our checklist.}}").label("needs-info")
    assert (bound.answer(), bound.rewrite(0, None).answer()) == (["post the reply"], [])


@pytest.mark.parametrize(
    ("binding", "actions"),
    [
        ("{close: true}", ["post the request", "close as not planned"]),
        ("{lock: true}", ["post the request", "lock as resolved"]),
        ("{reply: We close this in 14 days.}", ["post the request", "post the reply"]),
        ("{reply: Please send a project., close: true}", ["post the reply", "close as not planned"]),
        ("{reply: Please send a project., dry_run: true}", ["post the request", "would post the reply"]),
    ],
)
def test_the_request_is_posted_unless_the_labels_own_reply_asks(binding, actions):
    assert Story("It hangs.", f"on_label: {{needs-info: {binding}}}").label("needs-info").answer() == actions


def test_another_labels_reply_is_the_question_only_if_a_maintainer_set_it_off():
    config = "on_label: {bug: {reply: Thanks! Make sure you have read the guide.}}"
    for by, actions in ((PERSON, ["post the request"]), (MAINTAINER, [])):
        story = Story("It hangs.", config).label("bug", by)
        assert (story.answer(), story.label("needs-info").answer()) == (["post the reply"], actions)


def test_a_crowded_thread_is_swept_at_once():
    story = Story("It hangs.", "stale: {enabled: true}").say("Which scene?", MAINTAINER).label("needs-info")
    for number in range(1000):
        story.say(f"So does machine {number}. " + "It stops after a while, and the log is empty. " * 80, STRANGER)
    began = time.process_time()
    assert story.wait(15).sweep() == ["post the stale warning", "add labels: stale"]
    assert time.process_time() - began < 2


@pytest.mark.parametrize(
    "talk",
    [
        lambda story: story.say("Thanks for the report.", MAINTAINER),
        lambda story: story.say("Which version?", STRANGER),
        lambda story: story.say("Which scene?", MAINTAINER).say("The one with the balls."),
    ],
)
def test_other_talk_does_not_stand_in_for_the_request(talk):
    assert talk(Story("It hangs.")).label("needs-info").answer() == ["post the request"]


@pytest.mark.parametrize(
    ("question", "reply", "takes_it_off"),
    [
        (None, "any update?", False),
        (None, "My supervisor is getting impatient.", False),
        (None, "Still the same problem.", False),
        (None, "/tracefix recheck", False),
        (None, "Any update? I am on Ubuntu.", True),
        (None, "There is no error, it just stops.", True),
        ("Which scene is it?", "The one with the balls.", True),
        ("Which scene is it?", "Hello, is anyone looking at this?", False),
        ("Please share your script.", "Still broken.", False),
        ("Does it happen in a build too?", "Yes.", True),
        ("Please try the nightly.", "Still broken.", True),
        ("Please try the nightly.", "Ok, will do!", False),
    ],
)
def test_only_a_reply_that_may_answer_takes_the_label_off(question, reply, takes_it_off):
    story = Story("It hangs.").say(question or "Thanks.", MAINTAINER).label("needs-info")
    story.answer()
    assert ("remove label: needs-info" in story.say(reply).answer()) == takes_it_off


def test_editing_a_nudge_counts_only_if_it_then_answers():
    story = Story("It hangs.").label("needs-info")
    story.answer()
    story.say("Any updat?")
    for text, actions in (("Any update?", []), ("Any update? Python 3.11.", ["remove label: needs-info"])):
        story.rewrite(1, text)
        story.context = replace(story.context, edits=(*story.context.edits, Edit(story.now, "reporter")))
        assert story.answer() == actions


def test_a_placeholder_is_not_the_error():
    body = "It stops.\n\n### Logs\n\n```shell\nTraceback (most recent call last):\n  File ...\n```\n"
    story = Story(body, "needs_info: {required: error}", title="[Bug] It stops")
    assert (story.answer()[0], "whole error message" in story.said[0]) == ("post the request", True)
    pictured = Story(body + SCREENSHOT, "needs_info: {screenshots: true}")
    assert (pictured.answer()[0], "in your screenshot" in pictured.said[0]) == ("post the request", True)


def test_a_reproduction_is_asked_for_unless_there_is_one():
    config = "needs_info: {facts: reproduction}"
    story = Story("It hangs.", config).label("needs-info")
    assert (story.answer(), "- A minimal reproduction" in story.said[0]) == (["post the request"], True)
    program = "```python\nimport maze\nenv = maze.make()\nenv.reset()\n```"
    assert Story("It hangs.", config).say(program).label("needs-info").answer() == []


def test_the_request_in_the_maintainers_own_words():
    config = """
    needs_info:
      facts: [os, python, trainer-config]
      message: "Thanks, {{author}}! As #12 says, we need: {{missing}} cc @acme/triage"
      wording: {trainer-config: Your trainer's YAML file}
    """
    story = Story("It hangs on Windows 11.", config).label("needs-info")
    story.answer()
    assert story.said == [
        "Thanks, @kit! As #12 says, we need:\n\n- Your Python version: `python --version`\n"
        "- Your trainer's YAML file\n\ncc @acme/triage"
    ]
    alone = Story(MISSING_RUNTIME, "needs_info: {facts: os, message: Please send a project.}").wait(9)
    assert (alone.label("needs-info").answer(), alone.said) == (["post the request"], ["Please send a project."])
    with pytest.raises(InvalidDocument, match="to post no requests"):
        parse_config("needs_info: {message: false}")


@pytest.mark.parametrize(("review", "actions"), [("all", 0), ("none", 2)])
def test_a_report_whose_answer_waits_is_not_asked_for_more(review, actions):
    config = f"{{answers: {{review: {review}}}, needs_info: {{required: reproduction}}}}"
    done = Story(MISSING_RUNTIME, config, title="[Bug] It does not start").answer()
    assert (len(done), "post the request" in done) == (actions, False)


@pytest.mark.parametrize(("reply", "actions"), [(None, ["post the request"]), ("I am on Windows 11.", [])])
def test_a_paced_job_does_not_ask_a_reporter_who_has_replied_since(reply, actions):
    story = Story("It hangs.").label("needs-info")
    if reply:
        story.say(reply)
    story.context = replace(story.context, only_pressing=True)
    assert story.answer() == actions
