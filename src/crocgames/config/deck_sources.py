"""How a deck is named on the command line or in a rules file."""

import json
import os
import shlex
from pathlib import Path
from typing import NamedTuple, Self


class Source(NamedTuple):
    """FILE or FILE:NAME."""

    file: str
    name: str = ""
    folder: Path | None = None
    """The folder of the rules file that names the deck."""

    @classmethod
    def of(cls, given: str | Path, folder: Path | None = None) -> Self:
        """FILE is the longest part that exists, so that either part may have colons."""
        text = str(given)
        drive = len(os.path.splitdrive(text)[0])
        for end in range(len(text), drive, -1):
            if text[end : end + 1] in ("", ":"):
                source = cls(text[:end], text[end + 1 :].strip(), folder)
                # For a name that is too long, these return False, where Path's methods raise.
                if os.path.exists(source.path) and not os.path.isdir(source.path):  # noqa: PTH110, PTH112
                    return source
        return cls(text, "", folder)

    @property
    def path(self) -> Path:
        return Path(self.folder or "", self.file)

    @property
    def title(self) -> str:
        return f"{self.path.name}:{self.name}" if self.name else self.path.name

    def choosing(self, name: str) -> str:
        """How to write this file with that NAME, for a shell or for a rules file."""
        text = f"{self.file}:{name}" if name else self.file
        if self.folder:
            return f"deck = {json.dumps(text, ensure_ascii=False)}"
        if shlex.quote(text) == text:
            return text
        # Double quotes suit every shell, unless it would expand something within them.
        return shlex.quote(text) if os.name != "nt" and {*text} & {*'"$`\\!'} else f'"{text}"'
