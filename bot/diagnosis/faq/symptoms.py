"""Make symptoms of a quoted message: patterns that allow for what varies, and how much each proves."""

import builtins
import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from bot.diagnosis.faq.quotes import ERROR_CODE, ERROR_TYPE, Quote
from bot.diagnosis.patterns import MAX_PATTERN_LENGTH
from bot.diagnosis.signature import Confidence, Symptom
from bot.report.everyday_words import IN_FAQ_QUOTES

_MOST_WORDS = 24
_LEAST_PLAIN_WORDS = 5
_RUN = 6
_MOST_RUNS = 6
_GAP = ""
"""Among the words of a message, this stands for a part that varies."""

_FIRST_CHARACTERS = r"\w<{'\"`/%.-"
_UP_TO_THE_LAST_START = re.compile(rf".*(?=[{_FIRST_CHARACTERS}])", re.S)
# Its parts overlap, so it must never have to give one back: a row of colons has countless ways to be divided.
_PREFIX = re.compile(
    r"(?:.{0,200}?[\\/]\S{0,200}: (?=(?:fatal )?error))?"
    rf"(?:\W{{0,100}}(?:\[[^\]]{{0,60}}\]|{ERROR_TYPE}:|(?i:(?:fatal )?error|fatal|warning)(?::|(?<=[A-Z]{{2}}) )"
    rf"|[^\s\\/]*+[\\/]\S*:|\S+:\d+(?::\d+)?[:\]]|[\d:.,T-]{{5,}}))*+[^{_FIRST_CHARACTERS}]*"
)
_VARIES = re.compile(
    r"""<[^<>]{1,60}> | \{[^{}]{0,40}\} | \$\w+ | %[sd] | \b_{2,}\b | \[[a-z_ -]{3,20}\] | \.{2,} | … | \*+ | \w{2,8}://\S+
      | \b(?:[xX]{2,}\w*|[yY]{3,}|[zZ]{3,}|[nN]{3,}|[XYZN]|(?i:your|my|some)[_-]\w+|foo|bar)\b
      | \b0x[0-9a-fA-F]+\b
      | (?:(?<![\w])[A-Za-z]:|~|[\w.-]*(?=[\\/][^\s\\/]+[\\/])|(?<!\w))[\\/][^\s'"`:,()]*
      | (?<![\w.])v?\d[\d.,]*(?:\+\w+)?(?:[ ]?[KMG]i?B|ms|s)?(?!\w)
      | (?<=\.)[\dxX]+\b(?:\.\d+)* | \b(?:sm|compute)_\d+""",
    re.X,
)
_RAISED_AT = re.compile(r" at \S{1,200}\.\w{1,4}:\d+\W*$")
"""A place in a library's source ends many messages of C++ code. Releases change it, or leave it out."""
_NUMBERED = re.compile(r"(?i)\b(?:code|status|errno|winerror|error|signal)\W{1,3}$")
_LIBRARY = re.compile(r"[\w+-]{3,}(?=\.(?:so|dll|dylib)\b)")
_WORD = re.compile(r"[^\W_]+(?:_+[^\W_]+)*")
_NAME = re.compile(
    r"(?<![A-Za-z])['\"`]([\w.+-]+)['\"`]"
    r"|(?i:named|import name|while importing|distribution found for|wheels? for) ([\w.]+)"
)
_CODE_LIKE = re.compile(r"[^\W_]_|[a-z][A-Z]|[A-Za-z]\d|^lib(?!rar)[a-zA-Z]{2}")
_FILLERS = {"a", "an", "the", "it", "is", "was", "are", "be", "been", "s"}
# These messages of the interpreter, the system and the usual tools have many causes in any project.
_STOCK = re.compile(
    r"""segmentation\ fault | core\ dumped | bus\ error | illegal\ (?:instruction|memory\ access(?:\ was\ encountered)?)
      | (?:cuda\ |ran\ )?out\ of\ memory.* | cuda\ (?:runtime\ )?error | device\ side\ assert\ triggered
      | no\ such\ file\ or\ directory | permission\ denied | access\ is\ denied | broken\ pipe | timed\ out
      | connection\ (?:refused|reset(?:\ by\ peer)?|aborted) | dll\ load\ failed(?:\ while\ importing)?
      | the\ specified\ (?:module|procedure)\ could\ not\ be\ found | cannot\ open\ shared\ object\ file
      | error\ while\ loading\ shared\ libraries | undefined\ (?:symbol|reference)s? | command\ not\ found
      | \b(?:nonetype|str|int|float|list|dict|tuple|bool|module)\ object.* | (?:\w+\ )?index\ out\ of\ (?:range|bounds)
      | (?:unhashable|unsupported\ operand)\ type.* | invalid\ literal\ for.* | could\ not\ convert\ string\ to\ float
      | invalid\ (?:syntax|argument) | (?:too\ many|not\ enough)\ values\ to\ unpack.* | maximum\ recursion\ depth.*
      | (?:returned\ )?non\ zero\ exit\ status | (?:errored\ out|(?:\w+\ )?failed)\ with\ exit\ (?:status|code)
      | subprocess\ exited\ with\ error | metadata\ generation\ failed | legacy\ install\ failure
      | (?:failed\ building|could\ not\ build)\ wheels?\ for | which\ is\ required\ to\ install.*
      | could\ not\ find\ a\ version\ that\ satisfies\ the\ requirement | from\ versions(?:\ none)?
      | the\ following\ packages\ are\ not\ available\ from\ current\ channels
      | the\ following\ variables\ are\ used\ in\ this\ project.*
      | no\ matching\ distribution\ found | no\ solution\ found | ninja\ build\ stopped | subcommand\ failed
      | is\ not\ recognized\ as\ an\ internal.* | got\ an\ unexpected\ keyword\ argument | has\ no\ attribute
      | cannot\ import\ name | no\ module\ named | is\ not\ defined | most\ likely\ due\ to\ a\ circular\ import
      | expected\ all\ tensors\ to\ be\ on\ the\ same\ device.* | size\ mismatch | the\ size\ of\ tensor.*
      | or\ one\ of\ its\ dependencies.* | are\ you\ missing\ an?\ .* | does\ not\ contain\ a\ definition\ for
      | the\ type\ or\ namespace\ name | and\ no\ (?:accessible\ )?extension\ method | expecting\ value.*
      | cuda\ kernel\ errors\ might\ be.*
      | traceback\ most\ recent\ call\ last | exception\ ignored\ in | for\ more\ (?:information|details).*""",
    re.X,
)
_SYSTEMS = {"windows": r"\bwindows\b", "macos": r"\b(?:mac ?os|os ?x|mac)\b", "linux": r"\b(?:linux|ubuntu)\b"}
# Nearly every report on some kind of machine has these names, so they single nothing out.
_COMMON_NAMES = re.compile(
    r"(?i)cuda|[gc]pus?|nvidia|pytorch|tensorflow|macos|python\d*|api|faq|ram|oom|dll|github|x\d+|\w+_(?:home|path|dir|root)"
)


