"""Movement that a power gives, or forces (C11)."""

from dataclasses import replace

from rules.battlefield import Shoving, Stride
from rules.capacity import can_act
from rules.combat import bonuses, economy, movement, regions, senses
from rules.combat.cards import aiming, imposing
from rules.combat.cards.casting import Casting
from rules.combat.cards.clauses import Now, befall, picks, run
from rules.combat.evaluation import number
from rules.combat.situation import Act
from rules.house_rules import battlefield
from rules.model.actions import Check
from rules.model.changes import LastingChanged
from rules.model.effects import Force, Halt, Hide, Modifier, Movement, Swap
from rules.model.events import Noted
from rules.model.questions import Choice
from rules.model.status import Lasting
from rules.play import YES_OR_NO, Play
from rules.purposes import clauses_of

STAND_THEIR_GROUND = ("brute", "soldier", "defender")


@befall.register
def _force(clause: Force, now: Now) -> None:
    play, casting, wishes = now.play, now.casting, now.casting.wishes
    if wishes.shove == "none" or now.recipient == casting.user:
        return
    beside = (name for name in wishes.others if name != now.recipient and clause.how != "push")
    anchors = picks(now, clause.next_to, clause) if clause.next_to else beside
    pushers = picks(now, clause.by, clause) if clause.by else (casting.origin or casting.user,)
    shoving = Shoving(
        by=next(filter(play.fight.is_present, pushers), casting.user),
        victim=now.recipient,
        how=clause.how,
        squares=number(now.at, clause.squares),
        wish=wishes.shove,
        band=wishes.shove_band,
        next_to=next((one for one in anchors if play.fight.is_present(one)), None),
        zone=regions.zone_named(play.fight, wishes.shove_zone),
        shape=casting.card.reach.shape,
    )
    act = casting.act(play.fight, now.recipient).but(
        how="teleport" if clause.teleports else clause.how
    )
    movement.force(play, shoving, act)


@befall.register
def _swap(clause: Swap, now: Now) -> None:
    for other in picks(now, clause.other, clause)[:1]:
        movement.swap(now.play, now.recipient, other)


@befall.register
def _movement(clause: Movement, now: Now) -> None:
    play, casting, name, at = now.play, now.casting, now.recipient, now.at
    squares = number(at.but(act=at.act.but(how=clause.how)), clause.squares)
    if clause.how in ("shift", "teleport"):
        act = Act(name, power=casting.power, how=clause.how)
        squares += bonuses.bonus(at.but(act=act), name, clause.how)
    with imposing.for_now(now, name, clause.riders):
        squares = bonuses.over_the_ground(play.fight, name, clause.how, squares)
        if squares > 0:
            _take_the_move(clause, now, squares)


@befall.register
def _halt(clause: Halt, now: Now) -> None:
    now.play.halted.add(now.recipient)


@befall.register
def _hide(clause: Hide, now: Now) -> None:
    play, name, power = now.play, now.recipient, now.casting.power.name
    offer = Choice(key="offer_hiding", actor=name, power=power, options=YES_OR_NO)
    if not (senses.has_somewhere_to_hide(play.fight, name) and play.agrees(offer)):
        return
    if bonus := number(now.at, clause.bonus):
        help_given = (Modifier(amount=bonus, to=("stealth",), once=True),)
        effect = Lasting(id=play.fight.last_id + 1, target=name, riders=help_given, power=power)
        play.record(LastingChanged(lasting=effect.but(until="end of this turn")))
    with play.nested(gratis=name):
        play.attempt(lambda: play.listener.perform(play, Check(actor=name, skill="stealth")))


def _take_the_move(clause: Movement, now: Now, squares: int) -> None:
    play, casting, name = now.play, now.casting, now.recipient
    if clause.through:
        _trample(clause, now, squares)
    elif clause.away_from:
        for threat in picks(now, clause.away_from, clause)[:1]:
            flee(play, threat, name, clause, squares)
    elif clause.to:
        for goal in picks(now, clause.to, clause)[:1]:
            if goal != name and play.fight.is_up(goal) and not play.fight.are_adjacent(name, goal):
                _go_to(play, name, goal, clause, squares)
    else:
        move(play, casting, name, clause, squares)


def _trample(clause: Movement, now: Now, squares: int) -> None:
    """To each of the enemies named in turn, while the move lasts. The first square is its own."""
    play, casting, name = now.play, now.casting, now.recipient
    fight, field = play.fight, battlefield(play.fight)
    play.forbid(movement.cannot_move(fight, name, clause.how) if not casting.happening else None)

    def is_near(foe: str) -> bool:
        return fight.are_adjacent(name, foe) or field.can_close(fight, name, foe, squares - 1, 1)

    way = tuple(one for one in casting.wishes.targets if one != name)
    if not way:
        near = tuple(filter(is_near, aiming.nearest_first(fight, name, fight.enemies(name))))
        most = min(len(near), squares)
        choice = Choice(key="which_target", actor=name, power=casting.power.name, options=near)
        way = play.ask(choice.but(most=max(most, 1), default=max(most, 1)))
    for foe in way:
        if not (fight.is_present(foe) and _free_stride(play, name, clause, squares)):
            continue
        gap = 1 if fight.are_adjacent(name, foe) else field.squares_between(fight, name, foe)
        if squares > 0 and is_near(foe) and gap > 1:
            _go_to(play, name, foe, clause, squares - 1)
        if squares > 0 and can_act(fight, name) and fight.are_adjacent(name, foe):
            squares -= gap
            run(play, casting, clause.through, foe)
        else:
            play.record(
                Noted(key="fell_short", actor=name, targets=(foe,), power=casting.power.name)
            )


