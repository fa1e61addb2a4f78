"""The process that decodes and draws pictures, so that one that hangs or crashes costs only this process."""

import faulthandler
import sys
from contextlib import suppress

from cardtable.decks import artwork
from cardtable.decks.backs import recolour
from cardtable.decks.deck import DeckError
from cardtable.decks.finish import finish
from cardtable.decks.limits import CARD_SECONDS, PAINTER_MEMORY_BYTES
from cardtable.decks.orders import Order
from cardtable.decks.processes import channel_to_parent


def main() -> None:
    channel = channel_to_parent()
    _limit_resources()
    while order := channel.receive():
        # The foreman keeps time. This watchdog, which needs no interpreter lock, is for when it has been killed.
        faulthandler.dump_traceback_later(CARD_SECONDS + 2, exit=True)
        try:
            channel.send(_carry_out(order))
        except DeckError as error:
            channel.send(DeckError(str(error)))
        faulthandler.cancel_dump_traceback_later()


def _carry_out(order: Order) -> artwork.Measure | bytes:
    if order.treatment is None:
        return artwork.measure(order.picture)
    card = artwork.prepare(order.picture, order.treatment)
    return finish(recolour(card) if order.recoloured else card)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_DATA, PAINTER_MEMORY_BYTES), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
