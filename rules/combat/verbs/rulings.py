"""The DM's word on hit points, effects and numbers. It costs no action and rolls no attack."""

from dataclasses import replace

from rules.battlefield import Shoving
from rules.combat import economy, facts, lasting, movement, regions
from rules.combat.cards import powers
from rules.combat.rounds import absences, turns
from rules.combat.strikes import falling, harm, healing
from rules.combat.verbs.limits import limited
from rules.kit import kit_for
from rules.model import actions
from rules.model.base import Names
from rules.model.changes import SheetChanged
from rules.model.effects import (
    Afflicted,
    Modifier,
    Ongoing,
    Regeneration,
    Reminder,
    Resistance,
    Rider,
    Riders,
    Rule,
)
from rules.model.events import Noted, Term
from rules.model.expressions import Deed, DiceSum
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.status import Lasting
from rules.model.terms import DEFENSES, Condition, Until
from rules.notation import in_a_question, read_dice
from rules.play import Play, RefusedError

LARGEST_NUMBER = 100_000
UNTIL_UNDONE: tuple[Condition, ...] = ("prone", "grabbed")
RIDER_KINDS: dict[str, tuple[type, ...]] = {
    "ongoing": (Ongoing,),
    "modifier": (Modifier, Resistance, Regeneration),
    "reminder": (Reminder,),
    "ruling": (),
    "resist": (),
    "vulnerable": (),
    "regeneration": (Regeneration,),
}
BY_WEAPON = Deed(what="keyword", words=("weapon",))


def change_hit_points(play: Play, action: actions.HitPoints) -> None:
    dice = dice_of(action.dice, action.amount)
    amount = sane(max(0, play.roll_sum(dice, "dm")))
    for target in subjects(play.fight, action, even_the_gone=action.do == "heal" and amount > 0):
        if action.do == "damage":
            harm.hurt(play, target, amount, action.types, "dm", action.dice or "")
        elif action.do == "temp_hp":
            healing.grant_temp_hp(play, target, amount)
        else:
            returned = _bring_back(play, target)
            healing.heal(play, target, [Term(why=action.dice or "DM", amount=amount)])
            if returned or _side_has_lost(play.fight, target):
                turns.fight_on(play, target)


def afflict(play: Play, action: actions.Afflict) -> None:
    fight, condition = play.fight, action.condition
    if condition == "asleep" and action.until:  # only magic sleep has a duration
        condition = "unconscious"
    for target in subjects(fight, action):
        if condition == "dying":
            set_hp(play, target, 0)
            continue
        source = action.by
        if source is None and condition in ("marked", "grabbed", "quarry", "cursed"):
            source = (
                action.actor if action.actor and fight.are_enemies(action.actor, target) else None
            )
        until: Until | None = None if condition in UNTIL_UNDONE else "end of encounter"
        _impose(play, action, target, (Afflicted(condition=condition),), until, source)


def modify(play: Play, action: actions.Modify) -> None:
    amount, to = action.amount, action.to
    riders: Riders
    if to == "resist" or to == "vulnerable":
        one = Resistance(amount=abs(amount), vulnerable=to == "vulnerable")
        riders = tuple(one.but(type=kind) for kind in action.types) or (one,)
    elif to == "regeneration":
        riders = (Regeneration(amount=abs(amount)),)
    else:
        of_a_type = (Deed(what="type", words=action.types),) if action.types else ()
        riders = (Modifier(amount=amount, to=(to,), only_if=of_a_type),)
    if action.weapons:
        riders = tuple(one.but(only_if=(*one.only_if, BY_WEAPON)) for one in riders)
    sane(abs(amount))
    for target in subjects(play.fight, action):
        _impose(play, action, target, riders, "end of encounter")


def burn(play: Play, action: actions.Burn) -> None:
    for target in subjects(play.fight, action):
        _impose(
            play,
            action,
            target,
            (Ongoing(amount=sane(action.amount), types=action.types),),
            "save ends",
        )


def remind(play: Play, action: actions.Remind) -> None:
    for target in subjects(play.fight, action):
        _impose(play, action, target, (Reminder(text=action.text),), "end of encounter")


