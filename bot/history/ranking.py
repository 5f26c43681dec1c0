"""Rank earlier threads by their similarity to a new one, and decide which are surely about the same failure."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from bot.history.entry import Entry
from bot.triage.context import Link

MOST_LINKS = 3
# The full-text engine reads every posting of every term, so this bounds a look-up however large the index is.
_POSTINGS_BUDGET = 3000
_MOST_SEARCH_TERMS = 40
# Counting this many extra threads keeps the weights reasonable in a repository with only a few issues.
_IMAGINED_THREADS = 20
_SHARED_FAILURE_BONUS = 0.15

# One message often has many causes, so the texts must be alike too, from 0 to 1. The figures were fitted to
# model-labelled pairs; docs/measurements.md has the method.
_FOR_SAME_SIGNATURE = 0.40
_FOR_SAME_MISSING_NAME = 0.25
# Reports of one regression come close together. Further apart, the same error is more often a different bug.
_FOR_SAME_FRAMES_NEARBY = 0.20
_FOR_SAME_MESSAGE_NEARBY = 0.42
_FOR_STOCK_MESSAGE_NEARBY = 0.50
_NEARBY_SECONDS, _NEARBY_NUMBERS = 7 * 86400, 100
# Threads that share no error are suggested only if they are nearly the same text, and it is more than a few words.
_FOR_SAME_TEXT, _FOR_A_COPY, _FEWEST_TERMS = 0.70, 0.98, 5
# Every caller that passes bad input ends at the same native assertion, and every interrupted task is cancelled.
_SAYS_NOTHING_OF_THE_CAUSE = re.compile(r"Check failed|Non-OK-status|^CancelledError")
# An array library complains of its input in the same words, whichever mistake produced that input.
_ABOUT_AN_ARRAY = re.compile(r"\btensors?\b|\bof size\b|\bNaN\b", re.I)
# These messages name their own cause.
_MISSING_NAME = re.compile(
    r"^(?:ModuleNotFound|Import)Error|has no attribute|unexpected keyword|is not defined|satisfies the requirement"
)


@dataclass(frozen=True)
class Statistics:
    """These counts over a repository's index show how rare each term is."""

    threads: int
    counts: Mapping[int, int]
    """This maps each term to the number of threads that contain it."""

    def vector(self, entry: Entry) -> dict[int, float]:
        """Return the entry's term weights as a unit vector, in which rare terms count for more."""
        total, counts = self.threads + _IMAGINED_THREADS, self.counts
        weights = {term: weight * math.log(total / (counts.get(term, 0) + 1)) for term, weight in entry.terms.items()}
        length = math.hypot(*weights.values()) or 1.0
        return {term: weight / length for term, weight in weights.items()}


@dataclass(frozen=True)
class Ranked:
    """This is an earlier thread with its score. `is_sure` says that it is surely about the same failure."""

    entry: Entry
    score: float
    is_sure: bool
    similarity: float = 0.0
    """This says how alike the two texts are, from 0 to 1."""


def search_terms(entry: Entry, statistics: Statistics) -> list[int]:
    """Return the entry's most distinctive terms that occur in the index, as many as one search can afford."""
    vector, left = statistics.vector(entry), _POSTINGS_BUDGET
    chosen: list[int] = []
    for term in sorted(vector, key=vector.__getitem__, reverse=True):
        if 0 < (count := statistics.counts.get(term, 0)) <= left and len(chosen) < _MOST_SEARCH_TERMS:
            chosen.append(term)
            left -= count
    return chosen


def rank(entry: Entry, earlier: Sequence[Entry], statistics: Statistics) -> list[Ranked]:
    """Score the earlier entries against this one, and return them with the best first."""
    own, ranked = statistics.vector(entry), []
    for other in earlier:
        theirs = statistics.vector(other)
        similarity = sum(own[term] * theirs[term] for term in own.keys() & theirs.keys())
        shares = _shares_failure(entry, other)
        is_sure = shares and similarity >= _similarity_needed(entry, other)
        ranked.append(Ranked(other, similarity + _SHARED_FAILURE_BONUS * shares, is_sure, similarity))
    return sorted(ranked, key=lambda each: (-each.score, each.entry.number))


