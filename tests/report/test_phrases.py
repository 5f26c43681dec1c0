"""Runs the examples that stand beside each pattern, and the judgement that is built on the patterns."""

import pytest

from bot.report import (
    about_the_project,
    asking,
    bug_or_request,
    kind_phrases,
    own_words,
    parse_report,
    phrases,
    reasons_for_silence,
)
from bot.report.phrases import Phrases
from bot.report.solved import Claim, Verdict, brings_a_solution, judge, says_solved, solved_before
from tests.diagnosis.test_match_signature import trace

ERROR = trace("OSError: no level file")
EVERY_PHRASE = {
    f"{title}.{name}": phrase
    for module in (about_the_project, asking, bug_or_request, kind_phrases, own_words, phrases, reasons_for_silence)
    for title, group in vars(module).items()
    if isinstance(group, Phrases)
    for name, phrase in group.named.items()
}


def examples(*groups):
    return [example for group in groups for phrase in group.named.values() for example in phrase.examples]


@pytest.mark.parametrize("name", EVERY_PHRASE)
def test_a_phrase_is_found_in_its_examples_and_not_in_its_counter_examples(name):
    phrase = EVERY_PHRASE[name]
    alone = Phrases(only=phrase)
    assert phrase.examples
    assert [text for text in phrase.examples if not alone.search(text)] == []
    assert [text for text in phrase.unlike if alone.search(text)] == []


@pytest.mark.parametrize("cure", examples(phrases.GONE, phrases.FIXED_IT, phrases.REMEDY))
def test_a_cure_counts_wherever_it_is_said(cure):
    assert says_solved(parse_report("", ERROR + cure))
    assert brings_a_solution(parse_report("", ERROR + cure))
    assert solved_before(parse_report("", f"{ERROR}{cure}\n{trace('KeyError: 1')}"))
    assert judge(cure, is_reply=True).claims & {Claim.GONE, Claim.WORKED, Claim.REMEDY}


@pytest.mark.parametrize(
    "words", examples(phrases.WORKED, phrases.ALL_IS_WELL, phrases.CAUSE, phrases.RELEASED, phrases.ADVICE)
)
def test_some_phrases_count_only_in_a_reply(words):
    assert judge(words, is_reply=True).claims > judge(words, is_reply=False).claims


@pytest.mark.parametrize("trouble", examples(phrases.TROUBLE))
def test_the_last_word_decides(trouble):
    for is_solved in (says_solved, brings_a_solution):
        assert not is_solved(parse_report("", f"{ERROR}A restart fixed it.\n{trouble}"))
        assert is_solved(parse_report("", f"{ERROR}{trouble}\nA restart fixed it."))


@pytest.mark.parametrize("is_reply", [False, True])
@pytest.mark.parametrize(
    "sentence",
    [
        "I haven’t fixed it.",
        "I hope that fixed it.",
        "A restart should have fixed it.",
        "Tell me if that fixed it.",
        "A forum says that a restart fixed it.",
        "A restart fixed it for some people.",
        "Last time a restart fixed it.",
        "So a restart fixed it?",
    ],
)
def test_a_veto_holds_in_a_report_and_in_a_reply(sentence, is_reply):
    assert judge(sentence, is_reply=is_reply) == Verdict()


def test_a_contrast_ends_a_veto_and_may_bring_more_trouble():
    worked = frozenset({Claim.WORKED})
    assert judge("I don't know why but a restart fixed it.", is_reply=False) == Verdict(worked)
    assert judge("I fixed that, but why does it fail now?", is_reply=False) == Verdict(worked, then_trouble=True)


def test_an_edit_is_read_as_a_reply_wherever_it_stands():
    assert says_solved(parse_report("", f"Edit: that worked.\n{ERROR}"))
    assert not says_solved(parse_report("", f"{ERROR}That worked."))
    assert not says_solved(parse_report("", f"Edit: that worked, but now it fails later.\n{ERROR}"))
