"""List the words that are too common to tell one failure from another.

What is too common depends on the kind of text, so each kind has a set, built from shared groups. "Windows" says nothing
in a title, for example, but it does help to find the right FAQ entry.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_IN_ANY_TEXT = _words("""
    an and are at be by can cannot could does doesn error for from had has have in is it no not of on or please see that
    the this to try was when while with
""")
_OF_SENTENCES = _words("""
    about after all any as been before but did do get got if into its may more only other out should so some than then
    there use using were which will would you your
""")
_OF_FAILING = _words("code during exception fail failed failure running unable")
_OF_MESSAGES = _OF_FAILING | _words("""
    been check couldn errors fatal file found invalid load more occurred open run type unexpected unknown value were
""")

_ALSO_IN_TITLES = _words("""
    about after again agent agents anaconda attempt before colab command conda crash environment example execute fails
    following getting help install issue launch learn linux macos message mlagents model occur problem project python
    question script setup some start starting test throw train trouble trying ubuntu unity using version windows work
    working works wrong
""")
IN_TITLES = _IN_ANY_TEXT | _OF_FAILING | _ALSO_IN_TITLES
"""The title of any failure has these words, so they say nothing of what the complaint is."""

_ALSO_IN_ERRORS = _words("""
    aborted again bad crashed critical details didn errno exist failing fails implemented input internal isn loading log
    logs occured operation process program read something start status stopped supported training unexpectedly went
    winerror wrong yet
""")
IN_ERRORS = _IN_ANY_TEXT | _OF_MESSAGES | _ALSO_IN_ERRORS
"""An error's message needs other words than these before a signature is drafted from it."""

_ALSO_IN_FAQ_QUOTES = _words("""
    a already command exit expected find instead line missing module must none object package python requires s such t
    trying version warning
""")
IN_FAQ_QUOTES = _IN_ANY_TEXT | _OF_SENTENCES | _OF_MESSAGES | _ALSO_IN_FAQ_QUOTES
"""These words do not make a message that a FAQ quotes distinctive."""

_ALSO_IN_QUESTIONS = _words("""
    also am anyone because bug don hello help here hi how issue just like me my now one our problem question report same
    thank their them these they too up us very want way we what where who why
""")
IN_QUESTIONS = _IN_ANY_TEXT | _OF_SENTENCES | _ALSO_IN_QUESTIONS
"""A report and a FAQ entry are no more alike for sharing these words."""
