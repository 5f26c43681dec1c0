"""Choose the threads to draft a signature from, and find the threads that the draft would have matched."""

from collections.abc import Sequence

from bot.diagnosis import Catalogue, Signature, diagnose
from bot.history.clusters import Clusters
from bot.history.draft_signature import CannotDraft, is_described_by
from bot.history.entry import entry_of
from bot.history.exported_issue import Exported
from bot.history.no_fix import NoFixes
from bot.report import parse_report
from bot.triage.thread import Thread


def threads_to_draft_from(
    issues: Sequence[Exported], catalogue: Catalogue, *, cluster: str | None, number: int | None
) -> tuple[str, list[Thread]]:
    """Return a repository's name and its threads to draft from. Raise `CannotDraft` if there is no clear choice.

    The threads are issue `number` if that is given, or else the named cluster, or else the largest cluster.
    """
    if number is not None:
        named = {issue.repository: issue.thread for issue in issues if issue.thread.number == number}
        if len(named) != 1:
            raise CannotDraft(f"{len(named) or 'none'} of the source's repositories have an issue {number}")
        return next((repository, [thread]) for repository, thread in named.items())
    clusters, no_fixes = Clusters(), NoFixes(catalogue)
    for issue in issues:
        diagnosis = diagnose(parse_report(issue.thread.title, issue.thread.body), catalogue)
        entry = entry_of(0, issue.thread, diagnosis)
        clusters.add(issue.repository, [entry])
        no_fixes.add(issue.repository, entry, diagnosis)
    # A failure whose signature these reports rule out can be named, but it is not the commonest one that has none.
    _, without_a_signature = no_fixes.finish()
    candidates = [*without_a_signature, *(clusters.largest_first() if cluster else ())]
    chosen = next((each for each in candidates if cluster in (None, each.id)), None)
    if chosen is None:
        raise CannotDraft(f"no cluster has the id {cluster}" if cluster else "no failure recurs; name one with --issue")
    threads = {issue.thread.number: issue.thread for issue in issues if issue.repository == chosen.repository}
    return chosen.repository, [threads[mention.number] for mention in chosen.issues]


def matched_by(signature: Signature, threads: Sequence[Thread], catalogue: Catalogue) -> list[Thread]:
    """Return the threads whose report the signature would describe if it were added to the catalogue."""
    both = catalogue.customised([signature])
    return [each for each in threads if is_described_by(signature.id, parse_report(each.title, each.body), both)]
