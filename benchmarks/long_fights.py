"""How play scales with the crowd and with the length of a fight, in CPU time.

uv run python benchmarks/long_fights.py
"""

import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from assistant import Table

LINES = 2000
WINDOW = 100
BURSTS = 15
SCENE = """
title: The long night
monsters: {monsters}
bands: 3
creatures:
  - name: Ilse
    side: party
    hp: 90000
    band: 2
    powers:
      - {{name: Rapier, basic: true, range: melee 1, attack: +7 vs AC, hit: 1d8+4 damage}}
      - name: Frost Nova
        range: close burst 4
        attack: +6 vs Reflex
        hit: 1d6+4 cold damage, and the target is slowed (save ends).
  - {{name: Ghoul, count: {ghouls}, side: foes, hp: 90000, band: 2}}
start: {{order: [Ilse]}}
"""
ROUND = ("frost nova", "done", "rapier ghoul 1", "done")
RESUME = """
import sys, time
from assistant import Table
Table.resume(sys.argv[1]).close()
print(time.process_time())
"""


def scene(folder: Path, ghouls: int, monsters: str) -> Path:
    path = folder / "scene.yaml"
    path.write_text(SCENE.format(ghouls=ghouls, monsters=monsters))
    return path


def timed(table: Table, line: str) -> float:
    start = process_time()
    reply = table.say(line)
    spent = process_time() - start
    assert reply.status == "done", f"{line}\n{reply.text}"
    return spent


def burst(folder: Path, creatures: int) -> float:
    times = []
    with Table.open(
        scene(folder, creatures - 1, "dm"), 1, folder / f"{creatures}.mapless"
    ) as table:
        for _ in range(BURSTS):
            times.append(timed(table, "frost nova"))
            table.say("undo")
    return median(times)


def long_fight(folder: Path) -> tuple[float, float, float]:
    """Each line's cost is the mean of the hundred up to it, as lines differ."""
    save = folder / "long.mapless"
    with Table.open(scene(folder, 4, "auto"), 1, save) as table:
        times = [timed(table, line) for line in islice(cycle(ROUND), LINES)]
    early, late = (sum(times[end - WINDOW : end]) / WINDOW for end in (LINES // 10, LINES))
    resumed = float(subprocess.check_output([sys.executable, "-c", RESUME, save]))
    print(f"the save of {LINES:,} lines holds {save.stat().st_size / 1e6:.1f} MB")
    return early, late, resumed


def main() -> None:
    with TemporaryDirectory() as name:
        few, many = burst(Path(name), 30), burst(Path(name), 300)
        early, late, resumed = long_fight(Path(name))
    print(f"a burst: {few * 1e3:.1f} ms among 30, {many * 1e3:.1f} ms among 300: ×{many / few:.1f}")
    print(f"line 200: {early * 1e3:.1f} ms; line 2,000: {late * 1e3:.1f} ms: ×{late / early:.2f}")
    print(f"resuming in a new process, imports included: {resumed:.2f} s")
    if many / few > 15 or late / early > 2 or resumed >= 2:
        sys.exit("over a target: ×15, ×2 or 2 s")


if __name__ == "__main__":
    main()
