"""The usual ways to win and to score."""

import cardtable as ct


def going_home(table: ct.Table, *moves: ct.Rule | ct.Effect, points: int = 1) -> ct.Rules:
    """Win by bringing every card to the foundations, for so many points each."""
    foundations = table.piles_of("foundation")
    return ct.Rules(moves, goal=ct.Gather(foundations), scoring=[ct.CardsIn("Cards home", foundations, points)])


def removing_all(table: ct.Table, *moves: ct.Rule | ct.Effect, leaving: int = 0) -> ct.Rules:
    """Win by removing every card, or all but a few, for a point each."""
    goal = ct.Clear(table.piles_of("stock", "waste", "tableau", "reserve"), leaving=leaving)
    return ct.Rules(moves, goal=goal, scoring=[ct.CardsIn("Cards removed", table.piles_of("discard"))])
