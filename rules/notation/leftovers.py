"""Finds what is left to the DM, however deep in a card it lies."""

from collections.abc import Iterable, Iterator

from rules.model.effects import Clause, Either, Impose, MakeZone, Manual, SecondaryAttack, Watch


def manual_in(clauses: Iterable[Clause]) -> Iterator[str]:
    for clause in clauses:
        match clause:
            case Manual():
                yield clause.text
            case MakeZone():
                yield from clause.region.manual
            case SecondaryAttack():
                yield from manual_in(clause.hit + clause.miss)
            case Either():
                yield from manual_in(clause.options)
            case Impose():
                watched = (rider.then for rider in clause.riders if isinstance(rider, Watch))
                for line in (*watched, *clause.failed_saves, clause.each_failed_save):
                    yield from manual_in(line)
                yield from manual_in(clause.aftereffect)
