"""How much CPU time `Table.read` takes over some training lines, and the memory that it needs.

Run: uv run python -m benchmarks.reading
"""

import resource
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import process_time

import yaml

from assistant import Table
from training.notation import read_lines
from training.scenes import FILES

LINES = FILES.with_name("lines")
FIELDS = ("scene", "text", "actor", "focus")
CROWD = 300
# Newcomers have names of their own: the reader's work grows with names, not only with heads.
PEOPLES = ("Gnoll", "Kobold", "Duergar", "Bugbear", "Sahuagin", "Grimlock", "Bullywug", "Drow")
TRADES = ("Pikeman", "Drummer", "Sapper", "Outrider", "Forager", "Zealot", "Trapper", "Porter")
SQUAD = 5
EVERY = 24  # scenes: each takes a process of its own


def fights_in(name: str) -> list[list[dict]]:
    fights = defaultdict(list)
    for line in read_lines((LINES / f"single-{name}.txt").read_text("utf-8").splitlines()):
        fights[line.scene].append({key: getattr(line, key) for key in FIELDS})
    return list(fights.values())[::EVERY]


def crowded(scene: Path, folder: Path) -> Path:
    """A copy of the scene, filled up with squads that are modelled on its own foes."""
    encounter = yaml.safe_load(scene.read_text("utf-8"))
    creatures = encounter["creatures"]
    foes = [creature for creature in creatures if creature["side"] == "foes"]
    missing = CROWD - sum(creature.get("count", 1) for creature in creatures)
    names = [f"{people} {trade}" for trade in TRADES for people in PEOPLES]
    for number, left in enumerate(range(missing, 0, -SQUAD)):
        squad = {"name": names[number], "aliases": [], "count": min(SQUAD, left)}
        creatures.append(foes[number % len(foes)] | squad)
    (folder / scene.name).write_text(yaml.safe_dump(encounter), "utf-8")
    return folder / scene.name


def time_fight(cases: list[dict], crowd: bool) -> tuple[list[float], float]:
    """Milliseconds for each line of one scene, read once, and the process's peak megabytes."""
    scene = FILES / f"{cases[0]['scene']}.yaml"
    times = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Table.open(crowded(scene, Path(folder)) if crowd else scene, seed=1) as table,
    ):
        assert not crowd or len(table.view().creatures) == CROWD
        table.read("I attack")  # loads the pipeline and the scene's names
        for case in cases:
            began = process_time()
            table.read(case["text"], actor=case["actor"], focus=case.get("focus"))
            times.append(1000 * (process_time() - began))
    unit = 1 if sys.platform == "darwin" else 1024
    return times, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def report(name: str, fights: list[list[dict]], crowd: bool = False) -> None:
    # A new process for each fight, as in play, so that none profits from another's caches.
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        runs = list(pool.map(partial(time_fight, crowd=crowd), fights))
    times = [time for its_times, _ in runs for time in its_times]
    memory = max(peak for _, peak in runs)
    middle, slow = median(times), quantiles(times, n=20)[-1]
    print(f"{name:<22}{len(times):>6}{middle:>8.1f} ms{slow:>8.1f} ms{memory:>10.0f} MB")


def main() -> None:
    typed = fights_in("typed")
    print(f"{'':<22}{'lines':>6}{'median':>11}{'95th':>11}{'peak memory':>13}")
    report("typed", typed)
    report("speech", fights_in("speech"))
    longer = [
        [case | {"text": " ".join([case["text"]] * 10)} for case in one[:30]] for one in typed
    ]
    report("typed, ten times over", longer)
    report(f"typed, {CROWD} creatures", typed, crowd=True)


if __name__ == "__main__":
    main()
