"""Reading FAQ pages into entries, and matching reports against them."""

import pickle

import pytest

from bot.diagnosis import Catalogue, Signature, bundled_catalogue, diagnose
from bot.diagnosis.faq.pages import MAX_ENTRIES, MAX_PAGE_BYTES, Faq, Page
from bot.diagnosis.requested_fix import match_for_chosen_fix
from bot.report import parse_report
from bot.triage.text.answer_comment import answer, describe
from tests.reports import MISSING_RUNTIME, VC_FIX

BLOB = "https://github.com/acme/maze/blob/HEAD"
WALLS, SEEDS = "Why are the walls invisible?", "Can two mazes share a seed?"


def faq_of(text, name="FAQ.md"):
    return Faq([Page(f"docs/{name}", text, f"{BLOB}/docs/{name}")])


def diagnosed(page, body, title="Help", name="FAQ.md"):
    return diagnose(parse_report(title, body), Catalogue().with_faq(faq_of(page, name)))


def replies(faq):
    return {each.signature.title: each.signature.fixes[0].reply for each in faq.entries.values()}


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("FAQ.md", "# FAQ\n\nWelcome.\n\n## Drawing\n\n### {q}\n\n{a}\n\n## Seeds\n\n### {r}\n\n{b}"),
        (
            "FAQ.md",
            "---\ntitle: FAQ\n---\n## Contents\n- [{q}](#a)\n- [{r}](#b)\n## 1. {q}\n> {a}\n## 2. {r} {{#b}}\n{b}",
        ),
        (
            "FAQ.md",
            "## Help\n<details><summary><b>{q}</b></summary>\n{a}</details>\n<details><summary>{r}</summary>\n\n{b}",
        ),
        ("FAQ.md", "# FAQ\n\n**{q}**\n\n{a}\n\n**{r}** {b}"),
        ("FAQ.md", "# FAQ\n\n__Q:__ {q}\n\n{a}\n\nQ2: {r}\n\n{b}"),
        ("FAQ.md", "## Usage\n\n- {q}\n\n  {a}\n\n- {r}\n\n  {b}"),
        ("FAQ.md", "## FAQ\n\n1. {q}\n\n{a}\n\n2. {r}\n\n{b}"),
        ("FAQ.md", "## FAQ\n\n- *{q}* {a}\n- **{r}** {b}"),
        ("FAQ.md", "## FAQ\n\n| Problem | Fix |\n|-|-|\n| {q} | {a} |\n| {r} | {b} |"),
        ("FAQ.md", '# FAQ\n\n??? question "{q}"\n\n    {a}\n\n???+ note "{r}"\n    {b}\n'),
        ("FAQ.md", '# FAQ\n\n<Accordion title="{q}" id="a">\n\n{a}\n\n</Accordion>\n<Details summary="{r}">\n{b}'),
        ("FAQ.md", "# FAQ\n## {q}\n**Q: I see no walls.**\n\n{a}\n## {r}\n**Q**: One seed for two?\n\n{b}"),
        ("FAQ.md", "# FAQ\r\n\r\n## {q}\r\n{a}\r\n\r\n## {r}\r\n{b}"),
        ("FAQ.rst", "FAQ\n===\n\n.. contents::\n\n{q}\n{line}\n\n{a}\n\n.. _seeds:\n\n{r}\n{line}\n\n{b}"),
        ("FAQ.rst", "FAQ\n===\n\n{q}\n    {a}\n\n{r}\n    {b}"),
        ("FAQ.rst", "FAQ\n===\n\n.. dropdown:: {q}\n   :open:\n\n   {a}\n\n.. dropdown:: {r}\n\n   {b}"),
        ("FAQ.rst", "FAQ\n===\n\n#. **{q}**\n\n   {a}\n\n#. **{r}**\n\n   {b}"),
    ],
)
def test_each_layout_gives_the_same_entries(name, layout):
    faq = faq_of(layout.format(q=WALLS, a="Turn the light on.", r=SEEDS, b="Yes, always.", line="-" * 40), name)
    assert replies(faq) == {WALLS: "Turn the light on.", SEEDS: "Yes, always."}
    assert list(faq.entries) == ["faq-why-are-the-walls-invisible", "faq-can-two-mazes-share-a-seed"]


