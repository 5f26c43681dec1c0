"""Read `libraries.toml`, which names the bundled libraries and says how the facts of each are built."""

import tomllib
from functools import cache
from typing import Literal

from pydantic import Field

from bot.diagnosis.bundled import BUNDLED_FOLDER
from bot.diagnosis.releases.facts_file import Address, Dotted, Number
from bot.yaml_documents import Section

FACTS_FOLDER = BUNDLED_FOLDER / "releases"


class Recipe(Section):
    """A recipe says which releases of a library to read, and how. Its fields are the keys of `libraries.toml`."""

    since: Number = "0"
    """This is the oldest release to cover."""
    series_digits: int = 2
    """This many numbers of a version name its series."""
    each_release_between: tuple[str, str] | None = None
    """From the first version up to the second, each release is a series of its own."""
    provides: tuple[Dotted, ...] = ()
    """The library installs these packages. Without them, only its wheels and requirements are recorded."""
    read: Literal["source", "import", "nothing"] = "source"
    """This says how names are found. `nothing` records only the wheels, and downloads no file.

    `source` follows imports, star imports, stubs and `TYPE_CHECKING` blocks. `import` imports every module on the
    oldest installed Python that has a wheel, and asks it for each name that this or an earlier release had.
    """
    imports_with: tuple[str, ...] = ()
    """Importing the library needs these other listed libraries."""
    same_as: dict[str, str] = Field(default_factory=dict)
    """These folders are imported under another name, as `tensorflow._api.v2` is."""
    leave_out: tuple[str, ...] = ()
    """Nothing is recorded of these modules and names."""
    starts_on: dict[str, str] = Field(default_factory=dict)
    """For a series whose metadata allows too many Pythons, this gives those on which it really works."""
    changelog: Address | None = None
    """Answers link this as their source."""


@cache
def bundled_recipes() -> dict[str, Recipe]:
    """Return the recipe of each bundled library, by its name."""
    tables = tomllib.loads((FACTS_FOLDER / "libraries.toml").read_text(encoding="utf-8"))
    return {name: Recipe.model_validate(table) for name, table in tables.items()}
