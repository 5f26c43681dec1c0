"""Rank a FAQ's entries by the words that they share with a report. No score is sure enough to post on."""

import re
from collections import Counter
from collections.abc import Mapping
from math import log

from bot.report import Report
from bot.report.everyday_words import IN_QUESTIONS
from bot.report.search_words import words

# These are the constants of FTS5's BM25, by which earlier threads are searched.
_K1, _B = 1.2, 0.75
_TITLE_WEIGHT, _ERROR_WEIGHT = 3, 2
_PROSE_READ = 3000
_ERRORS_READ = 3
_LEAST_SHARED = 3
_EVERYDAY = frozenset(words(" ".join(IN_QUESTIONS)))


class Wording:
    """This is a BM25 index of entries, each given as its title and its text.

    The database ranks earlier threads itself. That cannot serve here, since diagnosing needs no database.
    """

    def __init__(self, entries: Mapping[str, tuple[str, str]]) -> None:
        self._titles = {key: set(_terms(title)) for key, (title, _) in entries.items()}
        self._postings: dict[str, dict[str, int]] = {}
        self._lengths: dict[str, int] = {}
        for key, (title, text) in entries.items():
            counts = Counter(_terms(title) * _TITLE_WEIGHT + _terms(text))
            self._lengths[key] = counts.total()
            for term, count in counts.items():
                self._postings.setdefault(term, {})[key] = count

    def ranked(self, report: Report) -> list[str]:
        """Return the entries that share a title's word or several others with the report, the best first."""
        prose = "\n".join(report.lines[row] for row in report.prose_rows)[:_PROSE_READ]
        errors = " ".join(f"{each.short_type} {each.message[:300]}" for each in report.distinct_errors[:_ERRORS_READ])
        stressed = dict.fromkeys(_terms(errors), _ERROR_WEIGHT) | dict.fromkeys(_terms(report.title), _TITLE_WEIGHT)
        asked = dict.fromkeys(_terms(prose), 1) | stressed
        if system := report.environment.value("os"):
            asked |= dict.fromkeys(set(words(system)) - asked.keys(), 1)
        total = len(self._lengths)
        usual = sum(self._lengths.values()) / (total or 1)
        scores: dict[str, float] = {}
        shared: Counter[str] = Counter()
        for term, weight in asked.items():
            found = self._postings.get(term, {})
            rarity = log(1 + (total - len(found) + 0.5) / (len(found) + 0.5))
            for key, count in found.items():
                damping = _K1 * (1 - _B + _B * self._lengths[key] / usual)
                scores[key] = scores.get(key, 0.0) + weight * rarity * count * (_K1 + 1) / (count + damping)
                shared[key] += _LEAST_SHARED if term in self._titles[key] else weight
        return sorted((key for key in scores if shared[key] >= _LEAST_SHARED), key=lambda key: -scores[key])


def _terms(text: str) -> list[str]:
    """Return the text's words, and pairs of characters for scripts that are written without spaces."""
    pairs = re.findall(r"(?=([\u3040-\u9fff\uac00-\ud7af]{2}))", text)
    return [word for word in words(text) if word not in _EVERYDAY] + pairs
