"""Put text in a Markdown code block. FAQ entries and the bot's own comments both need this."""

import re


def fenced(text: str, language: str = "text") -> str:
    """Return the text as a code block that nothing inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
