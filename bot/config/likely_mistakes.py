"""Find what is valid in a config or a signature, but will not do what its writer meant. A slip stops nothing."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice

from bot.config import Config
from bot.config.stale_and_lock_schema import LockRules, StaleRules
from bot.config.values import OUR_SYNTAX, TEXT_PLACEHOLDER
from bot.diagnosis.signature import PLACEHOLDER, Signature
from bot.label_lists import split_names
from bot.pasted_text import ODD_SPACE, as_it_looks, odd_space_advice
from bot.yaml_documents import KeyPath, Problem, numbers_read_as_comments, problem_at, suggestion

_MOST_SLIPS = 30
"""A report shows no more than this, and each costs a reading of the file to find its line."""
# The second form is that of dessant/label-actions and dessant/support-requests.
_LIKE_A_PLACEHOLDER = re.compile(r"\{\{[^{}\n]{0,100}\}\}|\{issue-author\}")
_CODE = re.compile(r"(?<![`~])(`{3,20}|~{3,20}).*?(?:\1|\Z)|(?<!`)(`{1,2})[^`\n]+\2", re.S)
_LIKE_REPRODUCTION = re.compile(r"(?:(?:minimal|steps-to)-)?(?:repro(?:duc[\w-]*)?|example)|m[rw]e|mcve|steps")
_USUAL_FACTS = ("os", "python", "mlagents", "unity", "tensorflow", "torch", "error")

_Slip = tuple[KeyPath, str]


def config_slips(config: Config, text: str, file: str) -> list[Problem]:
    """Return a problem for each text that would not be posted as it was meant, and for each doubtful fact."""
    return _located(chain(_slips_in_texts(config), _texts_cut_short(config, text), _slips_in_facts(config)), text, file)


def signature_slips(signatures: Mapping[str, Signature], texts: Mapping[str, str]) -> list[Problem]:
    """Return the slips in these signatures. Both they and their texts are given by file name."""
    by_file = (_located(_slips_in_signature(signature), texts[file], file) for file, signature in signatures.items())
    return list(islice(chain.from_iterable(by_file), _MOST_SLIPS))


def awaited_labels(config: Config, ours: Collection[str]) -> list[tuple[KeyPath, str]]:
    """Return the labels that the config looks for and that tracefix never creates, each with its place.

    `ours` has the default names of the labels that answers add.
    """
    rules = list(_rules_in_use(config))
    created = [config.needs_info.label, *(rule.label for rule in config.labels.rules)]
    created += (name for binding in config.on_label.values() for name in binding.add_labels)
    created += filter(None, map(config.labels.name_of, ours))
    for _, each in rules:
        created += each.add_labels if isinstance(each, LockRules) else (each.label, each.close_label or "")
    places: list[tuple[KeyPath, str]] = [(("on_label", name), name) for name in config.on_label]
    for label, binding in config.on_label.items():
        places += [(("on_label", label, "remove_labels"), name) for name in binding.remove_labels if name != label]
    for path, each in rules:
        last = "remove_labels" if isinstance(each, LockRules) else "waiting_labels"
        for key in ("exempt_labels", "only_labels", "any_labels", last):
            names = dict.fromkeys(getattr(each, key) if key in _section_at(config, path).model_fields_set else ())
            places += [((*path, key), name) for name in names if not _is_kept_beside_its_parts(name, names)]
    folded = set(map(str.casefold, created))
    return [(path, name) for path, name in places if name.casefold() not in folded]


def missing_labels(
    awaited: Collection[tuple[KeyPath, str]], labels: Collection[str], text: str, file: str
) -> list[Problem]:
    """Return a problem for each of the `awaited_labels` that is not among the repository's labels."""
    exact, alike = set(map(str.casefold, labels)), set(map(as_it_looks, labels))

    def is_there(path: KeyPath, name: str) -> bool:
        is_scope = path[-1] in ("exempt_labels", "only_labels", "any_labels")
        return as_it_looks(name) in alike if is_scope else name.casefold() in exact

    slips = (
        (path, f'the repository has no label "{name}"{suggestion(name[:100], labels)}')
        for path, name in awaited
        if not is_there(path, name)
    )
    return _located(slips, text, file)


def _located(slips: Iterator[_Slip], text: str, file: str) -> list[Problem]:
    return list(dict.fromkeys(problem_at(text, file, path, message) for path, message in islice(slips, _MOST_SLIPS)))


def _is_kept_beside_its_parts(name: str, names: Collection[str]) -> bool:
    parts = split_names(name)
    return parts != [name] and any(part in names for part in parts)


def _rules_in_use(config: Config) -> Iterator[tuple[KeyPath, LockRules | StaleRules]]:
    """Yield the rules of `stale` and `lock`, if enabled, for issues and for pull requests, with their places."""
    for name, section in (("stale", config.stale), ("lock", config.lock)):
        if section.enabled:
            yield (name,), section
            if own := section.pull_requests:
                overrides = {key: getattr(own, key) for key in own.model_fields_set}
                yield (name, "pull_requests"), section.model_copy(update=overrides)


def _section_at(config: Config, path: KeyPath) -> LockRules | StaleRules:
    """Return the keys as they are written at this place, without those that pull requests inherit."""
    section = config.stale if path[0] == "stale" else config.lock
    return (section.pull_requests if path[1:] else None) or section