@dataclass(frozen=True)
class Reading:
    """This is what was made of one quote."""

    quote: Quote
    symptoms: tuple[Symptom, ...]
    doubt: str = ""
    """If a report with this message only gets a suggestion, this says why."""


def read_quote(quote: Quote, title: str, widespread: Container[str] = ()) -> Reading | None:
    """Return the symptoms for a quote in the entry with this title, or None if nothing of it is fixed text.

    `widespread` has the lower-case words that many entries use, such as the project's name.
    """
    whole = quote.text.strip()
    room = _UP_TO_THE_LAST_START.match(whole)
    prefix = _PREFIX.match(whole, 0, room.end()) if room else None
    message = _RAISED_AT.sub("", whole[prefix.end() :] if prefix else whole)
    words, names = _words(message), _names(message)
    kinds = [each.rpartition(".")[2] for each in re.findall(ERROR_TYPE, prefix[0] if prefix else "")]
    # A type that is not Python's own already narrows the error down to one library.
    has_own_type = bool(kinds) and not hasattr(builtins, kinds[-1]) and kinds[-1] != "Error"
    is_distinctive = _is_distinctive(words, names) or bool(has_own_type and len(words) > 3 and _telling(words, names))
    # The type is left out where it can be, as it changes between releases and reporters drop it.
    if len(list(filter(None, words))) < 3 and kinds:
        words = [kinds[-1], *words]
        is_distinctive = is_distinctive or any(_is_a_name(word, names) for word in _telling(words, names))
    if quote.source == "fragment":
        is_distinctive = is_distinctive or any(len(word) > 8 and _is_a_name(word, names) for word in words)
    if not any(words) or (not is_distinctive and (len(words) < 2 or quote.source == "fragment")):
        return None
    named = [name for name, said in _SYSTEMS.items() if re.search(said, quote.around, re.I)]
    system = {"os": named} if quote.source != "body" and len(named) == 1 else {}

    def symptom(pattern: str, confidence: Confidence, **conditions: object) -> Symptom:
        return Symptom.model_validate({"message": pattern, "confidence": confidence, **system, **conditions})

    pattern = _pattern(words)
    if re.search(r"(?i)no module named \W?[\w.]+\W*$", message):
        pattern += r"(?:[^\w.]|\.\W|\.?$)"  # A missing submodule is another failure.
    if quote.source == "log":
        return Reading(quote, (symptom(pattern, "suggestion"),), "it is one of several errors in an example")
    if quote.source == "unmarked" and (library := _LIBRARY.search(message)):
        failure = r"(?:cannot open|not found|could not (?:be )?(?:load|f[io]u?nd)|no such file)"
        name = rf"\b{re.escape(library[0])}\.(?:so|dll|dylib)\b"
        return Reading(quote, (symptom(f"{name}.*{failure}|{failure}.*{name}", "likely"),))
    if quote.source == "fragment":
        # A reporter may describe another trouble in the same words, so they count only in a printed error.
        # Titles also leave out small words.
        loose = pattern.replace(r"[\W_]+", r"[\W_]+(?:(?:is|a|the) )?") if len(words) < _RUN else pattern
        return Reading(quote, (symptom(rf"(?:error|exception|warning|fatal)[:\]].*?{loose}", "likely"),))
    if not is_distinctive and quote.source == "title" and _is_unusual(words, names):
        return Reading(quote, (symptom(pattern, "likely"),))
    if not is_distinctive:
        symptoms = [symptom(pattern, "suggestion")]
        if setting := _setting(
            f"{title} {quote.around}" if quote.source == "body" else quote.around, whole, widespread
        ):
            symptoms.append(symptom(pattern, "likely", text="|".join(map(re.escape, setting))))
            return Reading(
                quote, tuple(symptoms), f"it has many causes, unless the report names {' or '.join(setting)}"
            )
        return Reading(quote, tuple(symptoms), "it has many causes")
    symptoms = [symptom(pattern, "likely" if quote.source == "unmarked" else "sure")]
    # What follows the first sentence is mostly advice, which other messages share.
    first = _words(re.split(r"(?<=\w)[.!?] +(?=[A-Z])", message)[0])
    is_enough = 2 < len(first) < len(words) and _is_distinctive(first, names)
    parts = [_pattern(first), *_telling_parts(first, names)] if is_enough else list(_telling_parts(words, names))
    while len("|".join(parts)) > MAX_PATTERN_LENGTH:
        parts.pop()
    return Reading(quote, (*symptoms, symptom("|".join(parts), "likely")) if parts else tuple(symptoms))


