"""Find the bundled signatures that are about the same error, from the lines of their examples."""

import re
from collections.abc import Iterator
from functools import cache

from bot.diagnosis import bundled_catalogue, patterns
from bot.diagnosis.signature import Signature, Symptom

# A message that fits the examples of more signatures than this, such as "has no attribute", names no one error.
_MOST_SIGNATURES_FITTED = 30
_ERROR_TYPE = re.compile(rb"\b(\w+(?:Error|Exception)):")


@cache
def others_for_the_same_error(signature_id: str) -> list[Signature]:
    """Return the signatures whose message is in this one's error, or the reverse, and those ranked against it."""
    catalogue = bundled_catalogue()
    signature = catalogue[signature_id]
    near = {each.id for each in catalogue.candidates(_examples()[signature_id])}
    near.update(*(_fitted_by(each.anchor) for each in signature.match if _names_one_error(each)))
    keys = {key for key in near if _shows(signature, catalogue[key]) or _shows(catalogue[key], signature)}
    keys |= {key for key, each in catalogue.items() if signature_id in each.outranks or key in signature.outranks}
    return [catalogue[key] for key in sorted(keys - {signature_id})]


def has_its_message(signature: Signature, text: bytes) -> bool:
    """Return whether the text has one of the signature's messages, whatever else the signature requires."""
    return any(any(_lines_with(each, text)) and _names_one_error(each) for each in signature.match)


def error_lines(signature: Signature) -> list[bytes]:
    """Return the lines of a bundled signature's examples that show its error."""
    return list(
        dict.fromkeys(line for each in signature.match for line in _lines_with(each, _examples()[signature.id]))
    )


def _shows(signature: Signature, other: Signature) -> bool:
    return any(has_its_message(other, line) for line in error_lines(signature))


def _lines_with(symptom: Symptom, text: bytes) -> Iterator[bytes]:
    """Yield the whole lines on which the symptom occurs, unless they name another type of error."""
    for found in patterns.compiled(symptom.anchor).finditer(text):
        start = text.rfind(b"\n", 0, found.start() + 1) + 1
        line = text[start : found.end()] + text[found.end() :].partition(b"\n")[0]
        types = {each.decode() for each in _ERROR_TYPE.findall(line)}
        if not (symptom.type and types and types.isdisjoint(symptom.type)):
            yield line.strip()


def _names_one_error(symptom: Symptom) -> bool:
    return bool(symptom.message) and len(_fitted_by(symptom.anchor)) <= _MOST_SIGNATURES_FITTED


@cache
def _fitted_by(anchor: str) -> list[str]:
    return [key for key, text in _examples().items() if patterns.occurs(anchor, text)]


@cache
def _examples() -> dict[str, bytes]:
    return {
        key: "\n".join(f"{example.title}\n{example.body}" for example in signature.examples.match).encode()
        for key, signature in bundled_catalogue().items()
    }
