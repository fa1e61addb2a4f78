"""Small JSON files in the cache folder. Losing one, or being unable to write it, does no harm."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtable.errors import CardtableError
from cardtable.storage.files import write_atomically


def read_cache(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(content := json.loads(path.read_bytes()), dict):
            return content
    return {}


def write_cache(path: Path, content: dict[str, Any]) -> None:
    with suppress(OSError, CardtableError):
        write_atomically(path, json.dumps(content).encode(), make_folder=True)
