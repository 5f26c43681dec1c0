"""Make a signature of each entry on a repository's FAQ pages."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from urllib.parse import quote

from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.faq.blocks import as_markdown, read_blocks
from bot.diagnosis.faq.entries import Entry, read_entries
from bot.diagnosis.faq.from_markdown import markdown_to_html
from bot.diagnosis.faq.quotes import quotes_in_body, quotes_in_title, without_opening_error
from bot.diagnosis.faq.similar_wording import Wording
from bot.diagnosis.faq.symptoms import Reading, read_quote
from bot.diagnosis.signature import Example, Examples, Fix, Signature
from bot.yaml_documents import InvalidDocument, Problem

MAX_PAGE_BYTES = 256 * 1024
MAX_ENTRIES = 300
# Reading takes time for each tag, and a few bytes of Markdown can make several.
_MOST_TAGS = 20_000
_MOST_RST_MARKS = 12_000
_MOST_QUOTES = 8
_MOST_USES_OF_A_NAME = 2
_LONGEST_ANSWER = 1500
_LONGEST_TITLE = 120
_LONGEST_SLUG = 60
_THE_FAQ = r"(the |your )?\S*(\bfaq|troubleshooting(\.\w| (page|guide|doc|section)))"
_ITS_ADVICE = (
    r"what |everything (in|on|from) |(all |both )?(of )?(the |your |every )?"
    r"(fix|solution|step|advice|instruction|suggestion|workaround|method|answer|entry)\w* .{0,40}"
)
_AS_TOLD_BY = r"per|from|according to|as \w+ed (in|on|by)|as|like|what"
# Only having tried the FAQ's remedy counts. Reading it does not, nor installing by it, nor a box that everyone ticks.
_FOLLOWED_THE_FAQ = (
    rf"(?m)^[^\[\n]*\b(((followed|applied|tried) ({_ITS_ADVICE})|tried |already followed ){_THE_FAQ}"
    rf"|(followed|applied) {_THE_FAQ}\w*(\W*$|[,:;]| but\b| and (\w+ed|set|ran)\b|.*\b(still|same)\b)"
    rf"|(already|did|ran|set|tried|made|changed) (.{{0,100}} )?({_AS_TOLD_BY}) {_THE_FAQ})"
)


@dataclass(frozen=True)
class Page:
    """A page is a FAQ file, with the address at which people read it. A local file has none."""

    path: str
    text: str
    address: str = ""


@dataclass(frozen=True)
class Taken:
    """This is what was taken from one entry."""

    signature: Signature
    path: str
    readings: tuple[Reading, ...]
    is_quoted_whole: bool

    @property
    def can_be_posted(self) -> bool:
        return any(symptom.confidence != "suggestion" for symptom in self.signature.match)


class Faq:
    """A FAQ holds its pages' entries as signatures, and the problems of the pages that are left out."""

    def __init__(self, pages: Iterable[Page], problems: Iterable[Problem] = ()) -> None:
        self.problems = list(problems)
        found: list[tuple[Page, Entry]] = []
        for page in pages:
            try:
                entries = _entries_of(page)
            except InvalidDocument as error:
                self.problems += error.problems
                continue
            if len(entries) > (room := MAX_ENTRIES - len(found)):
                message = f"a FAQ may have {MAX_ENTRIES} entries; the last {len(entries) - room} here are left out"
                self.problems.append(Problem(page.path, 1, "", message))
            found += [(page, entry) for entry in entries[:room]]
        self.entries: dict[str, Taken] = {}
        texts = [(entry.whole_title, "\n".join(block.text for block in entry.body)) for _, entry in found]
        uses = Counter(word for text in texts for word in set(re.findall(r"\w+", " ".join(text).lower())))
        widespread = {word for word, count in uses.items() if count > _MOST_USES_OF_A_NAME}
        readings = _without_rivals([_readings(entry, widespread) for _, entry in found])
        for (page, entry), own in zip(found, readings, strict=True):
            key = _new_id(entry.title, self.entries)
            self.entries[key] = _taken(key, page, entry, own)
        self.signatures = Catalogue(each.signature for each in self.entries.values())
        self.wording = Wording(dict(zip(self.entries, texts, strict=True)))


