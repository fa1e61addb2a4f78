"""Launch time, idle CPU, memory and click handling of the window, beside KPat and AisleRiot.

Run `python -m tests.benchmarks.desktop` on Linux with Xvfb, xdotool and dbus. The peers are measured if installed.
Launches are timed from outside, by watching the X server's screen.
"""

import argparse
import mmap
import os
import random
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

WIDTH, HEIGHT = 1280, 1024
CARDTABLE = [sys.executable, "-m", "cardtable_frontends", "play", "klondike"]
PEERS = {"KPat": ["kpat", "--gametype", "klondike"], "AisleRiot": ["sol", "--variation", "klondike"]}
DOWNLOADED_DECK = Path(__file__).parents[3] / "shared/decks/poker-qr.zip"


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        process.kill()  # a program that is still starting can miss the first signal
        process.wait()


class Screen:
    """Xvfb's pixels, through the file that it maps them to."""

    def __init__(self, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self.memory[:100])
        self.start = header[0] + 12 * header[19]

    def samples(self):
        """Blue, green and red at a spread of points."""
        return [self.memory[at : at + 3] for at in range(self.start, self.start + 4 * WIDTH * HEIGHT, 4 * 3001)]

    def shows_a_window(self):
        return sum(any(pixel) for pixel in self.samples()) > 30

    def shows_cards(self):
        pixels = self.samples()
        felt = sum(green > max(blue, red) + 15 for blue, green, red in pixels)
        return felt > 30 and sum(min(pixel) > 235 for pixel in pixels) > 2

    def wait(self, condition, since):
        while not condition():
            if time.perf_counter() - since > 20:
                return float("nan")
            time.sleep(0.01)
        return time.perf_counter() - since


@contextmanager
def display(folder):
    reader, writer = os.pipe()
    server = ["Xvfb", "-displayfd", str(writer), "-noreset", "-fbdir", str(folder), "-screen", "0"]
    with running([*server, f"{WIDTH}x{HEIGHT}x24"], pass_fds=[writer]):
        os.environ["DISPLAY"] = f":{os.read(reader, 9).decode().strip()}"
        # KPat does not start without a session bus.
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus = f"unix:path={folder / 'bus'}"
        with running(["dbus-daemon", "--session", "--nofork", f"--address={bus}"]):
            yield Screen(folder)


def resident_mib(pid="self"):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


def cpu_seconds(pid):
    """User and system time, including that of threads which have ended."""
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(after_name[11]) + int(after_name[12])) / os.sysconf("SC_CLK_TCK")


def launch(screen, command, linger=0.0):
    screen.wait(lambda: not screen.shows_a_window(), time.perf_counter())
    start = time.perf_counter()
    with running(command):
        times = screen.wait(screen.shows_a_window, start), screen.wait(screen.shows_cards, start)
        time.sleep(linger)
    return times


def at_rest(screen, command, seconds):
    """Idle CPU in per cent, and resident memory, after a click on the stock has started the clock."""
    with running(command) as process:
        screen.wait(screen.shows_cards, time.perf_counter())
        time.sleep(2)
        subprocess.run(["xdotool", "mousemove", "80", "130", "click", "1"], check=True)
        time.sleep(8)
        before = cpu_seconds(process.pid)
        time.sleep(seconds)
        return 100 * (cpu_seconds(process.pid) - before) / seconds, resident_mib(process.pid)


def fresh_home(folder, deck="classic"):
    home = Path(tempfile.mkdtemp(dir=folder))
    (home / "settings.toml").write_text(f'[app]\nwindow = "1024x768"\ndeck = "{deck}"\nanimation = "off"\n')
    os.environ["CARDTABLE_HOME"] = str(home)
    return home


