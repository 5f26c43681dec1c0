"""Word the comments other than answers: requests, warnings, notices, help and the config report."""

import difflib
import re
from collections.abc import Collection, Mapping, Sequence

from bot.config.labels_schema import NeedsInfoConfig
from bot.config.stale_and_lock_schema import LockRules, StaleRules
from bot.config.values import TEXT_PLACEHOLDER
from bot.report.secrets_and_redaction import redact
from bot.triage.text.markdown import fenced, inert, inert_document
from bot.triage.text.saved_text import saved
from bot.triage.thread import Actor, Thread
from bot.yaml_documents import Problem

HELP = """\
| Command | Does |
|---|---|
| `/tracefix fix <id>` | Posts that signature's fix. `tracefix signatures list` has the ids. |
| `/tracefix learn` | In a reply that gives the fix: drafts a signature that answers this error with that reply. |
| `/tracefix recheck` | Reads the report again, and updates the answer. |
| `/tracefix wrong` | Withdraws the last answer and its labels. |
| `/tracefix ignore` | No more answers or labels on this thread. |
| `/tracefix keep` | This thread never goes stale, and is never locked. |

They need triage permission; the reporter can use `recheck` and `wrong`. \
To end `ignore` or `keep`, delete its comment."""

CONFIG_REPORT_TITLE = "tracefix cannot use some of its settings"

_MOST_FAULTS_SHOWN = 30
_WHAT_TO_GIVE = {
    "os": "Your operating system: `ver` prints it on Windows, `sw_vers` on macOS and `uname -a` on Linux",
    "python": "Your Python version: `python --version`",
    "unity": "Your Unity version, from *Help > About Unity*",
    "cuda": "Your CUDA version: `nvcc --version`",
    "com-unity-ml-agents": "The version of the ML Agents package, from *Window > Package Manager*",
    "error": "The whole error message, if there is one, pasted as text",
    "reproduction": "A minimal reproduction: the shortest code, or the exact steps, with which we can see the problem",
}
_PLACE_OF_THE_LIST = re.compile(r"\s{0,9}\{\{\s*missing\s*\}\}\.?\s{0,9}")
_INSTEAD_OF_A_PICTURE = "The error in your screenshot, pasted as text, so that it can be searched for"


def configured(text: str, **values: object) -> str:
    """Return a repository's own message, escaped and with its `{{placeholders}}` filled in."""
    return inert_document(TEXT_PLACEHOLDER.sub(lambda found: str(values.get(found[1]) or found[0]), text))


def about_comment(login: str) -> str:
    return f"About the comment from `{login}`:"


def request(facts: Sequence[str], *, screenshot: bool, wording: Mapping[str, str] | None = None) -> str:
    """Return the comment that asks for these facts. With `screenshot`, it asks for the pictured error as text."""
    return "\n".join(
        [
            "To look into this, we still need:\n",
            _list_of(facts, screenshot, wording or {}),
            "\nPlease reply here, or edit your report.\n",
            "<sub>This is an automatic request from tracefix.</sub>",
        ]
    )


def configured_request(facts: Sequence[str], config: NeedsInfoConfig, author: Actor, *, screenshot: bool) -> str:
    """Return the comment that asks for these facts, in the repository's own words where it has some."""
    wording = {fact: saved(words.strip(), author) for fact, words in config.wording.items()}
    if not config.message:
        return request(facts, screenshot=screenshot, wording=wording)
    # A list needs lines of its own, wherever in a sentence its placeholder stands.
    message = _PLACE_OF_THE_LIST.sub("\n\n{{missing}}\n\n", config.message).strip()
    return saved(message, author, missing=_list_of(facts, screenshot, wording), label=inert(config.label))


def needs_no_list(config: NeedsInfoConfig) -> bool:
    """Return whether the repository's own request is complete without a list of missing facts."""
    return bool(config.message and not _PLACE_OF_THE_LIST.search(config.message))


