"""Shifting out of melee (B12)."""

from rules.bands import adjacency
from rules.bands.cautions import GO_ON_FIRST, caution
from rules.bands.footwork import report, stir
from rules.battlefield import Stride
from rules.capacity import can_react
from rules.model.base import Names
from rules.model.questions import Choice
from rules.play import Play

SHIFT_TWICE = "shift twice"


def shift_away(play: Play, stride: Stride) -> bool:
    """End adjacency to as many creatures as the shift is long. False: it was stopped."""
    name, fight = stride.name, play.fight
    named = tuple(other for other in stride.away_from if fight.are_adjacent(name, other))
    wanted = named or tuple(e for e in fight.adjacent_enemies(name) if e not in stride.to)
    # Enemies who could make an opportunity attack are the ones to leave first.
    wanted = tuple(sorted(wanted, key=lambda other: not can_react(fight, other)))
    first, second = _choose(play, stride, wanted, insistent=bool(named))
    if not _shift_from(play, stride, first):
        return False
    if second:
        stride.mover.spend_move()
        return _shift_from(play, stride, second)
    return True


def _choose(play: Play, stride: Stride, wanted: Names, *, insistent: bool) -> tuple[Names, Names]:
    """Whom this shift leaves, and whom a second one does."""
    name, length = stride.name, max(1, stride.squares)
    if len(wanted) <= length:
        _caution_if_still_provoking(play, stride, wanted)
        return wanted, ()
    choice = _which(stride, wanted, length)
    second_length = play.fight.sheets[name].shift
    if not stride.mover.has_spare_move():
        return play.ask(choice), ()
    twice_is_best = (insistent or stride.provoking_next) and len(wanted) <= length + second_length
    if twice_is_best:
        picked = play.ask(choice.but(options=(SHIFT_TWICE, *wanted), least=1, default=1))
    else:
        picked = play.ask(choice.but(options=(*wanted, SHIFT_TWICE), least=1))
    if SHIFT_TWICE not in picked:
        return picked, ()
    if len(wanted) > length + second_length:
        wanted = play.ask(_which(stride, wanted, length + second_length))
    else:
        _caution_if_still_provoking(play, stride, wanted)
    return wanted[:length], wanted[length:]


def _which(stride: Stride, wanted: Names, count: int) -> Choice:
    """The question carries the warning, where there is one, so that only one is put."""
    choice = Choice(
        key="shift_from_which", rule="B12", actor=stride.name, number=count, options=wanted,
        least=count, most=count, default=count,
    )  # fmt: skip
    return choice.but(key="shift_from_which_provoking") if stride.provoking_next else choice


def _caution_if_still_provoking(play: Play, stride: Stride, leaving: Names) -> None:
    fight = play.fight
    near = fight.adjacent_enemies(stride.name)
    staying = tuple(enemy for enemy in near if enemy not in leaving and can_react(fight, enemy))
    if staying and stride.provoking_next and fight.setting.options.opportunity_attacks != "never":
        still = Choice(
            key="shift_still_provokes", rule="B7", actor=stride.name, targets=staying,
            options=GO_ON_FIRST,
        )  # fmt: skip
        caution(play, still)


def _shift_from(play: Play, stride: Stride, leaving: Names) -> bool:
    name, fight = stride.name, play.fight
    if not stride.mover.slip():
        return False
    adjacency.part(play, name, leaving)
    stir(play, name)
    play.update_footing(name, clear=not fight.adjacent_enemies(name), apart_tick=fight.clock.tick)
    if stride.squares <= 1:
        play.update_footing(name, stepped_from=tuple(leaving))
    play.record(report(stride).but(to=(), away_from=leaving))
    return True
