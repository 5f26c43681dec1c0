from dataclasses import replace

import pytest

from bot.triage.features.undo import plan_undo
from bot.triage.plan import after
from bot.triage.thread import Actor
from tests.triage.threads import MAINTAINER, NOW, OTHER_BOT, STRANGER, Story

WARN, CLOSE = ["post the stale warning", "add labels: stale"], ["post the close notice", "close as not planned"]
QUESTION = "Which version is that?"
REVIVE = ["remove label: needs-info", "remove label: stale"]


def waiting(settings="", **details):
    return (
        Story("It hangs.", f"stale: {{enabled: true, {settings}}}", **details)
        .say(QUESTION, MAINTAINER)
        .label("needs-info")
    )


def warned(settings=""):
    story = waiting(settings).wait(14)
    assert story.sweep()[-1] == "add labels: stale"
    return story


def closed(settings=""):
    story = warned(settings).wait(14)
    assert story.sweep()[-1] == "close as not planned"
    return story


def test_waiting_warned_closed_locked_whatever_bots_and_bystanders_do():
    story = waiting()
    for period, step in ((14, WARN), (14, CLOSE), (30, ["post the lock notice", "lock as resolved"])):
        story.wait(period - 0.1).say("Beep.", OTHER_BOT).label(f"x{period}", OTHER_BOT)
        if step[-1] != "lock as resolved":
            story.say("Any news?", STRANGER).say("Well?", MAINTAINER)
        assert story.sweep() == []
        assert story.wait(0.1).answer() == []
        assert story.sweep() == step


def test_the_label_decides_who_is_waited_for():
    assert Story(config="stale: {enabled: true}").say("Which version?", MAINTAINER).wait(900).sweep() == []
    assert (
        Story(config="stale: {enabled: true}")
        .say("Hello?")
        .label("needs-info")
        .say(QUESTION, MAINTAINER)
        .wait(14)
        .sweep()
        == WARN
    )
    assert waiting().wait(3).say("Version 2.").wait(90).sweep() == ["remove label: needs-info"]
    assert waiting().say("Version 2.").say("Thanks.", MAINTAINER).wait(90).sweep() == []
    assert Story().label("needs-info").wait(90).sweep() == []
    own_label = Story(config="{stale: {enabled: true}, needs_info: {label: hm}}").label("hm")
    assert (own_label.answer(), own_label.wait(14).sweep()) == (["post the request"], WARN)


@pytest.mark.parametrize(
    "talk",
    [
        lambda story: story,
        lambda story: story.say("Thanks, I will look at this next week.", MAINTAINER),
        lambda story: story.say("@robin can you take this one?", MAINTAINER),
        lambda story: story.say("> Why does it hang?\n\nSee https://example.org/a?b=1\n```\nok?\n```", MAINTAINER),
        lambda story: story.say("Did you find a way around it?", STRANGER),
        lambda story: story.say("Welcome! Please provide your versions.", OTHER_BOT),
        lambda story: story.say(QUESTION, MAINTAINER).say("Version 2."),
    ],
)
def test_nobody_is_warned_or_closed_over_a_question_that_was_never_put(talk):
    story = talk(Story("It hangs.", "stale: {enabled: true}")).label("needs-info")
    assert story.wait(20).sweep() == story.label("stale").wait(90).sweep() == []


def test_a_full_report_is_asked_nothing_and_so_is_not_warned():
    story = Story("It hangs on Windows 11.", "{stale: {enabled: true}, needs_info: {facts: os}}").label("needs-info")
    assert story.answer() == story.wait(90).sweep() == []


def test_the_wait_runs_from_a_question_that_comes_after_the_label():
    story = Story(config="stale: {enabled: true}").label("needs-info").wait(30).say("Send the log.", MAINTAINER)
    assert (story.wait(13).sweep(), story.wait(1).sweep()) == ([], WARN)


def test_a_workflows_request_and_a_review_are_questions():
    config = "stale: {enabled: true, pull_requests: true}"
    assert Story(config=config).label("needs-info").say("Please add a script.", OTHER_BOT).wait(14).sweep() == WARN
    assert Story("", config, is_pull_request=True).happen("reviewed").label("needs-info").wait(14).sweep() == WARN


def test_a_warning_is_taken_back_when_its_question_is_deleted():
    assert warned().rewrite(0, None).wait(20).sweep() == ["remove label: stale"]


def test_a_nudge_leaves_the_label_on_but_starts_the_wait_again():
    story = waiting().wait(10).say("Any update?")
    assert (story.answer(), story.wait(13).sweep(), story.wait(1).sweep()) == ([], [], WARN)
    assert story.wait(13).say("I will send it tomorrow.").answer() == ["remove label: stale"]
    assert (story.wait(13).sweep(), story.wait(1).sweep(), story.wait(14).sweep()) == ([], WARN, CLOSE)
    assert story.say("Sorry, I was away.").answer() == ["reopen", "remove label: stale"]
    assert story.say("Version 2.").answer() == ["remove label: needs-info"]


