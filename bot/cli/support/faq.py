"""Read FAQ pages from files, and print what was taken from them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bot.cli.support.exits import complain, refuse
from bot.control_characters import printable_line
from bot.diagnosis.faq.pages import MAX_PAGE_BYTES, Faq, Page, Taken
from bot.report.decoding import decode
from bot.yaml_documents import InvalidDocument, Problem

_LONGEST_QUOTE = 150


def load_faq(files: Iterable[Path], root: Path = Path()) -> Faq:
    """Return the FAQ in these files under `root`. One that cannot be read is among its problems."""
    from bot.config.files import FAQ_ENDINGS, NOT_A_PAGE

    pages, problems = [], []
    for file in dict.fromkeys(files):
        try:
            with (root / file).open("rb") as opened:
                data = opened.read(MAX_PAGE_BYTES + 1)
        except OSError as error:
            problems.append(Problem(str(file), 1, "", str(error.strerror)))
            continue
        if len(data) > MAX_PAGE_BYTES:
            problems.append(Problem(str(file), 1, "", f"larger than {MAX_PAGE_BYTES // 1024} KB"))
        elif not file.name.lower().endswith(FAQ_ENDINGS):
            problems.append(Problem(str(file), 1, "", NOT_A_PAGE))
        else:
            pages.append(Page(file.as_posix(), decode(data)))
    return Faq(pages, problems)


def load_valid_faq(files: Sequence[Path]) -> Faq:
    """Return the FAQ in these files, or print their problems and exit."""
    if (faq := load_faq(files)).problems:
        refuse("\n".join(map(str, faq.problems)))
    return faq


def configured_faq() -> Faq | None:
    """Return the FAQ that the current folder's config names, if any. Problems are printed, and stop nothing."""
    if not (pages := configured_pages()):
        return None
    faq = load_faq(map(Path, pages))
    for problem in faq.problems:
        complain(problem)
    return faq


def configured_pages() -> Sequence[str]:
    """Return the paths of the FAQ pages that the current folder's config names."""
    from bot.config import parse_config
    from bot.config.files import CONFIG_FOLDER, config_files

    for file in config_files(map(str, Path(CONFIG_FOLDER).glob("*")))[:1]:
        try:
            return parse_config(decode(Path(file).read_bytes()), file).faq
        except (OSError, InvalidDocument):
            complain(f"{file} cannot be used, so its FAQ is left out; `tracefix config check` says why")
    return ()


def print_entries(faq: Faq) -> None:
    """Print each entry's id, page and title, with the messages that it answers, or why it answers none."""
    for key, entry in faq.entries.items():
        lines = [f"{key:46} {entry.path:17} {'faq':12} {entry.signature.title}", *(f"    {x}" for x in _notes(entry))]
        print(*map(printable_line, lines), sep="\n")
    posted = sum(entry.can_be_posted for entry in faq.entries.values())
    print(f"FAQ entries: {len(faq.entries)}. Answered by their errors: {posted}. The others are only suggested.")


def _notes(entry: Taken) -> Iterable[str]:
    for reading in entry.readings:
        quote = " ".join(reading.quote.text.split())
        quote = quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE] + "…"
        where = " (only where that is printed as an error)" if reading.quote.source == "fragment" else ""
        yield f"suggested for: {quote} ({reading.doubt})" if reading.doubt else f"answers: {quote}{where}"
    if not entry.readings:
        yield "cannot be matched, as it quotes no error; suggested for similar wording"
    if not entry.is_quoted_whole:
        yield "too long to repeat, so an answer links to it"
