"""An answer never gives the thread that it is posted on as its source."""

import re

import pytest

from tests.reports import OWN_SIGNATURE, UNKNOWN


@pytest.mark.parametrize(
    ("sources", "shown"),
    [
        (["{here}/1"], []),
        (["{shouted}/1#issuecomment-5", "{here}/1/", "https://example.org/plots"], ["example.org"]),
        (["{here}/12"], ["acme/agents, thread 12"]),
        (["https://github.com/acme/other/issues/1"], ["acme/other, thread 1"]),
    ],
)
async def test_a_posted_answer_gives_the_first_source_that_is_another_page(bot, repo, sources, shown):
    places = {
        "here": f"https://github.com/{repo.name}/issues",
        "shouted": f"https://github.com/{repo.name.upper()}/issues",
    }
    listed = str([source.format_map(places) for source in sources])
    repo.files[".github/tracefix/plot.yml"] = OWN_SIGNATURE.replace("https://example.org/plots", listed)
    issue = repo.open(UNKNOWN)
    await bot.handle(issue)
    [answer] = issue.bot_comments
    assert (issue.number, "Let the run finish." in answer) == (1, True)
    assert re.findall(r"Source: \[(.*?)\]", answer) == shown