@pytest.mark.parametrize(
    "body",
    [
        "### Cause\nNo light.\n### Solution\nAdd one.",
        "It is one of these:\n\n- **No light:** add one.\n- **The camera cannot see it:** move it.",
        "**Symptom**\n\nDarkness.\n\n**Fix**\n\nAdd a light.",
        "Tell us:\n\n- Is it dark? (At night?)\n- Did it ever work?",
        "<details><summary>Click to expand</summary>\n\nAdd a light.\n</details>",
    ],
)
def test_parts_steps_and_causes_stay_in_their_entry(body):
    assert list(replies(faq_of(f"# FAQ\n## Dark levels\n{body}\n\n## Seeds\nYes."))) == ["Dark levels", "Seeds"]


def test_an_answer_keeps_its_code_and_gets_whole_links():
    page = (
        "## Setup\nText.\n## Setup\n`MazeError: the exit is walled in`, as [the guide](../guide.md#exits) and "
        "[this](/maze/a.py) say. Ask @octocat about #12 <script>x</script>\n\n"
        "1. Run:\n   ```sh\n   maze dig --at {{exit}} <name>\n   ```\n2. See ![a map](map.png)."
    )
    comment = answer(diagnosed(page, "MazeError: the exit is walled in"))
    assert f"[the guide]({BLOB}/guide.md#exits) and [this]({BLOB}/maze/a.py)" in comment
    assert "1. Run:\n\n```sh\nmaze dig --at {{exit}} <name>\n```\n\n2. See [picture]" in comment
    assert f"({BLOB}/docs/FAQ.md#setup-1)" in comment
    assert not any(text in comment for text in ("@octocat", "#12", "script"))


def test_a_long_answer_is_only_linked_and_a_pointer_is_followed():
    found = replies(faq_of(f"## Long\n{'Dig here. ' * 200}\n## Killed\nSee the section **Swap**.\n## Swap\nAdd 8 GB."))
    assert (found["Long"], found["Killed"]) == (f"Follow [the FAQ's entry]({BLOB}/docs/FAQ.md#long).", "Add 8 GB.")


def test_sphinx_markup_is_read_as_its_text():
    page = (
        "Walls\n=====\n\nSet :attr:`~maze.Wall.height`, as :doc:`the guide <../guide>` says.\n\n"
        ".. tab-set::\n\n   .. tab-item:: Linux\n      :sync: a\n\n      .. code-block:: bash\n         :caption: x\n\n"
        "         maze dig\n"
    )
    assert replies(faq_of(page, "FAQ.rst"))["Walls"] == (
        f"Set `height`, as [the guide]({BLOB}/guide.rst) says.\n\nLinux:\n\n```bash\nmaze dig\n```"
    )


