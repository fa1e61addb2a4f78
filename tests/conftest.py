from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty CARDTABLE_HOME for each test, so that none sees the developer's settings or saves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    return folder
