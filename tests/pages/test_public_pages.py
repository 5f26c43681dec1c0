"""What the diagnose page, the catalogue and the page for an unknown address say."""

import asyncio
import html
import re
import threading

import pytest

from bot.diagnosis import bundled_catalogue, diagnose
from bot.pages.catalogue import catalogue_page, signature_page
from bot.pages.catalogue_search import MAX_SEARCHED_CHARACTERS, search
from bot.pages.diagnose import MAX_PASTED_BYTES, diagnosis_page
from bot.pages.plain_patterns import phrases_of
from bot.pages.plain_reasons import in_plain_words
from bot.pages.same_error import others_for_the_same_error
from bot.report import parse_report
from bot.server import page_routes
from tests.diagnosis.test_match_signature import run, signature
from tests.harness import eventually
from tests.reports import MISSING_RUNTIME, OLD_PROTOBUF, UNKNOWN, VC_FIX, WRONG_SNAPPY
from tests.server.test_page_routes import client_of

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def ids(signatures):
    return [each.id for each in signatures]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            {"fixes": [{"when": {"text": r"a/b; c\d+"}, "text": "A."}, {"when": {"title": "(x|y)z"}, "text": "B."}]},
            "none of its fixes suits your set-up: it is for a case that your text does not show",
        ),
        ({"when": {"python": ">=3.11"}}, "you have python 3.9.2, and it is for python 3.11 or newer"),
        ({"when": {"os": "macos"}}, "your system is Windows, not macOS"),
        ({"unless": {"text": r"gri[dt]_\w"}}, "your text shows “grid_size”, which points to a different cause"),
        ({"unless": {"os": "windows"}}, "your system is Windows, which points to a different cause"),
        ({"unless": {"type": "ValueError"}}, "the error is ValueError, which points to a different cause"),
        ({"unless": {"message": "windows|gone"}}, "the message has “gone”, which points to a different cause"),
    ],
)
def test_a_reason_has_no_pattern_and_no_operator(keys, said):
    layout = signature("layout", "layout is gone", **keys)
    diagnosis = run("On Windows 11.\nPython version: 3.9.2\n\nValueError: the layout is gone from my_grid_size", layout)
    assert in_plain_words(diagnosis.near_misses["layout"], layout, diagnosis.report) == said


def test_no_bundled_counter_example_gets_a_pattern_or_a_key_as_its_reason():
    catalogue = bundled_catalogue()
    for example in (example for each in catalogue.values() for example in each.examples.no_match):
        diagnosis = diagnose(parse_report(example.title, example.body), catalogue)
        for key, reason in diagnosis.near_misses.items():
            said = in_plain_words(reason, catalogue[key], diagnosis.report)
            assert not re.search(r"(?:lacks?|has) /|`unless`|the reporter|, not [<>=]", said)


def test_a_fix_that_was_refused_is_folded_away_and_cannot_be_copied_by_a_button():
    catalogue = bundled_catalogue()
    for_linux = catalogue[VC_FIX].fixes[0].model_copy(update={"when": signature("a", "b", when={"os": "linux"}).when})
    unfit = catalogue.customised([catalogue[VC_FIX].model_copy(update={"fixes": (for_linux,)})])
    page = diagnosis_page("", "", diagnose(parse_report("", MISSING_RUNTIME), unfit))
    withheld = page.partition("<h2>Withheld")[2].partition("<h2>")[0]
    assert "None of its fixes suits your set-up: your system is Windows, not Linux." in withheld
    assert ("do not run it as it stands" in withheld, 'class="command"' in withheld) == (True, False)


def test_no_signatures_page_has_a_raw_placeholder_and_each_says_how_to_post_it():
    for key in bundled_catalogue():
        text = html.unescape(signature_page(key).partition("<main")[2].partition("</main>")[0])
        assert (key, "{{" in text, f"/tracefix fix {key}<" in text) == (key, False, True)
    assert "{{" not in catalogue_page().partition("<main")[2].partition("</main>")[0]


@pytest.mark.parametrize(
    ("pattern", "phrases"),
    [
        (r"(attribute '?|np\.)(float|int)\b", ["attribute float", "attribute int", "np.float", "np.int"]),
        (r"^lib(?P<name>\w+)\.so\s+is [^\n]{0,40}gone$", ["lib….so is …gone"]),
        (r"(?i)ml[-_]agents( envs)?", ["ml-agents envs", "ml-agents"]),
        (r"python[23]|\(base\)", ["python2", "python3", "(base)"]),
        (r"(aa|bb|cc)(dd|ee|ff)", []),
        (r"maze|\d+", []),
        (r"maze\pL", []),
        (r"gym[^n]", []),
        (r"Release ?1[7-9]", ["Release 17", "Release 18", "Release 19"]),
        (r"Assets[\\/]v2\.\d", ["Assets/v2.…"]),
    ],
)
def test_a_pattern_is_spelt_out_or_left_alone(pattern, phrases):
    assert phrases_of(pattern) == phrases


