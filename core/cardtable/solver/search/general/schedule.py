"""When each card is likely to go home, by a plan that ignores what covers it but not how deep in the stock it lies.

Of two copies of a card, or of a low card that must wait for the end of the stock, this tells which is wanted late.
"""

from bisect import bisect_left
from collections import defaultdict
from heapq import heappop, heappush
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from cardtable.model import Card, Pile, Position
from cardtable.model.descriptions import Collecting, Placement
from cardtable.solver.search.general.masks import faces_in, next_faces
from cardtable.solver.search.general.summary import Summary

_TIME_PER_CARD = 100  # on one foundation


class Schedule(NamedTuple):
    heights: dict[Card, int]  # from 0 for the first cards home, to one less than `ranks` for the last
    before: dict[Card, int]  # a mask of the cards that go onto its foundation first
    bits: dict[Card, int]  # each card's, in such a mask
    ranks: int
    stalls: dict[Card, int]  # a mask of its face, and those that go onto its foundation later


def schedule_for(summary: Summary, start: Position, foresight: int) -> Schedule:
    pack, ranks = summary.ruleset.pack, summary.ruleset.top_rank
    before, bits = dict.fromkeys(pack, 0), {card: 1 << index for index, card in enumerate(pack)}
    stalls = dict.fromkeys(pack, 0)
    if not summary.founds:
        collects = bool(summary.all_of(Collecting))
        return Schedule({card: (card.rank - 1) * collects for card in pack}, before, bits, ranks, stalls)
    waiting: dict[int, list[tuple[int, int, Pile, Card]]] = defaultdict(list)  # by face: its arrival, depth and place
    for pile in sorted(summary.to_clear):
        delay = foresight if pile.role == "stock" and not summary.redeals_freely else 0
        for depth, card in enumerate(reversed(start.piles[pile])):
            heappush(waiting[card.face], (depth * delay, depth, pile, card))
    times: dict[Card, int] = {}
    # Each foundation in turn, as it is ready, takes the card that can come soonest.
    homes = sorted((len(start.piles[pile]) * _TIME_PER_CARD, pile, start.piles[pile]) for pile in summary.homes)
    planned = start
    while homes:
        ready, pile, cards = heappop(homes)
        offers = [waiting[face][0] for face in _wanted(summary.founds_on(pile), start, cards) if waiting[face]]
        if any(rule.one_way or rule.one_each for rule in summary.founds_on(pile)):
            offers = [offer for offer in offers if _suits_the_others(summary, planned, offer[-1], pile)]
        if offers:
            arrival, _, _, card = heappop(waiting[min(offers)[-1].face])
            planned = planned.with_cards({pile: (*cards, card)})
            times[card] = max(ready, arrival)
            before[card] = before[cards[-1]] | bits[cards[-1]] if cards else 0
            heappush(homes, (times[card] + _TIME_PER_CARD, pile, (*cards, card)))
        else:
            stalls.update(zip(cards[::-1], accumulate((1 << card.face for card in cards[::-1]), or_), strict=True))
    order = sorted(times.values())
    at_home = len(pack) - len(order)
    places = {card: at_home + bisect_left(order, time) for card, time in times.items()}
    return Schedule({card: places.get(card, 0) * ranks // len(pack) for card in pack}, before, bits, ranks, stalls)


def _wanted(rules: list[Placement], start: Position, cards: tuple[Card, ...]) -> list[int]:
    return [face for rule in rules for face in faces_in(next_faces(rule, start, cards))]


def _suits_the_others(summary: Summary, planned: Position, card: Card, pile: Pile) -> bool:
    """Whether a card keeps to the direction that was chosen, and does not start a second foundation like another."""
    rule = summary.founds_on(pile)[0]
    source = rule.sources[0]
    return rule.obstacle(planned.with_cards({source: (card,)}), source, 1, pile) not in ("direction", "twin")
