"""What kind of game the declared rules make. The traits choose a search's weights, so they need not be exact."""

from cardtable.games.ruleset import Ruleset
from cardtable.model import FACES, described
from cardtable.model.descriptions import (
    Arranging,
    Burying,
    Collecting,
    Dealing,
    GapFilling,
    Gathering,
    Grouping,
    Placement,
    Redealing,
    Refilling,
    Removal,
    Rotating,
)


def is_heap(placement: Placement) -> bool:
    """Whether any card may lie on any other, so that lying there is no sign of order."""
    faces = frozenset().union(*placement.fits)
    return len(faces) > 4 and all(placement.fits[face] == faces for face in faces)


def traits_of(ruleset: Ruleset) -> frozenset[str]:
    placements = [each for _, each in described(ruleset.rules, Placement) if each.sources]
    builds = [each for each in placements if not each.base and set(each.sources) & set(each.targets)]
    builds = [each for each in builds if any(each.fits)]
    draws = [each for _, each in described(ruleset.rules, Dealing)]
    columns = {pile for each in builds for pile in each.targets}
    start = ruleset.start(ruleset.deal(1))
    held = {
        "builds": builds,
        "both ways": any(
            face in each.fits[card] for each in builds for face, row in enumerate(each.fits) for card in row
        ),
        "lifts one": builds and all(each.lift == "one" for each in builds),
        "lifts any": any(each.lift == "any" for each in builds),
        "heaps": any(is_heap(each) for each in placements if not each.base),
        "founds": any(each.base for each in placements),
        "home in suit": all(len(row) < 2 for each in placements if each.base for row in each.fits),
        "collects": described(ruleset.effects, Collecting),
        "buries": described(ruleset.effects, Burying),
        "arranges": described([ruleset.goal], Arranging),
        "outranks": any(each.beaten_by for _, each in described(ruleset.rules, Removal)),
        "groups": described(ruleset.rules, Grouping),
        "two packs": len(ruleset.pack) >= 2 * FACES,
        "deep columns": columns and all(len(start.face_up(pile)) > 2 for pile in columns),
        "gaps": described(ruleset.rules, GapFilling),
        "refills": described(ruleset.effects, Refilling),
        "cells": any(each.capacity == 1 and each.targets for each in placements),
        "reserves": any(pile.role == "reserve" for each in placements for pile in each.sources),
        "stock": start.total(ruleset.piles_of("stock")),
        "deals to columns": any(columns.intersection(each.targets) for each in draws),
        "endless redeals": any(each.limit == "unlimited" for _, each in described(ruleset.rules, Redealing)),
        "redeals columns": any([described(ruleset.rules, Gathering), described(ruleset.rules, Rotating)]),
    }
    return frozenset(trait for trait, holds in held.items() if holds)
