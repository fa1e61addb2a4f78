"""A game's help, written from its own rules so that it always matches the options in force."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.errors import blaming
from cardtable.fields import shown_value
from cardtable.game import game_settings
from cardtable.moves import Part
from cardtable.options import Options
from cardtable.rules.stock import Redeal
from cardtable.ruleset import Ruleset

_UNDO = {
    "unlimited": "Undo takes back moves one at a time, as far as the deal, and restores the score. Redo replays them.",
    "single": "Undo takes back the last move only, and is then disabled until another move is made.",
    "off": "Undo is turned off: every move is final.",
}
_GLOSSARY = {
    "stock": "the face-down pile that cards are drawn from.",
    "waste": "a face-up pile that drawn cards go onto.",
    "tableau": "the main spread of cards.",
    "foundation": "a pile that cards are brought home to.",
    "cell": "a place that holds any one card.",
    "reserve": "a pile that gives cards but takes none.",
    "discard": "where removed cards lie, out of play.",
}
_COMMON_TERMS = [
    "Rank: a card's value, from ace (1) to king (13).",
    "Uncovered: with no other card lying on any part of it.",
    "Run: cards that follow one another in rank.",
    "Redeal: turning the drawn cards over to go through them again.",
    "Deal number: names a shuffle. The same number gives the same cards on any computer.",
]


def _described(parts: Iterable[Part]) -> list[str]:
    return list(dict.fromkeys(filter(None, (str(part.describe()) for part in parts))))


def topics(ruleset: Ruleset, options: Options | None = None) -> dict[str, list[str]]:
    """Paragraphs by heading. `options` may differ from the ruleset's in its preferences."""
    game, options = ruleset.game, options or ruleset.options
    with blaming(f"The game {game.name}"):
        redeals = [rule for rule in ruleset.rules if isinstance(rule, Redeal)]
        moves = [part for part in (*ruleset.rules, *ruleset.effects) if part not in redeals]
        layout = [" ".join(paragraph.split()) for paragraph in game.help.split("\n\n") if paragraph.strip()]
        return {
            "Overview": [
                *filter(None, [game.summary]),
                *layout,
                f"{ruleset.goal.describe()} The game is lost when no move is left.",
            ],
            "Removing cards": _described(moves),
            "Redeals": _described(redeals) or ["This game has no redeals."],
            "Score": _described(ruleset.terms) or ["This game keeps no score."],
            "Undo": [_UNDO[options.undo]],
            "Messages": [
                "A refused move beeps, and a message names the rule that it broke."
                if options.messages
                else "A refused move only beeps. Turn Messages on to be told which rule it broke.",
                f"The tutor counts the moves that are open. It is {'on' if options.tutor else 'off'}.",
            ],
            "Glossary": _glossary(ruleset),
        }


def _glossary(ruleset: Ruleset) -> list[str]:
    roles = dict.fromkeys(pile.role for pile in ruleset.piles)
    entries = []
    for role in roles:
        nouns = dict.fromkeys(pile.noun for pile in ruleset.piles_of(role) if pile.noun != role)
        called = f" ({', '.join(nouns)})" if nouns else ""
        entries.append(f"{role.title()}{called}: {_GLOSSARY[role]}")
    return sorted(entries + _COMMON_TERMS)


def options_in_force(ruleset: Ruleset, options: Options | None = None) -> list[str]:
    values = (options or ruleset.options).model_dump(mode="json")
    return [
        f"{key} = {shown_value(values[key])}" + (f"  ({setting.description})" if setting.description else "")
        for key, setting in game_settings(ruleset.game).items()
    ]
