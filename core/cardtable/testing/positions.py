"""Positions arranged by hand, for testing one rule at a time."""

from cardtable.errors import CardtableError
from cardtable.games.ruleset import Ruleset
from cardtable.language import listed
from cardtable.model import Card, Pile, Position
from cardtable.play.session import Session


def arrange(ruleset: Ruleset, /, *, rest: str | None = None, redeals: int = 0, **piles: str) -> Session:
    """A session that starts with these cards on these piles, as in `t1="4c 9d | Ks Qh"`, and the other piles empty.

    Cards are listed bottom first, and those before a "|" lie face down. The cards not named go to the pile `rest`,
    or else are left out.
    """
    left = list(ruleset.pack)
    cards: list[list[Card]] = [[] for _ in ruleset.piles]
    buried = [0] * len(cards)
    for name, text in piles.items():
        pile, (hidden, _, shown) = _pile(ruleset, name), text.rpartition("|")
        cards[pile] = [_take(left, Card.parse(word)) for word in f"{hidden} {shown}".split()]
        buried[pile] = len(hidden.split())
    if rest is not None:
        cards[_pile(ruleset, rest)][:0] = left
    return Session(ruleset, 1, start=Position(tuple(map(tuple, cards)), tuple(buried), redeals))


def _pile(ruleset: Ruleset, name: str) -> Pile:
    for pile in ruleset.piles:
        if pile.name == name:
            return pile
    raise CardtableError(f'{ruleset.game.name} has no pile "{name}". Its piles are {listed(map(str, ruleset.piles))}.')


def _take(left: list[Card], wanted: Card) -> Card:
    for card in left:
        if card.face == wanted.face:
            left.remove(card)
            return card
    raise CardtableError(f"The pack has no {wanted} left to lay out.")
