"""Each argument of each built-in rule: what it allows, what it refuses, and that a game with it conforms."""

import pytest

import cardtable as ct
from cardtable.testing import assert_conforms
from tests.core.playing import played
from tests.parts.tables import allows, columns, game, laid


def build(**arguments):
    return lambda t: [ct.Build([t.columns, t.waste], t.columns, **arguments)]


def one_way(**arguments):
    return build(direction="one way", by="any suit", **arguments)


def found(**arguments):
    return lambda t: [ct.Found([t.columns, t.waste], t.homes, **arguments)]


def removing(kind, **arguments):
    return lambda t: [kind(t.columns, to=t.gone, **arguments)]


def golf(**arguments):
    return lambda t: [ct.UpOrDown(t.columns, t.homes[:2], **arguments)]


def chosen_from_waste(t):
    return [ct.Found([t.columns, t.waste], t.homes, base="chosen", chosen_from=t.waste)]


def gaps(**arguments):
    return lambda t: [ct.FillGap([t.columns[:3], t.columns[3:]], first="2", **arguments)]


STRIPPED, JOKERS = {"without": "2-6"}, {"jokers": 2}
# The rules, the columns, other piles or the pack, moves that are allowed, and moves that are refused.
CASES = {
    "up": (build(direction="up"), "7h, 8s, 6s", {}, "8s-7h", "6s-7h"),
    "either way": (build(direction="either way"), "7h, 8s, 6s, 9s", {}, "8s-7h 6s-7h", "9s-7h"),
    "one way": (build(direction="one way"), "6s 7h, 8s, 6c, 7d", {}, "8s-7h 6c-7d 8s-7d", "6c-7h"),
    "one way round five ranks": (
        one_way(wrap=True), "4s 5h, As, 4c, Ad 5d, 4h", {"pack": {"ranks": 5}},
        "As-5h 4c-5d", "4c-5h As-5d",
    ),
    "one way over stripped ranks": (
        one_way(), "As 9h, Ts, Ac", {"pack": {"without": "2-8"}}, "Ts-9h", "Ac-9h",
    ),
    "one way round two ranks": (
        one_way(wrap=True), "As 2h, Ah, 2d", {"pack": {"ranks": 2, "copies": 3}}, "Ah-2h", "2d-2h",
    ),
    "equal": (build(direction="equal", by="any suit"), "7h, 7d, 6s", {}, "7d-7h", "6s-7h"),
    "step": (build(step=2), "7h, 5s, 6s", {}, "5s-7h", "6s-7h"),
    "other suit": (build(by="other suit"), "7h, 6d, 6h", {}, "6d-7h", "6h-7h"),
    "limit": (build(limit=2), "8s 7h, 6s, 7d", {}, "6s-7d", "6s-7h"),
    "some cards": (build(cards="2-7"), "7h, 6s, 8s", {}, "6s-7h", "7h-8s"),
    "whole piles": (build(lift="pile"), "7h 6s, 8s, 7d", {}, "7h-8s", "6s-7d"),
    "a pile or one": (build(lift="pile or one"), "8s 7h 6s, 9h, 7d, 8c", {}, "8s-9h 6s-7d", "7h-8c"),
    "named spaces": (build(spaces="Q"), "2c Qh, 3c Kh", {}, "Qh-t3", "Kh-t3"),
    "below the base": (build(spaces="below base"), "2c 4h, 3c Kh", {"f1": "5s"}, "4h-t3", "Kh-t3"),
    "wrap to the base": (build(wrap="base"), "Ah, Ks, 5h, 4s", {"f1": "5s"}, "Ks-Ah", "4s-5h"),
    "near": (build(near=[-1]), "7h, 6s, 6c, 7d", {}, "6s-7h", "6c-7h 6c-7d"),
    "a stripped pack": (build(), "7h, As, 8s", {"pack": STRIPPED}, "As-7h 7h-8s", "As-8s"),
    "a wild joker": (build(), "7h, Jo, 2c", {"pack": JOKERS}, "Jo-7h 2c-Jo", "2c-7h"),
    "fill": (lambda t: [ct.Fill(t.columns, t.columns, cards="K")], "2c Kh, 3c Qs", {}, "Kh-t3", "Qs-t3 Qs-Kh"),
    "heap": (lambda t: [ct.Heap(t.waste, t.columns, limit=2)], "2c, 3c 4c", {"waste": "Kh"}, "Kh-t1 Kh-t3", "Kh-t2"),
    "an end": (golf(end="K", spaces="A"), "Qh, Ah", {"f1": "Ks"}, "Ah-f2", "Qh-f1 Qh-f2"),
    "found down": (found(base="K", direction="down"), "Qs, Kh, As", {"f1": "Ks"}, "Qs-f1 Kh-f2", "As-f1 As-f2"),
    "found by colour": (found(by="alternate colour"), "2h, 2s", {"f1": "As"}, "2h-f1", "2s-f1"),
    "found by steps": (found(step=2, by="any suit", base="any"), "2h, Ah", {"f1": "Ks"}, "2h-f1 Ah-f2", "Ah-f1"),
    "found to an end": (found(end="2"), "3s, 2h", {"f1": "As 2s", "f2": "Ah"}, "2h-f2", "3s-f1"),
    "found to a length": (found(length=2), "3s, 2h", {"f1": "As 2s", "f2": "Ah"}, "2h-f2", "3s-f1"),
    "found by ranks": (found(ranks="A 5 3"), "5s, 2s, 3s", {"f1": "As"}, "5s-f1", "2s-f1 3s-f1"),
    "a base to choose": (chosen_from_waste, "5s", {"waste": "9h"}, "9h-f1", "5s-f1"),
    "a chosen base": (found(base="chosen"), "9s, As", {"f1": "9h"}, "9s-f2", "As-f2"),
    "one of each suit": (found(one_each=True), "As, Ah", {"f1": "As", "pack": {"copies": 2}}, "Ah-f2", "As@t1-f2"),
    "one way for all": (found(direction="one way", base="7"), "6h, 8h", {"f1": "7s 8s", "f2": "7h"}, "8h-f2", "6h-f2"),
    "no joker goes home": (found(), "Jo, 2s", {"f1": "As", "pack": JOKERS}, "2s-f1", "Jo-f1 Jo-f2"),
    "more pairs": (removing(ct.Pair, total=11, also="Q+K"), "Qh, Ks, 5c, 6c, Qs", {}, "Qh+Ks 5c+6c", "Qh+Qs"),
    "pairs by suit": (removing(ct.Pair, total="any", by="suit"), "Qh, 2h, Qs", {}, "Qh+2h", "Qh+Qs"),
    "touching": (removing(ct.Pair, total=None, near="touching"), "7h, 2c, 7c, 3c, 7d", {}, "7h+7d 7c+7d", "7h+7c"),
    "beside": (removing(ct.Pair, total=None, near="beside"), "7h, 2c, 3c, 7c, 7d", {}, "7h+7c 7c+7d", "7h+7d"),
    "in line": (removing(ct.Pair, total=None, near="in line"), "7h, 2c, 7c, 3c, 7d", {}, "7h+7c", "7h+7d"),
    "a joker pairs": (removing(ct.Pair), "Jo, 2c, 3c", {"pack": JOKERS}, "Jo+2c", "2c+3c"),
    "singles": (removing(ct.Single, rank="A d"), "As, 5d, 5s", {}, "As 5d", "5s"),
    "outranked": (removing(ct.Outranked), "As, Ks, 2h", {}, "Ks", "As 2h"),
    "aces low": (removing(ct.Outranked, aces_high=False), "As, Ks", {}, "As", "Ks"),
    "a group of ranks": (removing(ct.Group, ranks="J Q K"), "Jh, Qs, Kd, Ks", {}, "Jh+Qs+Kd Ks+Jh+Qs", "Jh+Kd+Ks"),
    "a group's total": (removing(ct.Group, total=15, cards="A-9"), "4h, 5s, 6d, Tc", {}, "4h+5s+6d", "5s+Tc 4h+5s"),
    "an equal group": (removing(ct.Group, size=3), "4h, 4s, 4d, 5s", {}, "4h+4s+4d", "4h+4s+5s"),
    "a chain": (removing(ct.Group, size=3, near="beside"), "4h, 4s, 4d, 4c", {}, "4h+4d+4s 4h+4s+4c", "4s+4d+4c"),
    "a chain in steps": (removing(ct.Group, size=3, near=[2]), "4h, 4s, 4d, 5c, 4c", {}, "4h+4d+4c", "4h+4s+4d"),
    "a group in suit": (removing(ct.Group, total=9, one_suit=True), "4h, 5h, 2s, 3h", {}, "4h+5h", "4h+2s+3h"),
    "gaps": (gaps(), "5h, , 6h, , 2c, 6s", {}, "6h-t2 2c-t4", "6s-t2 6h-t4"),
    "either side": (gaps(either_side=True), "5h, , 9s, 8s, 7s", {}, "8s-t2", "7s-t2"),
    "a ring": (gaps(ring=True, last="K"), "2h, 3h, Ks, , 2c, 5c", {}, "2c-t4", "5c-t4"),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_what_a_rule_allows(case):
    moves, cards, others, allowed, refused = CASES[case]
    piles = {name: value for name, value in others.items() if name != "pack"}
    session = laid(game(moves, pack=others.get("pack")), cards, **piles)
    assert [move for move in f"{allowed} {refused}".split() if allows(session, move)] == allowed.split()


@pytest.mark.parametrize("case", CASES)
def test_a_game_with_the_rule_conforms(case):
    moves, _cards, others, *_moves = CASES[case]
    sample = game(lambda t: [*moves(t), ct.Draw(t.stock, t.waste)], pack=others.get("pack"))
    assert_conforms(sample, deals=[1], moves=4)


def test_a_group_leaves_together_and_is_written_in_one_order():
    sample = game(removing(ct.Group, size=3))
    first, second = (played(laid(sample, "4h, 5c 4s, 4d"), move) for move in ("4d+4h+4s", "4s+4h+4d"))
    assert (first.moves, columns(first)) == (second.moves, ", 5c")


@pytest.mark.parametrize(("near", "count"), [("touching", 4), ("beside", 4), ("in line", 0), ("left", 0)])
def test_a_group_may_turn_a_corner_unless_it_must_lie_in_line(near, count):
    def setup(table, options):
        table.use_pack(ranks=1)
        places, gone = table.grid(4, 2), table.pile("discard", (3, 0))
        table.deal(places)
        return ct.Rules([ct.Group(places, to=gone, size=3, near=near)], goal=ct.Clear(places))

    assert len(ct.Session(ct.Game("corner", "Corner", setup).ruleset(), 1).legal) == count


def test_a_group_cannot_be_limited_to_a_suit_by_its_cards():
    table = ct.Table()
    with pytest.raises(ValueError, match="whole ranks"):
        ct.Group(table.grid(4, 2), to=table.pile("discard", (3, 0)), size=3, cards="h")


def test_a_misspelt_role_is_refused_rather_than_finding_no_piles():
    with pytest.raises(ValueError, match="not 'foundations'"):
        ct.Table().piles_of("foundations")


def test_the_help_says_nothing_of_cards_that_the_pack_lacks():
    def setup(table, options):
        table.use_pack(ranks=10)
        stock, home, columns = table.stock((0, 0)), table.foundations(4, (1, 0)), table.columns(4, (0, 1.2))
        moves = [ct.Build(columns, columns, cards="A-T"), ct.Found(columns, home, base="K", end="Q")]
        return ct.Rules([*moves, ct.Draw(stock, columns)], goal=ct.Gather(home))

    text = " ".join(ct.Session(ct.Game("short", "Short", setup).ruleset(), 1).help["Moving cards"])
    assert [words for words in ("are built", "take no part", "Start with", "Stop at") if words in text] == ["are built"]


def test_a_range_of_ranks_that_runs_downward_is_refused():
    with pytest.raises(ValueError, match="'T-A' names no rank"):
        ct.Sink([], "T-A")
