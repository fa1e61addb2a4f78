"""Files as the player names them."""

import re
import sys
from pathlib import Path

from cardtable.errors import CardtableError
from cardtable.language import _
from cardtable.storage import files
from cardtable.storage.folders import expanded

_LARGEST_TEXT = 200 * files.MEGABYTE


def typed_path(text: str) -> Path:
    """A path that was typed, pasted or dropped where no shell has read it."""
    if not (text := text.strip()):
        raise CardtableError(_("Name the file too."))
    # Dropping a file on a terminal puts quotes round its name, or on macOS a backslash before each space.
    if sys.platform != "win32" and not text.startswith(("'", '"')):
        text = re.sub(r"\\(\W)", r"\1", text)
    return expanded(text.strip("\"'"))


def read_text(file: str) -> str:
    """In any encoding that the settings file may have. "-" is standard input."""
    if file == "-":
        return files.read_stream(sys.stdin.buffer, _("Standard input"), _LARGEST_TEXT).content
    return files.read_text(expanded(file), _LARGEST_TEXT).content