def test_a_reply_that_cannot_be_judged_keeps_the_label_and_never_goes_stale():
    story = warned().say("Any news? The blue one, I think.")
    assert (story.answer(), story.wait(900).sweep()) == (["remove label: stale"], [])


def test_nothing_is_closed_without_its_warning_period():
    story = waiting().label("stale").wait(900)
    assert story.sweep() == ["post the stale warning"]
    assert story.wait(13.9).sweep() == []
    assert story.wait(0.1).sweep() == CLOSE


@pytest.mark.parametrize(
    "reply", [lambda s: s.say("Sorry! It is 2.1."), lambda s: s.edit("New."), lambda s: s.edit("New.", "reporter")]
)
@pytest.mark.parametrize("job", [Story.answer, Story.sweep])
def test_the_reporters_reply_revives_and_reopens(reply, job):
    assert job(reply(warned()).wait(20)) == REVIVE
    story = reply(closed())
    assert job(story) == ["reopen", *REVIVE]
    assert story.wait(900).sweep() == []


def test_a_reply_that_crossed_the_closing_reopens():
    story = warned().wait(14)
    story.say("Just in time.").close(replace(OTHER_BOT, is_us=True))
    assert story.sweep()[0] == "reopen"


def test_what_is_not_reopened():
    assert closed().say("Me too.", STRANGER).answer() == []
    assert warned().close().say("But...").answer() == []
    assert closed().reopen().close().say("But...").answer() == []
    assert closed("reopen: false").say("But...").answer() == []
    bound = warned()
    bound.config = Story(config="{stale: {enabled: true}, on_label: {wontfix: {close: true}}}").config
    assert bound.label("wontfix").answer() == ["close as not planned"]
    assert bound.say("But...").answer() == []


def test_without_revive_a_reply_after_the_warning_changes_nothing():
    story = warned("revive: false").wait(5).say("Wait!")
    assert (story.answer(), story.wait(9).sweep(), story.say("No!").answer()) == ([], CLOSE, [])
    assert "reply" not in story.said[1]


@pytest.mark.parametrize(
    ("story", "overrule", "tidying"),
    [
        (warned, lambda s: s.unlabel("stale"), []),
        (warned, lambda s: s.unlabel("needs-info"), ["remove label: stale"]),
        (warned, lambda s: s.say("/tracefix keep", MAINTAINER), ["remove label: stale"]),
        (closed, lambda s: s.reopen(), ["remove label: stale"]),
    ],
)
def test_a_maintainer_has_the_last_word(story, overrule, tidying):
    story = overrule(story())
    assert (story.sweep(), story.wait(900).sweep()) == (tidying, [])


def test_waiting_anew_brings_a_new_warning():
    story = warned().unlabel("needs-info").wait(1).label("needs-info")
    assert (story.sweep(), story.wait(13).sweep(), story.wait(1).sweep()) == (["remove label: stale"], [], WARN)


@pytest.mark.parametrize(
    ("settings", "exempt", "not_exempt"),
    [
        ("exempt_labels: Pinned", {"labels": ("pinned",)}, {"labels": ("bug",)}),
        ("only_labels: [a, b]", {"labels": ("a",)}, {"labels": ("a", "b")}),
        ("any_labels: [a, b]", {}, {"labels": ("b",)}),
        ("exempt_milestones: true", {"milestone": "2.0"}, {}),
        ("exempt_milestones: 2.10", {"milestone": "2.10"}, {"milestone": "2.1"}),
        ("exempt_assignees: Morgan", {"assignees": ("sam", "morgan")}, {"assignees": ("sam",)}),
        ("exempt_upvotes: 3", {"upvotes": 3}, {"upvotes": 2}),
        ("exempt_created: {before: 2026-01-01}", {"created_at": NOW.replace(year=2025)}, {}),
        (
            "pull_requests: true, exempt_drafts: true",
            {"is_pull_request": True, "is_draft": True},
            {"is_pull_request": True},
        ),
        ("", {"is_pull_request": True}, {}),
        ("issues: false, pull_requests: true", {}, {"is_pull_request": True}),
        ("pull_requests: {days: 60}", {"is_pull_request": True}, {}),
    ],
)
def test_exemptions(settings, exempt, not_exempt):
    assert (waiting(settings, **exempt).wait(20).sweep(), waiting(settings, **not_exempt).wait(20).sweep()) == (
        [],
        WARN,
    )


def test_an_exemption_after_the_warning_takes_it_back():
    assert warned("exempt_labels: pinned").label("pinned").wait(20).sweep() == ["remove label: stale"]


