"""What asks for something, and what answers."""

import pytest

from bot.report.asking import Reply, asks_for_something, read_reply


@pytest.mark.parametrize(
    "reply",
    [
        "any update?",
        "Any updates on this issue? Thanks!",
        "@morgan bump",
        "+1",
        "👀",
        "???",
        "Hello?",
        "Hi team, just checking in. Is there any progress on this?",
        "It's been 2 weeks, can someone please take a look?",
        "Is anybody working on this?",
        "Please fix this ASAP, it is blocking me",
        "When will this be fixed?",
        "Sorry, I was on vacation. I'll get back to you next week.",
        "Thanks, I will provide the versions soon.",
        "Please don't close this.",
        "What's the status here?",
        "I'm still waiting for an answer :cry:",
        "Any news?\n\nOn Mon, 3 Feb 2025, tracefix wrote:\n> Your Python version: `python --version`",
        "请问有进展吗？",
        "¿Alguna novedad?",
    ],
)
def test_a_reply_that_gives_nothing(reply):
    assert read_reply(reply) is Reply.NOTHING


@pytest.mark.parametrize(
    "reply",
    [
        "3.10",
        "Windows",
        "Any update? It only happens with two cameras.",
        "Any update on this, I am on Python 3.11",
        "I'll paste it here:\n```\nKilled\n```",
        "I will check the rest, but the driver is 535.",
        "Bump. https://example.org/project.zip",
        "I have updated the description.",
        "How do I find my Unity version?",
        "I can't share the code, sorry.",
        "It prints no error at all",
        "Never mind, it works now.",
        "KeyError: 'reward'",
        "没有报错",
        "У меня последняя сборка",
    ],
)
def test_a_reply_that_answers(reply):
    assert read_reply(reply) is Reply.ANSWER


@pytest.mark.parametrize("reply", ["The small one.", "It does.", "All of them", "The next one", "Beim zweiten Start."])
def test_unknown_words_are_never_taken_for_nothing(reply):
    assert read_reply(reply) is Reply.UNCLEAR


@pytest.mark.parametrize(
    ("comment", "asks"),
    [
        ("what OS are you on", True),
        ("Thanks! We can't do much without a reproducible example.", True),
        ("A short script would be very helpful.", True),
        ("I can't reproduce this. Run it with `--debug` and post the output.", True),
        ("Thanks for the report.", False),
        ("Looks like a bug in the trainer. I will add a test.", False),
        ("Duplicate of https://example.org/?q=1", False),
    ],
)
def test_what_asks_for_something(comment, asks):
    assert asks_for_something(comment) == asks