def _words(message: str) -> list[str]:
    """Return the message's first words, with a `_GAP` for each path, number and placeholder."""

    def masked(part: re.Match[str]) -> str:
        if part[0].isdecimal() and _NUMBERED.search(message, 0, part.start()):
            return part[0]
        library = _LIBRARY.search(re.split(r"[\\/]", part[0])[-1])
        return f" \0 {library[0]} \0 " if library else " \0 "

    words: list[str] = []
    length = 0
    for found in re.finditer(rf"\0|{_WORD.pattern}", _VARIES.sub(masked, message)):
        word = found[0].strip("\0")
        length += len(word.encode()) + 16
        if len(words) == _MOST_WORDS or length > MAX_PATTERN_LENGTH - 100:
            break
        if word or (words and words[-1]):
            words.append(word)
    while words and (not words[-1] or (len(words) > 2 and words[-1] in _FILLERS)):
        words.pop()
    return words


def _names(message: str) -> set[str]:
    """Return the words that the message gives as the name of something."""
    named = (found[1] or found[2] for found in _NAME.finditer(_VARIES.sub(" ", message)))
    return {word for name in (*named, *_LIBRARY.findall(message)) for word in _WORD.findall(name)}


def _is_a_name(word: str, names: set[str]) -> bool:
    return word in names or bool(_CODE_LIKE.search(word))


