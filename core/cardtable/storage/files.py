"""Reading text as editors save it, and writing it so that a crash leaves either the old file or the new."""

import codecs
import os
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cardtable.errors import CardtableError, system_reason

MEGABYTE = 1_000_000
_PAUSES_WHILE_HELD = (0.01, 0.03, 0.1, 0.3)  # seconds
# UTF-32 comes first because its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Text(NamedTuple):
    """A file's text, and what it takes to write it back the same way."""

    content: str = ""
    encoding: str = "utf-8"
    mark: bytes = b""

    def encoded(self) -> bytes:
        try:
            return self.mark + self.content.encode(self.encoding)
        except UnicodeEncodeError:
            return self.content.encode("utf-8", "replace")


def decoded(data: bytes, name: object) -> Text:
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    for encoding in _likely_encodings(data, mark):
        with suppress(UnicodeDecodeError):
            content = data[len(mark) :].decode(encoding)
            if "\0" not in content:
                return Text(content, encoding, mark)
    raise CardtableError(f"{name} is not a text file.")


def _likely_encodings(data: bytes, mark: bytes) -> list[str]:
    if mark and mark != codecs.BOM_UTF8:
        return [_MARKS[mark]]
    if data[:2].count(0) == 1:
        return ["utf-16-le" if data[0] else "utf-16-be"]
    return ["utf-8", "cp1252", "latin-1"]


def read_stream(stream: BinaryIO, name: object, limit: int) -> Text:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise CardtableError(f"{name} is too large: the limit is {limit // MEGABYTE} MB.")
    return decoded(data, name)


def read_text(path: Path, limit: int) -> Text:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, path, limit)
    except (OSError, ValueError) as error:
        raise CardtableError(f"{path} could not be read: {system_reason(error)}.") from error


def is_same_file(one: Path, other: Path) -> bool:
    """Through links, and in any letter case where the disk ignores it. Neither need exist."""
    with suppress(OSError, ValueError):
        return os.path.realpath(one) == os.path.realpath(other) or one.samefile(other)
    return False


def write_atomically(path: Path, data: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            path.write_bytes(data)
        else:
            # By its real name, so that a link into someone's dotfiles stays a link.
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise CardtableError(f"{path} could not be written: {system_reason(error)}.") from error


def _replace(path: Path, data: bytes) -> None:
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    if mode is not None and not mode & stat.S_IWUSR:
        raise PermissionError("it is read-only")
    draft = path.with_name(f".cardtable-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if mode is not None:
            draft.chmod(mode)
        _move_over(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _move_over(draft: Path, path: Path) -> None:
    # Windows refuses while anything has either file open, as another instance or a virus scanner briefly may.
    for pause in _PAUSES_WHILE_HELD:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)
