"""Name what can keep a thread from being answered, whatever its report says. A plan notes each one that it meets."""

from typing import Literal

Obstacle = Literal[
    "pull request",
    "review issue",
    "locked",
    "transferred",
    "ignored",
    "answer deleted",
    "answered",
    "answers off",
    "opened by a bot",
    "closed",
    "old",
    "enough answers",
    "crowd",
    "maintainer replied",
    "maintainer's own",
]
