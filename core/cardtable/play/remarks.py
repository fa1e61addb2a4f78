"""What every front end says about the game on the table, beyond where its cards lie."""

import math
import re
from typing import Literal

from cardtable.games.ruleset import Ruleset
from cardtable.language import _
from cardtable.model import Part, Pile, described, redeal_rules
from cardtable.model.descriptions import Dealing, Unknown
from cardtable.play.session import Session


def goal_and_move(ruleset: Ruleset) -> list[str]:
    """The author's summary, a sentence on what wins, and one on the first kind of move that is made with cards."""
    parts = [ruleset.goal, *[rule for rule in ruleset.rules if rule.gesture != "pile" and rule.sources][:1]]
    firsts = (_first_sentence(ruleset, part) for part in parts)
    return list(filter(None, [ruleset.game.summary and _(ruleset.game.summary), *firsts]))


def _first_sentence(ruleset: Ruleset, part: Part) -> str:
    with ruleset.game.guarded():
        return re.split(r"(?<=\.)\s", _(str(part.describe())))[0]


def deals_left(session: Session) -> dict[Pile, int]:
    """For each stock that is dealt onto the tableau, how many more times it can be."""
    return {
        deal.stock: math.ceil(len(session.position.piles[deal.stock]) / (deal.count * len(deal.targets)))
        for _rule, deal in described(session.ruleset.rules, Dealing)
        if len(deal.targets) > 1 and deal.targets[0].role == "tableau"
    }


def redeals_left(session: Session) -> int | Literal["unlimited"] | None:
    """None if there never were any."""
    left = session.view.redeals_left
    return None if left == 0 and not session.position.redeals else left


def why_lost(session: Session) -> str:
    """Why the redeals that remain cannot save a lost game, or else its goal if the table does not make that plain."""
    ruleset, position = session.ruleset, session.position
    stocks = [pile for rule in redeal_rules(ruleset) for pile in rule.sources]
    if session.status != "lost":
        return ""
    if not redeals_left(session) or position.total(stocks):
        return _first_sentence(ruleset, ruleset.goal) if described([ruleset.goal], Unknown) else ""
    if any(rule.gesture == "pair" for rule in ruleset.rules):
        return _("A redeal could bring up no pair.")
    return _("A redeal could bring up no card to play.")
