"""Write the Markdown of an answer: the cause, the line that shows it, the fix and its source."""

from bot.diagnosis import Diagnosis, Match, versions
from bot.diagnosis.choose_fixes import Step
from bot.diagnosis.trim_quote import FromFile, FromPicture
from bot.triage.text.markdown import fenced, inert, inert_document, source_link

SYSTEM_NAMES = {"windows": "Windows", "macos": "macOS", "linux": "Linux"}

_READ_FROM: dict[type[str], str] = {FromPicture: ", read from the picture,", FromFile: ", read from the attached file,"}
_FACT_NAMES = {
    "python": "Python",
    "unity": "Unity",
    "cuda": "CUDA",
    "com-unity-ml-agents": "com.unity.ml-agents",
}
_QUESTIONS = {
    "os": "Which operating system are you on?",
    "python": "Which Python do you use? `python --version` prints it.",
    "unity": "Which Unity editor do you use? Its title bar shows the version.",
    "cuda": "Which CUDA do you use? `nvcc --version` prints it.",
    "com-unity-ml-agents": "Which version of the ML Agents package does Unity's Package Manager show?",
}
_LEADS = {"fix": "Fix", "workaround": "Workaround", "unsupported": "Not supported", "follow-on": "Next step"}
_CLAIMS = {
    "sure": ("", "shows it"),
    "likely": ("Likely cause: ", "points to it"),
    "suggestion": ("Possible cause: ", "may point to it"),
}
_FOOTER = "<sub>This is an automatic answer from tracefix. If it does not help, please say so here{}.</sub>"

WITHDRAWN = "<sub>The automatic answer that stood here no longer fits this report, and was withdrawn.</sub>"
CALLED_WRONG = "<sub>The automatic answer that stood here was marked as wrong, and was withdrawn.</sub>"


def answer(
    diagnosis: Diagnosis, *, mention_command: bool = True, links: str = "", footer: str | None = ""
) -> str | None:
    """Return the comment for a diagnosis, without its marker, or None if there are no matches and no links.

    An empty `footer` stands for the built-in one, and None for none.
    """
    if not (diagnosis.matches or links):
        return None
    if footer == "":
        footer = _FOOTER.format("; `/tracefix wrong` withdraws it" if mention_command else "")
    return "\n\n".join(filter(None, ("\n\n---\n\n".join(map(describe, diagnosis.matches)), links, footer)))


def describe(match: Match) -> str:
    """Return the part of an answer that explains one match."""
    signature, advice = match.signature, match.advice
    lead = f"Fixed in {inert(signature.fixed_in)}" if signature.fixed_in else _LEADS[signature.kind]
    hedge, proves = _CLAIMS[match.confidence]
    parts = [f"**{hedge}{inert(' '.join(signature.title.split()))}**", inert(advice.cause)]
    if match.evidence:
        parts.append(f"This line{_READ_FROM.get(type(match.evidence), '')} {proves}:\n" + fenced(match.evidence))
    if advice.missing_fact:
        question = _QUESTIONS.get(advice.missing_fact) or f"What does `pip show {advice.missing_fact}` print?"
        parts.append(
            f"**The fix depends on one more fact.** {question} Edit it into your report to update this answer."
        )
    if advice.obstacle:
        parts.append(f"**{'Take care' if advice.steps else 'No safe command'}:** {inert(advice.obstacle)}")
    for position, step in enumerate(advice.steps):
        heading = f"{lead} {_case(step)}".strip() if position == 0 else _capitalised(_case(step) or "otherwise")
        parts.append(_step(heading, step))
    if signature.sources:
        parts.append("Source: " + source_link(signature.sources[0]))
    return "\n\n".join(filter(None, parts))


def why_only_suggested(reason: str) -> str:
    """Return a sentence that says why a suggestion would not be posted."""
    return f"This is only a suggestion, which tracefix would not post unasked: {reason}."


def why_withheld(reason: str) -> str:
    """Return a sentence that tells a reporter why the fix of a failure that they do have is not given."""
    if "already tried" in reason:
        return "You seem to have tried this."
    return f"{_capitalised(reason)}."


def _step(heading: str, step: Step) -> str:
    text = inert_document(step.text) if step.is_reply else inert(step.text)
    gap = "\n\n" if text.startswith(("- ", "* ", "1. ", "```", ">")) else " "
    blocks = [f"**{heading}:**{gap}{text}".rstrip()]
    if step.run:
        blocks.append(fenced("\n".join(step.run), "sh"))
    if step.code:
        blocks.append(fenced(step.code, step.language))
    return "\n".join(blocks)


def _case(step: Step) -> str:
    cases = [
        "on " + " or ".join(SYSTEM_NAMES[system] for system in limit.split(","))
        if name == "os"
        else f"with {_FACT_NAMES.get(name, name)} {versions.describe(limit)}"
        for name, limit in step.only_if.items()
    ]
    return ", ".join(cases)


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
