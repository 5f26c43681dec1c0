"""Decides whether a reply to a fix says plainly that it worked.

Taking a failure for success can close an issue on someone who needs help, while the opposite mistake costs a maintainer
a glance. So a reply is a success only if it says so and has no reservation. One that cannot be read is not.
"""

import re

from bot.report import parse_report, phrases
from bot.report.own_words import sentences
from bot.report.solved import Claim, judge

# Someone who has this much to say has more to tell than that it worked.
_LONGEST_PLAIN_REPLY = 700
_CURES = frozenset({Claim.GONE, Claim.WORKED, Claim.REMEDY})
_MENTION = re.compile(r"(?<!\w)@[\w-]+(?:\[bot\])?")
ADDRESS = re.compile(r"https?://[^\s)]+")
EVIDENCE = re.compile(r"```|~~~|!\[|<img\b|/user-attachments/|user-images\.|/files/\d", re.I)
# These are the letters of scripts other than Latin and Chinese.
UNREAD_LETTER = re.compile(r"(?![\u0000-\u024f\u3400-\u9fff])[^\W\d_]")
_SPACE_AND_PUNCTUATION = re.compile(r"[\s.,!¡:;~()。，！、*_👍🙏🎉❤\ufe0f🙂😊😀-]+")


def says_it_worked(reply: str) -> bool:
    """Return whether the reply says that the problem is gone, and shows no error, question or reservation."""
    text = unquoted(reply)
    if len(text) > _LONGEST_PLAIN_REPLY or EVIDENCE.search(text):
        return False
    text = ADDRESS.sub("", text)
    if phrases.WORKED_ABROAD.search(text) and not without(text, phrases.WORKED_ABROAD, phrases.THANKS):
        return True
    # "No more errors" is good news in the words of bad news.
    rest = without(text, phrases.NO_TROUBLE, keep_punctuation=True)
    if UNREAD_LETTER.search(text) or phrases.RESERVATION.search(rest) or phrases.TROUBLE.search(rest):
        return False
    said = [sentence for line in text.splitlines() for sentence in sentences(line)]
    last_cure = max((place for place, sentence in enumerate(said) if _tells_of_a_cure(sentence)), default=None)
    if last_cure is None or any(map(phrases.NAMES_A_FAILURE.search, said[last_cure + 1 :])):
        return False
    return not parse_report("", text).errors


def only_thanks(reply: str) -> bool:
    """Return whether the reply holds nothing but thanks and goodbyes."""
    text = unquoted(reply)
    return len(text) <= _LONGEST_PLAIN_REPLY and not without(text, phrases.THANKS)


def _tells_of_a_cure(sentence: str) -> bool:
    if judge(sentence, is_reply=True).claims & _CURES:
        return True
    found = phrases.CONFIRMED.search(sentence)
    return bool(found and not phrases.VETO_BEFORE.search(sentence[: found.start()]))


def unquoted(reply: str) -> str:
    """Return the reply without its quotes and mentions. A reply by e-mail quotes all of our answer."""
    lines = (line for line in reply.splitlines() if not line.lstrip().startswith(">"))
    return _MENTION.sub("", "\n".join(lines)).strip()


def without(text: str, *wordings: phrases.Phrases, keep_punctuation: bool = False) -> str:
    for wording in wordings:
        while found := wording.search(text):
            text = f"{text[: found.start()]} {text[found.end() :]}"
    return text if keep_punctuation else _SPACE_AND_PUNCTUATION.sub("", text)
