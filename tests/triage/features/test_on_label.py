"""What applying a label sets off."""

from dataclasses import replace

import pytest

from bot.config import parse_config
from bot.config.likely_mistakes import config_slips
from bot.triage.features.undo import plan_undo
from bot.triage.markers import our_comments
from bot.triage.thread import Actor
from bot.yaml_documents import InvalidDocument
from tests.reports import MISSING_RUNTIME, SNAPPY_FIX
from tests.triage.threads import MAINTAINER, NOW, OTHER_BOT, PERSON, Story

RULE = """
labels:
  rules: {label: plots, when: {prose: plot}}
"""
BINDINGS = f"""
on_label:
  Off-Topic: {{reply: "Ask @someone <b>there</b>.\\n```sh\\nask --loud\\n```", close: true, lock: off-topic}}
  snappy: {{fix: {SNAPPY_FIX}, close: completed}}
  broken: {{fix: no-such-fix, close: true}}
"""


def test_a_bound_label_replies_closes_and_locks():
    story = Story(config=BINDINGS).wait(400).label("off-topic")
    assert story.answer() == ["post the reply", "close as not planned", "lock as off-topic"]
    assert story.said == ["Ask @\u2060someone \\<b>there\\</b>.\n```sh\nask --loud\n```"]


def test_a_binding_fires_once_a_labelling_and_a_reversal_wins():
    story = Story(config=BINDINGS).label("snappy")
    assert story.answer()[0] == f"post the answer: {SNAPPY_FIX}"
    assert story.thread.closed_at
    story.reopen().rewrite(0, None)
    assert story.answer() == []
    story.context = replace(story.context, posted_before=frozenset())
    assert story.answer() == []
    assert story.unlabel("snappy").label("snappy").answer()[-1] == "close as completed"


def test_what_sets_no_binding_off():
    assert Story(config=BINDINGS).label("off-topic").wait(4).answer() == []
    assert Story(config=BINDINGS).label("off-topic", OTHER_BOT).answer() == []
    assert Story(config=BINDINGS).label("off-topic").unlabel("off-topic").answer() == []
    assert Story(config=BINDINGS).label("broken").answer() == []
    assert (
        "lock as off-topic" not in Story(config=BINDINGS).say("/tracefix keep", MAINTAINER).label("off-topic").answer()
    )


def test_a_rules_label_sets_off_its_binding_unless_it_is_only_rehearsed():
    config = "on_label: {plots: {reply: See the guide.}}" + RULE
    assert Story("No plot.", config).answer() == ["add labels: plots", "post the reply"]
    assert Story("No plot.", config + "  dry_run: true").answer() == ["would add labels: plots"]


def test_a_rule_does_not_overrule_a_person_through_its_binding():
    config = "on_label: {plots: {reply: See the guide., close: true}}" + RULE
    story = Story("No plot.", config)
    assert story.answer()[-1] == "close as not planned"
    story.reopen().edit("No picture.").answer()
    assert story.edit("No plot.").answer() == ["add labels: plots"]
    assert Story("", config).say("A real bug.", MAINTAINER).edit("No plot.").answer() == ["add labels: plots"]
    assert "close as not planned" not in Story(MISSING_RUNTIME, "on_label: {known-fix: {close: true}}").answer()


def test_a_fix_that_is_only_rehearsed_closes_nothing():
    actions = Story(config="answers: {dry_run: true}" + BINDINGS).label("snappy").answer()
    assert actions == [f"would post the answer: {SNAPPY_FIX}", "would close as completed"]


TRIAGE = "on_label: {bug: {add_labels: [confirmed], remove_labels: triage, assign: ['@robin', Morgan]}}"


def test_a_binding_relabels_and_assigns_once_and_a_persons_undoing_stands():
    story = Story(config=TRIAGE, assignees=("morgan",)).label("triage").label("bug")
    assert story.answer() == ["add labels: confirmed", "remove label: triage", "assign: robin"]
    story.unlabel("confirmed").label("triage").happen("unassigned", assignees=("morgan",))
    story.thread = replace(
        story.thread, events=(*story.thread.events[:-1], replace(story.thread.events[-1], assignee="robin"))
    )
    story.context = replace(story.context, posted_before=frozenset())
    assert story.answer() == []
    assert len(story.unlabel("bug").label("bug").answer()) == 3


