"""Deal orders: by number, at random, or written out."""

import random
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardtable.errors import CardtableError
from cardtable.language import N_, _, listed, ngettext
from cardtable.model.cards import FACES, Card, identified, make_pack

LAST_DEAL = 2**31 - 1
_MOST_CARDS_NAMED = 4


class Deal(NamedTuple):
    """Cards in deal order, and the number that gives them, if any."""

    cards: tuple[Card, ...]
    number: int | None = None

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))


def random_number() -> int:
    return random.SystemRandom().randint(1, LAST_DEAL)


def numbered_deal(pack: Sequence[Card], number: int) -> Deal:
    """Microsoft FreeCell's shuffle, so that a number means the same cards here as elsewhere."""
    if not 1 <= number <= LAST_DEAL:
        raise CardtableError(
            _("There is no deal {number}: deal numbers run from 1 to {last}.", number=number, last=LAST_DEAL)
        )
    return Deal(identified(_shuffle(pack, number)), number)


def shuffled(cards: Iterable[Card]) -> tuple[Card, ...]:
    """A shuffle for use in a rule. It depends only on the cards and their order, so saves replay it exactly."""
    given = tuple(cards)
    return _shuffle(given, zlib.crc32(" ".join(map(str, given)).encode()))


def _shuffle(cards: Sequence[Card], state: int) -> tuple[Card, ...]:
    left, dealt = list(cards), []
    while left:
        state = (214013 * state + 2531011) % 2**31
        index = (state >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


def deal_number(text: str) -> int:
    """A deal's number as people type it, such as "#11,982"."""
    digits = re.sub(r"[,\s](?=[0-9]{3}(?![0-9]))", "", text.strip().removeprefix("#").strip())
    if not re.fullmatch(r"[0-9]{1,20}", digits) or not 1 <= int(digits) <= LAST_DEAL:
        raise CardtableError(
            _('There is no deal "{text}": deal numbers run from 1 to {last}.', text=text[:40], last=LAST_DEAL)
        )
    return int(digits)


def written_deal(pack: Sequence[Card], cards: str | Iterable[Card]) -> Deal:
    """A deal from its cards, which must be exactly those of the pack."""
    if isinstance(cards, str):
        cards = map(Card.parse, cards.replace(",", " ").split())
    dealt = identified(cards)
    if Counter(dealt) == Counter(pack):
        return Deal(dealt)
    standard = make_pack(len(pack) // FACES)
    if len(standard) == len(pack) and set(dealt) == set(standard):
        # Ordinary packs stand for a game's fewer suits just as they do in a numbered deal.
        stands_for = dict(zip(standard, pack, strict=True))
        return Deal(identified(stands_for[card] for card in dealt))
    raise CardtableError(_fault(pack, dealt))


def _fault(pack: Sequence[Card], dealt: Sequence[Card]) -> str:
    wanted, given = Counter(map(str, pack)), Counter(map(str, dealt))
    extra = given - wanted
    size = ngettext(
        "it has {count} card, not {wanted}", "it has {count} cards, not {wanted}", len(dealt), wanted=len(pack)
    )
    wrong = {
        N_("missing: {cards}"): list(wanted - given),
        N_("repeated: {cards}"): [card for card in extra if card in wanted],
        N_("not in this game's pack: {cards}"): [card for card in extra if card not in wanted],
    }
    faults = [size] if len(dealt) != len(pack) else []
    faults += [_(fault, cards=_some(cards)) for fault, cards in wrong.items() if cards]
    return _("That is not a whole deal: {faults}.", faults="; ".join(faults))


def _some(cards: list[str]) -> str:
    more = len(cards) - _MOST_CARDS_NAMED
    return listed(cards[:_MOST_CARDS_NAMED] + ([ngettext("{count} more", "{count} more", more)] if more > 0 else []))
