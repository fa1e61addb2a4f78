from collections.abc import Callable, Iterator

import pytest

from cardtable.app.application import App


@pytest.fixture
def start() -> Iterator[Callable[[], App]]:
    """Starts an instance of the application, which is closed when the test ends."""
    started: list[App] = []

    def start_one() -> App:
        started.append(App())
        return started[-1]

    yield start_one
    for app in started:
        app.close()