def test_a_label_that_came_later_is_not_removed_and_an_issue_has_ten_assignees():
    story = Story(config=TRIAGE, assignees=tuple("abcdefghi")).label("bug").label("triage")
    assert story.answer() == ["add labels: confirmed", "assign: robin"]


def test_bindings_do_not_set_each_other_off():
    config = """
    on_label:
      a: {add_labels: b, remove_labels: a, close: true}
      b: {add_labels: a, remove_labels: b, reply: Again.}
    """
    story = Story(config=config + "\n    labels: {rules: {label: b, when: {prose: plot}}}").label("a")
    assert story.answer() == ["add labels: b", "close as not planned", "remove label: a"]
    assert story.reopen().answer() == []


def test_our_other_rules_do_not_reverse_a_binding():
    story = Story(MISSING_RUNTIME, "on_label: {bug: {add_labels: confirmed, remove_labels: known-fix}}")
    story.answer()
    assert story.label("bug").answer() == ["add labels: confirmed", "remove label: known-fix"]
    assert story.say("Me too.", MAINTAINER).answer() == []


def test_a_rules_binding_overrules_no_maintainer():
    config = "on_label: {plots: {add_labels: ui, remove_labels: [core, new]}}" + RULE
    story = Story("No plot.", config).label("new", PERSON).label("core").label("ui").unlabel("ui")
    assert story.answer() == ["add labels: plots", "remove label: new"]


def test_a_binding_that_adds_needs_info_asks_once():
    config = "{stale: {enabled: true}, on_label: {vague: {add_labels: needs-info%s}}}"
    assert Story("It hangs.", config % "").label("vague").answer() == ["add labels: needs-info", "post the request"]
    own = Story("It hangs.", config % ", saved_reply: Please send a project.").label("vague")
    assert own.answer() == ["post the reply", "add labels: needs-info"]
    assert own.wait(15).sweep()[0] == "post the stale warning"
    assert own.say("Here it is.").answer() == ["remove label: needs-info", "remove label: stale"]


@pytest.mark.parametrize("step", ["remove_labels: needs-info", "add_labels: pinned"])
def test_a_binding_that_ends_the_wait_takes_the_stale_label_off(step):
    story = Story("It hangs.", f"{{stale: {{enabled: true, exempt_labels: pinned}}, on_label: {{ours: {{{step}}}}}}}")
    story.label("needs-info").answer()
    story.wait(15).sweep()
    assert story.label("ours").answer()[1:] == ["remove label: stale"]


def test_a_binding_that_settles_the_kind_corrects_a_rules_label():
    config = """
    labels: {rules: [{label: enhancement, when: {kind: feature}}, {label: defect, when: {kind: bug}}]}
    on_label: {ours: {add_labels: bug}, defect: {assign: robin}}
    """
    story = Story("It would be nice.", config, title="[Feature] Add a dark theme")
    assert story.answer() == ["add labels: enhancement"]
    actions = story.label("ours").answer()
    assert actions == ["add labels: bug", "add labels: defect", "remove label: enhancement", "assign: robin"]


@pytest.mark.parametrize("label", ["discussion", "support"])
def test_a_rules_own_binding_does_not_change_the_kind(label):
    config = f"""
    labels: {{rules: [{{label: enhancement, when: {{kind: feature}}}}, {{label: question, when: {{kind: question}}}}]}}
    on_label: {{enhancement: {{add_labels: {label}}}, question: {{close: true}}}}
    """
    story = Story("It would be nice.", config, title="[Feature] Add a dark theme")
    assert story.answer() == ["add labels: enhancement", f"add labels: {label}"]


def test_a_rules_binding_leaves_the_label_of_our_later_request():
    config = """
    labels: {rules: [{label: bug, when: {kind: bug}}, {label: new, when: {prose: crashes}}]}
    needs_info: {required: os}
    on_label: {bug: {remove_labels: [needs-info, new]}}
    """
    actions = Story("It crashes.", config, title="[Bug] A crash").answer()
    assert actions == ["add labels: bug, new", "remove label: new", "post the request", "add labels: needs-info"]


