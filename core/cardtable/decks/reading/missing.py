"""The error that puts a deck's missing cards into words."""

from cardtable.decks.deck import DeckError
from cardtable.language import N_, _, listed, ngettext

_WHOLE_RANKS = (
    N_("the four aces"),
    N_("the four twos"),
    N_("the four threes"),
    N_("the four fours"),
    N_("the four fives"),
    N_("the four sixes"),
    N_("the four sevens"),
    N_("the four eights"),
    N_("the four nines"),
    N_("the four tens"),
    N_("the four jacks"),
    N_("the four queens"),
    N_("the four kings"),
)
_WHOLE_SUITS = (N_("the clubs"), N_("the diamonds"), N_("the hearts"), N_("the spades"))


class MissingCards(DeckError):
    def __init__(self, faces: list[int]) -> None:
        self._faces = faces

    def __str__(self) -> str:
        from cardtable.model import Card  # not at the top, since workers have no use for the model

        faces = self._faces
        ranks, suits = sorted({face // 4 for face in faces}), sorted({face % 4 for face in faces})
        if len(faces) == 4 * len(ranks) and len(ranks) <= 3:
            return _("It is missing {ranks}.", ranks=listed(_(_WHOLE_RANKS[rank]) for rank in ranks))
        if len(faces) == len(_WHOLE_RANKS) * len(suits):
            return _("It is missing all {suits}.", suits=listed(_(_WHOLE_SUITS[suit]) for suit in suits))
        first, *others = (Card(face).name for face in faces)
        if not others:
            return _("It is missing the {card}.", card=first)
        if len(others) == 1:
            return _("It is missing the {card} and the {other}.", card=first, other=others[0])
        return ngettext(
            "It is missing the {card} and {count} more.",
            "It is missing the {card} and {count} more.",
            len(others),
            card=first,
        )
