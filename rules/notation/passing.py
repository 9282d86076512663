"""Builds moves that have attacks along them, and attacks that have moves between them."""

from typing import Any

from rules.model import effects as fx
from rules.model.card import Card, Targeting
from rules.model.expressions import MELEE_1, TARGET, USER, Has, Reach, Tests, Value, Who
from rules.model.trees import nodes
from rules.notation.combining import choice, last_of, replaced, settled
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, require
from rules.notation.phrases import fits, restricted, times
from rules.notation.striking import striking


def _is_own(clause: Any) -> bool:
    return bool(clause.who == USER)


def on_the_way(context: Context, enemy: Who) -> Tests:
    """From here on, the target is an enemy that the move passes."""
    require(enemy.within is None and not enemy.in_area)
    context.target, context.target_side = TARGET, "enemy"
    context.named, context.last_subject = (), USER
    context.mention(TARGET)
    return fits(TARGET, enemy.but(side="creature"))


def in_passing(tests: Tests, items: Draft) -> Draft:
    through = tuple(
        one.but(against="target") if isinstance(one, fx.FurtherAttack) else one
        for one in settled(restricted(items, tests))
    )
    require(through)

    def change(done: Draft, more: Tests) -> Draft:
        at = last_of(done, fx.Movement, _is_own)
        move = done[at]
        require(not (more or move.to or move.away_from or move.how == "teleport"))
        return replaced(done, at, move.but(through=move.through + through, when="after"))

    return (Amend(change=change),)


def as_a_trample(card: Card) -> Card:
    """The card's own attack is made on each enemy that its move passes."""
    moves = [one for one in (*card.before, *card.effect) if isinstance(one, fx.Movement)]
    rest = tuple(one for one in (*card.before, *card.effect) if one not in moves)
    if len(moves) != 1 or card.is_area or card.crit or TARGET in nodes(rest, Who):
        return card.but(cautions=(*card.cautions, "It attacks each enemy on its way."))
    attack = fx.SecondaryAttack(
        attack=card.attack,
        reach=MELEE_1,
        hit=card.hit,
        miss=card.miss,
        only_if=card.targeting.only_if,
    )
    move = moves[0].but(through=(attack,), when="after")
    bare = {"before": (), "attack": None, "hit": (), "miss": (), "targeting": Targeting()}
    return card.but(reach=Reach(shape="personal"), effect=(move, *rest), **bare)


def interleaved(move: Draft, where: str) -> Draft:
    """A move "before", "between" or "after" each of the attacks that the line has made."""
    require(len(move) == 1 and isinstance(move[0], fx.Movement) and move[0].who == USER)

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.FurtherAttack, _is_own)
        whole = done[at]
        require(not tests and whole.against == "any")
        steps = [part for name in whole.powers for part in (whole.but(powers=(name,)), *move)]
        line = {"before": [*move, *steps[:-1]], "between": steps[:-1], "after": steps}[where]
        require(len(line) > 1)
        return replaced(done, at, *line)

    return (Amend(change=change),)


def on_both_sides(context: Context) -> Draft:
    """ "Shifts 2 squares before and after the attack"."""
    require(context.power and context.power.attack and context.is_in("special", "effect"))

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Movement, _is_own)
        require(not tests)
        return replaced(done, at, done[at].but(when="before"), done[at].but(when="after"))

    return (Amend(change=change),)


def ahead_of_the_move(items: Draft) -> Draft:
    """What befalls those who stand by the square that is left."""
    ahead = settled(items)

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Movement, _is_own)
        require(done[at].when == "after")
        return replaced(done, at, *restricted(ahead, tests), done[at])

    return (Amend(change=change),)


def against_each(context: Context, powers: tuple[str, ...], who: Who) -> Draft:
    require(context.actor == USER and who.role == "each" and (who.within or who.in_area))
    require(who.side != "ally")
    return (fx.ForEach(who=who, then=striking(context, USER, powers, ("target",))),)


def any_mix(context: Context, count: int, powers: tuple[str, ...]) -> Draft:
    """ "Three attacks, in any combination of claw and bite"."""
    require(context.actor == USER and powers[1:])
    either: Any = choice(tuple(striking(context, USER, (one,), ()) for one in powers))
    return times(count, either)


def turning_on_a_friend(
    context: Context, how: Any, squares: Value, powers: tuple[str, ...]
) -> Draft:
    """A foe is sent to its nearest ally, and attacks it."""
    require(context.is_foe)
    friend = Who(role="one", side="enemy", around=(TARGET,), nearest=True, other=True)
    move = fx.Movement(who=TARGET, how=how, squares=squares, to=friend)
    return (move, *striking(context, TARGET, powers, ("nearest ally",)))


def once_freed(conditions: tuple[Any, ...]) -> Draft:
    """What keeps a creature from a trait's own turn ends in place of that turn."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Impose, lambda one: isinstance(one.riders[0], fx.ExtraTurn))
        turn = done[at].riders[0]
        require(turn.then and not tests)
        branch = fx.When(
            who=USER,
            only_if=(Has(who=USER, conditions=conditions),),
            then=(fx.Shrug(who=USER, what=conditions),),
            otherwise=turn.then,
        )
        return replaced(done, at, done[at].but(riders=(turn.but(then=(branch,)),)))

    return (Amend(change=change),)