@pytest.mark.parametrize(
    ("report", "said", "not_said"),
    [
        (WRONG_SNAPPY, "Paste its commands", "New issue"),
        (MISSING_RUNTIME, "Follow the fix", "Paste its commands"),
        (UNKNOWN, "pip list", "Follow the fix"),
        ("Assets/Maze.cs(4,9): error CS0165: Use of unassigned local variable 'exit'", "New issue", "pip list"),
    ],
    ids=["commands", "no commands", "Python", "C#"],
)
def test_the_next_steps_suit_the_report(report, said, not_said):
    page = diagnosis_page("", report, diagnose(parse_report("", report), bundled_catalogue()))
    assert (said in page, not_said in page) == (True, False)


def test_the_others_for_an_error_name_each_other_and_leave_out_catch_alls():
    others = {key: ids(others_for_the_same_error(key)) for key in bundled_catalogue()}
    assert [(key, other) for key in others for other in others[key] if key not in others[other]] == []
    assert {"mlagents-editor-port-mismatch", "mlagents-headless-server"} <= set(others["mlagents-unity-timeout"])
    assert "mlagents-protobuf-too-new" in others["protobuf-descriptors"]
    assert others["torch-inplace-breaks-gradient"] == []


def test_every_signature_is_found_by_its_example_and_by_its_title():
    for key, each in bundled_catalogue().items():
        example = each.examples.match[0]
        for query in (f"{example.title}\n{example.body}", each.title):
            found = search(query)
            assert key in ids(found.for_the_error + found.with_the_words + found.same_message), query


@pytest.mark.parametrize(
    ("query", "group", "first"),
    [
        (OLD_PROTOBUF, "for_the_error", "protobuf-descriptors"),
        ("x\n" * MAX_SEARCHED_CHARACTERS + OLD_PROTOBUF, "for_the_error", "protobuf-descriptors"),
        (VC_FIX.upper(), "for_the_error", VC_FIX),
        ("TensorFlow redistrib", "with_the_words", VC_FIX),
        ("unity takes too long to respond", "similar", "mlagents-unity-timeout"),
    ],
    ids=lambda value: value[:20],
)
def test_the_best_result_leads(query, group, first):
    assert ids(getattr(search(query), group))[0] == first


def test_a_signature_is_found_by_the_case_that_one_of_its_fixes_is_for():
    assert "numpy-removed-aliases" in ids(search("np.float").with_the_words)


def test_an_unknown_error_has_no_signature_for_it():
    assert search(UNKNOWN).for_the_error == []


async def test_a_search_has_limits_and_can_be_linked_to(monkeypatch):
    async with client_of() as client:
        assert VC_FIX in await (await client.get("/signatures?q=tensorflow+redistributable")).text()
        assert (await client.post("/signatures", data={"q": "x" * MAX_PASTED_BYTES})).status == 413
        for form in (b"", b"q=%ff%00\xfe", b"a=1&" * 100):
            assert (await client.post("/signatures", data=form)).status == 200

        release = threading.Event()
        monkeypatch.setattr(page_routes, "search_page", lambda query: release.wait(30) and query)
        posts = [asyncio.ensure_future(client.post("/signatures", data={"q": "numpy"})) for _ in range(6)]
        await eventually(lambda: sum(post.done() for post in posts) == 2, 20)
        release.set()
        assert sorted(response.status for response in await asyncio.gather(*posts)) == [200] * 4 + [503] * 2


async def test_only_the_visitors_own_browser_may_keep_a_diagnosis():
    async with client_of() as client:
        for headers, policy in ((BROWSER, "private, no-cache"), ({}, "no-store")):
            response = await client.post("/diagnose", data={"body": UNKNOWN}, headers=headers)
            assert response.headers["Cache-Control"] == policy


async def test_only_a_browser_gets_a_page_for_an_unknown_address(start):
    bot = await start()

    async def reply(path, headers, method="GET"):
        async with bot.http.request(method, bot.url + path, headers=headers) as response:
            return response.status, await response.text()

    assert await reply("/nothing", {}) == await reply("/webhook/", {}, "POST") == (404, "404: Not Found")
    assert await reply("/webhook", BROWSER) == (405, "405: Method Not Allowed")
    for path, words in (
        ("/nothing", "There is no page at this address.</p>"),
        ("/webhooks", "exactly <code>/webhook</code>"),
        ("/admin/", '<a href="/admin">/admin</a>?'),
        (f"/signatures/{VC_FIX}/", f'<a href="/signatures/{VC_FIX}">'),
        ("/" + "%3Cb%3E" * 500, "There is no page at this address.</p>"),
    ):
        status, page = await reply(path, BROWSER)
        assert (status, words in page) == (404, True), path