def _entries_of(page: Page) -> list[Entry]:
    """Return the page's entries. Raise `InvalidDocument` if it is too large, cannot be read or has none."""

    def fault(message: str) -> InvalidDocument:
        return InvalidDocument(Problem(page.path, 1, "", message))

    if len(page.text.encode(errors="replace")) > MAX_PAGE_BYTES:
        raise fault(f"larger than {MAX_PAGE_BYTES // 1024} KB")
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", page.text))
    text = re.sub(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]", "", text)
    # A no-break space is easily typed after `#`, where it would turn a heading into a paragraph.
    text = text.replace("\xa0", " ")
    is_rst = page.path.lower().endswith(".rst")
    # docutils is slow on lines and inline markup, so they are counted before it starts.
    if is_rst and sum(map(text.count, "\n`*|")) > _MOST_RST_MARKS:
        raise fault(f"it has more than {_MOST_RST_MARKS:,} lines and markup characters")
    try:
        if is_rst:
            from bot.diagnosis.faq.from_rst import rst_to_html

            html = rst_to_html(text)
        else:
            html = markdown_to_html(text)
        is_too_dense = html.count("<") > _MOST_TAGS
        entries = [] if is_too_dense else read_entries(read_blocks(html, page.address))
    except RecursionError:
        raise fault("its lists, quotations or tags are nested too deeply") from None
    except Exception as error:  # docutils and the HTML parser raise errors of many kinds on malformed text.
        raise fault(f"its markup cannot be read ({type(error).__name__})") from error
    if is_too_dense:
        raise fault(f"it has more than {_MOST_TAGS:,} HTML tags once rendered")
    if not entries:
        raise fault("no entry was found; an entry is a heading, <summary>, bold question or bullet with an answer")
    return entries


def _readings(entry: Entry, widespread: Container[str]) -> list[Reading]:
    readings: dict[str | None, Reading] = {}
    asked = entry.question or entry.title
    quotes = chain(quotes_in_title(asked), quotes_in_body(entry.body, asked))
    for each in islice(quotes, _MOST_QUOTES):
        if reading := read_quote(each, entry.whole_title, widespread):
            readings.setdefault(_key(reading), reading)
    # Where the answer shows the message, a title that only reads like one is a description of it.
    is_shown = any(each.quote.source == "body" for each in readings.values())
    return [each for each in readings.values() if not (is_shown and each.quote.source == "fragment")]


def _key(reading: Reading) -> str:
    return reading.symptoms[0].anchor.lower()


def _without_rivals(entries: Sequence[list[Reading]]) -> list[list[Reading]]:
    """Leave a message that several entries quote to the one that has it in its title, or else only suggest them."""
    every = [reading for readings in entries for reading in readings]
    uses = Counter((_key(each), each.symptoms[0].os) for each in every)
    in_titles = Counter((_key(each), each.symptoms[0].os) for each in every if each.quote.source == "title")

    def settled(reading: Reading) -> Reading:
        key = (_key(reading), reading.symptoms[0].os)
        if reading.doubt or uses[key] == 1 or (reading.quote.source == "title" and in_titles[key] == 1):
            return reading
        suggested = reading.symptoms[0].model_copy(update={"confidence": "suggestion"})
        return replace(reading, symptoms=(suggested,), doubt="another entry quotes it too")

    return [list(map(settled, readings)) for readings in entries]


def _new_id(title: str, used: Container[str]) -> str:
    """Return an id that depends only on the title, so that it survives other changes to the page."""
    slug = "-".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", title.lower())))
    if len(slug) > _LONGEST_SLUG:
        slug = slug[: _LONGEST_SLUG + 1].rpartition("-")[0] or slug[:_LONGEST_SLUG]
    if not slug or any(letter.isalpha() and not letter.isascii() for letter in title):
        slug = f"{slug}-{hashlib.sha256(title.encode()).hexdigest()[:6]}".lstrip("-")
    ids = (f"faq-{slug}" if number == 1 else f"faq-{slug}-{number}" for number in range(1, MAX_ENTRIES + 1))
    return next(key for key in ids if key not in used)


def _taken(key: str, page: Page, entry: Entry, readings: Sequence[Reading]) -> Taken:
    title = " ".join(entry.title.replace("`", "").split()) or "Untitled"
    title = title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1].rstrip() + "…"
    source = (page.address or page.path) + (f"#{quote(entry.anchor)}" if entry.anchor else "")
    answer = as_markdown(without_opening_error(entry.referred or entry.body)).strip()
    # Half an answer may do harm, so a long one is only linked.
    is_whole = 0 < len(answer) <= _LONGEST_ANSWER
    link = f"[the FAQ's entry]({source})" if page.address else "the FAQ's entry"
    # The schema is for files, and would refuse an entry that quotes no error.
    signature = Signature.model_construct(
        id=key,
        title=title,
        match=tuple(symptom for reading in readings for symptom in reading.symptoms),
        cause="This project's FAQ covers it.",
        fixes=(Fix(reply=answer if is_whole else f"Follow {link}."),),
        tried=_FOLLOWED_THE_FAQ,
        sources=(source,),
        examples=Examples.model_construct(match=tuple(Example(body=each.quote.text) for each in readings)),
    )
    return Taken(signature, page.path, tuple(readings), is_whole)
