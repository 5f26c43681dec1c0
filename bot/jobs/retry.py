"""Decide whether a job runs again, and when. The server, the Action and the commands all ask here.

They differ only in their `RetryLimits`, and in how they wait: the server's worker reschedules the job in its queue, and
the others sleep in a `Retrier`.
"""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from bot.github.errors import GitHubError, NotFound, OutOfReach, RateLimited, StaleRead, Unavailable, UncertainWrite
from bot.history.job_trouble import INVALID_CONFIG
from bot.jobs.reporter_cap import ReporterOverCap
from bot.jobs.runner import Outcome, posts
from bot.storage.db.base import StorageError
from bot.yaml_documents import InvalidDocument

T = TypeVar("T")

# Twenty attempts span about four hours, which outlasts most outages and most broken configs.
MOST_ATTEMPTS = 20
MOST_ATTEMPTS_WHEN_REFUSED = 3
MOST_ATTEMPTS_WHILE_GITHUB_LAGS = 8
"""These span 95 to 127 s. They are the same for every way in, as nobody can fix a lag, and it does end."""
RECHECK_DELAY = 15.0
"""After this many seconds, a write that seemed lost has landed if it ever will, and a timeline has caught up."""
_LONGEST_BACKOFF = 1800.0
_OVER_CAP_DELAY = 600.0
_MOST_RECHECKS = 3


@dataclass(frozen=True)
class RetryLimits:
    """This sets how often a job is attempted after each kind of failure, and how long it waits for a rate limit."""

    attempts_in_an_outage: int
    attempts_when_refused: int
    attempts_with_an_invalid_config: int
    longest_wait: float = math.inf
    most_waits: float = math.inf


IN_THE_SERVER = RetryLimits(MOST_ATTEMPTS, MOST_ATTEMPTS_WHEN_REFUSED, MOST_ATTEMPTS)
IN_A_COMMAND = RetryLimits(5, 1, 1)
"""A command does not retry what only a person can fix, but tells the person who ran it at once."""
IN_A_WORKFLOW = RetryLimits(4, 1, 1, longest_wait=90.0, most_waits=3)
"""A workflow waits little, as a runner's time is paid for.

GitHub's secondary limits and our own throttle both ask for about a minute.
"""


@dataclass(frozen=True)
class Failure:
    """This says what an error means for the job that raised it."""

    description: str
    """This is safe to log and to store, as it never quotes an issue."""
    retry_in: float | None
    """The next attempt comes after this many seconds. It is None when it is time to give up."""
    is_passing: bool
    """This is True if the failure is temporary: it should end without a change to tracefix or its permissions."""


@dataclass(frozen=True)
class Decision:
    """This says what to do with a job that raised an error. To `retry` uses up an attempt; to `wait` does not."""

    step: Literal["wait", "retry", "skip", "give up"]
    delay: float = 0.0


def after_error(error: Exception, attempts: int, limits: RetryLimits, *, is_answer: bool = False) -> Decision:
    """Decide what follows an error.

    `attempts` includes the one that has just failed. `is_answer` says that a delivery has just announced the thread.
    """
    if isinstance(error, RateLimited | ReporterOverCap):
        delay = error.until - time.time() if isinstance(error, RateLimited) else _OVER_CAP_DELAY
        return Decision("wait", delay) if delay <= limits.longest_wait else Decision("give up")
    if isinstance(error, OutOfReach):
        # An issue can be announced some seconds before it can be read.
        may_appear = is_answer and isinstance(error, NotFound) and may_wait_for_lag(attempts)
        return Decision("retry", _backoff(attempts)) if may_appear else Decision("skip")
    retry_in = assess(error, attempts, limits).retry_in
    return Decision("give up") if retry_in is None else Decision("retry", retry_in)


def may_wait_for_lag(attempts: int) -> bool:
    """Return whether this attempt should still wait for GitHub to catch up, or else take what it is given."""
    return attempts < MOST_ATTEMPTS_WHILE_GITHUB_LAGS


