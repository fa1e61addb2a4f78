import os
import shutil
from contextlib import suppress

import pytest

from cardtable import App
from cardtable_frontends.desktop.card_art import CardArt
from tests.desktop.driver import Driver, can_open_windows


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def warm_cache(home, shared_cache):
    """So that a deck is drawn once for all the tests. It is copied where links are refused, as on Windows."""
    cache = home / "cache"
    with suppress(OSError):
        cache.symlink_to(shared_cache, target_is_directory=True)
    if not cache.is_symlink():
        shutil.copytree(shared_cache, cache, dirs_exist_ok=True)
    yield
    if cache.exists() and not cache.is_symlink():
        shutil.copytree(cache, shared_cache, dirs_exist_ok=True)


@pytest.fixture
def introductions():
    """Games introduce themselves only in a test that asks for this, since the card covers part of the table."""


@pytest.fixture
def exact_cards():
    """Only in a test that asks for this is the deck drawn again for each size of card, which takes a second."""


@pytest.fixture
def window(home, shared_cache, warm_cache, monkeypatch, request):
    """Opens windows, and closes them afterwards. They are silent, and still unless `settings` says otherwise."""
    if not can_open_windows():
        reason = "there is neither headless EGL nor a display with OpenGL 3.3"
        (pytest.fail if os.environ.get("CARDTABLE_REQUIRE_WINDOW") else pytest.skip)(reason)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(shared_cache / "shaders"))
    if "introductions" not in request.fixturenames:
        monkeypatch.setattr(App, "introduction", lambda app, session: [])
    if "exact_cards" not in request.fixturenames:
        monkeypatch.setattr(CardArt, "want", lambda art, height: None)
    opened = []

    def open_one(game=None, deal=None, *, settings='window = "800x600"\nanimation = "off"', ready=True, **options):
        if not (home / "settings.toml").exists():
            (home / "settings.toml").write_text(f"[app]\n{settings}\n", encoding="utf-8")
        opened.append(Driver(game, deal, **options))
        return opened[-1].ready() if ready else opened[-1]

    yield open_one
    for driver in opened:
        driver.close()
