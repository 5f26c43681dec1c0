"""Tell whether a signature is written for an error, and say in plain words why the report rules it out."""

from bot.diagnosis import patterns
from bot.diagnosis.conditions import judge
from bot.diagnosis.search_report import Hit, Subject
from bot.diagnosis.signature import Conditions, Signature, Symptom
from bot.report import Error
from bot.report.secrets_and_redaction import private_parts, redacted_slice
from bot.yaml_documents import as_list

OTHER_CIRCUMSTANCES = "it is written for this error in other circumstances"
_LONGEST_QUOTE = 60
_CONTEXT_LEFT_OUT = {"text": (), "prose": (), "title": None, "traits": ()}
_PARTS = (("text", "the report has"), ("prose", "the reporter writes"), ("title", "the title has"))


def why_ruled_out(signature: Signature, subject: Subject, error: Error) -> str | None:
    """Return why the report rules the signature out, or None if it is not written for this error or does fit it.

    Many signatures share a common message with errors that they have nothing to do with. One counts here only if it
    fails on a version, on a system or on an `unless`, or if it also names the code in which the error was raised.
    """
    vague_reason = None
    for symptom, hit in _places(signature, subject, error):
        if any(judge(_textual(each), subject, hit).broken for each in (symptom, signature.when)):
            if (symptom.frames or symptom.last_frame) and _is_the_same_code(symptom, signature, subject, hit):
                vague_reason = OTHER_CIRCUMSTANCES
        elif broken := judge(symptom, subject, hit).broken or judge(signature.when, subject, hit).broken:
            return broken
        elif exclusion := next((each for each in signature.unless if judge(each, subject, hit).holds), None):
            return "it does not apply, since " + " and ".join(_what_holds(exclusion, subject, hit))
    return vague_reason


def what_excludes(signature: Signature, exclusion: Conditions, subject: Subject) -> list[str]:
    """Return a clause for each thing in the report that makes this `unless` of the signature apply."""
    hits = (hit for symptom in signature.match for hit in subject.hits(symptom.anchor))
    return next((_what_holds(exclusion, subject, hit) for hit in hits if judge(exclusion, subject, hit).holds), [])


def is_about(signature: Signature, subject: Subject, error: Error) -> bool:
    """Return whether the signature's message or type occurs in this error."""
    return bool(_places(signature, subject, error))


def _places(signature: Signature, subject: Subject, error: Error) -> list[tuple[Symptom, Hit]]:
    # A look-up in the release facts has patterns that fit any name, so it is written for no error in particular.
    symptoms = () if signature.from_releases else signature.match
    return [(symptom, hit) for symptom in symptoms for hit in subject.hits(symptom.anchor) if hit.error == error]


def _textual(conditions: Conditions) -> Conditions:
    return conditions.model_copy(update={"os": (), "python": None, "unity": None, "cuda": None, "packages": {}})


def _is_the_same_code(symptom: Symptom, signature: Signature, subject: Subject, hit: Hit) -> bool:
    of_the_error = (_textual(each).model_copy(update=_CONTEXT_LEFT_OUT) for each in (symptom, signature.when))
    return not any(judge(each, subject, hit).broken for each in of_the_error)


def _what_holds(exclusion: Conditions, subject: Subject, hit: Hit) -> list[str]:
    """Return each condition of an `unless` that holds, with the report's own words in place of its pattern."""
    environment, frames = subject.report.environment, subject.frames_of(hit.error)
    said = [f"the error is {hit.error.short_type}"] if exclusion.type and hit.error else []
    if exclusion.message:
        said.append(f"the message has {_quote(exclusion.message, subject.message_at(hit))}")
    traceback = b"\n".join(frames)
    said += [f"the traceback passes through {_quote(each, traceback)}" for each in exclusion.frames]
    if exclusion.last_frame:
        said.append(f"the traceback ends in {_quote(exclusion.last_frame, frames[-1])}")
    for part, words in _PARTS:
        wanted = getattr(exclusion, part) or ()
        said += [f"{words} {_quote(each, getattr(subject, part))}" for each in as_list(wanted)]
    said += [f"the system is {environment.value('os')}"] if exclusion.os else []
    said += [f"{name} is {environment.value(name)}" for name in exclusion.ranges]
    return said + [f"the report points to {trait}" for trait in exclusion.traits]


def _quote(pattern: str, text: bytes) -> str:
    """Quote the whole words in which the pattern matches, without secrets and personal names."""
    start, end = (len(text[:at].decode(errors="ignore")) for at in patterns.compiled(pattern).search(text).span())
    whole = text.decode(errors="ignore")
    while start and whole[start - 1].isalnum():
        start -= 1
    while whole[end : end + 1].isalnum():
        end += 1
    quote = " ".join(redacted_slice(whole, private_parts(whole), start, end).split())
    return f"“{quote[:_LONGEST_QUOTE]}{'…' * (len(quote) > _LONGEST_QUOTE)}”"
