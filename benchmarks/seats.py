"""Six seats talk at once: is any line lost or doubled, and does `since` stay as cheap?

uv run python benchmarks/seats.py [LINES]
"""

import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from assistant import Seat, Table

HEROES = ("Ansa", "Bede", "Cato", "Dova", "Eike")
HIT_POINTS = 5_000
PLAYERS_SAY = ("total defense", "who is next?", "done", "I need to charge my phone")
ENCOUNTER = "creatures:\n" + "".join(
    [
        *(f"  - {{name: {hero}, side: party, hp: 30}}\n" for hero in HEROES),
        f"  - {{name: Dummy, side: foes, hp: {HIT_POINTS}}}\n",
    ]
)
DM_SAYS = ("Dummy takes 1 damage", "status", "done")


def talk(seat: Seat, count: int) -> tuple[list, list]:
    """Says its lines, and follows the feed between them. Gives what it said and what it saw."""
    lines, said, seen = PLAYERS_SAY if seat.heroes else DM_SAYS, [], []
    for number in range(count):
        said.append(seat.say(lines[number % len(lines)]))
        seen += seat.since(seen[-1].cursor if seen else 0)
    return said, seen


def cost_of_since(table: Table) -> float:
    """Of catching up on the same ten lines, in milliseconds of CPU time."""
    seat, cursor, times = table.seat(HEROES[0]), table.cursor, []
    for _ in range(10):
        table.say("status")
    for _ in range(200):
        start = time.process_time()
        seat.since(cursor)
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def main() -> None:
    total = int(sys.argv[1]) if len(sys.argv) > 1 else 2_000
    with tempfile.TemporaryDirectory() as folder:
        encounter, save = Path(folder, "yard.yaml"), Path(folder, "yard.mapless")
        encounter.write_text(ENCOUNTER, "utf-8")
        with Table.open(encounter, 1, save) as table, ThreadPoolExecutor(6) as pool:
            seats, said, costs = [table, *map(table.seat, HEROES)], [], {}
            for goal in (total // 10, total):
                each = -((table.cursor - goal) // len(seats))
                results = list(pool.map(talk, seats, [each] * len(seats)))
                for seat, (own, seen) in zip(seats, results, strict=True):
                    assert seen == seat.since(0)[: len(seen)], "a seat missed or repeated a line"
                    said += own
                line = table.cursor
                costs[line] = cost_of_since(table)
        with Table.resume(save) as table:
            kept = Counter((one.cursor, one.speaker, one.said) for one in table.since(0))
            hp = table.view().creatures[-1].hp
    counts = Counter(kept[one.cursor, one.speaker, one.said] for one in said)
    blows = sum(one.said == DM_SAYS[0] for one in said)
    assert len({one.cursor for one in said}) == len(said)
    assert hp == HIT_POINTS - blows
    print(f"{len(said)} lines: {counts[0]} lost, {len(said) - counts[0] - counts[1]} doubled")
    for line, cost in costs.items():
        print(f"since, at line {line}: {cost:.2f} ms")
    sys.exit(counts[1] != len(said))


if __name__ == "__main__":
    main()
