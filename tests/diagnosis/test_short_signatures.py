"""A signature needs only an error and what to say, and neither has to be a pattern."""

import pytest

from bot.diagnosis import Catalogue, Signature, bundled_catalogue, diagnose
from bot.diagnosis.signature import Symptom, anchor_as_written
from bot.report import parse_report
from bot.triage.signature_examples import failed_examples
from bot.triage.text.answer_comment import answer
from bot.yaml_documents import InvalidDocument, parse_document

PHYSX = "[Error] [omni.physx.plugin] PhysX error: the pair buffer (capacity 1024) is full"


def signature(text: str, file: str = ".github/tracefix/Pair_Buffer.yml") -> Signature:
    return parse_document(Signature, text, file)


def comment(text: str, report: str = PHYSX) -> str | None:
    return answer(diagnose(parse_report("It stops", report), Catalogue([signature(text)])))


def test_an_error_and_a_fix_are_a_whole_signature():
    text = f"match: '{PHYSX}'\nfixes: Raise the capacity."
    short = signature(text)
    assert (short.id, short.title) == ("pair-buffer", "Pair buffer")
    assert [each.body for each in short.matching_examples] == [PHYSX]
    assert not list(failed_examples(short, Catalogue([short])))
    assert comment(text).startswith(
        f"**Pair buffer**\n\nThis line shows it:\n```text\n{PHYSX}\n```\n\n**Fix:** Raise the capacity.\n\n<sub>"
    )


@pytest.mark.parametrize(
    ("error", "report", "matches"),
    [
        (PHYSX, f"2025-03-01 10:00:00 [812ms] {PHYSX}", True),
        (f"2024-01-02 03:04:05 {PHYSX}", PHYSX, True),
        ("pair buffer (capacity ...) is full", PHYSX, True),
        ("pair buffer (capacity …) is full.", PHYSX, True),
        ("pair buffer (capacity 2048) is full", PHYSX, False),
        ("No level named “maze”", "KeyError: No level named 'maze'", True),
        ("the worker left with code 1", "Error: the worker left with code 137", False),
        ("the worker left with code 1...", "Error: the worker left with code 137", True),
        ("cannot open C:\\levels\\a+b.bin", "OSError: cannot open C:\\levels\\a+b.bin", True),
        ("cannot open a.bin", "OSError: cannot open axbin", False),
        ("找不到关卡文件", "RuntimeError: 找不到关卡文件 maze", True),
    ],
)
def test_a_literal_error_is_found_as_it_reads(error, report, matches):
    assert bool(comment(f"match: {{error: '{error}'}}\nfixes: Do this.", report)) == matches
    assert anchor_as_written(error) == anchor_as_written({"error": error}) == Symptom(error=error).anchor


def test_a_literal_error_can_exclude():
    assert not comment("match: PhysX error\nunless: {error: (capacity 1024)}\nfixes: Do this.")
    assert comment("match: PhysX error\nunless: {error: (capacity 64)}\nfixes: Do this.")


def test_a_signature_survives_being_dumped():
    short = signature(f"match: '{PHYSX}'\nfixes: Do this.")
    assert Signature.model_validate(short.model_dump(exclude_unset=True)) == short
    assert Symptom.model_validate(short.match[0].model_dump()).anchor == short.match[0].anchor


def test_a_reply_keeps_its_code_blocks_and_braces_but_mentions_nobody():
    block = "```yaml\nsize: {{capacity}}  # @big\n```"
    reply = f"Ask @octocat, or set:\n{block}\n<img src=x>".replace("\n", "\n    ")
    said = comment(f"match: PhysX error\nfixes:\n  reply: |\n    {reply}")
    assert f"**Fix:** Ask @\u2060octocat, or set:\n{block}\n\\<img src=x>" in said


def test_a_fix_may_be_only_a_command():
    assert "**Fix:**\n```sh\ngit lfs pull\n```" in comment("match: PhysX error\nfixes: {run: git lfs pull}")


@pytest.mark.parametrize(
    ("source", "link"),
    [
        ("docs/FAQ.md#full-buffers", "[docs/FAQ.md](../blob/HEAD/docs/FAQ.md#full-buffers)"),
        ("./README.md", "[README.md](../blob/HEAD/README.md)"),
        ("/docs/Known issues.md", "[docs/Known issues.md](../blob/HEAD/docs/Known%20issues.md)"),
    ],
)
def test_a_source_may_be_a_path_in_the_repository(source, link):
    assert f"Source: {link}" in comment(f"match: PhysX error\nfixes: Do this.\nsources: {source}")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("id: Pair Buffer", "id: should be lower-case words joined by hyphens"),
        ("sources: example.org/faq", "sources: should be an address that begins with https://, or a path"),
        ("sources: ../../other/repo", "sources: should be an address"),
        ("sources: javascript:alert(1)", "sources: should be an address"),
        ("sources: see the manual", "sources: should be an address"),
        ("when: {type: json.JSONDecodeError}", "when.type: should be an error's type without its module"),
        ("when: {packages: {numpy>2: '2'}}", "should be a package's name alone"),
        ("when: {error: '...'}", "when.error: this has no words"),
        ("when: {error: full, message: empty}", "give `error` or `message`, not both"),
        ("when: {error: 'Traceback (most recent call last): File'}", "give only the line that states the error"),
    ],
)
def test_a_fault_is_told_in_words(line, problem):
    with pytest.raises(InvalidDocument) as raised:
        signature(f"match: PhysX error\nfixes: Do this.\n{line}")
    assert problem in str(raised.value)
    assert "^" not in str(raised.value)


def test_bundled_signatures_leave_nothing_out():
    for each in bundled_catalogue().values():
        assert each.cause and each.examples.match and each.sources, each.id
        assert all(source.startswith("http") for source in each.sources), each.id
        # Only the commands of `run` and `text` are checked for harm.
        assert all(fix.text for fix in each.fixes), each.id


def test_a_log_of_many_known_failures_is_weighed_only_in_part():
    errors = [f"MazeError: the {'x' * length} wall of this maze is missing" for length in range(1, 21)]
    known = [signature(f"match: '{error}'\nfixes: Add it.", f"wall-{n}.yml") for n, error in enumerate(errors)]
    diagnosis = diagnose(parse_report("", "\n".join(errors)), Catalogue(known))
    unweighed = [key for key, reason in diagnosis.near_misses.items() if reason.startswith("only the first 12")]
    assert (diagnosis.fixes, unweighed) == (("wall-0", "wall-1"), [f"wall-{n}" for n in range(12, 20)])
