"""Runs bounded work in other processes.

In the parent, a `pool` holds several of `worker`, and each of those one `process` at a time. The child runs
`worker_main`. Both sides share the names below.
"""

import sys

WORKER_FLAG = "--cardtable-worker"
# Set for a new process until it has become a worker, so that one that fails to cannot start copies of itself.
STARTING_VARIABLE = "CARDTABLE_WORKER_STARTING"
GREETING = b"cardtable worker ready\n"
WHERE = "where"  # asks a stuck worker which line it is on
WATCHDOG_GRACE = 2  # seconds that a worker gives its parent to end it, before it ends itself


def serve_if_worker() -> None:
    """A frozen program is run again to be its own worker, so its `main` calls this first. A worker never returns."""
    if sys.argv[1:] == [WORKER_FLAG]:
        from cardtable.workers.worker_main import serve

        serve()
