"""Echoes seeded actions of every verb, reads each echo back, and counts those that are the same.

Run: uv run python -m benchmarks.language.echoes [COUNT] [--misses]
"""

import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random

from assistant.presentation.display.echo import echo, told_text
from benchmarks.language.conversations import fight_of
from intents.grounding import Grounder
from intents.model import shipped
from intents.reader import cast_of, context_of, grounder_of, outcome_of, outcomes_and_mentions
from intents.readings import Interpretation
from intents.scene import Scene
from intents.verdict import verdict
from rules.model.actions import Actions, Told
from rules.referee import Referee
from training.generator import generated
from training.notation import Line

SCENES = [f"s{number}" for number in range(2000, 2006)]  # none is trained on
COUNT = 1000


@dataclass(frozen=True)
class Echo:
    """`template` is how the generator worded the same actions."""

    actions: Actions
    scene: Scene
    template: str

    @property
    def text(self) -> str:
        return echo(self.actions, self.scene.fight)

    def heard(self) -> Interpretation:
        grounder = grounder_of(self.text, self.scene, shipped(), None, None)
        outcomes, _ = outcomes_and_mentions(grounder, shipped())
        return verdict(self.text, outcomes, self.scene)

    def outcome(self) -> str:
        """`same`, `asked` with the same as an option, `wrong`, or `missed`."""
        heard = self.heard()
        is_same = [_essence(one.actions) == _essence(self.actions) for one in heard.readings]
        if heard.verdict == "act":
            return "same" if is_same[0] else "wrong"
        return "asked" if any(is_same) else "missed"


def _essence(actions: Actions) -> Hashable:
    """Every field, but for the order of names, and the words of a stunt: they are the line."""

    def plain(value: object) -> object:
        if isinstance(value, Told):  # a bare 23 can only be a total
            return told_text(value)
        return sorted(value, key=repr) if isinstance(value, tuple) else value

    return str(
        [
            {key: plain(value) for key, value in action if not _is_aside(action.do, key)}
            for action in actions
        ]
    )


def _is_aside(verb: str, field: str) -> bool:
    return field == "text" and verb in ("improvise", "deed")


@cache
def _scene(name: str, actor: str) -> Scene:
    fight = fight_of(name).copy()
    fight.turn = fight.turn.but(actor=actor)
    return Scene(fight, Referee(fight))


def echoes_of(lines: Iterable[Line]) -> Iterator[Echo]:
    """What the scene leaves in doubt, such as a blow at a friend, is left out."""
    for line in lines:
        scene = _scene(line.scene, line.actor)
        cast = cast_of(scene, shipped())
        context = context_of(scene, cast, line.actor, None)
        grounder = Grounder(line.text, scene, cast, context, line.actor)
        meanings = outcome_of(line.readings[0], grounder).meanings
        if meanings and not meanings[0].doubt:
            yield Echo(meanings[0].actions, scene, line.text)


def echoes(seed: int) -> Iterator[Echo]:
    """Without end."""
    random = Random(seed)
    while True:
        yield from echoes_of(generated(1, random, "echo", random.choice(SCENES)))


def main(count: int, *, shows_misses: bool) -> None:
    outcomes: Counter[str] = Counter()
    for one in islice(echoes(seed=1), count):
        outcomes[outcome := one.outcome()] += 1
        if shows_misses and outcome != "same":
            read = [echo(reading.actions, one.scene.fight) for reading in one.heard().readings]
            print(f"{outcome:6} {one.text}\n       {' | '.join(read[:2])}")
    print(f"{count} echoes:", ", ".join(f"{n / count:.1%} {name}" for name, n in outcomes.items()))


if __name__ == "__main__":
    counts = [int(word) for word in sys.argv[1:] if word.isdigit()]
    main(counts[0] if counts else COUNT, shows_misses="--misses" in sys.argv)