def relieve(play: Play, action: actions.Relieve) -> None:
    fight, wanted = play.fight, action.condition
    ended = False
    for target in subjects(fight, action):
        if wanted == "dying" and fight.is_dying(target):
            play.update(target, stable=True)
            play.record(Noted(key="stabilized", actor=target))
            ended = True
        effects = _effects_meant(play, target, action)
        for effect in effects:
            lasting.strip(play, effect, _riders_meant(effect, wanted))
        ended = bool(effects) or _lose_its_own(play, target, action) or ended
    if not ended:
        targets = subjects(fight, action)
        word = wanted or action.power or "any"
        raise RefusedError(Refusal(key="no_such_effect", targets=targets, word=word, final=True))


def _effects_meant(play: Play, target: str, action: actions.Relieve) -> list[Lasting]:
    """ "It loses the bonus" is one effect, so where several would fit, the DM says which."""
    wanted, power = action.condition, (action.power or "").casefold()
    effects = [
        effect
        for effect in play.fight.lastings_on(target)
        if power in ("", (effect.power or "").casefold())
        if _riders_meant(effect, wanted)
    ]
    if wanted not in RIDER_KINDS or power or len(effects) < 2:
        return effects
    options = {one.ruling or in_a_question(one.riders): one for one in reversed(effects)}
    which = Choice(key="which_ends", kind="ruling", targets=(target,), options=tuple(options))
    return [options[one] for one in play.ask(which.but(most=len(options)))]


def _lose_its_own(play: Play, target: str, action: actions.Relieve) -> bool:
    """What it has by its sheet, it loses for this fight."""
    sheet, wanted = play.fight.sheets[target], action.condition
    standing = (one.rider for found in kit_for(sheet).standing.values() for one in found)
    own = {"resist": sheet.resist, "regeneration": sheet.regeneration}.get(wanted or "")
    loss: Rider
    if wanted == "vulnerable" and sheet.vulnerable:
        play.record(SheetChanged(sheet=sheet.but(vulnerable={})))
    elif wanted in ("resist", "regeneration") and (
        own or any(_is_meant(one, wanted) for one in standing)
    ):
        is_resistance = wanted == "resist"
        loss = Resistance(amount=0, lost=True) if is_resistance else Rule(rule="no regeneration")
        effect = Lasting(id=0, target=target, riders=(loss,), until="end of encounter")
        lasting.impose(play, effect.but(power="no resistance" if is_resistance else f"no {wanted}"))
        return True
    else:
        return False
    play.record(Noted(key="no_longer_vulnerable", actor=target))
    return True


def displace(play: Play, action: actions.Displace) -> None:
    fight, squares = play.fight, sane(action.squares)
    for target in subjects(fight, action):
        if action.do == "fall":
            falling.fall(play, target, squares)
            continue
        by = action.by or action.actor
        if by is None or by == target or not fight.is_present(by):
            by = next(iter(fight.adjacent_enemies(target) or fight.enemies(target)), None)
        if by:
            beside = next(
                (one for one in action.others if one != target and fight.is_present(one)), None
            )
            shoving = Shoving(by, target, action.do, squares, band=action.band, next_to=beside)
            movement.force(play, replace(shoving, zone=regions.zone_named(fight, action.zone)))


def set_number(play: Play, action: actions.SetNumber) -> None:
    fight, stat, amount = play.fight, action.stat, action.amount
    sane(abs(amount) if stat == "hp" else amount - (stat == "max_hp"))
    for target in subjects(fight, action, even_the_gone=stat == "hp"):
        sheet = fight.sheets[target]
        label = (
            "AC" if stat == "ac" else stat.title() if stat in DEFENSES else stat.replace("_", " ")
        )
        shown = min(amount, sheet.max_hp) if stat == "hp" else amount
        note = Noted(key="hit_points_set") if stat == "hp" else Noted(key="number_set", word=label)
        note = Noted(key="hit_points_capped") if shown < amount else note
        play.record(note.but(actor=target, number=shown))
        if stat == "hp":
            set_hp(play, target, shown)
        elif stat in ("temp_hp", "surges", "action_points"):
            play.update(target, **{stat: amount})
        elif stat in DEFENSES:
            play.record(
                SheetChanged(sheet=sheet.but(defenses=sheet.defenses.but(**{stat: amount})))
            )
        else:
            play.record(SheetChanged(sheet=sheet.but(**{stat: amount})))
            hp, most = fight.statuses[target].hp, fight.sheets[target].max_hp
            set_hp(play, target, most if hp == sheet.max_hp else min(hp, most))