@pytest.mark.parametrize(
    "directive",
    [
        ".. include:: {file}",
        ".. literalinclude:: {file}",
        ".. raw:: html\n   :file: {file}",
        ".. raw:: html\n\n   private",
        ".. csv-table::\n   :file: {file}",
        ".. dropdown:: More\n\n   .. include:: {file}",
    ],
)
def test_a_page_can_read_no_file_and_add_no_raw_content(tmp_path, monkeypatch, directive):
    (tmp_path / "notes.txt").write_text("private")
    (tmp_path / "docutils.conf").write_text("[general]\nfile_insertion_enabled: yes\nraw_enabled: yes\n")
    monkeypatch.chdir(tmp_path)
    page = f"{WALLS}\n{'=' * 40}\n\nDig.\n\n" + directive.format(file=tmp_path / "notes.txt")
    (reply,) = replies(faq_of(page, "FAQ.rst")).values()
    assert (reply.startswith("Dig."), "private" in reply) == (True, False)


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ("## MazeError: the exit is walled in when training starts\nDig.", "maze.MazeError: The exit is\nwalled in"),
        ('## "no tile set for <arch>" or "bad luck"\nDig.', "OSError: no tile set for sm_86"),
        (
            "## Tiles\nIf you see `Cannot load /opt/x/a.bin: 3 of 9 tiles torn`, dig.",
            r"Cannot load C:\m\b.bin: 1 of 2 tiles torn",
        ),
        (
            "## Tiles\nYou get this error:\n```\nthe tile cache needs\nmore rooms\n```\nDig.",
            "the tile cache needs more rooms",
        ),
        ("## Tiles\n```\nRuntimeError:\n  A ghost left the maze\n```\nDig.", "RuntimeError: A ghost left the maze"),
        ("## No module named 'maze.\\_core'\nDig.", "ModuleNotFoundError: No module named ‘maze._core’"),
        ("## libmaze.so not found\nDig.", "ImportError: libmaze.so.3: cannot open shared object file"),
        ("## Maze not built with ghosts\nDig.", "AssertionError: Maze not built with ghosts"),
        (
            "## FAQ\n1. `MazeError: tile cache torn`: Dig.\n2. `undefined symbol: dig_all`: Rebuild.",
            "a.so: undefined symbol: dig_all",
        ),
        ("## Build error: no tile toolset found / ghost compiler too old\nDig.", "CMake: ghost compiler too old"),
        ("## MAZE_ERR_BUSY at start\nDig.", "[Error] [maze] MAZE_ERR_BUSY"),
        (
            "## `MazeError: ghost 3 need a lantern before entering dark rooms alone`\nDig.",
            "ghosts need one lantern before entering dark rooms alone",
        ),
        (
            "## MPI runs\nThey end with the error `Segmentation fault` in `maze_sync`.",
            "in maze_sync\nSegmentation fault",
        ),
    ],
)
def test_a_distinctive_error_gets_its_entry(entry, shown):
    assert len(diagnosed(entry, f"```\n{shown}\n```").matches) == 1


@pytest.mark.parametrize(
    ("entry", "shown"),
    [
        ('## "Segmentation fault"\nDig.', "Segmentation fault (core dumped)"),
        (
            "## RuntimeError: CUDA out of memory. Tried to allocate 2 GiB\nDig.",
            "RuntimeError: CUDA out of memory. Tried to allocate 2 GiB",
        ),
        ("## MPI runs\nThey end with the error `Segmentation fault` in `maze_sync`.", "Segmentation fault"),
        ("## `'gcc' failed with exit status 1`\nDig.", "error: command 'gcc' failed with exit status 1"),
        ("## No module named 'maze'\nDig.", "ModuleNotFoundError: No module named 'maze.ghosts'"),
        ("## No module named 'maze'\nDig.", "ModuleNotFoundError: No module named 'mazes'"),
        ("## Maze not built with ghosts\nDig.", "Is the maze not built with ghosts at all"),
        ("## Tiles\nOn a tile error, run:\n```\nmaze repair all the tiles\n```", "maze repair all the tiles, I ran"),
        ("## Tiles\nWrite:\n```python\nraise MazeError('tile cache torn')\n```", "MazeError: tile cache torn"),
        ('## "tile cache failed badly" on macOS\nDig.', "OS: Windows 11\nMazeError: tile cache failed badly"),
        (
            "## Tiles\n`MazeError: tile cache torn`\n## Rooms\n`MazeError: tile cache torn`",
            "MazeError: tile cache torn",
        ),
        (
            "## `MazeError: tile cache torn. Please rebuild every level before playing again`\nDig.",
            "MazeError: seed lost. Please rebuild every level before playing again",
        ),
    ],
)
def test_generic_errors_other_names_and_descriptions_are_only_suggested(entry, shown):
    diagnosis = diagnosed(entry, shown)
    assert (diagnosis.fixes, bool(diagnosis.suggestions)) == ((), True)


