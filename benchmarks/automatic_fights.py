"""Play whole fights with every creature automatic: speed, and how the party fares.

uv run python benchmarks/automatic_fights.py [--fights 1000] [ENCOUNTER ...]
"""

import argparse
import time
from statistics import mean

from assistant.content.loading import load_encounter
from rules.dice import SeededDice
from rules.engine import open_fight, resolve
from rules.model.actions import Simple
from rules.model.encounter import Encounter
from rules.model.fight import Fight
from rules.outcomes import Declaration, Resolved

LONG_FIGHT, LONGEST_FIGHT = 7, 100  # rounds
PLAY_TURN = Declaration(actions=(Simple(do="play_turn"),))


def play_out(encounter: Encounter, seed: int) -> Fight:
    dice = SeededDice(seed)
    fight = open_fight(encounter, dice).fight
    while not fight.clock.over:
        result = resolve(fight, PLAY_TURN, dice)
        if not isinstance(result, Resolved) or fight.clock.round > LONGEST_FIGHT:
            raise SystemExit(f"{encounter.title}, seed {seed}: stuck in round {fight.clock.round}")
        fight = result.fight
    return fight


def share_of_health_left(fight: Fight) -> float:
    heroes = [name for name, sheet in fight.sheets.items() if sheet.side == "party"]
    left = sum(max(fight.statuses[name].hp, 0) for name in heroes)
    return left / sum(fight.sheets[name].max_hp for name in heroes)


def measure(name: str, count: int) -> None:
    encounter = load_encounter(name)
    everyone = tuple(entrant.but(automatic=True) for entrant in encounter.creatures)
    encounter = encounter.but(creatures=everyone)
    play_out(encounter, 0)  # the cards are read once, and not for each fight
    start = time.process_time()
    fights = [play_out(encounter, seed) for seed in range(count)]
    seconds = time.process_time() - start
    won = [fight for fight in fights if fight.clock.winner == "party"]
    print(
        f"{name}: {count} fights, {count / seconds:.1f} a second; "
        f"{mean(fight.clock.round for fight in fights):.1f} rounds, "
        f"{mean(fight.clock.round >= LONG_FIGHT for fight in fights):.0%} of them "
        f"{LONG_FIGHT} or more; "
        f"the party wins {len(won) / count:.1%}, "
        f"with {mean(map(share_of_health_left, won)) if won else 0:.0%} of its hit points"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("encounters", nargs="*", default=["farm", "crypt"])
    parser.add_argument("--fights", type=int, default=1000)
    arguments = parser.parse_args()
    for name in arguments.encounters:
        measure(name, arguments.fights)


if __name__ == "__main__":
    main()
