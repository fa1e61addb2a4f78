from itertools import combinations

import pytest

import cardtable as ct

WIDE = ct.Box(0, 0, 1920, 980)


def fitted(game, area=WIDE):
    ruleset = ct.Catalog().game(game).ruleset()
    return ruleset, ct.Geometry(ruleset.piles, area)


@pytest.mark.parametrize("game", ["piramide", "pyramid"])
@pytest.mark.parametrize("area", [ct.Box(0, 0, 800, 532), WIDE])
def test_the_pyramid_is_centred(game, area):
    ruleset, geometry = fitted(game, area)
    for each in (geometry, geometry.mirrored()):
        assert each.slot(ruleset.piles[0]).centre[0] == pytest.approx(area.centre[0], abs=1)


@pytest.mark.parametrize("game", ["klondike", "freecell", "spider"])
def test_columns_use_a_wide_areas_width(game):
    ruleset, geometry = fitted(game)
    slots = [geometry.slot(pile) for pile in ruleset.piles]
    assert max(slot.right for slot in slots) - min(slot.x for slot in slots) > 0.8 * WIDE.width


@pytest.mark.parametrize("game", ["klondike", "canfield", "eight-off", "beleaguered-castle", "black-hole"])
def test_a_mirrored_table_keeps_its_columns_in_order_and_its_piles_apart(game):
    ruleset, geometry = fitted(game)
    mirrored, columns = geometry.mirrored(), ruleset.piles_of("tableau")
    assert sorted(columns, key=mirrored.slot) == sorted(columns, key=geometry.slot)
    fans = [mirrored.slot(pile).union(mirrored.cards(pile, 3)[-1]) for pile in ruleset.piles]
    assert not any(one.overlap(other) for one, other in combinations(fans, 2))
    for stock in ruleset.piles_of("stock"):
        assert geometry.slot(stock).x < WIDE.centre[0] < mirrored.slot(stock).x


def test_a_mirrored_stock_stays_above_its_fanned_waste():
    ruleset, geometry = fitted("osmosis")
    stock, waste = (geometry.mirrored().slot(ruleset.piles_of(role)[0]) for role in ("stock", "waste"))
    assert stock.x == waste.x < WIDE.centre[0]


def test_backs_give_way_before_ranks_become_unreadable():
    ruleset, geometry = fitted("spider", ct.Box(0, 0, 1366, 700))
    boxes = geometry.cards(ruleset.piles_of("tableau")[0], 22, 5)
    assert boxes[-1].y - boxes[-2].y >= 0.19 * geometry.card_height
    assert boxes[1].y - boxes[0].y >= 3


def test_captions_have_room_above_the_top_row():
    ruleset, geometry = fitted("calculation", ct.Box(0, 0, 800, 532))
    assert min(geometry.slot(pile).y for pile in ruleset.piles if pile.caption) >= 24