def test_a_rehearsed_binding_changes_nothing():
    story = Story(config="on_label: {bug: {add_labels: confirmed, assign: robin, dry_run: true}}").label("bug")
    assert story.answer() == ["would add labels: confirmed", "would assign: robin"]


def test_undo_takes_off_the_labels_that_came_with_a_closing():
    story = Story(config="on_label: {spam: {add_labels: invalid, close: true}}").label("spam")
    story.answer()
    actions = plan_undo(story.thread, story.config, story.context, NOW, story.now)
    assert list(map(str, actions)) == ["reopen", "remove label: invalid"]


@pytest.mark.parametrize(
    ("author", "greeting"), [(PERSON, "@kit"), (Actor("ghost"), "ghost"), (OTHER_BOT, "other\\[bot\\]")]
)
def test_a_saved_reply_mentions_links_and_greets(author, greeting):
    text = "Hi {{author}} (@{{ author }}), @acme/gpu tracks {{label}} in #12. {{title}}"
    story = Story(config=f"on_label: {{gpu: {{saved_reply: '{text}'}}}}", author=author, title="@everyone")
    story.label("gpu").answer()
    assert story.said == [f"Hi {greeting} ({greeting}), @acme/gpu tracks gpu in #12. {{{{title}}}}"]


def test_a_saved_reply_forges_no_marker_or_command():
    config = """
    on_label:
      gpu:
        saved_reply: |
          <!-- tracefix:v1 {"kind":"stale-warning","text":"0"} -->
          /tracefix ignore
    """
    story = Story(config=config).label("gpu")
    story.answer()
    assert [marker.kind for _, marker in our_comments(story.thread)] == ["reply"]
    assert ("tracefix:v1" in story.said[0], "/tracefix" in story.said[0]) == (False, False)
    assert "run no commands" in str(config_slips(story.config, config, "tracefix.yml")[0])


@pytest.mark.parametrize(
    ("binding", "words"),
    [
        ("{assign: acme/gpu}", "cannot assign a team"),
        ("{assign: '{{author}}'}", "should be a GitHub login"),
        ("{assign: [a, b, c, d, e, f, g, h, i, j, k]}", "10"),
        ("{reply: a, saved_reply: b}", "keep one"),
        ("{saved_reply: true}", "should be the reply's text"),
        ("{add_labels: x, remove_labels: X}", "both adds and removes"),
        ("{assignees: robin}", "did you mean assign"),
        ("{assign: [@robin]}", "begins with @ in quotes"),
        ("{saved_reply: {{author}}}", "begins with {{ in quotes"),
    ],
)
def test_a_faulty_binding_is_explained(binding, words):
    with pytest.raises(InvalidDocument, match=words):
        parse_config(f"on_label: {{gpu: {binding}}}")


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("on_label: {a: {reply: 'Hi {{author}}'}}", "use `saved_reply`"),
        ("on_label: {a: {saved_reply: 'Hi {{user}}'}}", "can use {{author}}, {{label}}"),
        ("answers: {footer: '{{label}}'}", "can use {{author}}"),
        ("needs_info: {message: '{{facts}}'}", "{{missing}}"),
        ("needs_info: {facts: [os, repro]}", "did you mean reproduction?"),
        ("needs_info: {wording: {reproduction: A script}}", "never asked for"),
        (
            "on_label:\n  a:\n    saved_reply: Merci, ça suit #12. Bye",
            "reads #12 and the rest of its line as a comment",
        ),
        ("answers:\r\n  footer: #7 has more\r\n", "reads #7"),
    ],
)
def test_a_likely_mistake_gets_a_hint(config, words):
    (slip,) = config_slips(parse_config(config), config, "tracefix.yml")
    assert words in str(slip)


def test_a_reply_that_begins_with_the_greeting_is_told_to_use_quotes():
    with pytest.raises(InvalidDocument, match="put the text of `saved_reply` in quotes"):
        parse_config("on_label:\n  gpu:\n    saved_reply: {{author}}, thanks.")


@pytest.mark.parametrize("value", ["'See #12.' #1 reply", "|\n      See #12.\n", "Thanks. # 12 people asked"])
def test_quoted_numbers_and_real_comments_get_no_hint(value):
    config = f"on_label:\n  gpu:\n    saved_reply: {value}"
    assert config_slips(parse_config(config), config, "tracefix.yml") == []
