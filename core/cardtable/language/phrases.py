"""Lists and times, as arguments for messages."""

from collections.abc import Iterable
from typing import Literal

from cardtable.language.messages import _


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if abs(number) == 1 else plural(noun)}"


def with_article(noun: str) -> str:
    return f"{'an' if noun.startswith(tuple('aeiou8')) else 'a'} {noun}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def listed(words: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    *others, final = list(words) or [""]
    if not others:
        return final
    values = {"others": ", ".join(others), "last": final}
    return _("{others} and {last}", **values) if last == "and" else _("{others} or {last}", **values)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
