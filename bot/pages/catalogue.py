"""Render the pages that list, search and describe the bundled signatures."""

from functools import cache

from bot.diagnosis import bundled_catalogue, patterns, versions
from bot.diagnosis.catalogue import bundled_packs
from bot.diagnosis.commands.new_environment import general_commands
from bot.diagnosis.signature import PLACEHOLDER, Conditions, Signature
from bot.pages.catalogue_search import MAX_SEARCHED_CHARACTERS, search
from bot.pages.plain_patterns import phrases_of
from bot.pages.same_error import others_for_the_same_error
from bot.pages.templates_and_csp import render
from bot.triage.text.answer_comment import SYSTEM_NAMES
from bot.triage.text.markdown import inert

_PATTERN_PLACES = {
    "message": "the message",
    "frames": "a frame",
    "last_frame": "the last frame",
    "text": "the report",
    "prose": "the reporter's own text",
    "title": "the title",
}


@cache
def catalogue_page() -> str:
    catalogue = bundled_catalogue()
    packs = {pack: [catalogue[key] for key in keys] for pack, keys in bundled_packs().items()}
    return render("catalogue", packs=packs, total=len(catalogue))


def search_page(query: str, *, refusal: str = "", was_posted: bool = True) -> str:
    """Return the results for a pasted error or for some words, or else `refusal`, which says why there are none."""
    return render(
        "catalogue_search",
        query=query,
        found=search(query) if query.strip() else None,
        limit=MAX_SEARCHED_CHARACTERS,
        refusal=refusal,
        reloads_as="/signatures" if was_posted else "",
    )


def signature_page(signature_id: str) -> str | None:
    """Return the page for a bundled signature, or None if there is none with that id."""
    pack = next((pack for pack, keys in bundled_packs().items() if signature_id in keys), None)
    if pack is None:
        return None
    signature = bundled_catalogue()[signature_id]
    return render(
        "signature",
        signature=signature,
        others=others_for_the_same_error(signature_id),
        blanks=_blanks(signature),
        filled=_with_blanks,
        pack=pack,
        clauses=_clauses,
        phrases=phrases_of,
        commands=general_commands,
        inert=inert,
    )


def _with_blanks(text: str) -> str:
    """Show each placeholder as a blank. The brackets make a command fail if it is run without being filled in."""
    return PLACEHOLDER.sub(lambda found: f"<{found[1].upper()}>", text)


def _blanks(signature: Signature) -> dict[str, str]:
    """Return each blank with its value in the example that the page shows, which may have none."""
    example = signature.examples.match[0]
    hits = (
        patterns.compiled(each.anchor).search(f"{example.title}\n{example.body}".encode()) for each in signature.match
    )
    values = {name.decode(): value.decode() for hit in hits if hit for name, value in hit.groupdict().items() if value}
    written = signature.model_dump_json(include={"title", "cause", "fixes"})
    return {_with_blanks(found[0]): values.get(found[1], "") for found in PLACEHOLDER.finditer(written)}


def _clauses(conditions: Conditions) -> list[tuple[str, str]]:
    """Return each condition as a phrase and the value to show after it, which may be empty."""
    clauses = [("the error is a", " or ".join(conditions.type))] if conditions.type else []
    for key, place in _PATTERN_PLACES.items():
        patterns = getattr(conditions, key) or ()
        clauses += [(f"{place} matches", each) for each in ([patterns] if isinstance(patterns, str) else patterns)]
    if conditions.os:
        clauses.append(("the system is " + " or ".join(SYSTEM_NAMES[name] for name in conditions.os), ""))
    clauses += [(f"{name} is {versions.describe(limit)}", "") for name, limit in conditions.ranges.items()]
    return clauses + [("the environment is", trait) for trait in conditions.traits]