def _telling(words: Sequence[str], names: set[str], start: int = 0, stop: int = _MOST_WORDS) -> list[str]:
    """Return the words in that range that are neither everyday ones nor part of a stock message."""
    text = " ".join(word.lower() or "\0" for word in words)
    left = _STOCK.sub(lambda stock: re.sub(r"\S+", "\0", stock[0]), text).split(" ")
    kept = (word for word, rest in list(zip(words, left, strict=False))[start:stop] if rest != "\0")
    return [
        each for each in kept if each in names or not (each.lower() in IN_FAQ_QUOTES or re.fullmatch(ERROR_TYPE, each))
    ]


def _is_distinctive(words: Sequence[str], names: set[str]) -> bool:
    telling, count = _telling(words, names), len(list(filter(None, words)))
    if any(ERROR_CODE.fullmatch(word) for word in telling):
        return count > 1 or not re.match(r"(?:CU|NCCL)\w*_(?:FAILED|ERROR|UNKNOWN)$", telling[0])
    if any(len(word) > 7 and not word.isascii() for word in telling):  # Chinese is written without spaces.
        return True
    has_a_name = any(_is_a_name(word, names) for word in telling)
    return count > 2 and (has_a_name or len(telling) > 1)


def _is_unusual(words: Sequence[str], names: set[str]) -> bool:
    """Return whether a message of everyday words is long enough for its one telling word to single it out."""
    fixed = list(filter(None, words))
    is_stock = _STOCK.search(" ".join(fixed).lower())
    return len(fixed) >= _LEAST_PLAIN_WORDS and not is_stock and bool(_telling(words, names))


def _telling_parts(words: Sequence[str], names: set[str]) -> Iterator[str]:
    """Yield patterns for runs of a long message, since pages misquote and releases reword.

    A run must keep a name that the message quotes: with another name, it is another failure.
    """
    fixed = [at for at, word in enumerate(words) if word]
    starts = range(len(fixed) - _RUN + 1) if len(fixed) > _RUN else range(0)
    runs = [(fixed[at], fixed[at + _RUN - 1] + 1) for at in starts]
    telling = {run: _telling(words, names, *run) for run in runs}
    quoted = names & set(words)
    usable = [
        run
        for run, own in telling.items()
        if (len(own) > 2 or (len(own) == 2 and any(map(_CODE_LIKE.search, own)))) and (not quoted or quoted & set(own))
    ]
    yield from (_pattern(words[start:stop]) for start, stop in usable[:: -(-len(usable) // _MOST_RUNS) or 1])


def _pattern(words: Sequence[str]) -> str:
    """Return a pattern for the words in their order, whatever punctuation and line breaks come between."""
    parts = []
    for at, word in enumerate(words):
        is_last = at == len(words) - 1
        if word == _GAP:
            parts.append(r"(?:.*?[\W_])??" if at else "")
        elif word in _FILLERS and 0 < at < len(words) - 1 and len(words) > 4:
            parts.append(rf"(?:{word}[\W_]+)?")
        else:
            # A message's noun is plural or not by the count. A word before a gap may start a name, as in GLIBCXX_3.4.
            plural = "?" if re.fullmatch(r"[a-z]{3,}s", word) and len(words) > 4 else ""
            parts.append(word + plural + ("" if is_last else r"[\W_]*" if words[at + 1] == _GAP else r"[\W_]+"))
    start, end = (r"\b" if word[:1].isascii() and word[-1:].isascii() else "" for word in (words[0], words[-1]))
    return f"{start}{start and '_*'}{''.join(parts)}{end}"


def _setting(context: str, message: str, widespread: Container[str]) -> list[str]:
    """Return the names, stated around a generic message, that tell this entry's case from its other causes."""
    words = (word for word in _WORD.findall(context) if word.lower() not in message.lower())
    words = (word for word in words if word.lower() not in widespread)
    names = (word for word in words if len(word) > 3 and (word.isupper() or _CODE_LIKE.search(word)))
    telling = (name for name in names if not _COMMON_NAMES.fullmatch(name) and not re.fullmatch(ERROR_TYPE, name))
    return [name for name in dict.fromkeys(telling) if len(name) < 60][:4]
