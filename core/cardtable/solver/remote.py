"""Runs the functions of `tasks` in a worker process."""

from typing import Any

from cardtable.solver.serialization import SerializedRuleset
from cardtable.workers.worker import Profile, Worker

# The interpreter's own code takes the memory in all towards 512 MB.
SOLVER = Profile("cardtable.solver.tasks", memory=480 * 2**20, stuck_after=10.0, working_directory=True)
_REPLACE_ABOVE = 120 * 2**20


def run_task(worker: Worker, ruleset: SerializedRuleset, task: str, *arguments: object) -> Any:
    """Raises GameNotFound if the worker lacks the game's code, PluginError if that code fails, or WorkerError."""
    result, memory = worker.run("run_serialized", ruleset, task, arguments)
    if memory > _REPLACE_ABOVE:
        # Only a process that ends gives back the memory that a large search left behind.
        worker.end()
    return result