def move(play: Play, casting: Casting, name: str, clause: Movement, squares: int) -> None:
    """A move that is the whole point of a power must be made; any other is an offer."""
    fight, card = play.fight, casting.card
    is_the_point = name == casting.user and not card.attack and casting.occasion == "turn"
    attacked = (*casting.hits, *casting.misses)
    if clause.when == "either" and attacked and clause.provokes and clause.how in ("walk", "fly"):
        is_the_point = False  # the rest of the move may draw attacks
    if refusal := economy.cannot_act(fight, name) or movement.cannot_move(fight, name, clause.how):
        play.forbid(refusal if is_the_point and card.effect == (clause,) else None)
        if not play.overruled:
            return
    walker = movement.Walker(play, name, clause.how, clause.provokes, is_move_action=False)
    walker.spared = attacked if clause.spares_target else ()
    stride = Stride(name, clause.how, squares, walker)
    if _is_steered(casting, name):
        headed: Stride | None = movement.headed(fight, stride, casting.wishes)
    elif name == casting.user:
        headed = _for_the_user(play, casting, clause, stride, is_the_point=is_the_point)
    else:
        headed = _for_another(play, casting, clause, stride)
    if headed and is_the_point:
        movement.go(play, headed)
    elif headed:
        play.attempt(lambda: movement.go(play, headed))


def _go_to(play: Play, name: str, goal: str, clause: Movement, squares: int) -> None:
    if stride := _free_stride(play, name, clause, squares):
        play.attempt(lambda: movement.go(play, replace(stride, to=(goal,))))


def flee(play: Play, threat: str, name: str, clause: Movement, squares: int) -> None:
    """A move that a creature is made to take, away from another."""
    if play.fight.is_present(threat) and (stride := _free_stride(play, name, clause, squares)):
        play.attempt(lambda: movement.go(play, replace(stride, away_from=(threat,))))


def _free_stride(play: Play, name: str, clause: Movement, squares: int) -> Stride | None:
    if economy.cannot_act(play.fight, name) or movement.cannot_move(play.fight, name, clause.how):
        return None
    walker = movement.Walker(play, name, clause.how, clause.provokes, is_move_action=False)
    return Stride(name, clause.how, squares, walker)


def _is_steered(casting: Casting, name: str) -> bool:
    """A heading is for the user, unless the power moves only someone else."""
    wishes, card = casting.wishes, casting.card
    moves_user = any(isinstance(c, Movement) and c.who.role == "user" for c in clauses_of(card))
    is_meant = name == casting.user or not (moves_user or card.is_area)
    return is_meant and bool(wishes.to or wishes.away_from or wishes.band is not None)


def _for_the_user(
    play: Play, casting: Casting, clause: Movement, stride: Stride, *, is_the_point: bool
) -> Stride | None:
    """In to a melee attack, clear for a ranged one, or away afterwards if that is wanted."""
    fight, name, reach = play.fight, stride.name, casting.card.reach
    is_first = (clause.when != "after" or clause in casting.card.before) and not (
        casting.hits or casting.misses
    )
    named = casting.wishes.targets or casting.targets
    aims = tuple(one for one in named if one != name and fight.is_present(one))
    if aims and (reach.shape == "personal" or (is_first and reach.shape == "melee")):
        return replace(stride, to=aims[:1], reach=max(reach.squares, 1))
    near = tuple(fight.adjacent_enemies(name))
    cause = casting.happening.act if casting.happening else None
    if cause and cause.doer and name in cause.was_beside and cause.doer not in near:
        return replace(stride, to=(cause.doer,))  # it answers a neighbour's leaving, so it follows
    if is_the_point:
        return replace(stride, away_from=near)
    clears_a_shot = is_first and reach.shape in ("ranged", "area burst", "wall")
    return (
        stride if near and (clears_a_shot or _steps_away(play, casting, stride, clause)) else None
    )


def _for_another(play: Play, casting: Casting, clause: Movement, stride: Stride) -> Stride | None:
    """Up to the power's target, or else out of melee. One who is by the target stays there."""
    fight, name = play.fight, stride.name
    foe = next((one for one in casting.targets if one in fight.enemies(name)), None)
    if foe and fight.are_adjacent(name, foe) and name not in casting.wishes.others:
        return None
    if foe and casting.card.reach.shape == "melee" and not fight.are_adjacent(name, foe):
        offer = Choice(
            key="take_free_approach", actor=name, targets=(foe,), power=casting.power.name,
            word=clause.how, options=YES_OR_NO,
        )  # fmt: skip
        if battlefield(fight).can_close(fight, name, foe, stride.squares, 1):
            return replace(stride, to=(foe,)) if play.agrees(offer) else None
    if fight.adjacent_enemies(name):
        return stride if _steps_away(play, casting, stride, clause) else None
    if not (casting.card.attack or casting.card.is_area or clause.who.role == "each"):
        play.record(Noted(key="free_move_unused", actor=name, power=casting.power.name))
    return None


def _steps_away(play: Play, casting: Casting, stride: Stride, clause: Movement) -> bool:
    name = stride.name
    if play.fight.statuses[name].automatic:
        spared = (*casting.hits, *casting.misses) if clause.spares_target else ()
        is_unwatched = set(play.fight.adjacent_enemies(name)) <= set(spared)
        is_safe = clause.how in ("shift", "teleport") or not clause.provokes or is_unwatched
        return is_safe and play.fight.sheets[name].role not in STAND_THEIR_GROUND
    offer = Choice(
        key="take_free_move", actor=name, power=casting.power.name, word=clause.how,
        options=YES_OR_NO,
    )  # fmt: skip
    return (casting.occasion == "trigger" and not casting.is_unbidden) or play.agrees(offer)
