"""Render the HTML report of a replay."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.history.findings import NO_FIX_KINDS, Answered, Replay
from bot.pages.replay_chart import timeline
from bot.pages.replay_wait_times import first_wait, wait_for, waits
from bot.pages.templates_and_csp import render


@dataclass
class _Group:
    """A group holds the answers that offer one signature, each with its number on the page."""

    leading: list[tuple[int, Answered]] = field(default_factory=list)
    second: list[tuple[int, Answered]] = field(default_factory=list)
    """These answers offer it as their second fix, and are shown in full under their first."""

    @property
    def size(self) -> int:
        return len(self.leading) + len(self.second)

    def cited_by(self, signature: str) -> int:
        """Return how many of the answers are on threads that the signature cites."""
        return sum(signature in answer.cited_by for _, answer in (*self.leading, *self.second))


def replay_page(replay: Replay) -> str:
    """Return the report as one self-contained HTML file without scripts."""
    groups, links_only = _grouped(replay.answered, 1)
    suggestions, similar = _grouped(replay.suggested, len(replay.answered) + 1)
    return render(
        "replay",
        replay=replay,
        name=min(replay.repositories) if len(replay.repositories) == 1 else replay.source,
        groups=groups,
        links_only=links_only,
        suggestions=suggestions,
        similar=similar,
        no_fix_kinds=NO_FIX_KINDS,
        timeline=timeline(replay.months),
        waits=waits(replay.answered),
        wait_for=wait_for,
        first_wait=first_wait,
    )


def _grouped(answers: list[Answered], first_position: int) -> tuple[list[tuple[str, _Group]], _Group]:
    """Return a group for each signature, the largest first, and the group of the answers that only link."""
    groups: defaultdict[str, _Group] = defaultdict(_Group)
    links_only = _Group()
    for position, answer in enumerate(sorted(answers, key=_age, reverse=True), first_position):
        (groups[answer.fixes[0]] if answer.fixes else links_only).leading.append((position, answer))
        for fix in answer.fixes[1:]:
            groups[fix].second.append((position, answer))
    return sorted(groups.items(), key=lambda item: (-item[1].size, item[0])), links_only


def _age(answer: Answered) -> tuple[float, int]:
    return answer.opened_at.timestamp() if answer.opened_at else 0, answer.issue.number
