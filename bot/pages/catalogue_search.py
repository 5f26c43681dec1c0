"""Search the bundled signatures by a pasted error, or by words."""

import re
from dataclasses import dataclass
from functools import cache

from bot.diagnosis import Diagnosis, bundled_catalogue, diagnose
from bot.diagnosis.catalogue import bundled_packs
from bot.diagnosis.faq.similar_wording import Wording
from bot.diagnosis.signature import Signature
from bot.pages.plain_patterns import phrases_of
from bot.pages.same_error import has_its_message
from bot.report import parse_report

MAX_SEARCHED_CHARACTERS = 16_000
"""Anyone may search, so only this much of the end of a paste is read."""
_MOST_WORDS = 30
_MOST_SIMILAR = 8
_WORD = re.compile(r"\w+(?:[.+]+\w+)*\+*")


@dataclass(frozen=True)
class Found:
    """These are the results of a search, each list with the best first. No signature is in two of them."""

    for_the_error: list[Signature]
    with_the_words: list[Signature]
    same_message: list[Signature]
    """The query has the message of these, but not all else that they require."""
    similar: list[Signature]
    """These share only some of the words. There are none if an error or all the words were found."""


def search(query: str) -> Found:
    catalogue, query = bundled_catalogue(), query[-MAX_SEARCHED_CHARACTERS:].strip()
    report = parse_report("", query)
    diagnosis, text = diagnose(report, catalogue), "\n".join(report.lines).encode()
    # Some signatures go by an issue's title, which the first line may be.
    first_line, _, other_lines = query.partition("\n")
    recognised = _recognised(diagnosis) or _recognised(diagnose(parse_report(first_line, other_lines), catalogue))
    if query.lower() in catalogue:
        recognised = [query.lower()]
    # A single line is ranked as a title, whose words count for most.
    alike = _wording().ranked(report if "\n" in query else parse_report(query, ""))
    rest = [key for key in diagnosis.near_misses if key not in recognised]
    same_message = [key for key in rest if has_its_message(catalogue[key], text)]
    worded = [key for key in _with_every_word(query, alike) if key not in recognised and key not in same_message]
    similar = [] if recognised or worded else [key for key in alike if key not in same_message][:_MOST_SIMILAR]
    groups = (recognised, worded, same_message, similar)
    return Found(*([catalogue[key] for key in dict.fromkeys(keys)] for keys in groups))


def _recognised(diagnosis: Diagnosis) -> list[str]:
    return [*diagnosis.fixes, *(each.signature.id for each in diagnosis.suggestions), *diagnosis.withheld]


def _with_every_word(query: str, alike: list[str]) -> list[str]:
    """Return the ids of the signatures that have each word, or a longer one.

    Those that have them in the title lead, and then those that have the query as it was typed.
    """
    words, texts = set(_WORD.findall(query.lower())), _texts()
    if not 0 < len(words) <= _MOST_WORDS:
        return []
    places = {key: place for place, key in enumerate(alike)}
    return sorted(
        (key for key, (title, text) in texts.items() if all(word in title or word in text for word in words)),
        key=lambda key: (
            not all(word in texts[key][0] for word in words),
            query.lower() not in texts[key][1],
            places.get(key, len(places)),
        ),
    )


@cache
def _wording() -> Wording:
    return Wording(_texts())


@cache
def _texts() -> dict[str, tuple[str, str]]:
    """Return each signature's title with its id, and all else that its page says of the failure, in lower case."""
    texts = {}
    for pack, keys in bundled_packs().items():
        for signature in map(bundled_catalogue().__getitem__, keys):
            fixes = (text for fix in signature.fixes for text in (fix.text, *fix.run))
            examples = (example.body for example in signature.examples.match)
            cases = (phrase for fix in signature.fixes for each in fix.when.patterns for phrase in phrases_of(each))
            rest = "\n".join((pack, signature.cause, *fixes, *cases, *examples))
            texts[signature.id] = (f"{signature.title} {signature.id}".lower(), rest.lower())
    return texts
