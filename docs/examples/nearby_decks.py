"""Offers the decks in a folder beside this file. A package would ship that folder."""

from pathlib import Path

import cardtable as ct


@ct.hookimpl
def cardtable_deck_sources() -> list[Path]:
    return [Path(__file__).with_name("decks")]