def test_messages_labels_and_periods():
    settings = "days: '2', close_after: 3, label: idle, message: 'Idle {{days}}, @kit', close_message: false"
    story = waiting(settings + ", close_label: expired, close_reason: completed")
    assert story.wait(2).sweep() == ["post the stale warning", "add labels: idle"]
    assert story.wait(3).sweep() == ["add labels: expired", "close as completed"]
    assert story.said == ["Idle 2, @\u2060kit"]
    assert story.say("Version 2.").answer()[-2:] == ["remove label: idle", "remove label: expired"]
    assert warned("close_after: never").wait(900).sweep() == []


def test_plain_inactivity():
    story = Story(config="stale: {enabled: true, rule: inactivity}").wait(10).say("Me too.", STRANGER)
    assert (story.wait(13).say("Beep.", OTHER_BOT).sweep(), story.wait(1).sweep()) == ([], WARN)
    assert story.wait(5).say("Still there.", STRANGER).answer() == ["remove label: stale"]
    assert (story.wait(14).sweep(), story.wait(14).sweep()) == (WARN, CLOSE)


def test_under_inactivity_a_label_set_by_hand_starts_the_period():
    story = Story(config="stale: {enabled: true, rule: inactivity, days: false}").wait(900)
    assert story.sweep() == story.label("stale").say("Closing soon.", MAINTAINER).wait(13).sweep() == []
    assert story.wait(1).sweep() == CLOSE
    assert story.reopen().unlabel("stale").label("stale").wait(1).say("On second thought...", MAINTAINER).sweep() == [
        "remove label: stale"
    ]


def test_an_edit_by_an_unknown_hand_holds_the_clocks():
    assert waiting().wait(10).edit("New.").wait(10).sweep() == []
    assert Story().close().wait(20).edit("New.").wait(20).sweep() == []


def test_an_interrupted_step_is_finished_without_a_second_comment():
    story = warned()
    story.thread = replace(story.thread, labels=("needs-info",), events=story.thread.events[:-1])
    assert story.wait(30).sweep() == ["add labels: stale"]
    assert (story.wait(13).sweep(), story.wait(1).sweep()) == ([], CLOSE)
    story.thread = replace(story.thread, closed_at=None, events=story.thread.events[:-1])
    assert story.sweep() == ["close as not planned"]


def test_undo_takes_back_only_our_own_and_sweeps_do_not_redo_it():
    def undo(story, since=NOW, **details):
        actions = plan_undo(story.thread, story.config, story.context, since, story.now, **details)
        story.thread = after(story.thread, actions, story.now)
        return list(map(str, actions))

    story = closed().wait(30)
    story.sweep()
    assert undo(story, since=story.wait(1).now) == undo(story, is_shared_login=True) == []
    assert undo(story) == ["unlock", "reopen", "remove label: stale"]
    assert undo(story) == story.wait(900).sweep() == []
    assert undo(closed().happen("locked", locked=True)) == undo(Story().close()) == []
    by_hand = Story().close().wait(30)
    by_hand.sweep()
    assert (undo(by_hand), by_hand.wait(31).sweep()) == (["unlock"], [])


def renamed(story, old, new, settings):
    story.thread = replace(story.thread, labels=tuple(new if name == old else name for name in story.thread.labels))
    story.config = Story(config=f"stale: {{enabled: true, {settings}}}").config
    return story


def test_a_renamed_label_keeps_its_history():
    story = renamed(waiting(), "needs-info", "hm", "waiting_labels: hm")
    assert story.say("Version 2.").answer() == ["remove label: hm"]
    assert renamed(warned(), "stale", "idle", "label: idle").say("Back.").answer()[-1] == "remove label: idle"
    assert renamed(closed(), "stale", "idle", "label: idle").say("Back.").answer()[0] == "reopen"
    assert renamed(warned().unlabel("stale"), "stale", "idle", "label: idle").wait(90).sweep() == []
    ambiguous = renamed(renamed(waiting().label("bug"), "bug", "defect", ""), "needs-info", "hm", "waiting_labels: hm")
    assert ambiguous.wait(90).sweep() == []


def test_a_changed_period_keeps_the_warnings_promise():
    story = renamed(warned("close_after: 30"), "", "", "close_after: 7")
    assert (story.wait(29).sweep(), story.wait(1).sweep()) == ([], CLOSE)
    story = renamed(warned("close_after: false").wait(90), "", "", "close_after: 7")
    assert (story.sweep(), story.wait(6).sweep(), story.wait(1).sweep()) == (["post the stale warning"], [], CLOSE)


def test_under_a_personal_token_its_owner_is_still_a_person():
    owner = Actor("owner", is_us=True)
    assert warned().wait(1).unlabel("stale", owner).wait(90).sweep() == []
    assert waiting().wait(20).label("stale", owner).wait(20).sweep() == ["post the stale warning"]
    assert Story(config="stale: {enabled: true}").label("stale", owner).sweep() == []


def test_a_push_with_an_old_date_holds_a_pull_request_open():
    story = waiting("pull_requests: true", is_pull_request=True).wait(14)
    assert story.sweep() == WARN
    story.thread = replace(story.thread, updated_at=story.wait(13).now)
    assert story.wait(2).sweep() == []
