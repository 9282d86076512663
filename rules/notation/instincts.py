"""Builds what a creature does by itself: an uncommanded summon, or a solo between its turns."""

from typing import Any

from rules.model import effects as fx
from rules.model.expressions import (
    IT,
    MADE,
    TARGET,
    USER,
    Compare,
    Count,
    Has,
    Is,
    Not,
    Quantity,
    Related,
    Tests,
    Who,
)
from rules.model.trees import nodes, rewritten
from rules.notation.combining import ENCOUNTER, last_of, replaced, settled
from rules.notation.drafts import Amend, Draft, require

ITS_SPEED = Quantity(what="speed", who=IT)
CHARGING = fx.Modifier(amount=1, to=("attack",))
Step = tuple[str, Who]  # "attack", "shoot", "sweep", "charge" or "approach", and whom


def _command_of(done: Draft) -> tuple[int, fx.SecondaryAttack]:
    """Where the summon is, and the one attack that it can be told to make."""
    at = last_of(done, fx.Summon)
    options = [
        one for one in nodes(done[at], fx.Option) if one.action not in ("opportunity", "none")
    ]
    attacks = [one.then for one in options if any(nodes(one.then, fx.SecondaryAttack))]
    require(len(attacks) == 1 and len(attacks[0]) == 1)
    return at, next(nodes(attacks[0], fx.SecondaryAttack))


def commanded_at_once() -> Draft:
    """Cards say so before they give the command, so the summon only keeps a note of it."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Summon)
        require(not tests)
        return replaced(done, at, done[at].but(strikes_at_once=True))

    return (Amend(change=change),)


def near_it(prey: Who, squares: Any = None, nearest: bool = False) -> Who:
    return prey.but(role="one", within=squares, around=(MADE,), nearest=nearest)


def out_of_melee(prey: Who) -> Who:
    """A charge needs a run-up. Its prey may be any creature, but is never its owner."""
    is_apart = Not(tests=(Related(who=IT, how="within", other=MADE),))
    is_another = Not(tests=(Related(who=IT, how="same", other=USER),))
    return prey.but(only_if=(*prey.only_if, is_apart, is_another))


def by_instinct(steps: tuple[Step, ...]) -> Draft:
    """It takes the first of the steps that has someone to take it on."""

    def change(done: Draft, tests: Tests) -> Draft:
        at, attack = _command_of(done)
        require(not tests and (attack.who.role == "one") != (steps[0][0] == "sweep"))
        line: fx.Clauses = ()
        for deed, prey in reversed(steps):
            if deed == "sweep" and attack.reach:
                prey = prey.but(within=attack.reach.size)
            if deed == "shoot":
                require(len(steps) == 1 and attack.reach and attack.reach.shape == "ranged")
                line = _shift_and_shoot(prey, attack)
                continue
            then = _step(deed, prey, attack)
            line = (fx.When(who=USER, only_if=_is_any(prey), then=then, otherwise=line),)
        instinct = fx.Option(action="none", then=line)
        return replaced(done, at, done[at].but(riders=(*done[at].riders, instinct)))

    return (Amend(change=change),)


def _is_any(prey: Who) -> Tests:
    return (Compare(left=Count(who=prey.but(role="each")), op=">", right=0),)


def _shift_and_shoot(prey: Who, attack: fx.SecondaryAttack) -> fx.Clauses:
    """It shifts `prey.within` squares: into range, or else out of an enemy's reach."""
    assert prey.within is not None
    shift = fx.Movement(who=MADE, how="shift", squares=prey.within)
    in_range, beside = prey.but(within=attack.who.within), near_it(Who(side="enemy"), 1)
    back, on = shift.but(away_from=beside), shift.but(to=prey.but(within=None))
    return (
        fx.When(who=USER, only_if=_is_any(in_range), then=(back,), otherwise=(on,)),
        fx.When(who=USER, only_if=_is_any(in_range), then=(attack.but(who=in_range),)),
    )


def only_once(hit: Draft, condition: Any) -> Draft:
    """A command's hit that can give a creature this condition only once in a fight."""
    if condition is None:
        return hit
    token, given = fx.Token(name=f"once {condition}"), (fx.Afflicted(condition=condition),)
    line: Draft = settled(hit)
    at = last_of(line, fx.Impose)
    effect: Any = line[at]
    require(effect.who == TARGET and effect.riders == given)
    is_fresh = Not(tests=(Is(who=TARGET, what="under", words=(token.name,)),))
    kept = fx.Impose(riders=(token,), duration=ENCOUNTER, only_if=effect.only_if)
    return replaced(line, at, fx.When(only_if=(is_fresh,), then=(effect, kept)))


def with_unread_nature(done: Draft, note: fx.Manual) -> Draft:
    """What an uncommanded summon does is shown when it would do it, and not as it comes."""
    summons = [at for at, one in enumerate(done) if isinstance(one, fx.Summon)]
    if not summons or "any commands by the end of your turn" not in note.text:
        return (*done, note)
    summon, nature = done[summons[-1]], fx.Option(action="none", then=(note,))
    return replaced(done, summons[-1], summon.but(riders=(*summon.riders, nature)))


def _step(deed: str, prey: Who, attack: fx.SecondaryAttack) -> fx.Clauses:
    approach = fx.Movement(who=MADE, how="walk", squares=ITS_SPEED, to=prey)
    if deed == "approach":
        return (approach,)
    if deed == "sweep":
        return (attack,)
    if deed == "attack":
        return (attack.but(who=prey),)
    assert attack.attack
    charge = attack.attack.but(riders=(*attack.attack.riders, CHARGING))
    return (approach, attack.but(who=prey.but(within=1, nearest=False), attack=charge))


def _in_its_extra_turn(change: Any) -> Draft:
    def amend(done: Draft, tests: Tests) -> Draft:
        turns = list(nodes(done, fx.ExtraTurn))
        require(len(turns) == 1 and turns[0].then and not tests)
        changed = turns[0].but(then=change(turns[0].then))
        return rewritten(done, lambda node: changed if node == turns[0] else node)

    return (Amend(change=amend),)


def guarded_on_its_way(riders: fx.Riders) -> Draft:
    def change(line: Draft) -> Draft:
        at = last_of(line, fx.Movement)
        return replaced(line, at, line[at].but(riders=line[at].riders + riders))

    return _in_its_extra_turn(change)


def trampling(power: str) -> Draft:
    """It heads for the nearest enemy, and goes through all who then stand next to it."""

    def change(line: Draft) -> Draft:
        at = last_of(line, fx.Movement)
        run = line[at].but(to=Who(role="one", side="enemy", nearest=True))
        attack = fx.FurtherAttack(who=USER, powers=(power,), against="each adjacent")
        return replaced(line, at, run, attack)

    return _in_its_extra_turn(change)


def on_each_hit(then: Draft) -> Draft:
    def change(line: Draft) -> Draft:
        at = last_of(line, fx.FurtherAttack)
        return replaced(line, at, line[at].but(on_hit=line[at].on_hit + settled(then)))

    return _in_its_extra_turn(change)


def shaking_off(conditions: tuple[Any, ...]) -> Draft:
    """Under one of these, it ends that instead of acting."""
    held, free = Has(who=USER, conditions=conditions), fx.Shrug(who=USER, what=conditions)
    return _in_its_extra_turn(
        lambda line: (fx.When(who=USER, only_if=(held,), then=(free,), otherwise=line),)
    )
