"""For tests of what happens in other processes."""

import gettext
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="relies on /proc or on Linux's limits")


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)


def descendants(pid):
    children = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # The thread may have ended.
            children += map(int, listing.read_text().split())
    return children + [descendant for child in children for descendant in descendants(child)]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def bracket_messages(monkeypatch):
    """A catalogue that this process has and its workers lack."""

    class Bracketed(gettext.NullTranslations):
        def gettext(self, message):
            return f"[{message}]"

    monkeypatch.setattr("cardtable.language.messages._catalogue", Bracketed())
