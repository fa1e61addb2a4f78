"""Steps of the deal that depend on which cards turn up. Each runs once, so no search has to allow for it."""

from collections import deque
from typing import Literal

from cardtable.language import _, sentences
from cardtable.model import Card, Effect, Piles, Position, flattened, spoken
from cardtable.model.card_sets import Cards, all_of, faces_of
from cardtable.model.descriptions import Description, Unknown


class _DealStep(Effect):
    only_at_deal = True

    def __init__(self, piles: Piles, cards: Cards) -> None:
        self.piles, self._faces = flattened(piles), faces_of(cards)

    @property
    def _declared(self) -> Description:
        return Unknown()

    def apply(self, position: Position) -> Position:
        # A subclass that overrode this method would count as hand-written.
        return self._rearranged(position)

    def _rearranged(self, position: Position) -> Position:
        raise NotImplementedError

    @property
    def _help_values(self) -> dict[str, str]:
        return {"cards": all_of(self._faces, self._cards_in_game), "piles": spoken(self.piles)}


class Sink(_DealStep):
    """Move these cards to the bottom of the piles that they were dealt to."""

    def _rearranged(self, position: Position) -> Position:
        return position.with_cards(
            {pile: sorted(position.piles[pile], key=lambda card: card.face not in self._faces) for pile in self.piles}
        )

    def _generated_help(self) -> str:
        return sentences(_("{cards} that are dealt to {piles} go to the bottom.", **self._help_values))


class SetAside(_DealStep):
    """Take these cards out of the piles that they were dealt to, and leave the gaps."""

    def __init__(self, piles: Piles, cards: Cards, *, to: Piles) -> None:
        super().__init__(piles, cards)
        self.to = flattened(to)

    def _rearranged(self, position: Position) -> Position:
        piles = [list(cards) for cards in position.piles]
        taken = [(pile, card) for pile in self.piles for card in piles[pile] if card.face in self._faces]
        for pile, card in taken:
            piles[pile].remove(card)
            piles[min(self.to, key=lambda each: len(piles[each]))].append(card)
        return position.with_cards({pile: piles[pile] for pile in (*self.piles, *self.to)})

    def _generated_help(self) -> str:
        words = _(
            "{cards} that are dealt to {piles} go straight to {others}.", others=spoken(self.to), **self._help_values
        )
        return sentences(words)


class PassOver(_DealStep):
    """While dealing to these piles, put such a card at the end of the pack, and deal the next instead.

    "repeats" is a card of a rank that its pile already holds, and "first rank" one like the first card dealt.
    It must come before any other effect.
    """

    def __init__(self, piles: Piles, cards: Literal["repeats", "first rank"] | Cards) -> None:
        self._kind = cards if cards in ("repeats", "first rank") else None
        super().__init__(piles, () if self._kind else cards)

    def _rearranged(self, position: Position) -> Position:
        layout = self.ruleset._layout
        pack = deque(layout.order(position))
        dealt: list[Card] = []
        for pile in layout.dealt_to:
            held = [card for card, place in zip(dealt, layout.dealt_to, strict=False) if place == pile]
            # If no card that is left will do, the pack comes full circle and its first card is dealt.
            for _tries in range(len(pack) if pile in self.piles else 0):
                if not self._is_unwanted(pack[0], held, dealt):
                    break
                pack.rotate(-1)
            dealt.append(pack.popleft())
        return layout.position([*dealt, *pack])

    def _is_unwanted(self, card: Card, held: list[Card], dealt: list[Card]) -> bool:
        like = held if self._kind == "repeats" else dealt[:1] if self._kind else []
        return card.face in self._faces or any(card.rank == other.rank for other in like)

    def _generated_help(self) -> str:
        piles = spoken(self.piles)
        if self._kind == "repeats":
            return _("In dealing {piles}, a card is passed over if its pile holds one of that rank.", piles=piles)
        if self._kind:
            return _("In dealing {piles}, the other cards of the first card's rank are passed over.", piles=piles)
        return _("In dealing {piles}, {cards} are passed over, and go to the end of the pack.", **self._help_values)