def keep_books(play: Play, action: actions.Bookkeep) -> None:
    for target in subjects(play.fight, action):
        is_wind = action.power.casefold() == facts.SECOND_WIND.casefold()
        power = (
            facts.SECOND_WIND
            if is_wind
            else powers.find_power(play.fight, target, action.power).name
        )
        if action.do == "expend":
            economy.tally(play, target, power)
            play.record(Noted(key="expended", actor=target, power=power))
        elif power in play.fight.statuses[target].spent:
            economy.tally(play, target, power, -1)
            play.record(Noted(key="regained", actor=target, power=power))
        else:
            raise RefusedError(Refusal(key="not_spent", actor=target, power=power, final=True))


def subjects(fight: Fight, action: actions.Aimed, *, even_the_gone: bool = False) -> Names:
    """Whom the DM means: those named who are still here, or else whoever is acting."""
    named = action.targets or ((action.actor,) if action.actor else ())
    here = tuple(name for name in dict.fromkeys(named) if even_the_gone or fight.is_present(name))
    if not named:
        raise RefusedError(Refusal(key="nobody_named", final=True))
    if not here:
        raise RefusedError(
            Refusal(key="gone", actor=named[0], word=fight.statuses[named[0]].fate, final=True)
        )
    return here


def _bring_back(play: Play, name: str) -> bool:
    """The DM can heal the dead: it is usually a correction. False: it had not gone."""
    if play.fight.statuses[name].fate in ("fighting", "yet to arrive"):
        return False
    play.update(name, failed_death_saves=0)
    absences.come_in(play, name)
    return True


def _side_has_lost(fight: Fight, name: str) -> bool:
    """Getting one of a beaten side back up is the DM's way of going on with the fight."""
    return fight.is_up(name) and fight.clock.winner not in (None, fight.sheets[name].side)


def set_hp(play: Play, name: str, hp: int) -> None:
    fight = play.fight
    sheet = fight.sheets[name]
    if hp > 0:
        returned = _bring_back(play, name)
        play.update(name, hp=hp, stable=False)
        if returned or _side_has_lost(fight, name):
            turns.fight_on(play, name)
    elif fight.is_present(name):
        harm.fell(play, name, dies=hp <= -sheet.bloodied_value)
        if fight.is_present(name):
            play.update(name, hp=hp)


def _impose(
    play: Play,
    action: actions.Timed,
    target: str,
    riders: Riders,
    by_default: Until | None,
    source: str | None = None,
) -> None:
    effect = timed(action, target, riders, by_default).but(source=source)
    lasting.impose(play, limited(play, effect, action.limit) if action.limit else effect)


def timed(action: actions.Timed, target: str, riders: Riders, by_default: Until | None) -> Lasting:
    until = action.until or by_default
    whose = (action.whose or target) if until and "next turn" in until else None
    return Lasting(id=0, target=target, riders=riders, until=until, whose=whose)


def _riders_meant(effect: Lasting, wanted: str | None) -> Riders:
    """A ruling in a card's words is taken back whole, by whatever the DM calls it."""
    if effect.ruling and wanted in ("ruling", "modifier", "reminder"):
        return effect.riders
    return tuple(one for one in effect.riders if _is_meant(one, wanted))


def _is_meant(rider: Rider, wanted: str | None) -> bool:
    if wanted is None or (isinstance(rider, Afflicted) and rider.condition == wanted):
        return True
    if isinstance(rider, Afflicted) and {rider.condition, wanted} == {"asleep", "unconscious"}:
        return True
    if isinstance(rider, Resistance) and wanted != "modifier":
        return not rider.lost and wanted == ("vulnerable" if rider.vulnerable else "resist")
    return isinstance(rider, RIDER_KINDS.get(wanted, ()))


def dice_of(text: str | None, amount: int = 0) -> DiceSum:
    """The dice that were said, or else the flat amount."""
    dice = read_dice(text) if text else DiceSum(bonus=sane(amount))
    if dice is None:
        raise RefusedError(Refusal(key="unreadable_dice", word=text, final=True))
    return dice


def sane(number: int) -> int:
    if not 0 <= number <= LARGEST_NUMBER:
        raise RefusedError(Refusal(key="absurd_number", limit=LARGEST_NUMBER, final=True))
    return number
