"""Another way to score Pyramid. Select it with `scoring = "pips"` under [games.pyramid] in the settings."""

import cardtable as ct


class Pips(ct.Term):
    """Each card removed from the pyramid scores its rank."""

    label = "Pips"

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        emptied = [pile for pile in self.ruleset.piles_of("tableau") if not turn.after.cards(pile)]
        return ct.Tally(tally.points + sum(card.rank for pile in emptied for card in turn.before.cards(pile)))


def pips(ruleset: ct.Ruleset) -> list[ct.Term]:
    return [Pips(), ct.RedealCost("Redeals", 25)]


@ct.hookimpl
def cardtable_scoring_schemes() -> list[ct.Scheme]:
    return [ct.Scheme("pips", ["pyramid"], pips)]
