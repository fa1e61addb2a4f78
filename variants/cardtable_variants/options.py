"""Options that many games share."""

from typing import Any

from pydantic import Field

import cardtable as ct


class RedealOptions(ct.Options):
    redeals: ct.Redeals = 0
    useless_redeals: bool = Field(
        False, description="Offer a redeal while any remain, even if it can bring up no move."
    )

    def turning(self, draw: ct.Draw) -> list[ct.Rule]:
        """The draw, and the redeal that these options allow."""
        return [draw, ct.Redeal(draw, self.redeals, always=self.useless_redeals)]

    def dealing_again(self, stock: ct.Pile, piles: ct.Piles, **details: Any) -> ct.DealAgain:
        return ct.DealAgain(stock, piles, self.redeals, always=self.useless_redeals, **details)


class WasteOptions(RedealOptions, ct.BuildingOptions):
    """For a game with foundations, a stock and a waste."""


class CardPointsOptions(ct.BuildingOptions):
    """For a game that scores the cards on its foundations."""

    card_points: int = Field(1, ge=0, description="Points for each card on the foundations.")


class TakeBackOptions(ct.BuildingOptions):
    take_back: bool = Field(False, description="Cards may leave the foundations.")

    def returning(self, foundations: list[ct.Pile]) -> list[ct.Pile]:
        """The foundations, if their cards may be built with again."""
        return foundations if self.take_back else []


class CoveringOptions(ct.Options):
    """For a game of pairs in a pyramid."""

    covering_pair: bool = Field(False, description="A card may pair with the only card that still covers it.")

    def removing(self, piles: list[ct.Pile], to: ct.Pile) -> list[ct.Rule]:
        """Pairs that total thirteen, and kings by themselves."""
        return [ct.Pair(piles, to=to, covering=self.covering_pair), ct.Single(piles, to=to)]


class RefillOptions(WasteOptions):
    refill: bool = Field(
        True, description="Spaces in the reserve fill at once. Otherwise you fill them from the waste."
    )

    def filling(self, reserves: ct.Piles, waste: ct.Pile, stock: ct.Pile) -> ct.Rule | ct.Effect:
        return ct.Refill(reserves, source=[waste, stock]) if self.refill else ct.Fill(waste, reserves)
