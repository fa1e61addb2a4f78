"""Sheets, the jobs that draw them, and the cache."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from cardtable.decks import (
    JOKERS,
    MAX_CARD_HEIGHT,
    DeckError,
    DrawJob,
    Preview,
    PreviewJob,
    deck_problem,
    limits,
    nearest_sheet,
    save_preview,
)
from cardtable.decks.sheet import atlas_size, card_size_for, squarest_grid
from tests.decks import builders as b
from tests.workers.watching import bracket_messages, descendants, is_running, linux_only, until


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drawn")
    deck = b.zipped(folder / "deck.zip", b.full_deck())
    return deck, folder / "cache", b.draw(deck, 200, folder / "cache")


@pytest.fixture
def cache_copy(drawn, tmp_path):
    return shutil.copytree(drawn[1], tmp_path / "copy")


def test_every_card_is_in_its_cell(drawn):
    sheet = drawn[2]
    assert (sheet.card_width, sheet.card_height) == (143, 200)
    assert b.centres(sheet) == [*map(b.colour_of, range(52)), b.FIRST_BACK, b.SECOND_BACK, *b.JOKERS]


def test_a_cell_has_smooth_corners_and_a_shadow_and_is_premultiplied(drawn):
    sheet = drawn[2]
    cell, margin = b.cell(sheet, 50), sheet.margin
    *colours, alpha = cell.split()
    assert alpha.getpixel((0, 0)) == 0
    assert alpha.getpixel((margin, margin)) < 40
    assert any(100 < alpha.getpixel((margin + x, margin)) < 230 for x in range(10))
    below = cell.getpixel((cell.width // 2, cell.height - margin))
    assert below[:3] == (0, 0, 0) and 20 < below[3] < 128
    assert all(ImageChops.subtract(colour, alpha).getbbox() is None for colour in colours)


def test_the_cache_gives_the_exact_or_the_nearest_height(drawn, cache_copy):
    deck, _, sheet = drawn
    assert nearest_sheet(deck, 200, cache_copy) == sheet
    assert nearest_sheet(deck, 50, cache_copy) == sheet
    one, twin = DrawJob(deck, 40, cache_copy), DrawJob(deck, 40, cache_copy)
    assert one.wait() and twin.wait()
    assert nearest_sheet(deck, 50, cache_copy) == one.sheet == twin.sheet
    assert nearest_sheet(deck, 120, cache_copy) == sheet


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:999], lambda data: data[:-1] + b"x"])
def test_a_damaged_entry_is_a_miss(drawn, cache_copy, damage):
    (entry,) = cache_copy.rglob("*.sheet")
    entry.write_bytes(damage(entry.read_bytes()))
    assert nearest_sheet(drawn[0], 200, cache_copy) is None


def test_the_least_recently_used_entry_is_evicted(drawn, cache_copy):
    (entry,) = cache_copy.rglob("*.sheet")
    stale = entry.with_name("stale-100.sheet")
    with stale.open("wb") as file:
        file.truncate(limits.CACHE_BYTES - entry.stat().st_size)
    os.utime(entry, (1, 1))
    os.utime(stale, (2, 2))
    assert nearest_sheet(drawn[0], 200, cache_copy)
    b.previews([drawn[0]], cache_copy, 20)
    assert entry.exists() and not stale.exists()


def test_one_back_gets_a_second_a_bad_joker_gives_way_to_ours_and_a_changed_deck_is_a_miss(tmp_path):
    cream = (250, 240, 200)
    files = b.faces(draw=lambda _colour: b.svg(cream)) | {"sub/back.svg": b.svg(b.FIRST_BACK), "joker.svg": b"<svg"}
    deck = b.unpacked(tmp_path / "deck", files)
    assert deck_problem(deck) is None
    sheet = b.draw(deck, 70, tmp_path / "cache")
    red, _, blue = b.centre(b.cell(sheet, 53))
    assert b.centre(b.cell(sheet, 52)) == b.FIRST_BACK and red > blue + 50
    joker = b.cell(sheet, JOKERS).convert("RGB")
    assert max(joker.getcolors(1 << 16))[1] == pytest.approx(cream, abs=5) and len(joker.getcolors(1 << 16)) > 500
    assert nearest_sheet(deck, 70, tmp_path / "cache") == sheet
    (deck.path / "sub/back.svg").write_bytes(b.svg((1, 2, 3)))
    assert nearest_sheet(deck, 70, tmp_path / "cache") is None


@pytest.mark.parametrize(("aspect", "is_full_height"), [(5 / 7, True), (57 / 89, True), (1, False), (4, False)])
def test_the_largest_sheet_fits_a_texture(aspect, is_full_height):
    size = card_size_for(aspect, MAX_CARD_HEIGHT)
    assert max(atlas_size(squarest_grid(size), size)) <= 4200 and (size[1] == MAX_CARD_HEIGHT) == is_full_height


def test_the_tallest_cards_are_drawn_with_progress_no_cache_and_no_noise(tmp_path, monkeypatch, capfd):
    narrow = {name: data.replace(b"0 0 50 70", b"15 0 18 70") for name, data in b.full_deck().items()}
    deck = b.zipped(tmp_path / "deck.zip", {name: data.replace(b'"100%"', b'"99"') for name, data in narrow.items()})
    (tmp_path / "pickle.py").write_text("raise SystemExit('a module in the working directory was imported')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    job = DrawJob(deck, 5000, cache=deck.path / "unwritable")
    seen = []
    until(lambda: seen.append(job.progress) or job.done)
    assert job.sheet.card_height == MAX_CARD_HEIGHT
    assert seen == sorted(seen) and any(0 < step < 1 for step in seen) and job.progress == 1
    assert capfd.readouterr() == ("", "")


def test_a_slow_deck_is_stopped_and_remembered_until_it_changes(tmp_path):
    deck = b.zipped(tmp_path / "slow.zip", b.full_deck() | {"KS.svg": b.slow_svg()})
    job = DrawJob(deck, 100, tmp_path, time_limit=0.7)
    job.wait()
    assert (job.sheet, job.problem) == (None, "It takes more than 0.7 seconds to draw.")
    assert (deck_problem(deck), deck_problem(deck, tmp_path)) == (None, job.problem)
    b.zipped(deck.path, b.full_deck())
    assert deck_problem(deck, tmp_path) is None


def test_bad_and_slow_decks_hold_up_no_other_preview(tmp_path):
    slow = b.zipped(tmp_path / "slow.zip", b.full_deck() | {"AS.svg": b.slow_svg()})
    thin = b.zipped(tmp_path / "thin.zip", b.full_deck() | {"AS.svg": b.svg((0, 0, 0), 'viewBox="0 0 9999 1"')})
    good = b.zipped(tmp_path / "good.zip", b.full_deck())
    job = PreviewJob([slow, thin, good], 60, tmp_path)
    until(lambda: good in job.results and thin in job.results)
    job.cancel()
    assert job.done and job.wait()
    assert isinstance(job.results[good], Preview)
    assert job.results[thin] == "AS.svg is not the shape of a card."
    assert b.previews([good, thin], tmp_path, 60) == {"good": job.results[good], "thin": job.results[thin]}


@linux_only
@pytest.mark.parametrize("ending", ["cancel", "kill"])
def test_no_process_outlives_its_job_or_its_parent(tmp_path, ending):
    deck = b.zipped(tmp_path / "slow.zip", b.full_deck() | {"1B.svg": b.slow_svg()})
    script = """