def after_success(outcome: Outcome | None, *, is_retry: bool) -> float | None:
    """Return the seconds after which a job that went well must check its thread again, or None if it is done.

    A write that failed can still land, beside the one that the retry has made. The recheck deletes the later of the
    two. A job with no `outcome` to show is taken to have written.
    """
    may_be_doubled = is_retry and (outcome is None or posts(outcome.actions))
    return RECHECK_DELAY if may_be_doubled or (outcome and outcome.timeline_lags) else None


def assess(error: Exception, attempts: int, limits: RetryLimits = IN_THE_SERVER) -> Failure:
    """Describe an error, and work out the backoff before the next attempt, if there is to be one."""
    if isinstance(error, InvalidDocument):
        is_passing, most_attempts = True, limits.attempts_with_an_invalid_config
    elif isinstance(error, StaleRead):
        is_passing, most_attempts = True, max(MOST_ATTEMPTS_WHILE_GITHUB_LAGS, limits.attempts_in_an_outage)
    elif isinstance(error, GitHubError) and error.status == 422:
        # GitHub gives this for a while on a new issue, and when it feels "spammed", as well as for a real fault:
        # https://docs.github.com/en/rest/issues/comments#create-an-issue-comment
        is_passing, most_attempts = True, MOST_ATTEMPTS_WHILE_GITHUB_LAGS
    elif isinstance(error, Unavailable | StorageError):
        is_passing, most_attempts = True, limits.attempts_in_an_outage
    else:
        is_passing, most_attempts = False, limits.attempts_when_refused
    delay = max(_backoff(attempts), error.settle if isinstance(error, UncertainWrite) else 0)
    return Failure(describe(error), delay if attempts < most_attempts else None, is_passing)


def describe(error: Exception) -> str:
    """Return words for an error that are safe to log and to store."""
    if isinstance(error, InvalidDocument):
        return INVALID_CONFIG + "; ".join(map(str, error.problems[:5]))
    # Any other exception's text could quote an issue.
    is_in_our_words = isinstance(error, GitHubError | StorageError | ReporterOverCap)
    return str(error) if is_in_our_words else f"unexpected {type(error).__name__}"


def _backoff(attempts: int) -> float:
    return min(2.0 ** min(attempts - 1, 20), _LONGEST_BACKOFF) * random.uniform(0.75, 1.0)


class Retrier:
    """Retry work where there is no queue, by sleeping between attempts. The error that ends a job is raised."""

    def __init__(self, limits: RetryLimits, may_wait: Callable[[RateLimited], bool] = lambda limit: True) -> None:
        """`may_wait` is called before each wait for a rate limit, and can refuse it."""
        self._limits = limits
        self._may_wait = may_wait

    async def call(self, work: Callable[[], Awaitable[T]]) -> T:
        """Return the result of work that posts nothing, and so needs no recheck."""
        result, _ = await self._until_success(lambda attempts: work(), is_answer=False)
        return result

    async def run_job(self, job: Callable[[int], Awaitable[Outcome]], *, is_answer: bool = False) -> None:
        """Run a job on one thread, with its rechecks. The job is told which attempt this is, counting from 1."""
        for rechecks in range(_MOST_RECHECKS + 1):
            outcome, is_retry = await self._until_success(job, is_answer=is_answer)
            delay = after_success(outcome, is_retry=is_retry)
            if delay is None or rechecks == _MOST_RECHECKS:
                return
            await asyncio.sleep(delay)

    async def _until_success(self, job: Callable[[int], Awaitable[T]], *, is_answer: bool) -> tuple[T, bool]:
        attempts, waits = 1, 0
        while True:
            try:
                return await job(attempts), attempts > 1
            except Exception as error:
                decision = after_error(error, attempts, self._limits, is_answer=is_answer)
                if decision.step == "retry":
                    attempts += 1
                elif decision.step == "wait" and waits < self._limits.most_waits and self._is_allowed(error):
                    waits += 1
                else:
                    raise
            await asyncio.sleep(decision.delay)

    def _is_allowed(self, limit: Exception) -> bool:
        return not isinstance(limit, RateLimited) or self._may_wait(limit)
