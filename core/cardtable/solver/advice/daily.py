"""The deals that are tried for a day, in an order that is the same everywhere."""

from hashlib import sha256

from cardtable.model.dealing import LAST_DEAL


def daily_number(game_id: str, day: int, attempt: int) -> int:
    """`day` is the date's ordinal."""
    digest = sha256(f"{game_id} {day} {attempt}".encode()).digest()
    return int.from_bytes(digest[:8]) % LAST_DEAL + 1
