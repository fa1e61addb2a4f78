"""What the conformance suite finds."""

import json
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_jsonable_python

CHECKS = {
    "runs": "The game's code raises no error, under any option that its form offers.",
    "conservation": "No card is ever lost or duplicated.",
    "determinism": "The same deal and moves always give the same position, moves and score.",
    "legality": "A move is accepted exactly when it is listed as legal, and each refusal is a sentence.",
    "undo": "Undo and redo restore the position and the score exactly.",
    "notation": "Each legal move is written as one word that reads back as that move.",
    "saving": "A saved game resumes with the same options, position, score and history.",
    "secrecy": "Nothing that a player can see depends on which face-down card is which.",
    "layout": "Cards stay on the table at a readable size, and overlap only where one covers another.",
    "help": "The game, and each of its rules, score terms and options, is described.",
}


def _count(number: int, noun: str) -> str:
    """The report is for a game's author, and is always in English."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


class Violation(Exception):
    """Raised by a check, with a sentence that says what is wrong."""


@dataclass(frozen=True)
class Failure:
    """A check that failed, with the options, deal and moves that show it. `deal` is None if any would."""

    game: str
    check: str
    message: str
    options: Mapping[str, Any] = field(default_factory=dict)
    deal: int | None = None
    moves: tuple[str, ...] = ()

    @property
    def command(self) -> str:
        """The command line that reaches the failure."""
        words = ["cardtable", "replay", self.game, "--deal", str(self.deal or 1)]
        for key, value in self.options.items():
            as_toml = json.dumps(to_jsonable_python(value), separators=(", ", " = "))
            words += ["--set", f"{key}={as_toml}"]
        return shlex.join(words) + (f' --moves "{" ".join(self.moves)}"' if self.moves else "")

    def __str__(self) -> str:
        lines = [f"{self.check}: {self.message}"]
        if self.deal is not None:
            after = f"after {_count(len(self.moves), 'move')}" if self.moves else "before any move"
            lines.append(f"Seen in deal {self.deal}, {after}:")
        if self.deal is not None or self.options:
            lines.append(self.command)
        return "\n    ".join(lines)


@dataclass(frozen=True)
class Report:
    """At most one failure for each check, the first that was found."""

    game: str
    failures: tuple[Failure, ...]
    positions: int  # how many were examined
    warnings: tuple[str, ...] = ()  # why it seems that the game cannot be won; they do not fail it

    @property
    def passed(self) -> bool:
        return not self.failures

    def __str__(self) -> str:
        verdict = f"passed all {len(CHECKS)} checks, over {_count(self.positions, 'position')}"
        if not self.passed:
            verdict = f"failed {_count(len(self.failures), 'check')}"
        warnings = (f"Warning: {warning}" for warning in self.warnings)
        return "\n".join([f"{self.game} {verdict}.", *map(str, self.failures), *warnings])
