"""Find the pages of a clone that are its FAQ."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from bot.config.files import FAQ_ENDINGS, MAX_FAQ_PAGES, faq_path
from bot.diagnosis.faq.pages import MAX_ENTRIES, Faq, Page
from bot.init.clone import Clone

_MOST_PAGES_READ = 20
_FAQ_WORDS = (
    r"(?<![a-z])(?:faqs?|frequently asked|trouble ?shoot\w*|q ?(?:&|and) ?a|gotchas|pitfalls"
    r"|(?:common|known|frequent) (?:\w+ )?(?:issues|errors|problems|questions))(?![a-z])|常见问题|常見問題|故障排[除查]"
)
_NAMES_A_FAQ = re.compile(_FAQ_WORDS)
_FAQ_HEADING = re.compile(
    rf"^(?:#{{1,4}}[^\n]{{0,40}}(?:{_FAQ_WORDS})|[^\n]{{0,40}}(?:{_FAQ_WORDS})[^\n]{{0,40}}\n[-=~^]{{3}})", re.I | re.M
)
_MAY_HOLD_A_FAQ = re.compile(r"(?:docs?/(?:[^/]+/){0,2})?(?:readme|install\w*)\.\w+", re.I)
_NOT_FOR_USERS = re.compile(
    r"(?:^|/)(?:tests?|testdata|fixtures|_build|_site|_?templates|(?:issue|pull_request|discussion)_template)/", re.I
)
_TRANSLATED = re.compile(
    r"(?:^|[/._-])(?:zh|cn|tw|ja|jp|ko|kr|ru|fr|de|es|pt|tr|vi|it|chinese|japanese|korean)(?:[_-][a-z]{2,4})?"
    r"(?:/|\.\w+$)|(?:^|/)(?:i18n|l10n|locales?|localized|translations?)/",
    re.I,
)
_OUTDATED = re.compile(r"(?:^|/)(?:versioned_docs|archived?|old|legacy|deprecated|v(?:ersion-)?\d[\d.x]*)/", re.I)


@dataclass
class FaqPages:
    """These are the pages to answer from, and why the others that look like a FAQ are not among them."""

    used: list[Page] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)


def find_faq_pages(clone: Clone) -> FaqPages:
    """Choose the pages that give the most answers, within the limits of a FAQ."""
    found = FaqPages()
    named = [path for path in clone.own_files if _is_named_as_a_faq(path)]
    _choose(_read(clone, named, found), found)
    if not _messages(Faq(found.used)):
        # Every heading of a README would become an entry, so it is a last resort, and must quote an error.
        general = [path for path in clone.own_files if _MAY_HOLD_A_FAQ.fullmatch(path) and path not in named]
        pages = _read(clone, general, FaqPages())
        _choose([(page, faq) for page, faq in pages if _FAQ_HEADING.search(page.text) and _messages(faq)], found)
    return found


def _is_named_as_a_faq(path: str) -> bool:
    """Return whether the file, or the folder that it is in, has a name such as `build_faq` or `Troubleshooting`."""
    if not path.lower().endswith(FAQ_ENDINGS) or _NOT_FOR_USERS.search(path):
        return False
    file = PurePosixPath(path)
    words = re.sub(r"[-_.]+|(?<=[a-z])(?=[A-Z])", " ", f"{file.parent.name}/{file.stem}")
    return bool(_NAMES_A_FAQ.search(words.lower()))


def _read(clone: Clone, paths: list[str], found: FaqPages) -> list[tuple[Page, Faq]]:
    """Return the pages that have entries, and note why each other one is left out."""
    pages = []
    real = list(dict.fromkeys(clone.real_path(path) or path for path in paths if path.lower().endswith(FAQ_ENDINGS)))
    vendored = clone.marked_as_vendored(real)
    own = sorted((path for path in real if path not in vendored), key=lambda path: (_is_a_copy(path), path.count("/")))
    for path in own[:_MOST_PAGES_READ]:
        try:
            if faq_path(path) != path:
                raise ValueError
            page = Page(path, clone.read(path))
        except ValueError:
            found.left_out[path] = "the config cannot name this path"
        except OSError as error:
            found.left_out[path] = str(error.strerror)
        else:
            faq = Faq([page])
            if fault := next(_faults(faq), None):
                found.left_out[path] = fault
            else:
                pages.append((page, faq))
    found.left_out |= dict.fromkeys(own[_MOST_PAGES_READ:], f"only {_MOST_PAGES_READ} pages are tried")
    return pages


def _faults(faq: Faq) -> Iterator[str]:
    yield from (problem.message for problem in faq.problems)
    if all(_NAMES_A_FAQ.search(each.signature.title.lower()) and not each.readings for each in faq.entries.values()):
        yield "it has a title, but no entry under that"


def _choose(pages: list[tuple[Page, Faq]], found: FaqPages) -> None:
    """Add the best of the pages. An error that two entries quote is never posted, so copies must stay out."""
    so_far = Faq(found.used)
    entries, messages = len(so_far.entries), _messages(so_far)
    for page, faq in sorted(pages, key=lambda each: (_is_a_copy(each[0].path), -len(_messages(each[1])))):
        own = _messages(faq)
        if _is_a_copy(page.path) and not all(_is_a_copy(each.path) for each in found.used):
            found.left_out[page.path] = "it looks like a translation or an old version"
        elif 2 * len(own & messages) > len(own):
            found.left_out[page.path] = "it repeats the errors of another page"
        elif len(found.used) == MAX_FAQ_PAGES or entries + len(faq.entries) > MAX_ENTRIES:
            found.left_out[page.path] = f"a FAQ may have {MAX_FAQ_PAGES} pages and {MAX_ENTRIES} entries"
        else:
            found.used.append(page)
            entries, messages = entries + len(faq.entries), messages | own


def _is_a_copy(path: str) -> bool:
    return bool(_TRANSLATED.search(path) or _OUTDATED.search(path))


def _messages(faq: Faq) -> set[str]:
    """Return the patterns of the errors that the FAQ would answer."""
    symptoms = (symptom for entry in faq.entries.values() for symptom in entry.signature.match)
    return {symptom.anchor.lower() for symptom in symptoms if symptom.confidence != "suggestion"}