def _slips_in_texts(config: Config) -> Iterator[_Slip]:
    for path, message, names in _texts(config):
        for found in _unfilled(message, names):
            advice = f"this text can use {', '.join(f'{{{{{name}}}}}' for name in names)}"
            if path[-1] == "reply" and "author" in found:
                advice += "; to greet the reporter, use `saved_reply` with {{author}}"
            yield path, f"{found} would be posted as it stands; {advice}"
        # The texts that can greet the author are those that are posted as they are written.
        if "author" in names and OUR_SYNTAX.search(_CODE.sub("", message)):
            yield path, "tracefix's own comments run no commands and hold no other markers, so this would do nothing"


def _texts_cut_short(config: Config, text: str) -> Iterator[_Slip]:
    """Yield the texts that may link an issue, and that end before its number for want of quotes."""
    linking = (path for path, _, names in _texts(config) if "author" in names)
    for path, number in numbers_read_as_comments(text, linking):
        yield path, f"YAML reads {number} and the rest of its line as a comment; put the text in quotes"


def _slips_in_facts(config: Config) -> Iterator[_Slip]:
    """Yield the facts that would be taken for a package by mistake, and the wordings that would never be used."""
    asking = config.needs_info
    for key in ("facts", "required"):
        for fact in getattr(asking, key):
            if fact not in asking.wording and fact != "reproduction" and _LIKE_REPRODUCTION.fullmatch(fact):
                yield ("needs_info", key), f"{fact} would be asked for as a package; did you mean reproduction?"
    asked = {*(asking.facts or _USUAL_FACTS), *asking.required, *(["error"] if asking.screenshots else [])}
    for fact in asking.wording:
        if fact not in asked:
            yield ("needs_info", "wording", fact), f"{fact} is never asked for; add it to `needs_info.facts`"


def _texts(config: Config) -> Iterator[tuple[KeyPath, str, list[str]]]:
    """Yield each of the maintainers' texts that can be posted, with its place and the placeholders that it can use."""
    for label, binding in config.on_label.items():
        yield ("on_label", label, "reply"), binding.reply or "", ["label"]
        yield ("on_label", label, "saved_reply"), binding.saved_reply or "", ["author", "label"]
    yield ("answers", "footer"), config.answers.footer or "", ["author"]
    yield ("needs_info", "message"), config.needs_info.message or "", ["author", "label", "missing"]
    for fact, words in config.needs_info.wording.items():
        yield ("needs_info", "wording", fact), words, ["author"]
    seen = set()
    for path, rules in _rules_in_use(config):
        names = [name for name in ("days", "close_after", "label") if getattr(rules, name, None)]
        # Without `days` there is no warning, and without `close_after` no closing.
        for key, needs in (("message", "days"), ("close_message", "close_after")):
            message = getattr(rules, key, None)
            if message and needs in names and (inherited := (path[0], key, message, *names)) not in seen:
                seen.add(inherited)
                yield (*path, key), message, names


def _unfilled(markdown: str, names: Collection[str]) -> list[str]:
    """Return what looks like a placeholder but is not one of these. In code, braces are taken to be meant."""
    found = _LIKE_A_PLACEHOLDER.findall(_CODE.sub("", markdown))
    return [each for each in found if not ((known := TEXT_PLACEHOLDER.fullmatch(each)) and known[1] in names)]


def _slips_in_signature(signature: Signature) -> Iterator[_Slip]:
    prose: list[tuple[KeyPath, str]] = [(("title",), signature.title), (("cause",), signature.cause)]
    code: list[tuple[KeyPath, str]] = []
    for index, fix in enumerate(signature.fixes):
        prose.append((("fixes", index, "text"), fix.text))
        code += [(("fixes", index, "run"), command) for command in fix.run]
        code.append((("fixes", index, "code"), fix.code or ""))
    captured = {name for symptom in signature.match for name in re.findall(r"\(\?P<(\w+)>", symptom.anchor)}
    for path, words in (*prose, *code):
        spaced = (found for found in TEXT_PLACEHOLDER.finditer(words) if not PLACEHOLDER.fullmatch(found[0]))
        literal = [found[0] for found in spaced if found[1] in captured]
        for found in literal + (_unfilled(words, ()) if (path, words) in prose else []):
            yield path, f"{found} would be posted as it stands; write a captured group as `{{{{name}}}}`"
    # Reports are cleaned of such spaces, so the pattern could never match; and a shell takes one for a letter.
    for path, words in (*code, *_patterns(signature)):
        if space := ODD_SPACE.search(words):
            yield path, odd_space_advice(space[0])


def _patterns(signature: Signature) -> Iterator[tuple[KeyPath, str]]:
    for key in ("match", "unless"):
        for index, conditions in enumerate(getattr(signature, key)):
            yield from (((key, index), pattern) for pattern in conditions.patterns)
    yield from ((("when",), pattern) for pattern in signature.when.patterns)
    yield ("tried",), signature.tried or ""
    for index, fix in enumerate(signature.fixes):
        yield from ((("fixes", index), pattern) for pattern in (*fix.when.patterns, fix.tried or ""))