def compare(screen, folder, rounds, idle_seconds):
    programs = {
        "Cardtable": CARDTABLE,
        **{name: command for name, command in PEERS.items() if shutil.which(command[0])},
    }
    fresh_home(folder)
    for command in programs.values():
        launch(screen, command, linger=2)
    launches = {name: [] for name in programs}
    for _ in range(rounds):
        for name, command in programs.items():
            launches[name].append(launch(screen, command))
    for name, command in programs.items():
        window, cards = (statistics.median(times) for times in zip(*launches[name], strict=True))
        cpu, memory = at_rest(screen, command, idle_seconds)
        print(f"{name:10} window {window:.2f} s, cards {cards:.2f} s, idle CPU {cpu:.2f}%, resident {memory:.0f} MiB")
    with_picture(screen, folder)
    for deck in [None, *([DOWNLOADED_DECK] if DOWNLOADED_DECK.exists() else [])]:
        times = []
        for _ in range(3):
            home = fresh_home(folder, deck.stem if deck else "classic")
            if deck:
                (home / "Decks").mkdir()
                shutil.copy(deck, home / "Decks")
            times.append(launch(screen, CARDTABLE)[1])
        print(f"First launch with {deck.stem if deck else 'classic'}: cards after {statistics.median(times):.2f} s")


def with_picture(screen, folder):
    home = fresh_home(folder)
    launch(screen, CARDTABLE, linger=2)
    # Green, so that it passes for felt when looking for cards.
    Image.new("RGB", (6000, 4000), "green").save(home / "photo.png")
    with (home / "settings.toml").open("a") as settings:
        settings.write('table = "picture"\ntable_picture = "photo.png"\n')
    print(f"With a 24-megapixel picture as the table: resident {at_rest(screen, CARDTABLE, 1)[1]:.0f} MiB")


def time_clicks(driver, game):
    chance, times = random.Random(1), []
    while len(times) < 300:
        if not driver.table or driver.session.ruleset.game.id != game or not driver.session.legal:
            driver.shell.commands.show_table(driver.app.new_game(driver.app.catalog.game(game), len(times) + 1))
            driver.ready()
        move = chance.choice(driver.session.legal)
        point = driver.pixel(driver.scene.layout.top(move.source).centre)
        driver.frame()
        start = time.perf_counter()
        driver.send("on_mouse_press", *point, 1, 0)
        driver.send("on_mouse_release", *point, 1, 0)
        times.append(1000 * (time.perf_counter() - start))
        if move.rule.gesture == "pair" and driver.scene.controller.selected:
            driver.frame()
            start = time.perf_counter()
            driver.click_at(driver.scene.layout.top(move.target).centre)
            times.append(1000 * (time.perf_counter() - start))
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"A click in {game}, with its save: median {median:.1f} ms, 95th percentile {slow:.1f} ms")


def from_inside(folder):
    from cardtable_frontends.desktop.memory import trim_heap
    from tests.desktop.driver import Driver

    os.environ["XDG_DATA_DIRS"] = str(fresh_home(folder))  # only our own decks, whatever else is installed
    driver = Driver("klondike", 1).sharp()
    for stage in range(6):
        driver.window.frame()
        trim_heap()  # as the program's event loop does
        print(f"After {100 * stage} new games and {10 * stage} deck changes: {resident_mib():.0f} MiB")
        for number in range(100 if stage < 5 else 0):
            driver.keys("Ctrl+N", "D")
            driver.window.frame()  # painted, unlike the driver's own frames
            if number % 10 == 0:
                decks = driver.services.art.available()
                driver.services.art.choose(decks[(decks.index(driver.services.art.deck) + 1) % len(decks)])
                driver.sharp()
    for game in ("piramide", "pyramid", "klondike", "freecell", "spider"):
        time_clicks(driver, game)
    driver.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["outside", "inside"])
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--idle", type=int, default=20, help="seconds")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, display(Path(name)) as screen:
        os.environ.update(HOME=name, ALSOFT_DRIVERS="null")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PATH"] += ":/usr/games"
        if arguments.only != "inside":
            compare(screen, Path(name), arguments.rounds, arguments.idle)
        if arguments.only != "outside":
            from_inside(Path(name))


if __name__ == "__main__":
    main()
