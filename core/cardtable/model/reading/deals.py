"""A text of deals: each on one line in deal order, or laid out over several lines as a board."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from cardtable.errors import CardtableError
from cardtable.language import N_, _
from cardtable.model.cards import Card
from cardtable.model.dealing import Deal
from cardtable.model.engine import RuleEngine, after_effects
from cardtable.model.reading.boards import Boards
from cardtable.model.reading.lines import Line, parsed_line

_MOST_PASSED_OVER = 200_000  # characters in a row, where a short line counts as 100


class DealReader:
    """`name` is what messages call the text. No line is read before it is needed, so moves may follow a deal."""

    def __init__(self, engine: RuleEngine, name: str) -> None:
        self._engine, self._name, self._size = engine, name, len(engine.pack)

    @cached_property
    def _boards(self) -> Boards:
        return Boards(self._engine)

    def deals(self, lines: Iterable[tuple[int, str]]) -> Iterator[Deal]:
        """From numbered lines: at least one, or else a CardtableError."""
        titles: list[Line] = []
        board: list[Line] = []
        found, passed_over = False, 0
        for number, written in lines:
            if passed_over > _MOST_PASSED_OVER:
                raise self._error(number, number, _("There is far too much text above this that is not a deal."))
            passed_over += max(len(written), 100)
            if (line := parsed_line(number, written, self._size)) is None:
                continue
            if line.is_title and not (found or board):
                titles.append(line)
            elif line.is_caption and not board:
                continue
            elif not board and len(line.cards) >= self._size:
                yield self._on_one_line(line)
                found, passed_over = True, 0
            elif self._is_part_of_board(line, begun=bool(board) or not found):
                board.append(line)
                if deal := self._finished(board):
                    yield deal
                    board, found, passed_over = [], True, 0
        if board:
            raise self._misfit(board)
        if not found:
            raise self._no_deal(titles)

    def _on_one_line(self, line: Line) -> Deal:
        with self._blaming([line]):
            _refuse_words(line.strays)
            return self._engine.deal(line.cards)

    def _is_part_of_board(self, line: Line, *, begun: bool) -> bool:
        """Not a heading with nothing under it, such as "Freecells:", nor foundations after a finished board."""
        with self._blaming([line]):
            _refuse_words(line.strays if line.cards or self._boards.names_piles(line) else line.strays + line.label)
        if not line.cards or self._boards.is_set_aside(line):
            return False
        return begun or not self._boards.is_foundations(line)

    def _finished(self, board: list[Line]) -> Deal | None:
        """None while more lines may yet complete it."""
        count = sum(len(line.cards) for line in board)
        if count < self._boards.fewest_cards:
            return None
        orders = self._boards.orders(board)
        if not orders and count < self._size:
            return None
        if not orders:
            raise self._misfit(board)
        with self._blaming(board):
            deals = list(map(self._engine.deal, sorted(orders)))
            deal, *others = [deal for deal in deals if self._is_marked_face_down(deal, board)] or deals
            if others:
                message = N_(
                    'The board fits this game in more than one way. Start each column with ":", or each row with'
                    ' "Row:", and name any other pile, as in "Stock:". {layouts}'
                )
                raise CardtableError(_(message, layouts=self._boards.described()))
            is_deal_order = len(board) == self._size
            if not (is_deal_order or self._is_settled(deal)):
                raise CardtableError(_("This game moves cards after the deal. Write them on one line, as dealt."))
        return deal

    def _is_marked_face_down(self, deal: Deal, board: list[Line]) -> bool:
        """Whether the board marks just those cards that this deal buries, which tells its rows from its columns."""
        start = self._engine.start(deal)
        columns = self._engine.piles_of("tableau")
        seen = [pair for pile in columns for pair in zip(start.piles[pile], start.seen(pile), strict=True)]
        marked = sorted(card.face for line in board for card in line.face_down)
        return marked == sorted(card.face for card, shown in seen if shown is None)

    def _is_settled(self, deal: Deal) -> bool:
        """Whether the game starts alike from a board that was copied before or after it moved cards by itself."""
        start = self._engine.start(deal)
        return after_effects(start, self._engine.effects).piles == start.piles

    def _misfit(self, board: list[Line]) -> CardtableError:
        # Two long lines are deals of which the first is short.
        if len(board[0].cards) > self._size / 2 and all(len(line.cards) > self._size / 2 for line in board[1:2]):
            board = board[:1]
        try:
            self._engine.deal(self._boards.with_foundations([card for line in board for card in line.cards]))
        except CardtableError as error:
            reason = str(error)
        else:
            reason = _("The cards are not laid out as this game starts.")
        is_nearly_whole = len(board) == 1 and len(board[0].cards) > self._size / 2
        return self._error(
            board[0].number, board[-1].number, reason if is_nearly_whole else f"{reason} {self._boards.described()}"
        )

    def _no_deal(self, titles: Sequence[Line]) -> CardtableError:
        if titles:
            longest = max(titles, key=lambda line: len(line.label) + len(line.strays))
            with self._blaming([longest], advice=self._boards.described()):
                _refuse_words(longest.strays + longest.label)
        return CardtableError(_("{file} holds no deal.", file=self._name))

    @contextmanager
    def _blaming(self, lines: Sequence[Line], advice: str = "") -> Iterator[None]:
        try:
            yield
        except CardtableError as error:
            raise self._error(lines[0].number, lines[-1].number, f"{error} {advice}".strip()) from error

    def _error(self, first: int, last: int, reason: str) -> CardtableError:
        if first == last:
            return CardtableError(_("{file}, line {line}: {reason}", file=self._name, line=first, reason=reason))
        message = N_("{file}, lines {first} to {last}: {reason}")
        return CardtableError(_(message, file=self._name, first=first, last=last, reason=reason))


def _refuse_words(words: Sequence[str]) -> None:
    for word in words:
        Card.parse(word)
