"""Messages in the player's language, through gettext.

Each message is a whole sentence or label with named arguments: `_("Deal {number} is won.", number=7)`.
"""

from collections.abc import Iterable, Mapping
from gettext import NullTranslations, translation
from pathlib import Path

DOMAIN = "cardtable"

_OUR_FOLDER = Path(__file__).with_name("locale")
_catalogue = NullTranslations()


def catalogue_in(folder: Path) -> NullTranslations:
    """The folder's `LANGUAGE/LC_MESSAGES/cardtable.mo` for the system's language; empty if it has none."""
    return translation(DOMAIN, folder, fallback=True)


def use_catalogues(folders: Iterable[Path] = ()) -> None:
    """Translate with our catalogue, and with those in these folders for any message that ours lacks."""
    global _catalogue
    chain = catalogue_in(_OUR_FOLDER)
    for folder in folders:
        chain.add_fallback(catalogue_in(folder))
    _catalogue = chain


def gettext(message: str, /, **values: object) -> str:
    """Without values, braces are left alone, so any text from a plugin can be passed."""
    # gettext answers an empty message with the catalogue's header.
    return _filled(_catalogue.gettext(message), message, values) if message else ""


_ = gettext


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which the message may show as `{count}`."""
    original = singular if count == 1 else plural
    return _filled(_catalogue.ngettext(singular, plural, count), original, {"count": count, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short message that is translated in more than one way, such as "Deal"."""
    return _filled(_catalogue.pgettext(context, message), message, values)


def N_(message: str) -> str:
    """Marks a constant for translators. Pass it through `_` where it is shown, since catalogues load later."""
    return message


def _filled(translated: str, original: str, values: Mapping[str, object]) -> str:
    if not values:
        return translated
    try:
        return translated.format_map(values)
    except (LookupError, ValueError, AttributeError, TypeError):
        # A translator's slip in an argument's name must not stop the game.
        return original.format_map(values)


use_catalogues()
