"""Saving throws, what follows from them, and death saves (C6, C7)."""

from rules import by_level
from rules.binding import weapon_of
from rules.combat import bonuses, happenings, lasting
from rules.combat.evaluation import ruled
from rules.combat.happenings import Happening, Throw
from rules.combat.situation import Act, Situation
from rules.combat.strikes import harm, healing
from rules.combat.strikes.real_dice import D20, Cup, beat
from rules.model.actions import Told
from rules.model.changes import LastingChanged
from rules.model.effects import Clauses, Impose, Number
from rules.model.events import Noted, Saved
from rules.model.fight import Fight
from rules.model.questions import Choice, RollRequest
from rules.model.status import Lasting
from rules.play import Play

SAVE = 10
FATAL_FAILURES = 3


def save_ends(fight: Fight, name: str) -> list[Lasting]:
    return [effect for effect in fight.lastings_on(name) if effect.until == "save ends"]


def save_against_all(play: Play, name: str, told: Told | None = None) -> None:
    effects = [one for one in save_ends(play.fight, name) if _may_save(play, one)]
    cup = Cup.holding(told)
    ended: list[Lasting] = []
    for index, effect in enumerate(effects):
        if effect in play.fight.lastings_on(name) and not save_against(
            play, effect, cup, len(effects) - index, ended=ended
        ):
            _worsen(play, effect)
    for effect in ended:
        follow_up(play, effect, effect.aftereffect)


def extra_save(
    play: Play,
    name: str,
    bonus: int = 0,
    told: Told | None = None,
    among: list[Lasting] | None = None,
) -> None:
    """One that is granted. Failing it makes nothing worse."""
    effects = {
        lasting.label(effect): effect
        for effect in (save_ends(play.fight, name) if among is None else among)
    }
    if not effects:
        play.record(Noted(key="nothing_to_save", actor=name))
        return
    (picked,) = play.ask(Choice(key="which_save", actor=name, options=tuple(effects)))
    save_against(play, effects[picked], Cup.holding(told), 1, bonus)


def death_save(play: Play, name: str) -> None:
    fight = play.fight
    status = fight.statuses[name]
    request = RollRequest(key="roll_death_save", actor=name, d20s=1)
    act = Act(name, how="death save")
    throw = _throw(play, act, "death saves", request, Cup())
    die, bonus, succeeded = throw.die, throw.bonus, throw.succeeds
    failures = status.failed_death_saves + (not succeeded)
    died = failures >= FATAL_FAILURES
    play.update(name, failed_death_saves=failures)
    play.record(
        Saved(actor=name, die=die, bonus=bonus, succeeded=succeeded, failures=failures, died=died)
    )
    if died:
        harm.take_out(play, name, "dead")
    elif die is not None and die + bonus >= D20 and status.surges > 0:
        healing.spend_surge(play, name)
    elif not succeeded:
        happenings.after(play, Happening("fails_save", act, throw=throw))


def save_against(
    play: Play,
    effect: Lasting,
    cup: Cup,
    remaining: int,
    extra: int = 0,
    ended: list[Lasting] | None = None,
) -> bool:
    """With `ended`, the effect is put there, and its aftereffect waits for the other saves."""
    name = effect.target
    if ended is None and not _may_save(play, effect):
        return False
    labels = [lasting.label(one) for one in save_ends(play.fight, name)][-remaining:]
    request = RollRequest(
        key="roll_save",
        actor=name,
        power=", then ".join(labels) if remaining > 1 else lasting.label(effect),
        d20s=remaining,
    )
    act = _act_of(play.fight, effect)
    throw = _throw(play, act, "saves", request, cup, extra)
    succeeded = throw.succeeds
    play.record(
        Saved(actor=name, lasting=effect, die=throw.die, bonus=throw.bonus, succeeded=succeeded)
    )
    if succeeded:
        lasting.end(play, effect, told=False)
        if ended is None:
            follow_up(play, effect, effect.aftereffect)
        else:
            ended.append(effect)
    happenings.after(play, Happening("saves" if succeeded else "fails_save", act, throw=throw))
    return succeeded


def _act_of(fight: Fight, effect: Lasting) -> Act:
    power = fight.sheets[effect.source].power(effect.power or "") if effect.source else None
    weapon = weapon_of(fight.sheets[effect.source], power) if effect.source and power else None
    return Act(effect.target, effect.source, power, weapon=weapon, effect=effect)


def _may_save(play: Play, effect: Lasting) -> bool:
    """A save that is not made is not failed either."""
    name = effect.target
    is_barred = ruled(
        Situation(play.fight, name, act=_act_of(play.fight, effect)), name, "no saves"
    )
    if is_barred:
        play.record(Noted(key="cannot_save", actor=name, word=lasting.label(effect)))
    return not is_barred


def _throw(
    play: Play, act: Act, stat: Number, request: RollRequest, cup: Cup, extra: int = 0
) -> Throw:
    name = act.doer or ""
    sheet = play.fight.sheets[name]
    at = Situation(play.fight, name, act=act, play=play, rulings={})
    own = by_level.SAVE_BONUS[sheet.rank] if sheet.saves is None else sheet.saves
    bonus = own + bonuses.bonus(at, name, stat) + extra
    bonus += bonuses.bonus(at, act.victim, "saves against") if act.victim else 0
    request = request.but(word=_d20(bonus))
    die, succeeded = beat(play, request, cup, bonus, SAVE)
    if ruled(at, name, "saves twice and takes the lower" if succeeded else "saves twice"):
        die, succeeded = beat(play, request.but(d20s=1), cup, bonus, SAVE)
    lasting.use_up(play, bonuses.modifiers(at, name, stat))
    throw = Throw(die, bonus, SAVE, succeeded if die is None else None)
    happenings.before(play, Happening("saves" if succeeded else "fails_save", act, throw=throw))
    if (decreed := play.decreed("save", name)) is not None:
        throw.decreed = decreed
    return throw


def _worsen(play: Play, effect: Lasting) -> None:
    follow_up(play, effect, effect.each_failed_save)
    if not effect.failed_saves or not play.fight.is_present(effect.target):
        return
    stage, later = effect.failed_saves[0], effect.failed_saves[1:]
    if any(isinstance(clause, Impose) for clause in stage):
        lasting.end(play, effect, told=False)
    else:
        play.record(LastingChanged(lasting=effect.but(failed_saves=later)))
    carried = {
        "failed_saves": later,
        "each_failed_save": effect.each_failed_save,
        "aftereffect": effect.aftereffect,
    }
    heirs = [clause for clause in stage if isinstance(clause, Impose)]
    heirs = [
        clause for clause in heirs if clause.duration
    ] or heirs  # not a fall that comes with it
    follow_up(play, effect, tuple(c.but(**carried) if c in heirs else c for c in stage))


def follow_up(play: Play, effect: Lasting, line: Clauses) -> None:
    if line:
        play.listener.follow_up(play, effect, line)


def _d20(bonus: int) -> str:
    return f"d20{bonus:+}" if bonus else "d20"
