"""List, read and add the files of a repository's clone, without ever leaving it."""

import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bot.report.decoding import decode

_MOST_BYTES_READ = 1024 * 1024
"""This is over the limits for YAML and for a FAQ page in any encoding, so a file that is cut off is still refused."""
_GIT_SECONDS = 60
_OTHER_PEOPLES = re.compile(
    r"_?(?:vendor(?:ed|s)?|(?:third|3rd)[-_ ]?party|extern(?:als?)?|deps|submodules|subprojects)"
    r"|node_modules|bower_components|(?:site|dist)-packages|venv|PackageCache|Pods|\.(?!github$).*",
    re.I,
)


@dataclass(frozen=True)
class Clone:
    """A clone is a repository's working tree. Paths in it are given from its root, with forward slashes."""

    root: Path

    @classmethod
    def around(cls, folder: Path) -> "Clone | None":
        """Return the clone that holds the folder, or None. A download that has `.github` but no `.git` counts too."""
        folder = folder.resolve()
        root = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)
        return cls(root or folder) if root or (folder / ".github").is_dir() else None

    @cached_property
    def own_files(self) -> list[str]:
        """Return the files that are committed or could be, apart from copies of other projects."""
        listed = self._git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        paths = self._walk() if listed is None else listed
        return sorted({path for path in paths if not any(map(_OTHER_PEOPLES.fullmatch, path.split("/")[:-1]))})

    def marked_as_vendored(self, paths: list[str]) -> set[str]:
        """Return those of the paths that `.gitattributes` marks as another project's."""
        fields = self._git("check-attr", "-z", "--stdin", "linguist-vendored", given=paths) or []
        return {path for path, value in zip(fields[::3], fields[2::3], strict=False) if value in ("set", "true")}

    def files_in(self, folder: str) -> list[str]:
        """Return the paths of the folder's entries, or none if it is not a folder."""
        place = self.root / folder
        return sorted(f"{folder}/{each.name}" for each in place.iterdir()) if place.is_dir() else []

    def real_path(self, path: str) -> str | None:
        """Return where the path leads once symbolic links are followed, or None if that is outside the clone."""
        real = Path(os.path.realpath(self.root / path))
        return real.relative_to(self.root).as_posix() if real.is_relative_to(self.root) else None

    def read(self, path: str) -> str:
        """Return a file's text. Raise `OSError` if it is not a regular file inside the clone."""
        if self.real_path(path) is None:
            raise OSError(0, "it is a link to a file outside the repository", path)
        if not (self.root / path).is_file():
            raise OSError(0, "not a regular file", path)  # Reading a pipe would never end.
        with (self.root / path).open("rb") as file:
            return decode(file.read(_MOST_BYTES_READ))

    def check_can_add(self, path: str) -> None:
        """Raise `OSError` unless each folder on the way to this file is a real one, or is yet to be made."""
        for folder in Path(path).parents[:-1]:
            if (self.root / folder).is_symlink():
                raise OSError(0, "it is a symbolic link, and GitHub needs a real folder here", folder.as_posix())
            if (self.root / folder).exists() and not (self.root / folder).is_dir():
                raise OSError(0, "it is a file, and GitHub needs a folder here", folder.as_posix())

    def add(self, path: str, text: str) -> None:
        """Write a new file. Raise `OSError` if anything has that name already, even a link that leads nowhere."""
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        with (self.root / path).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)

    def _git(self, *arguments: str, given: list[str] | None = None) -> list[str] | None:
        """Return the fields that git prints, or None if it is not installed or cannot read this clone."""
        # A clone's own settings can name a program for git to run as its file monitor.
        command = ["git", "-c", "core.fsmonitor=false", "--git-dir=.git", *arguments]
        data = os.fsencode("\0".join(given or ()))
        try:
            done = subprocess.run(
                command, cwd=self.root, input=data, capture_output=True, check=True, timeout=_GIT_SECONDS
            )
        except (OSError, subprocess.SubprocessError):
            return None
        return os.fsdecode(done.stdout).split("\0")[:-1]

    def _walk(self) -> Iterator[str]:
        for folder, inner, names in os.walk(self.root):
            is_another_clone = ".git" in (*inner, *names) and Path(folder) != self.root
            inner[:] = [name for name in inner if not (is_another_clone or _OTHER_PEOPLES.fullmatch(name))]
            if not is_another_clone:
                yield from ((Path(folder) / name).relative_to(self.root).as_posix() for name in names)
