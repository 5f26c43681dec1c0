"""Work out what the bot would do with one past issue, and put that as the row that `replay --json` prints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.config import Config
from bot.diagnosis import Diagnosis, Match
from bot.diagnosis.cited_threads import cites
from bot.history.exported_issue import UNDATED, Exported
from bot.replay import past_thread
from bot.triage.actions import Action, AddLabels, PostComment
from bot.triage.context import Context, Link
from bot.triage.markers import read_marker
from bot.triage.text.as_json import to_json


@dataclass(frozen=True)
class Outcome:
    """An outcome is what would happen to one issue. An answer that waits for review counts as its answer."""

    issue: Exported
    diagnosis: Diagnosis
    actions: tuple[Action, ...]
    """These would be taken when the issue is opened."""
    answer: PostComment | None
    waits: bool
    labels_after_review: tuple[str, ...]
    similar: tuple[Link, ...]
    """The review issue would suggest these earlier threads."""
    life_cycle: dict[str, datetime] | None
    """This is when each step would have been taken had the bot always been there, or None without dates."""
    on_install: str | None

    @property
    def matches(self) -> tuple[Match, ...]:
        """Return the matches that the answer offers."""
        return tuple(each for each in self.diagnosis.matches if self.answer and each.signature.id in self.answer.fixes)

    @property
    def comment(self) -> str:
        return self.answer.body.partition("\n")[2] if self.answer else ""

    @property
    def labels(self) -> tuple[str, ...]:
        return (*self.labels_after_review, *_labels(self.actions))

    def cited_by(self, matches: tuple[Match, ...]) -> tuple[str, ...]:
        """Return the ids of those of the matches whose signature has this issue among its sources."""
        issue = self.issue
        return tuple(each.signature.id for each in matches if cites(each, issue.repository, issue.thread.number))

    def as_json(self) -> dict[str, Any]:
        marker = read_marker(self.answer.body) if self.answer else None
        row = {"repository": self.issue.repository, "number": self.issue.thread.number}
        shared = to_json(replace(self.diagnosis, matches=self.matches))
        for suggestion in shared["suggestions"]:
            suggestion["reason"] = self.diagnosis.near_misses.get(suggestion["id"], "")
        steps = {step: at.isoformat(timespec="seconds") for step, at in (self.life_cycle or {}).items()}
        return (row | shared) | {
            "labels": list(self.labels),
            "comment": self.comment or None,
            "related": list(map(int, marker.links)) if marker else [],
            "actions": [*map(str, self.actions), *["list the answer for review"] * self.waits],
            "life_cycle": None if self.life_cycle is None else steps,
            "on_install": self.on_install,
            "cited_by": list(self.cited_by(self.matches)),
            "waits_for_review": self.waits,
            "labels_after_review": list(self.labels_after_review),
            "similar": [link.number for link in self.similar],
        }


def outcome_of(issue: Exported, diagnosis: Diagnosis, config: Config, context: Context, now: datetime) -> Outcome:
    """Plan the issue's opening and its life cycle. `diagnosis` includes its attachments, if those were read."""
    thread = issue.thread
    actions, entries = past_thread.on_opening_with_entries(thread, config, context)
    waits = any(entry.section == "waiting" for entry in entries)
    ticked = past_thread.on_opening(thread, _without_review(config), context) if waits else actions
    answer = next((each for each in ticked if isinstance(each, PostComment) and each.purpose == "answer"), None)
    lists_threads = any(entry.section == "suggested" and not entry.fixes for entry in entries)
    is_dated = thread.created_at != UNDATED and (issue.has_closing_date or not thread.closed_at)
    return Outcome(
        issue,
        diagnosis,
        tuple(actions),
        answer,
        waits,
        tuple(name for name in _labels(ticked) if name not in _labels(actions)),
        context.similar if lists_threads else (),
        past_thread.life_cycle(thread, config, now, diagnosis) if is_dated else None,
        past_thread.on_install(thread, config, now) if is_dated else None,
    )


def _without_review(config: Config) -> Config:
    return config.model_copy(update={"answers": config.answers.model_copy(update={"review": "none"})})


def _labels(actions: Sequence[Action]) -> list[str]:
    return [label.name for action in actions if isinstance(action, AddLabels) for label in action.labels]
