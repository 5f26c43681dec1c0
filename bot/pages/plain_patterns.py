"""Spell out a signature's regular expression as the phrases that it finds, for readers who do not know the syntax."""

import re
from string import digits

_MOST_PHRASES = 8
_GAP = "…"
_PIECE = re.compile(
    r"""(?P<opening>\((?:\?[a-z-]*:|\?P<\w+>|(?!\?)))
    | (?P<position>\\b|[$^]|\(\?[a-z-]+\))
    | (?P<bar>\|)
    | (?:(?P<closing>\)) | \\(?P<escaped>[^\w]) | (?P<set>\[(?:\\.|[^]\\])+\] | \\[dsSwW] | \.)
        | (?P<letter>[^][\\(*+?{]))
      (?P<repeat>(?:[*+?]|\{\d+(?:,\d*)?\})\??)?""",
    re.X,
)


def phrases_of(pattern: str) -> list[str]:
    """Return the phrases, with `…` for a part that varies.

    The list is empty if there would be too many, or if fixed words cannot say what the pattern finds.
    """
    # Each open group has a list of alternatives, and each of those has the phrases that it has spelt so far.
    groups, place = [[[""]]], 0
    while piece := _PIECE.match(pattern, place):
        place = piece.end()
        if piece["opening"]:
            groups.append([[""]])
        elif piece["bar"]:
            groups[-1].append([""])
        elif not piece["position"]:
            choices = [each for alternative in groups.pop() for each in alternative] if piece["closing"] else []
            groups[-1][-1] = [start + end for start in groups[-1][-1] for end in _spellings(piece, choices)]
            if not 0 < len(groups[-1][-1]) <= _MOST_PHRASES:
                return []
    spelt = (
        re.sub(f"{_GAP}(?: ?{_GAP})+", _GAP, each).lstrip(f"{_GAP} ").rstrip() for part in groups[0] for each in part
    )
    phrases = list(dict.fromkeys(spelt))
    is_readable = len(phrases) <= _MOST_PHRASES and all(re.search(r"\w\w", each) for each in phrases)
    return phrases if place == len(pattern) and is_readable else []


def _spellings(piece: re.Match[str], choices: list[str]) -> list[str]:
    """Return the ways to write one letter, set or group, which are none if that would mislead.

    `choices` are the phrases of a group.
    """
    repeat, letter, members = piece["repeat"], piece["escaped"] or piece["letter"], piece["set"]
    if members == r"\s" or letter == " ":
        return [" "]
    if repeat == "?":
        return [letter] if letter and re.match(r"[\w.-]", letter) else [*choices, ""]
    if repeat or (members and not members.startswith("[")):
        return [_GAP]
    return _members(members[1:-1]) if members else choices or [letter]


def _members(listed: str) -> list[str]:
    """Return the characters of a set. Of separators or quotes, one is enough to show."""
    listed = re.sub(r"(\d)-(\d)", lambda span: digits[int(span[1]) : int(span[2]) + 1], listed).replace("\\\\", "")
    if listed.isalnum():
        return list(listed)
    return [listed[0]] if re.fullmatch(r"""[-_ ./:'"`]+""", listed) else []