def test_similar_wording_is_suggested_with_the_best_first():
    page = f"## {SEEDS}\nYes, and their walls too.\n## {WALLS}\nTurn the light on.\n## Licence\nMIT."
    diagnosis = diagnosed(page, "There is no light.", "Invisible wall in level 2")
    assert (answer(diagnosis), [each.signature.title for each in diagnosis.suggestions]) == (None, [WALLS, SEEDS])
    assert "similar" in diagnosis.near_misses["faq-why-are-the-walls-invisible"]
    assert diagnosed(page, "How do I cite this?", "Citation").suggestions == ()


def test_an_entry_goes_ahead_of_a_bundled_signature_unless_it_is_disabled_or_failing():
    report, key = parse_report("", MISSING_RUNTIME), "faq-runtime"
    page = "## Runtime\nOn the error `DLL load failed` from `pywrap_tensorflow`, use our installer."
    catalogue = pickle.loads(pickle.dumps(bundled_catalogue().with_faq(faq_of(page))))
    assert diagnose(report, catalogue).fixes == (key,)
    assert diagnose(report, catalogue, failing={key}).fixes == (VC_FIX,)
    without = diagnose(report, catalogue.customised(disabled={key}))
    assert (without.fixes, without.suggestions) == ((VC_FIX,), ())


def test_a_signature_replaces_the_entry_of_its_id():
    own = Signature.model_validate({"id": "faq-seeds", "match": "seed lost", "fixes": "Reseed."})
    assert Catalogue([own]).with_faq(faq_of("## Seeds\nYes."))["faq-seeds"] is own


def test_an_entry_without_an_error_can_be_chosen():
    (entry,) = faq_of(f"## {WALLS}\nTurn the light on.").entries.values()
    assert "Turn the light on." in describe(match_for_chosen_fix(entry.signature, parse_report("Dark", "")))


def test_every_entry_has_its_own_valid_id():
    faq = faq_of(f"## Seeds\na\n## Seeds\nb\n## 墙看不见\nc\n## {'very ' * 40}long\nd\n## ???\ne")
    ids = [Signature.model_validate({"id": key, "match": "x y", "fixes": "z"}).id for key in faq.entries]
    assert (ids[:2], len(ids)) == (["faq-seeds", "faq-seeds-2"], 5)


@pytest.mark.parametrize(
    ("text", "fault", "entries"),
    [
        ("x" * (MAX_PAGE_BYTES + 1), "larger than 256 KB", 1),
        ("Only words.", "no entry was found", 1),
        ("## Deep\n" + ">" * 5000 + " x", "nested too deeply", 1),
        ("## Dense\n" + "`a` " * 11_000, "more than 20,000 HTML tags", 1),
        ("## Tiles\nb\n" * MAX_ENTRIES, "the last 1 here are left out", MAX_ENTRIES),
    ],
    ids=["large", "empty", "deep", "dense", "many"],
)
def test_a_faulty_page_disables_only_itself(text, fault, entries):
    faq = Faq([Page("good.md", "## Seeds\nYes."), Page("bad.md", text)])
    assert ([(each.file, fault in each.message) for each in faq.problems], len(faq.entries)) == (
        [("bad.md", True)],
        entries,
    )


def test_a_page_that_would_keep_docutils_busy_is_refused():
    (problem,) = faq_of("Walls\n=====\n\n" + "- a\n" * 12_000, "FAQ.rst").problems
    assert "more than 12,000 lines" in problem.message


@pytest.mark.parametrize("filler", [":", ",:", "[:]"])
def test_a_title_that_ends_in_a_row_of_punctuation_does_not_hang_the_reader(filler):
    page = f"## Error: {filler * 200} ?!\n\nWait.\n\n## MazeError: the exit is walled in\n\nMove the wall."
    assert diagnosed(page, "MazeError: the exit is walled in").fixes == ("faq-mazeerror-the-exit-is-walled-in",)


