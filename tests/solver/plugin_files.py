"""Single-file plugins with a hand-written rule, for workers to find."""

import os

from cardtable.plugins.catalog import Catalog

SOURCE = """
import os, sys
import cardtable as ct

def setup(table, options):
    class Play(ct.UpOrDown):
        def refusal(self, position, move):
            if os.getpid() != {parent}:
                {in_worker}
            return super().refusal(position, move)

    table.use_pack(suits="cd", ranks=7)
    pyramid, stock, waste = table.pyramid(4), table.stock((0, 0)), table.waste((1, 0))
    return ct.Rules([Play(pyramid, waste), ct.Draw(stock, waste)], goal=ct.Clear(pyramid))

@ct.hookimpl
def cardtable_games():
    return [ct.Game("mine", "Mine", setup)]
"""


def plugin_game(folder, in_worker="pass"):
    """`in_worker` runs whenever another process asks the rule, once the game is under way."""
    statement = f"if position.total(self.targets) > 2: {in_worker}"
    (folder / "mine.py").write_text(SOURCE.format(parent=os.getpid(), in_worker=statement))
    return Catalog(folder).game("mine")
