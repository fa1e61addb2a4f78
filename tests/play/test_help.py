import re

import pytest

import cardtable as ct
from tests.core.playing import SHIPPED, ruleset


def help_of(game: str, **options: object) -> dict[str, str]:
    topics = ct.Session(ruleset(game, **options), 1).help
    return {heading: " ".join(paragraphs) for heading, paragraphs in topics.items()}


@pytest.mark.parametrize("game", SHIPPED)
def test_every_topic_is_made_of_whole_sentences(game: str) -> None:
    topics = ct.Session(ruleset(game), 1).help
    assert {"Overview", "Score", "Undo", "Messages", "Glossary"} < set(topics)
    # The help cannot tell whether a hand-written click on a pile redeals.
    clicks = [part for part in ruleset(game).hand_written if getattr(part, "gesture", None) == "pile"]
    assert "Redeals" in topics or clicks
    for paragraph in (paragraph for paragraphs in topics.values() for paragraph in paragraphs):
        assert re.fullmatch(r"[A-Z0-9]\S*( \S+)*\.", paragraph)


@pytest.mark.parametrize(
    ("game", "options", "heading", "words"),
    [
        ("pyramid", {"redeals": 2}, "Redeals", "You may redeal twice."),
        ("pyramid", {"redeals": "unlimited"}, "Redeals", "as often as you like"),
        ("pyramid", {"redeals": 0}, "Redeals", "one pass through the hand"),
        ("pyramid", {"goal": "pyramid"}, "Overview", "Win by clearing the pyramid."),
        ("pyramid", {"clear_bonus": (70, 35)}, "Score", "70 points on the first pass, 35 after 1 redeal"),
        ("pyramid", {"undo": "single"}, "Undo", "last move only"),
        ("pyramid", {"messages": False}, "Messages", "only beeps"),
        ("pyramid", {}, "Glossary", "Hand: the face-down pile"),
        ("pyramid", {}, "Glossary", "Turned card: the card drawn last"),
        ("piramide", {"wrap": False}, "Removing cards", "Ace and king are not neighbours."),
        ("piramide", {"card_points": 5}, "Score", "5 points for each card taken from the pyramid."),
        ("klondike", {"draw": 1}, "Moving cards", "turn a card onto the waste"),
        ("klondike", {"scoring": "vegas"}, "Score", "Minus 52 points to start with."),
        ("klondike", {"autoplay": True}, "Moving cards", "no longer needed"),
        ("scorpion", {}, "Moving cards", "onto each of columns 1 to 3."),
        ("eight-off", {}, "Moving cards", "card by card through the free cells."),
        ("freecell", {"cells": 0}, "Moving cards", "card by card through the empty columns."),
    ],
)
def test_help_follows_the_options_in_force(game: str, options: dict[str, object], heading: str, words: str) -> None:
    assert words in help_of(game, **options)[heading]


def test_help_follows_a_preference_changed_in_play() -> None:
    session = ct.Session(ruleset("golf"), 1)
    session.prefer(undo="off")
    assert "turned off" in session.help["Undo"][0]


class Upward(ct.Build):
    """Columns are built up."""


class Reshuffle(ct.Rule):
    """Click the stock to shuffle it."""

    gesture, word = "pile", "shuffle"

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        return None

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        return position.with_cards({move.source: ct.shuffled(position.cards(move.source))}).with_redeal()


class CountedReshuffle(Reshuffle):
    """Shuffle twice at most."""

    def redeals_left(self, position: ct.Position) -> int:
        return 2 - position.redeals


def hand_written(shuffle: type[ct.Rule]) -> ct.Session:
    def setup(table: ct.Table, options: ct.Options) -> ct.Rules:
        stock, columns, homes = table.stock((0, 0)), table.columns(2, (0, 1.2)), table.foundations(4, (2, 0))
        return ct.Rules([Upward(columns, columns), ct.Found(columns, homes), shuffle(stock)], goal=ct.Gather(homes))

    return ct.Session(ct.Game("mine", "Mine", setup, options=ct.BuildingOptions).ruleset(autoplay=True), 1)


def test_help_claims_nothing_false_of_hand_written_rules() -> None:
    topics = hand_written(Reshuffle).help
    assert "Redeals" not in topics
    assert topics["Moving cards"][0] == "Columns are built up."
    assert topics["Moving cards"][-1].startswith("Autoplay does nothing")


def test_a_hand_written_redeal_that_counts_is_shown_as_one() -> None:
    session = hand_written(CountedReshuffle)
    session.play("shuffle")
    assert (session.help["Redeals"], session.view.redeals_left) == (["Shuffle twice at most."], 1)


@pytest.mark.parametrize(
    ("noun", "one", "several"),
    [
        ("gallery", "a gallery", "Galleries"),
        ("alley", "an alley", "Alleys"),
        ("box", "a box", "Boxes"),
        ("bench", "a bench", "Benches"),
        ("shelf", "a shelf", "Shelves"),
        ("thief", "a thief", "Thieves"),
        ("hour", "an hour", "Hours"),
        ("unit", "a unit", "Units"),
        ("{odd} row", "a {odd} row", "{odd} rows"),
    ],
)
def test_an_authors_noun_takes_its_english_forms(noun: str, one: str, several: str) -> None:
    def setup(table: ct.Table, options: ct.Options) -> ct.Rules:
        _, columns, homes = table.stock((0, 0)), table.columns(2, (0, 1.2), noun=noun), table.foundations(4, (2, 0))
        return ct.Rules([ct.Build(columns, columns), ct.Found(columns, homes)], goal=ct.Gather(homes))

    building, founding = ct.Session(ct.Game("mine", "Mine", setup).ruleset(), 1).help["Moving cards"][:2]
    assert building.startswith(f"{several} are built down")
    assert founding.endswith(f"the top card of {one}.")
