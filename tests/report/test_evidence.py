"""Telling what a reporter gave from what their form came with."""

import time

import pytest

from bot.report import parse_report
from bot.report.evidence import shows_a_reproduction, shows_an_error

HEADER = "Traceback (most recent call last):"


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER} File ...",
        f"{HEADER}\n  File ...",
        f"{HEADER}\n  …\n",
        f"{HEADER}\n  <paste the rest here>",
        f'{HEADER}\n  File "...", line ..., in ...\nSomeError: ...',
        f'{HEADER}\n  File "<your file>", line 1, in <module>\nValueError: <message>',
        f'{HEADER}\n  File "/path/to/script.py", line 1, in <module>\n    ...\nException: error message here',
        "RuntimeError: [paste your error here]",
        "ValueError: ...",
        "XXXError: xxx",
        "e.g. ModuleNotFoundError: No module named 'maze'",
        f'Example:\n{HEADER}\n  File "a.py", line 1, in f\nKeyError: 1',
    ],
)
def test_a_placeholder_is_no_error(text):
    form = f"### Logs\n\n```shell\n{text}\n```\n\n### Anything else\n\n_No response_"
    assert not shows_an_error(parse_report("Help", form))
    assert shows_an_error(parse_report("Help", f"{form}\n\nOSError: no level file"))


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER}\n  ...\nValueError: bad shape",
        f'{HEADER}\n  File "train.py", line 3, in main\n    run()',
        f'{HEADER}\n  File "<stdin>", line 1, in <module>\nAssertionError',
        f"{HEADER}\n  ...\nMemoryError",
        "KeyError: 0",
        "RuntimeError: [enforce fail at alloc.cpp:7] out of memory",
    ],
)
def test_a_shortened_error_is_still_one(text):
    assert shows_an_error(parse_report("Help", text))


@pytest.mark.parametrize(
    ("text", "shows"),
    [
        ("```python\nimport maze\nenv = maze.make()\nenv.reset()\n```", True),
        ("See https://colab.research.google.com/drive/abc", True),
        ("A repro is at https://github.com/kit/maze-bug", True),
        ("### To reproduce\n1. Open the Maze scene\n2. Press Play", True),
        ("### Reproduction\n```\nmlagents-learn maze.yaml --resume\n```", True),
        ("### To reproduce\n1. Go to '...'\n2. Click on '....'\n3. Scroll down to '....'\n4. See error", False),
        ("### To reproduce\n1.\n2.\n3.\n### Tried\n1. A restart\n2. A new driver", False),
        ("### Reproduction\n```python\n# Your code here\n...\n```", False),
        ("### Reproduction\n\n_No response_", False),
        ("I can reproduce it every time.\n```\npip install maze\n```", False),
        (f'```\n{HEADER}\n  File "a.py", line 3, in f\n    env.reset()\nKeyError: 1\n```', False),
    ],
)
def test_what_is_a_reproduction(text, shows):
    assert shows_a_reproduction(parse_report("Help", text)) == shows


@pytest.mark.parametrize("filler", [".", " ", "…"])
def test_a_very_long_step_is_read_at_once(filler):
    report = parse_report("Help", f"### To reproduce\n1. Go to{filler * 60_000}it\n2. Open it\n3. Press Play")
    began = time.process_time()
    assert shows_a_reproduction(report)
    assert time.process_time() - began < 1
