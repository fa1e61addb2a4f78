"""Writes plugins for the tests to load."""

from pathlib import Path
from textwrap import dedent, indent

GAME = """
import sys
from pydantic import Field
import cardtable as ct

class Mine(ct.Options):
    wrap: bool = Field(True, description="Ace and king are neighbours.")

Draw = ct.Draw

def setup(table, options):
    stock, waste = table.stock((0, 0)), table.waste((1, 0))
    columns = table.columns(4, (0, 1.2))
    table.deal(columns, 4)
    return ct.Rules([ct.UpOrDown(columns, waste, wrap=options.wrap), Draw(stock, waste)], goal=ct.Clear(columns))

@ct.hookimpl
def cardtable_games():
    return [ct.Game("{id}", "Mine", setup, options=Mine, summary="Short.", help="Four columns.")]
"""
FAILS_IN_PLAY = """
class Draw(ct.Draw):
    "Click the stock."
    def apply(self, position, move):
        if len(position.cards(self.targets[0])) == 2:
            raise RuntimeError("third draw")
        return super().apply(position, move)
"""


def problems(catalog, name):
    return " ".join(next(plugin for plugin in reversed(catalog.plugins) if plugin.name == name).problems)


def hook(name, body, marks=""):
    return f"@ct.hookimpl({marks})\ndef cardtable_{name}():\n{indent(dedent(body), '    ')}\n"


def scheme(name, games='["pyramid"]', terms='[ct.Stake("Gift", 7)]'):
    return hook("scoring_schemes", f'return [ct.Scheme("{name}", {games}, lambda ruleset: {terms})]')


def game_source(game_id: str, then: str = "") -> str:
    """A working game. `then` is appended, so it can replace any part."""
    return GAME.replace("{id}", game_id) + dedent(then)


def write_game(folder: Path, game_id: str, then: str = "", *, name: str | None = None) -> Path:
    folder.mkdir(exist_ok=True)
    path = folder / f"{name or game_id}.py"
    path.write_text(game_source(game_id, then), "utf-8")
    return path


def install_game(site: Path, game_id: str, then: str = "", *, entry_points: str | None = None) -> None:
    """Leave in `site` what installing a distribution would."""
    module = "installed_" + game_id.replace("-", "_")
    write_game(site, game_id, then, name=module)
    info = site / f"{module}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: installed-{game_id}\nVersion: 1.0\n", "utf-8")
    (info / "entry_points.txt").write_text(entry_points or f"[cardtable]\n{game_id} = {module}\n", "utf-8")