def test_no_break_spaces_read_as_spaces():
    page = "## The maze does not load\n\nIf you see `MazeError: the level has no exit tile`, save it again.\n"
    found = diagnosed(page.replace(" ", "\xa0"), "MazeError: the level has no exit tile")
    assert found.fixes == ("faq-the-maze-does-not-load",)


OLD_LEVEL = "LevelFormatError: header revision is newer than this loader"
PIN = 'Use an older exporter:\n\n```sh\npip install "mazetools<2.4"\n```'
SETTING = "Set `MAZE_OLD_LEVELS=1` before you start."


@pytest.mark.parametrize(
    ("remedy", "said", "is_posted"),
    [
        (PIN, 'I ran pip install "mazetools<2.4" and it did not help.', False),
        (PIN, "I tried downgrading mazetools, with the same result.", False),
        (SETTING, "I tried setting MAZE_OLD_LEVELS=1, but the error stays.", False),
        (PIN, "I already followed the FAQ but it still fails.", False),
        (PIN, "I tried the steps in the troubleshooting guide.", False),
        (PIN, f"I tried what {BLOB}/docs/FAQ.md says, with no luck.", False),
        (SETTING, "My launcher already has what the FAQ says.", False),
        (SETTING, "I already start it like the FAQ says.", False),
        (SETTING, "I changed the setting as described in the FAQ.", False),
        (f"{PIN}\n\nOr else: {SETTING}", "I tried downgrading mazetools, with the same result.", True),
        (PIN, "I followed the troubleshooting page and replaced the exporter.", False),
        (PIN, "I followed the FAQ, but it fails.", False),
        (PIN, "I followed the FAQ to install it and now training fails.", True),
        (PIN, "I installed it as the FAQ says.", True),
        (PIN, "I tried reinstalling Python.", True),
        (PIN, "I tried searching the FAQ and the issues.", True),
        (PIN, "I tried the tutorial, and found nothing in the FAQ.", True),
        (PIN, "- [x] I have read and followed the FAQ", True),
        (PIN, "I have not followed the FAQ yet.", True),
    ],
)
def test_an_entry_is_not_posted_to_someone_who_has_done_what_it_says(remedy, said, is_posted):
    diagnosis = diagnosed(f"# FAQ\n## `{OLD_LEVEL}`\n{remedy}", f"```\n{OLD_LEVEL}\n```\n{said}")
    assert (bool(diagnosis.matches), bool(diagnosis.passed_over)) == (is_posted, not is_posted)


@pytest.mark.parametrize(
    ("block", "is_kept"),
    [(OLD_LEVEL, False), (f"{OLD_LEVEL}\npip install mazetools", True), ("mazes convert big.lvl", True)],
)
def test_an_answer_does_not_give_the_error_as_its_fix(block, is_kept):
    (reply,) = replies(faq_of(f"# FAQ\n## Why is my level refused?\n```\n{block}\n```\n{SETTING}")).values()
    assert (block in reply, reply.endswith(SETTING)) == (is_kept, True)


def test_a_logs_other_errors_are_only_suggested_where_the_title_names_one():
    wrapper = "WorkerDiedError: the maze worker stopped answering heartbeats"
    page = f"# FAQ\n## `{OLD_LEVEL}`\n```\n{OLD_LEVEL}\n{wrapper}\n```\n{SETTING}"
    assert diagnosed(page, f"```\n{OLD_LEVEL}\n{wrapper}\n```").matches
    alone = diagnosed(page, f"```\n{wrapper}\n```")
    assert (len(alone.matches), len(alone.suggestions)) == (0, 1)


def traceback_in(function):
    return f'Traceback (most recent call last):\n  File "a.py", line 3, in {function}\nTypeError: unhashable type: 1'


