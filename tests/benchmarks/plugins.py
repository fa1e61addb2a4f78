"""Times `cardtable games` with our games and with 180 more: python -m tests.benchmarks.plugins

The 180 extra games are copies of the scaffold's, first as single files and then as installed distributions.
Exits with 1 if either takes more than 1.5 times as long. The first run after a change imports every plugin, to
index it, and is shown apart.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXTRA_GAMES, RUNS, LIMIT = 180, 9, 1.5
COMMAND = [sys.executable, "-m", "cardtable_frontends"]


def environment(root: Path, case: str) -> dict[str, str]:
    """With bytecode kept, as it is after an installation."""
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    own = {"CARDTABLE_HOME": root / case, "PYTHONPATH": root / case / "site", "PYTHONPYCACHEPREFIX": root / "bytecode"}
    return inherited | {key: str(path) for key, path in own.items()}


def write_games(root: Path) -> None:
    subprocess.run(
        [*COMMAND, "plugin", "new", "copy"],
        cwd=root,
        env=environment(root, "ours"),
        check=True,
        stdout=subprocess.DEVNULL,
    )
    source = (root / "cardtable-copy" / "cardtable_copy" / "__init__.py").read_text("utf-8")
    for name in (f"copy{number}" for number in range(EXTRA_GAMES)):
        game = source.replace('"copy"', f'"{name}"')
        files = {
            f"files/plugins/{name}.py": game,
            f"distributions/site/{name}/__init__.py": game,
            f"distributions/site/{name}-1.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n",
            f"distributions/site/{name}-1.dist-info/entry_points.txt": f"[cardtable]\n{name} = {name}\n",
        }
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, "utf-8")


def timed(root: Path, case: str) -> tuple[float, int]:
    start = time.perf_counter()
    done = subprocess.run([*COMMAND, "games", "--json"], env=environment(root, case), capture_output=True, check=True)
    return time.perf_counter() - start, len(json.loads(done.stdout))


def main() -> int:
    cases = ("ours", "files", "distributions")
    with tempfile.TemporaryDirectory() as folder:
        write_games(Path(folder))
        first = {case: timed(Path(folder), case) for case in cases}
        # In turn, so that a busy spell slows all three alike.
        rounds = [{case: timed(Path(folder), case)[0] for case in cases} for _ in range(RUNS)]
    best = {case: min(times[case] for times in rounds) for case in cases}
    for case, (seconds, games) in first.items():
        ratio = best[case] / best["ours"]
        print(f"{case:14}{games:4} games  best {best[case]:.3f} s  ratio {ratio:.2f}  first run {seconds:.3f} s")
    complete = all(first[case][1] == first["ours"][1] + EXTRA_GAMES for case in cases[1:])
    return 0 if complete and max(best.values()) <= LIMIT * best["ours"] else 1


if __name__ == "__main__":
    sys.exit(main())