def _list_of(facts: Sequence[str], screenshot: bool, own_wording: Mapping[str, str]) -> str:
    wording = {**_WHAT_TO_GIVE, **({"error": _INSTEAD_OF_A_PICTURE} if screenshot else {}), **own_wording}
    items = (wording.get(fact) or f"Your version of `{fact}`: `pip show {fact}`" for fact in facts)
    return "\n".join("- " + item.replace("\n", "\n  ") for item in items)


def secret_warning(kind: str) -> str:
    return (
        f"**This post seems to contain {inert(kind)}. Please revoke it now**, where it was issued, and create a new "
        "one. Editing it out is not enough: it stays in the edit history and in e-mails."
    )


def hint(verb: str, argument: str, verbs: Collection[str], signature_ids: Collection[str]) -> str:
    """Return the reply to a mistyped command. It repeats nothing that was typed."""
    if verb in ("fix", "wrong"):
        near = difflib.get_close_matches(argument[:80], signature_ids, n=1)
        near = near or [key for key in signature_ids if len(argument) > 3 and argument in key][:1]
        fault = "No signature in use here has that id." if argument else "`/tracefix fix` needs a signature's id."
        return f"{fault} " + (
            f"Did you mean `/tracefix {verb} {near[0]}`?" if near else "`tracefix signatures list` has them."
        )
    if near := difflib.get_close_matches(verb[:20], verbs, n=1):
        return f"That is not a command. Did you mean `/tracefix {near[0]}`?"
    return f"That is not a command. `/tracefix` takes {', '.join(f'`{each}`' for each in verbs)}."


def stale_warning(rules: StaleRules) -> str:
    if rules.message:
        return _configured_for_stale(rules.message, rules)
    state = "waited for a reply from its author" if rules.rule == "waiting" else "had no activity"
    sentences = [f"This thread has {state} for {_days(rules.days or 0)}, so it is marked as stale."]
    if rules.close_after:
        sentences.append(f"It will be closed in {_days(rules.close_after)}.")
    if rules.revive:
        sentences.append(
            "If you opened it, a reply keeps it open." if rules.rule == "waiting" else "A comment keeps it open."
        )
    return " ".join(sentences)


def close_notice(rules: StaleRules) -> str:
    if rules.close_message:
        return _configured_for_stale(rules.close_message, rules)
    way_back = " If you opened it, a reply reopens it." if rules.revive and rules.reopen else ""
    return "This thread is stale, and is being closed automatically." + way_back


def lock_notice(rules: LockRules, thread: Thread) -> str:
    if rules.message:
        return configured(rules.message, days=rules.days)
    return (
        f"This closed {'pull request' if thread.is_pull_request else 'issue'} has been quiet for {_days(rules.days)}, "
        "so it is being locked automatically. If you have a similar problem, please open a new issue and link to this "
        "one."
    )


def config_report(problems: Sequence[Problem], *, is_stopped: bool) -> str:
    """Return the body of the issue that reports an invalid config or signature."""
    lines = [" ".join(redact(str(problem))[:300].split()) for problem in problems[:_MOST_FAULTS_SHOWN]]
    if len(problems) > len(lines):
        lines.append(f"and {len(problems) - len(lines)} more")
    effect = (
        "tracefix does nothing in this repository until its config is fixed:"
        if is_stopped
        else "tracefix cannot use these as they are written, and goes on with the rest:"
    )
    ending = (
        "`tracefix config check` finds the same faults in a checkout, except for missing labels. "
        "This issue closes when they are gone."
    )
    return "\n\n".join((effect, fenced("\n".join(lines)), ending))


def _configured_for_stale(text: str, rules: StaleRules) -> str:
    return configured(text, days=rules.days, close_after=rules.close_after, label=rules.label)


def _days(count: int) -> str:
    return "1 day" if count == 1 else f"{count} days"
