"""A game's help, written from its own rules so that it always matches the options in force."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.games.ruleset import Ruleset
from cardtable.language.messages import _
from cardtable.language.phrases import capitalized
from cardtable.model.moves import Part, Rule
from cardtable.options.fields import shown_value
from cardtable.options.models import BuildingOptions, Options
from cardtable.play.assists import can_autoplay
from cardtable.rules.building import Build
from cardtable.rules.foundations import Found
from cardtable.rules.sequence import UpOrDown
from cardtable.rules.stock import Draw, Redeal

_UNDO = {
    "unlimited": "Undo takes back moves one at a time, as far as the deal, and restores the score. Redo replays them.",
    "single": "Undo takes back the last move only, and is then disabled until another move is made.",
    "off": "Undo is turned off: every move is final.",
}
_ROLES = {
    "stock": "the face-down pile that cards are drawn from",
    "waste": "a face-up pile that drawn cards go onto",
    "tableau": "the main spread of cards",
    "foundation": "a pile that cards are brought home to",
    "cell": "a place that holds any one card",
    "reserve": "a pile of cards set aside to be played later",
    "discard": "where removed cards lie, out of play",
}
_COMMON_TERMS = {
    "rank": "a card's value, from ace (1) to king (13)",
    "uncovered": "with no other card lying on any part of it",
    "deal number": "names a shuffle. The same number gives the same cards on any computer",
}


def _described(parts: Iterable[Part]) -> list[str]:
    return list(dict.fromkeys(filter(None, (str(part.describe()) for part in parts))))


class Topic(NamedTuple):
    """A section of the help."""

    key: str  # the heading in English, whatever the player's language
    heading: str
    paragraphs: list[str]


def help_topics(ruleset: Ruleset, options: Options | None = None) -> list[Topic]:
    return [Topic(key, _(key), paragraphs) for key, paragraphs in topics(ruleset, options).items()]


def topics(ruleset: Ruleset, options: Options | None = None) -> dict[str, list[str]]:
    """Paragraphs by heading. `options` may differ from the ruleset's in its preferences."""
    game, options = ruleset.game, options or ruleset.options
    with game.guarded():
        start = ruleset.start(ruleset.deal(1))
        redeals = [rule for rule in ruleset.rules if rule.word == Redeal.word or rule.redeals_left(start) is not None]
        moves = [part for part in (*ruleset.rules, *ruleset.effects) if part not in redeals]
        layout = [" ".join(paragraph.split()) for paragraph in game.help.split("\n\n") if paragraph.strip()]
        carried = any(rule.gesture == "carry" for rule in ruleset.rules)
        return {
            "Overview": [
                *filter(None, [game.summary]),
                *layout,
                f"{ruleset.goal.describe()} The game is lost when no move is left.",
            ],
            "Moving cards" if carried else "Removing cards": _described(moves) + _handling(ruleset, options),
            **_redeals_topic(ruleset, redeals),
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


def _redeals_topic(ruleset: Ruleset, redeals: list[Rule]) -> dict[str, list[str]]:
    if not redeals and any(rule.gesture == "pile" and not isinstance(rule, Draw) for rule in ruleset.rules):
        return {}  # a hand-written rule may redeal without saying so
    return {"Redeals": _described(redeals) or ["This game has no redeals."]}


def _handling(ruleset: Ruleset, options: Options) -> list[str]:
    """How cards are carried, and what the game does for the player."""
    paragraphs = []
    if any(rule.gesture == "carry" for rule in ruleset.rules):
        paragraphs.append("Drag cards where you want them, or click a card to send it to the best place.")
    if any(isinstance(rule, Found) for rule in ruleset.rules):
        paragraphs.append("The game finishes by itself once every card can go straight to the foundations.")
    if isinstance(options, BuildingOptions) and options.autoplay:
        paragraphs.append(
            "Cards that are no longer needed go to the foundations by themselves."
            if can_autoplay(ruleset)
            else "Autoplay does nothing under these rules, since it cannot tell which cards are still needed."
        )
    return paragraphs


def _glossary(ruleset: Ruleset) -> list[str]:
    terms = dict(_COMMON_TERMS)
    for pile in ruleset.piles:
        one_of_many = pile.role == "tableau" and pile.ordinal is not None
        terms[pile.noun] = (
            "one of the piles that make up the main spread of cards" if one_of_many else _ROLES[pile.role]
        )
    for rule in ruleset.rules:
        if isinstance(rule, Draw) and rule.via:
            terms[rule.via.noun] = "the card drawn last, until it is played or the next is drawn"
        elif isinstance(rule, Redeal):
            terms["redeal"] = "turning the drawn cards over to go through them again"
        elif isinstance(rule, Build | UpOrDown):
            terms["run"] = "cards that follow one another in rank"
    return sorted(f"{capitalized(term)}: {meaning}." for term, meaning in terms.items())


def options_in_force(ruleset: Ruleset, options: Options | None = None) -> list[str]:
    values = (options or ruleset.options).model_dump(mode="json")
    return [
        f"{key} = {shown_value(values[key])}" + (f"  ({setting.description})" if setting.description else "")
        for key, setting in ruleset.game.settings().items()
    ]
