# What PyInstaller packs. build.py runs this, with Cardtable installed from a wheel.
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from cardtable_frontends.windowed.shortcut import NAME, save_icon

OURS = ["cardtable", "cardtable_variants", "cardtable_frontends"]
FONT = "font_source_sans_pro"
UNWANTED = {"_tkinter", "antigravity", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "setuptools"}
UNWANTED |= {"test", "this", "tkinter", "turtle", "turtledemo", "venv"}
# The graphics driver and the sound server are the player's, and need their own system's copies of these.
SYSTEM_LIBRARY = re.compile(r"lib(stdc\+\+|gcc_s|E?GL\w*|X\w+|xcb|openal|pulse)\.so")

# A dropped-in plugin may import the standard library's top-level modules, and any of pydantic.
standard = [name for name in sys.stdlib_module_names - UNWANTED if find_spec(name)]
# These are imported by name, which PyInstaller cannot follow.
by_name = [module for package in [*OURS, "pydantic", FONT] for module in collect_submodules(package)]
data = [file for package in [*OURS, FONT] for file in collect_data_files(package)]

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=standard + by_name,
    excludes=list(UNWANTED),
    # The metadata holds the entry points of the games, and each library's licence.
    datas=data + copy_metadata("cardtable", recursive=True),
    # The index of plugins is kept only for modules that have files, whose times it can check.
    module_collection_mode=dict.fromkeys(OURS, "pyz+py"),
)
binaries = [each for each in analysis.binaries if not SYSTEM_LIBRARY.match(each[0])]
files = [each for each in analysis.datas if not each[0].endswith("direct_url.json")]  # it names the builder's folder

icon = Path(workpath, "cardtable.ico")
save_icon(icon)
modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=str(icon), upx=False)
    for name, console in [(NAME, False), ("cardtable-cli", True)]
]
COLLECT(*programs, binaries, files, name=NAME, upx=False)
