"""Fill in a text that the maintainers wrote to be posted as it is, with its mentions, issue numbers and HTML.

The config comes from the default branch, so its writer could have posted the same by hand. Nothing that a reporter
wrote goes into it, besides their login.
"""

import re

from bot.config import Config
from bot.config.values import LOGIN, OUR_SYNTAX, TEXT_PLACEHOLDER
from bot.triage.text.markdown import JOINER, inert
from bot.triage.thread import Actor, Comment, Thread

_PLACEHOLDER = re.compile(rf"(?P<before>[@/=]?){TEXT_PLACEHOLDER.pattern}")


def saved(text: str, author: Actor, **values: str) -> str:
    """Return the text with `{{author}}` as a mention and the other placeholders as these pieces of Markdown."""

    def filled(found: re.Match[str]) -> str:
        before, name = found.groups()
        if name != "author":
            return before + values[name] if name in values else found[0]
        if before in ("/", "="):  # It is part of an address.
            return before + inert(author.login)
        can_be_mentioned = LOGIN.fullmatch(author.login) and author.login != "ghost"
        return f"@{author.login}" if can_be_mentioned else inert(author.login)

    return OUR_SYNTAX.sub(rf"\g<0>{JOINER}", _PLACEHOLDER.sub(filled, text))


def footer_for(config: Config, post: Thread | Comment) -> str | None:
    """Return the footer of an answer to this post. It is empty for the built-in one, and None for none."""
    return config.answers.footer and saved(config.answers.footer, post.author)