CONDA_LACKS = "PackagesNotFoundError: The following packages are not available from current channels:\n\n  - "


@pytest.mark.parametrize(
    ("quoted", "reported", "is_posted"),
    [
        ("RuntimeError: tile atlas overflowed at src/atlas.cpp:88", "RuntimeError: tile atlas overflowed", True),
        ("Error: no tile set for [theme] in this maze", "Error: no tile set for 'ice' in this maze", True),
        (traceback_in("load_atlas"), traceback_in("load_atlas"), True),
        (traceback_in("load_atlas"), traceback_in("save_level"), False),
        (f"{CONDA_LACKS}mazetools", f"{CONDA_LACKS}mazetools", True),
        (f"{CONDA_LACKS}mazetools", f"{CONDA_LACKS}pillow", False),
    ],
)
def test_a_message_is_known_by_its_own_part(quoted, reported, is_posted):
    page = f"# FAQ\n## It does not start\n```\n{quoted}\n```\n{SETTING}"
    assert bool(diagnosed(page, f"```\n{reported}\n```").matches) == is_posted


@pytest.mark.parametrize(
    ("name", "page", "reported"),
    [
        ("FAQ.md", '## "Tile compiler 4 is required" while installing', "error: Tile compiler 5 is required."),
        ("FAQ.md", "## Build failed - tile compiler: permission denied", "sh: tile compiler: Permission denied"),
        ("FAQ.md", "## No matching distribution found for tiler", "ERROR: No matching distribution found for tiler"),
        ("FAQ.md", "## I get error: No maze found in file: <name>", "error: No maze found in file: a.lvl"),
        ("FAQ.md", '## "Unexpected tiles in the saved atlas"', "unexpected tile in the saved atlas: lava"),
        ("FAQ.md", "## Start\nError message: tile width and atlas width differ", "tile width and atlas width differ"),
        ("FAQ.md", "## `Tile __ is drawn on two layers`", "Tile 'lava' is drawn on two layers: 1, 2"),
        ("FAQ.md", "## ImportError: No module named 'tiler' using one GPU", "ImportError: No module named 'tiler'"),
        ("FAQ.md", '## Start\nOne error is `IOError("tile atlas vanished")`.', "OSError: tile atlas vanished"),
        (
            "FAQ.md",
            "## Dark walls\nQ: Why?\n\nPaint.\n## Lost atlas\nQ: I get `MazeError: tile atlas vanished`.",
            "MazeError: tile atlas vanished",
        ),
        (
            "FAQ.rst",
            "Start\n-----\n\nIt fails with an error like:\n    maze: failed to map the tile atlas",
            "maze: failed to map the tile atlas",
        ),
    ],
)
def test_a_message_is_found_however_the_page_sets_it_off(name, page, reported):
    assert diagnosed(f"{page}\n\n{SETTING}", f"```\n{reported}\n```", name=name).matches


def test_every_item_of_a_list_of_entries_is_one():
    page = (
        f"## FAQ\n\n- `{OLD_LEVEL}`\n\n  See the table.\n\n| Level | Tool |\n|-|-|\n| 1 | 2.3 |\n\n"
        f"- **{WALLS}**\nPaint them.\n- **About speed**\nIt is fast.\n- **{SEEDS}**\nYes."
    )
    found = replies(faq_of(page))
    assert found.pop(OLD_LEVEL).endswith("1 — 2.3")
    assert found == {WALLS: "Paint them.", "About speed": "It is fast.", SEEDS: "Yes."}


def test_an_answer_begins_at_its_advice_and_spells_out_an_alert():
    page = f"## Old levels\nYou will see this error:\n```python\n{OLD_LEVEL}\n```\n{SETTING}\n> [!TIP]\n> Back up."
    assert replies(faq_of(page)) == {"Old levels": f"{SETTING}\n\n*Tip:* Back up."}
