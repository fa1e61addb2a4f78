"""A game's help, written from its own rules so that it always matches the options in force."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardtable.games.game import Game
from cardtable.games.ruleset import Ruleset
from cardtable.language import N_, _, capitalized, forms, sentences
from cardtable.model import Part, Rule, described, description_of, redeal_rules
from cardtable.model.descriptions import Condition, Dealing, Placement, Redealing, Unknown
from cardtable.options.models import BuildingOptions, Options
from cardtable.play.assists import can_autoplay, foundation_rules

_UNDO = {
    "unlimited": N_(
        "Undo takes back moves one at a time, as far as the deal, and restores the score. Redo replays them."
    ),
    "single": N_("Undo takes back the last move only, and is then disabled until another move is made."),
    "off": N_("Undo is turned off: every move is final."),
}
_ROLES = {
    "stock": N_("{pile}: the face-down pile that cards are drawn from."),
    "waste": N_("{pile}: a face-up pile that drawn cards go onto."),
    "tableau": N_("{pile}: the main spread of cards."),
    "foundation": N_("{pile}: a pile that cards are brought home to."),
    "cell": N_("{pile}: a place that holds any one card."),
    "reserve": N_("{pile}: a pile of cards set aside to be played later."),
    "discard": N_("{pile}: where removed cards lie, out of play."),
}
_COMMON_TERMS = (
    N_("Rank: a card's value, from ace (1) to king (13)."),
    N_("Uncovered: with no other card lying on any part of it."),
    N_("Deal number: names a shuffle. The same number gives the same cards on any computer."),
)


class Topic(NamedTuple):
    """A section of the help."""

    key: str  # the heading in English, whatever the player's language
    heading: str
    paragraphs: list[str]


def help_topics(ruleset: Ruleset, options: Options | None = None) -> list[Topic]:
    """`options` may differ from the ruleset's in its preferences."""
    game, options = ruleset.game, options or ruleset.options
    with game.guarded():
        redeals = redeal_rules(ruleset)
        moves = [part for part in (*ruleset.rules, *ruleset.effects) if part not in redeals]
        carried = any(rule.gesture == "carry" for rule in ruleset.rules)
        topics = {
            N_("Overview"): [
                *map(_, overview(game)),
                sentences(
                    *_explained([ruleset.goal]), ruleset.can_be_won and _("The game is lost when no move is left.")
                ),
            ],
            N_("Moving cards") if carried else N_("Removing cards"): _explained(moves) + _handling(ruleset, options),
            N_("Redeals"): _explained(redeals) or _no_redeals(ruleset, redeals),
            N_("Score"): _explained(ruleset.terms) or [_("This game keeps no score.")],
            N_("Undo"): [_(_UNDO[options.undo])],
            N_("Messages"): [
                _("A refused move beeps, and a message names the rule that it broke.")
                if options.messages
                else _("A refused move only beeps. Turn Messages on to be told which rule it broke."),
                _("The tutor counts the moves that are open. It is on.")
                if options.tutor
                else _("The tutor counts the moves that are open. It is off."),
            ],
            N_("Glossary"): _glossary(ruleset),
        }
    return [Topic(key, _(key), paragraphs) for key, paragraphs in topics.items() if paragraphs]


def overview(game: Game) -> list[str]:
    """The author's summary and paragraphs of help, each of which is one message to translate."""
    return list(filter(None, [game.summary, *(" ".join(paragraph.split()) for paragraph in game.help.split("\n\n"))]))


def _explained(parts: Iterable[Part]) -> list[str]:
    """Parts that apply only under a condition come last, with the condition said once for all that share it."""
    groups: dict[Condition | None, dict[str, None]] = {None: {}}
    for part in parts:
        if text := _(str(part.describe())):
            groups.setdefault(part._condition, {})[text] = None
    paragraphs = list(groups.pop(None))
    for condition, texts in groups.items():
        assert condition
        paragraphs.append(sentences(_("Only when {condition}:", condition=condition.words), *texts))
    return paragraphs


def _no_redeals(ruleset: Ruleset, redeals: Sequence[Rule]) -> list[str]:
    """Nothing is claimed of a game with a hand-written click on a pile, which may redeal without saying so."""
    unsure = any(rule.gesture == "pile" and isinstance(description_of(rule), Unknown) for rule in ruleset.rules)
    return [] if unsure and not redeals else [_("This game has no redeals.")]


def _handling(ruleset: Ruleset, options: Options) -> list[str]:
    """How cards are carried, and what the game does for the player."""
    paragraphs = []
    if any(rule.gesture == "carry" for rule in ruleset.rules):
        paragraphs.append(_("Drag cards where you want them, or click a card to send it to the best place."))
    if foundation_rules(ruleset):
        paragraphs.append(_("The game finishes by itself once every card can go straight to the foundations."))
    if isinstance(options, BuildingOptions) and options.autoplay:
        paragraphs.append(
            _("Cards that are no longer needed go to the foundations by themselves.")
            if can_autoplay(ruleset)
            else _("Autoplay does nothing under these rules, since it cannot tell which cards are still needed.")
        )
    return paragraphs


def _glossary(ruleset: Ruleset) -> list[str]:
    start = ruleset.start(ruleset.deal(1))
    nouns = {
        pile.noun: N_("{pile}: one of the piles that make up the main spread of cards.")
        if pile.role == "tableau" and pile.ordinal
        else _ROLES[pile.role]
        for pile in ruleset.piles
        # A stock that is dealt no cards is only a place to click for a redeal.
        if pile.role != "stock" or start.piles[pile]
    }
    for _rule, draw in described(ruleset.rules, Dealing):
        if draw.via:
            nouns[draw.via.noun] = N_("{pile}: the card drawn last, until it is played or the next is drawn.")
    entries = [*map(_, _COMMON_TERMS), *(_(entry, pile=forms(noun).singular) for noun, entry in nouns.items())]
    if described(ruleset.rules, Redealing):
        entries.append(_("Redeal: turning the drawn cards over to go through them again."))
    if any(each.is_building for _rule, each in described(ruleset.rules, Placement)):
        entries.append(_("Run: cards that follow one another in rank."))
    return sorted(map(capitalized, entries))
