"""Tell when a signature cites the very thread that it answers, and keep an answer from giving that as its source."""

import re
from dataclasses import replace

from bot.diagnosis.rank_signatures import Diagnosis, Match

_THREAD = re.compile(r"https?://[^/]+/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)(?:[/?#]|$)")


def cites(match: Match, repository: str, number: int) -> bool:
    """Return whether the thread, or a comment on it, is among the sources of the match's signature."""
    return any(_is_thread(source, repository, number) for source in match.signature.sources)


def without_citing(repository: str, number: int, diagnosis: Diagnosis) -> Diagnosis:
    """Return the diagnosis with this thread left out of its matches' sources, so that the next source is given."""

    def cleaned(match: Match) -> Match:
        others = tuple(each for each in match.signature.sources if not _is_thread(each, repository, number))
        return replace(match, signature=match.signature.model_copy(update={"sources": others}))

    return replace(diagnosis, matches=tuple(map(cleaned, diagnosis.matches)))


def _is_thread(source: str, repository: str, number: int) -> bool:
    thread = _THREAD.match(source)
    return bool(thread and (thread[1].casefold(), thread[2]) == (repository.casefold(), str(number)))
