"""Wall."""

import cardtable as ct
from cardtable_variants.options import RedealOptions
from cardtable_variants.other.wall_rules import Attack, CanFightOn, Conquests, Reinforce, Relieve

SUMMARY = "Break through a wall of cards and storm the throne."
HELP = """
Two packs are used. Forty-five cards form the wall. Above it stand four low posts of three face-down cards, three high
posts of two, and the throne, which holds both kings of spades. To attack with only some of the wastes, put those
cards on the attack pile first.
"""


def setup(table: ct.Table, options: RedealOptions) -> ct.Rules:
    table.use_pack(2)
    throne = table.pile("reserve", (3.35, -3.2), noun="throne", fan="right", room=1.3)
    high = table.piles("reserve", table.row(3, (1.35, -2.15), step=(2, 0)), noun="high post", fan="right", room=1.3)
    low = table.piles("reserve", table.row(4, (0.3, -1.1), step=(2, 0)), noun="low post", fan="right", room=1.6)
    wall = table.overlapping([[x + row % 2 / 2 for x in range(8 - row % 2)] for row in range(6)], noun="wall")
    stock, wastes = table.stock((8.6, -2.15)), table.piles("waste", table.row(3, (8.6, -1), across=1))
    chosen = table.pile("waste", (8.6, 2.5), noun="attack pile", fan="right", room=1.6)
    fallen = table.pile("discard", (-2.1, 2.5))
    table.place("Ks Ks", throne)
    table.deal(high, 2)
    table.deal(low, 3, face_down=3)
    courses = [[pile for pile in wall if pile.at[1] == height] for height in sorted({pile.at[1] for pile in wall})]
    attack = Attack([[throne], high, low, *courses], chosen, wastes, fallen)
    # Without the condition, a lost game would never end: its last cards could go to and fro for ever.
    fighting = CanFightOn(attack, stock)
    choosing = ct.Heap(wastes, chosen).only_when(fighting), ct.Fill(chosen, wastes).only_when(fighting)
    drawing: list[ct.Rule] = [Reinforce(stock, attack, fallen)]
    if options.redeals:
        heap = table.pile("waste", (-2.1, 1.2), noun="heap", counted=True)
        redeal = options.dealing_again(stock, [heap, wastes, chosen], pick_up="bottom first")
        drawing = [Relieve(stock, attack, heap), redeal]
    return ct.Rules([attack, *choosing, *drawing], goal=ct.Clear(throne), scoring=[Conquests()])


GAME = ct.Game("wall", "Wall", setup, options=RedealOptions, family="Other", summary=SUMMARY, help=HELP)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
