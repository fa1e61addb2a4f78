"""A TOML file taken a statement at a time, so that a broken line spoils no other and each key has a line number."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from cardtable.language import N_, _
from cardtable.options.fields import plain_key
from cardtable.options.numbers import with_grouped_numbers_quoted

Keys = tuple[str, ...]

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_STRING = r""""(?:[^"\\\r\n]|\\.)*+"|'[^'\r\n]*+'"""
_ASSIGNMENT = re.compile(rf"[\s\ufeff]*+((?:[\w.-]|[^\S\r\n]|{_STRING})++)=[^\S\r\n]*+")
_HEADER = re.compile(r"(\[*+)([^\[\]#=]*+)(\]*+)\s*+(#.*)?")
_KEY_PART = re.compile(rf"(?:{_STRING}|[^.])+")
_TOKEN = re.compile(rf"\w'(?=\w)|{_STRING}|[#\"'][^\r\n]*|\S")
_ALSO_JSON = re.compile(r'"[\w (),-]*"|true|false|0|-?[1-9][0-9]{0,8}')
_BARE_WORDS = re.compile(r"\w[\w +*\u00d7()-]*|\[[\w\s,.-]*\]|\w[\w\s,-]*|[^\W\d][\w '(),!?&-]*")
# TOML would take the backslashes of a pasted Windows path for escapes. A properly escaped path does not match.
_SHARE, _LONE_BACKSLASH = r"\\\\[\w.-]+\\(?!\\)", r"\\(?!\\|u[0-9a-fA-F]{4})"
_FILE_PATH = re.compile(rf'("?)((?:{_SHARE}|[\w~./])(?:[^"\\\r\n]|{_LONE_BACKSLASH})*\.[A-Za-z]{{2,4}})\1')
_STRAIGHTENED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\u2212", '"""\'\' -')
_LONGEST_TEXT_BLOCK = 200  # lines
_DEEPEST_KEY = 20
_plain_key = lru_cache(maxsize=256)(plain_key)  # a long file has the same few keys over and over
_LONGEST_VALUE = 100_000  # characters


class Statement(NamedTuple):
    kind: Literal["section", "value"]
    line: int  # counted from 1
    start: int  # with `end`, its place in the text: for a value, the value alone
    end: int
    section: Keys
    key: Keys = ()
    value: Any = None
    fault: str = ""

    def leaves(self) -> Iterator[tuple[Keys, Any]]:
        """Its values by full path, with inline tables opened out as far as `games.ID.points.KEY`."""
        pending = [(self.section + self.key, self.value)]
        while pending:
            path, value = pending.pop(0)
            if isinstance(value, dict) and (len(path) < 3 or (len(path) == 3 and value)):
                pending += [((*path, key), item) for key, item in value.items()]
            else:
                yield path, value


def plain_path(path: Keys) -> Keys:
    return tuple(map(_plain_key, path))


def statements(text: str) -> Iterator[Statement]:
    lines = _LINE.findall(text)
    section: Keys = ()
    index = offset = 0
    while index < len(lines):
        line, taken = lines[index], 1
        bare = line.strip().strip("\ufeff\u200b\x1a")
        if assignment := _ASSIGNMENT.match(line):
            written, taken = _value_text(lines, index, assignment.end())
            start = offset + assignment.end()
            key = _keys(assignment[1])
            value, fault = _value(written, ".".join(key))
            yield Statement("value", index + 1, start, start + len(written), section, key, value, fault)
        elif bare and not bare.startswith(("#", "```")):  # the fence comes along when settings are copied from a page
            kind, fault = _heading_or_junk(bare)
            if kind == "section":
                # Even a broken heading ends the section above, or its settings would land there.
                section = _keys(re.split(r"[\]#]", bare.lstrip("[")[:200])[0])
            yield Statement(kind, index + 1, offset, offset + len(line.rstrip("\r\n")), section, fault=fault)
        offset += sum(map(len, lines[index : index + taken]))
        index += taken


def _heading_or_junk(line: str) -> tuple[Literal["section", "value"], str]:
    """What a line with no key and value is, and what is wrong with it."""
    header = _HEADER.fullmatch(line)
    if header and header[2].strip() and len(header[1]) == len(header[3]) > 0:
        return "section", ""
    if line.startswith("[") or (header and header[2].strip()[:1].isalpha() and header[3]):
        return "section", _("Cannot read the heading {text}. Write it like [app] or [games.NAME].", text=line[:60])
    message = N_('Cannot read "{text}". Write a setting as key = value, or start a comment with #.')
    return "value", _(message, text=line[:60])


@lru_cache(maxsize=256)
def _keys(text: str) -> Keys:
    return tuple(part.strip().strip("\"'") for part in _KEY_PART.findall(text)[:_DEEPEST_KEY])


def _value_text(lines: list[str], first: int, column: int) -> tuple[str, int]:
    """A value as written, without the comment after it, and the number of lines that it takes."""
    rest = lines[first][column:]
    if (quotes := rest[:3]) in ('"""', "'''"):
        block = rest + "".join(lines[first + 1 : first + _LONGEST_TEXT_BLOCK])
        if (close := block.find(quotes, 3)) > 0:
            return block[: close + 3], len(_LINE.findall(block[: close + 3]))
    parts: list[str] = []
    depth = last_end = length = 0
    while True:
        for token in _TOKEN.finditer(rest):
            if not token[0].startswith("#"):
                depth += (token[0] in "[{") - (token[0] in "]}")
                last_end = length + token.end()
        parts.append(rest)
        length += len(rest)
        if depth <= 0 or first + len(parts) == len(lines) or _starts_statement(rest := lines[first + len(parts)]):
            written = "".join(parts)[:last_end]
            return written, max(1, len(_LINE.findall(written)))


def _starts_statement(line: str) -> bool:
    """Whether a line is a key or a heading, so that a list above it must lack its closing bracket."""
    return bool(_ASSIGNMENT.match(line) or re.match(r"\s*+\[\s*+(?!true|false)[A-Za-z]", line))


def _value(written: str, key: str) -> tuple[Any, str]:
    if len(written) > _LONGEST_VALUE:
        return None, _("The value of {key} is far too long.", key=key[:60])
    if _ALSO_JSON.fullmatch(written):  # Most values are, and tomllib would slow the launch with a long file.
        return json.loads(written), ""
    straight = written.translate(_STRAIGHTENED).replace("\r\n", "\n").replace("\r", "\n")
    for text in dict.fromkeys([written, straight]):
        if path := _FILE_PATH.fullmatch(text):
            return path[2], ""
        with suppress(ValueError, RecursionError):
            value = tomllib.loads(f"value = {with_grouped_numbers_quoted(text)}")["value"]
            repr(value)  # Raises for an integer too long to print, which would break any later message about it.
            return value, ""
    # Such as True or unlimited with no quotes; the setting's own type decides whether it will do.
    if _BARE_WORDS.fullmatch(straight):
        return straight, ""
    if not written:
        return None, _("{key} has no value.", key=key[:60])
    return None, _("Cannot read the value of {key}: {text}.", key=key[:60], text=" ".join(written[:60].split()))
