"""Word the summary of a replay for the terminal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import starmap

from bot.control_characters import printable_line
from bot.history.findings import NO_FIX_KINDS, Answered, NoFix, NoFixKind, Replay

_ROWS_SHOWN = 10
_SINGLE_ERRORS_SHOWN = 5
_NUMBERS_SHOWN = 4
_LONGEST_ERROR = 90
_WITH_A_REASON: tuple[NoFixKind, ...] = ("withheld", "ruled-out")
_ONE_BY_ONE: tuple[NoFixKind, ...] = ("seen-once", "vague", "no-failure")
_CITED = " (* marks a thread that the signature cites)"


def summary(findings: Replay, *, in_full: bool) -> str:
    """Return the figures and then the lists, which are cut short unless `in_full`."""
    lists = _Lists(findings, in_full=in_full)
    parts = [list(_answers(findings)), list(_old_issues(findings)), *lists.of_what_it_does(), *lists.of_errors()]
    return "\n\n".join("\n".join(map(printable_line, lines)) for lines in parts if lines)


def _answers(findings: Replay) -> Iterator[str]:
    with_fix, cited, issues = findings.with_fix, findings.on_cited_threads, max(findings.issues, 1)
    skipped = f"; {findings.skipped} damaged and skipped" if findings.skipped else ""
    yield f"{findings.issues:,} issues, {findings.with_error:,} of them with an error in the text{skipped}"
    yield from filter(None, [findings.shortfall, findings.settings])
    yield f"Answered with a fix: {with_fix:,} ({with_fix / issues:.1%})"
    if cited:
        yield f"{cited:5}  on threads that their own signature cites, which says little about new issues"
        yield f"{with_fix - cited:5}  on other threads ({(with_fix - cited) / issues:.1%} of all issues)"
    yield f"Answered with links alone: {len(findings.answered) - with_fix:,}"
    if findings.review != "none":
        yield f"With `answers.review: {findings.review}`, of those answers:"
        yield f"{findings.waiting:5}  would wait for review, with their labels, until a maintainer ticks them"
        yield f"{len(findings.answered) - findings.waiting:5}  would be posted at once"
    where = "never posted unasked" if findings.review == "none" else "listed for review, and posted only if ticked"
    yield f"Issues with a suggestion instead of a fix: {len(findings.suggested):,} ({where})"
    if findings.suggested_without_error:
        yield f"{findings.suggested_without_error:5}  with no error in the text, and so not among the errors below"
    yield "An answer that is counted here may still be wrong. The `--html` report shows each beside the real replies."


def _old_issues(findings: Replay) -> Iterator[str]:
    if not findings.issues:
        return
    yield "Installed today, it would answer only new issues. To the existing ones, it would do this at once:"
    yield "Warned as stale: {warned:,}. Closed: {closed:,}. Locked: {locked:,}.".format_map(findings.life_cycle)
    if findings.life_cycle["warned"] and findings.close_after:
        yield f"Those that are warned would be closed {findings.close_after} days later, unless someone replies."
    if findings.backlog:
        yield f"Left alone as backlog: {findings.backlog:,}, closed long ago. Only `lock.backlog: true` locks those."
    if findings.undated:
        yield f"Not counted, for lack of dates: {findings.undated:,}."
    if findings.lock_days:
        yield f"From then on, it locks an issue that has been closed and quiet for {findings.lock_days} days."
    if findings.all_along["warned"] or findings.all_along["closed"]:
        words = "Had it been there all along, it would have warned {warned:,} as stale and closed {closed:,}."
        yield words.format_map(findings.all_along)


class _Lists:
    """Each list is a heading and its rows, or nothing if it has no rows."""

    def __init__(self, findings: Replay, *, in_full: bool) -> None:
        self._findings = findings
        self._in_full = in_full

    def of_what_it_does(self) -> Iterator[list[str]]:
        findings = self._findings
        fixes, suggestions = defaultdict(list), defaultdict(list)
        for answer in findings.answered:
            for fix in answer.fixes:
                fixes[fix].append(self._name(answer) + "*" * (fix in answer.cited_by))
        for each in findings.suggested:
            best = f"{each.fixes[0]}: {each.reason}" if each.fixes else "similar earlier threads"
            suggestions[best].append(self._name(each) + "*" * bool(each.fixes and each.fixes[0] in each.cited_by))
        for heading, issues in (("Fixes", fixes), ("Suggestions, and why they are not posted", suggestions)):
            is_marked = any(name.endswith("*") for names in issues.values() for name in names)
            yield self._list(heading + _CITED * is_marked, self._counted(issues))
        by_rule = self._counted({name: [*starmap(findings.reference, on)] for name, on in findings.by_rule.items()})
        yield self._list("Labels from the config's rules", by_rule, len(by_rule))
        others = [f"{count:5}  {name}" for name, count in findings.labels.most_common() if name not in findings.by_rule]
        yield self._list("Other labels" if by_rule else "Labels", others)
        actions = [f"{count:5}  {action}" for action, count in findings.other_actions.most_common()]
        yield self._list("What else it would do when an issue is opened", actions, len(actions))

    def of_errors(self) -> Iterator[list[str]]:
        findings, by_kind = self._findings, self._findings.no_fix_by_kind
        links_only = len(findings.answered) - findings.with_fix
        split = f" ({links_only:,} with links alone, {len(findings.no_fix) - links_only:,} with no answer)"
        rows = [f"{len(errors):5}  {NO_FIX_KINDS[kind]}" for kind, errors in by_kind.items()]
        yield self._list(f"Errors that get no fix: {len(findings.no_fix):,}{split if links_only else ''}", rows)
        for kind in _WITH_A_REASON:
            reasons = defaultdict(list)
            for each in by_kind.get(kind, ()):
                reasons[f"{each.signature}: {each.reason}"].append(self._name(each))
            yield self._list(NO_FIX_KINDS[kind], self._counted(reasons))
        rows = [f"{len(each.issues):5}  {each.id}  {_shortened(each.error)}" for each in findings.clusters]
        yield self._list("Recurring failures with no signature (`signatures draft --cluster ID` starts one)", rows)
        for kind in _ONE_BY_ONE if self._in_full else _ONE_BY_ONE[:1]:
            newest_first = reversed(by_kind.get(kind, ()))
            rows = [f"{self._name(each):>7}  {_shortened(each.error)}" for each in newest_first]
            hint = "" if kind == "no-failure" else " (`signatures draft --issue NUMBER` starts one)"
            yield self._list(NO_FIX_KINDS[kind] + hint, rows, _SINGLE_ERRORS_SHOWN)

    def _list(self, heading: str, rows: Sequence[str], most: int = _ROWS_SHOWN) -> list[str]:
        if not self._in_full and len(rows) > most + 1:
            rows = [*rows[:most], f"       and {len(rows) - most:,} more, which `--all` lists"]
        return [heading, *rows] if rows else []

    def _counted(self, issues: Mapping[str, Sequence[str]]) -> list[str]:
        """Return a row for each key, the commonest first, with its count and the newest few of its issues."""
        rows = []
        for key, names in sorted(issues.items(), key=lambda item: -len(item[1])):
            shown = names if self._in_full else names[-_NUMBERS_SHOWN:]
            rows.append(f"{len(names):5}  {key}  {' '.join(reversed(shown))}{' …' * (shown != names)}".rstrip())
        return rows

    def _name(self, about: Answered | NoFix) -> str:
        return self._findings.reference(about.repository, about.issue)


def _shortened(error: str) -> str:
    return error if len(error) <= _LONGEST_ERROR else error[:_LONGEST_ERROR] + "…"
