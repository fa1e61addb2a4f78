import gc
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["LANGUAGE"] = "en"  # whatever the developer's is, and before Cardtable is imported

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
gc.set_threshold(50_000)  # at the default, collecting takes a tenth of the run


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty CARDTABLE_HOME for each test, so that none sees the developer's settings or saves."""
    folder = Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))  # `mktemp` would list all the earlier ones
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    monkeypatch.setenv("XDG_DATA_DIRS", str(folder))  # nor the decks of other games
    return folder


@pytest.fixture(autouse=True)
def system_language() -> Iterator[None]:
    """Forget any language that the test's settings chose."""
    from cardtable.language.messages import SYSTEM, use_language

    yield
    use_language(SYSTEM)


@pytest.fixture
def start(home):
    """Starts the application, after writing the settings file if any text is given."""
    from cardtable import App

    started = []

    def start_one(settings=None):
        if settings is not None:
            (home / "settings.toml").write_text(settings, "utf-8")
        started.append(App())
        return started[-1]

    yield start_one
    for app in started:
        app.close()


@pytest.fixture
def pseudo_locale(home: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """The system's language is a made-up one, whose catalogue comes from a plugin."""
    from cardtable.language.messages import use_catalogues
    from tests.language.pseudo_locale import PLUGIN, compiled

    messages = home / "plugins" / "locale" / "eo" / "LC_MESSAGES"
    messages.mkdir(parents=True)
    (messages / "cardtable.mo").write_bytes(compiled())
    (home / "plugins" / "pseudo.py").write_text(PLUGIN, encoding="utf-8")
    monkeypatch.setenv("LANGUAGE", "eo")
    # As for a catalogue of our own, which is in force before any plugin loads.
    use_catalogues([home / "plugins" / "locale"])
    yield
    monkeypatch.setenv("LANGUAGE", "en")
    use_catalogues()