import sys, time, pathlib
from cardtable.decks import Deck, DrawJob
job = DrawJob(Deck("slow", pathlib.Path(sys.argv[1])), 100, pathlib.Path(sys.argv[2]))
while job.progress == 0 and not job.done:
    time.sleep(0.01)
print(flush=True)
input()
job.cancel()
input()
"""
    command = [sys.executable, "-c", script, deck.path, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as parent:
        parent.stdout.readline()
        helpers = descendants(parent.pid)
        parent.kill() if ending == "kill" else parent.stdin.write(b"\n")
        until(lambda: not any(map(is_running, helpers)))
        parent.kill()
    assert helpers
    assert deck_problem(deck, tmp_path) is None


@linux_only
def test_a_killed_renderer_is_named_with_its_picture_and_its_signal(tmp_path):
    deck = b.zipped(tmp_path / "slow.zip", b.full_deck() | {"1B.svg": b.slow_svg()})
    others = set(descendants(os.getpid()))
    job = DrawJob(deck, 100, tmp_path)
    until(lambda: job.progress or job.done)
    for pid in set(descendants(os.getpid())) - others:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    job.wait()
    assert job.problem.endswith("too complex or damaged. The worker process was killed by signal SIGKILL.")


def test_workers_that_cannot_start_are_not_blamed_on_the_deck(drawn, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    deck = drawn[0]
    job = DrawJob(deck, 100, tmp_path)
    job.wait()
    assert job.problem.startswith("A worker process could not start: ")
    assert b.previews([deck], tmp_path) == {"deck": job.problem}
    assert deck_problem(deck, tmp_path) is None


def test_a_program_whose_modules_are_not_files_can_draw(drawn, tmp_path, monkeypatch):
    """As in a frozen program."""
    package = Path(limits.__file__).parents[1]
    monkeypatch.syspath_prepend(shutil.make_archive(str(tmp_path / "program"), "zip", package.parent, package.name))
    assert b.draw(drawn[0], 200, tmp_path) == drawn[2]


def test_problems_from_a_worker_or_the_cache_are_in_the_players_language(tmp_path, monkeypatch):
    thin = b.zipped(tmp_path / "thin.zip", b.full_deck() | {"AS.svg": b.svg((0, 0, 0), 'viewBox="0 0 9999 1"')})
    aceless = b.zipped(tmp_path / "aceless.zip", dict(list(b.full_deck().items())[4:]))
    with monkeypatch.context() as translated:
        bracket_messages(translated)
        assert b.previews([thin, aceless], tmp_path) == {
            "thin": "[AS.svg is not the shape of a card.]",
            "aceless": "[It is missing [the four aces].]",
        }
    assert deck_problem(thin, tmp_path) == "AS.svg is not the shape of a card."


def test_the_example_in_the_documentation_runs():
    page = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(example, names := {})
    assert names["job"].sheet.card_height == 120


def test_the_saved_preview_shows_every_card_on_felt(drawn, tmp_path):
    deck, cache, _ = drawn
    save_preview(deck, tmp_path / "out.png", cache)
    with Image.open(tmp_path / "out.png") as image:
        colours = {colour for _, colour in image.getcolors(1 << 20)}
        red, green, blue = image.getpixel((0, 0))
    assert colours >= {*map(b.colour_of, range(52)), b.FIRST_BACK, b.SECOND_BACK, *b.JOKERS}
    assert green > max(red, blue)
    with pytest.raises(DeckError, match="could not be written"):
        save_preview(deck, tmp_path / "absent/out.png", cache)
    with pytest.raises(DeckError, match="no card pictures"):
        save_preview(b.zipped(tmp_path / "empty.zip", {}), tmp_path / "out.png", cache)
