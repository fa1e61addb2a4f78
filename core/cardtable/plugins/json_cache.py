"""Small JSON files in the cache folder. Losing one, or being unable to write it, does no harm."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any


def read_cache(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(content := json.loads(path.read_bytes()), dict):
            return content
    return {}


def write_cache(path: Path, content: dict[str, Any]) -> None:
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(json.dumps(content), encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