def links(entry: Entry, ranked: Sequence[Ranked], now: float) -> tuple[Link, ...]:
    """Return links to the best few sure matches, with resolved threads first and open ones next.

    Closings after `now` are ignored, so that a replay does not see the future.
    """
    found = (_link(entry, each.entry, now) for each in ranked if each.is_sure)
    return tuple(sorted(found, key=lambda link: (not link.is_resolved, not link.is_open))[:MOST_LINKS])


def suggestions(entry: Entry, ranked: Sequence[Ranked], now: float) -> tuple[Link, ...]:
    """Return links to the best few threads that share the failure or nearly all of the text, sure or not."""
    is_wordy = len(entry.terms) >= _FEWEST_TERMS
    alike = (
        each
        for each in ranked
        if _shares_failure(entry, each.entry) or (is_wordy and each.similarity >= _FOR_SAME_TEXT)
    )
    return tuple(
        replace(_link(entry, each.entry, now), stands_alone=False, is_copy=each.similarity >= _FOR_A_COPY)
        for each in islice(alike, 2 * MOST_LINKS)
    )


def _link(entry: Entry, other: Entry, now: float) -> Link:
    is_resolved = other.resolved_at is not None and other.resolved_at <= now
    is_open = other.is_open or now < other.closed_at
    solution = other.solution_url if other.solved_at is not None and other.solved_at <= now else ""
    stands_alone = (is_resolved or is_open) and entry.is_specific
    return Link(other.number, other.title, other.url, solution, is_resolved, stands_alone, is_open)


def _shares_failure(entry: Entry, other: Entry) -> bool:
    if entry.fixes and other.fixes:
        # One message with two signatures is two failures.
        return bool(set(entry.fixes) & set(other.fixes))
    mine, theirs = entry.fingerprint, other.fingerprint
    if mine is None or theirs is None or mine.failure != theirs.failure:
        return False
    return not mine.is_generic or (bool(mine.trace) and mine.trace == theirs.trace)


def _similarity_needed(entry: Entry, other: Entry) -> float:
    """Return how similar the texts of two threads that share a failure must be for it to have one cause."""
    mine, theirs = entry.fingerprint, other.fingerprint
    has_the_same_error = mine is not None and theirs is not None and mine.failure == theirs.failure
    # A signature shows a shared cause only if it is sure of that cause. One for a missing name may cover any name.
    may_be_another_name = mine is not None and not has_the_same_error and _MISSING_NAME.search(mine.error)
    if entry.fixes and other.fixes and not entry.is_cause_unsure and not may_be_another_name:
        return _FOR_SAME_SIGNATURE
    if mine is None or theirs is None or not has_the_same_error:
        return _FOR_A_COPY
    if not mine.is_generic and _MISSING_NAME.search(mine.error):
        return _FOR_SAME_MISSING_NAME
    if _SAYS_NOTHING_OF_THE_CAUSE.search(mine.error):
        return math.inf
    # A fingerprint holds only a message's first words, and a long message may go on to tell two failures apart.
    if mine.error != theirs.error:
        return _FOR_A_COPY
    # Close numbers count too: an export may lack dates, and a quiet repository changes little in many weeks.
    is_same_week = bool(other.opened_at) and entry.opened_at - other.opened_at <= _NEARBY_SECONDS
    if mine.is_generic or mine.may_be_cut_short or _ABOUT_AN_ARRAY.search(mine.error):
        return _FOR_STOCK_MESSAGE_NEARBY if is_same_week else _FOR_A_COPY
    if not is_same_week and abs(entry.number - other.number) > _NEARBY_NUMBERS:
        return _FOR_A_COPY
    return _FOR_SAME_FRAMES_NEARBY if mine.trace and mine.trace == theirs.trace else _FOR_SAME_MESSAGE_NEARBY
