"""Well-known games that do not ship, written from built-in parts as their authors would. They have no help or layout.

They stand for strangers' games. This file is a plugin so that `tools.fit_weights` can read it: two sets of weights
were fitted to some of these games, on other deals than the benchmark's.
"""

from functools import partial

import cardtable as ct


def foundations(table, packs=1):
    table.use_pack(packs)
    return table.foundations(4 * packs, (2, 0))


def with_stock(table, options, *, columns, depth, packs=2, hidden=0, exposed=(), aces=False, redeals=0, **building):
    """The kin of Forty Thieves and Klondike. A depth of 0 deals one card to the first column, two to the next, ..."""
    homes, piles = foundations(table, packs), table.columns(columns, (0, 1.2))
    stock, waste = table.stock((0, 0)), table.waste((1, 0))
    if aces:
        table.place("Ac Ad Ah As " * packs, homes)
    if depth:
        table.deal(piles, depth, face_down=hidden, exposed=exposed)
    else:
        table.deal(piles, range(1, columns + 1), face_down=range(columns))
    draw = ct.Draw(stock, waste)
    rules = [ct.Build([piles, waste], piles, **building), ct.Found([piles, waste], homes), draw]
    return ct.Rules([*rules, ct.Redeal(draw, redeals)], goal=ct.Gather(homes))


def dealt_out(table, options, *, depths, cells=0, **building):
    homes, piles, spare = foundations(table), table.columns(len(depths), (0, 1.2)), table.cells(cells, (7, 0))
    table.deal(piles, depths)
    rules = [ct.Build([piles, spare], piles, **building), ct.Found([piles, spare], homes)]
    return ct.Rules([*rules, ct.Park(piles, spare)] if cells else rules, goal=ct.Gather(homes))


def heaping(table, options, *, heaps, packs=1, reserve=0, by="suit"):
    homes, piles = foundations(table, packs), table.columns(heaps, (0, 1.2), noun="heap")
    stock, waste, kept = table.stock((0, 0)), table.waste((1, 0)), table.pile("reserve", (11, 0))
    table.deal(kept, reserve)
    draw = ct.Draw(stock, waste).only_when(ct.Empty(waste))
    return ct.Rules([ct.Found([waste, piles, kept], homes, by=by), ct.Heap(waste, piles), draw], goal=ct.Gather(homes))


def strategy(table, options):
    homes, heaps = foundations(table), table.columns(8, (0, 1.2), noun="heap")
    stock = table.pile("stock", (0, 0), facing="top")
    table.place("Ac Ad Ah As", homes)
    return ct.Rules([ct.Heap(stock, heaps), ct.Found(heaps, homes).only_when(ct.Empty(stock))], goal=ct.Gather(homes))


def up_and_down(sources, homes):
    up = ct.Found(sources, homes[:4], one_each=True)
    return up, ct.Found(sources, homes[4:], base="K", direction="down", one_each=True)


def colorado(table, options):
    homes, heaps = foundations(table, 2), table.grid(20, 10, (0, 1.2), noun="heap")
    stock, waste = table.stock((0, 0)), table.waste((1, 0))
    table.deal(heaps)
    dealing = ct.Draw(stock, waste).only_when(ct.Empty(waste)), ct.Refill(heaps, source=[waste, stock])
    return ct.Rules([*up_and_down([heaps, waste], homes), ct.Heap(waste, heaps), *dealing], goal=ct.Gather(homes))


def tournament(table, options):
    homes, cells, columns = foundations(table, 2), table.cells(8, (0, 1.2)), table.columns(6, (0, 2.4))
    stock = table.stock((0, 0))
    table.deal(cells)
    table.deal(columns, 4, pile_by_pile=True)
    dealing = ct.Draw(stock, columns, count=4), ct.Refill(columns, source=stock, count=4)
    redeal = ct.DealAgain(stock, columns[::-1], 2, pick_up="bottom first")
    moving = *up_and_down([columns, cells], homes), ct.Park(columns, cells)
    return ct.Rules([*moving, *dealing, redeal], goal=ct.Gather(homes))


def royal_cotillion(table, options):
    homes, ladies, lords = foundations(table, 2), table.columns(4, (0, 1.2)), table.grid(16, 4, (5, 1.2))
    stock, waste = table.stock((0, 0)), table.waste((1, 0))
    table.deal(ladies, 3)
    table.deal(lords)
    by_twos = partial(ct.Found, [ladies, lords, waste], step=2, one_each=True)
    dealing = ct.Draw(stock, waste), ct.Refill(lords, source=[waste, stock])
    return ct.Rules([by_twos(homes[:4]), by_twos(homes[4:], base=2), *dealing], goal=ct.Gather(homes))


SETUPS = {
    "Alternations": partial(with_stock, columns=7, depth=7, hidden=6, exposed=[0, 2, 4]),
    "Blind Alleys": partial(with_stock, packs=1, columns=6, depth=3, hidden=2, aces=True, redeals=1),
    "Busy Aces": partial(with_stock, columns=12, depth=1, by="suit", lift="one"),
    "Diplomat": partial(with_stock, columns=8, depth=4, by="any suit", lift="one"),
    "Harp": partial(with_stock, columns=9, depth=0, redeals=3, spaces="king"),
    "Indian": partial(with_stock, columns=10, depth=3, hidden=1, by="other suit", lift="one"),
    "Limited": partial(with_stock, columns=12, depth=3, by="suit", lift="one"),
    "Lucas": partial(with_stock, columns=13, depth=3, aces=True, by="suit", lift="one"),
    "Maria": partial(with_stock, columns=9, depth=4, lift="one"),
    "Number Ten": partial(with_stock, columns=10, depth=4, hidden=2),
    "Pas Seul": partial(with_stock, packs=1, columns=6, depth=1),
    "Rank and File": partial(with_stock, columns=10, depth=4, hidden=3),
    "Streets": partial(with_stock, columns=10, depth=4, lift="one"),
    "Canister": partial(dealt_out, depths=[7] * 4 + [6] * 4, by="any suit"),
    "Tuxedo": partial(dealt_out, depths=[8] * 3 + [7] * 4, cells=7, by="suit"),
    "Frog": partial(heaping, heaps=5, packs=2, reserve=13, by="any suit"),
    "Lady Betty": partial(heaping, heaps=6, by="any suit"),
    "Last Chance": partial(heaping, heaps=7),
    "Strategy": strategy,
    "Colorado": colorado,
    "Tournament": tournament,
    "Royal Cotillion": royal_cotillion,
}
GAMES = [ct.Game(name.lower().replace(" ", "-"), name, setup) for name, setup in SETUPS.items()]


@ct.hookimpl
def cardtable_games():
    return GAMES
