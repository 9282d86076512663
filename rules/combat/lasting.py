"""Effects that stay on a creature: putting them on, and taking them off (C8, C9)."""

from collections.abc import Iterable

from rules.arithmetic import usual
from rules.binding import weapon_of
from rules.capacity import can_act, can_react, fly_speed
from rules.combat import facts, happenings, immunity
from rules.combat.bearing import Borne
from rules.combat.facts import conditions_in
from rules.combat.happenings import Happening
from rules.combat.situation import Act
from rules.house_rules import battlefield
from rules.kit import card_of
from rules.model.base import Names
from rules.model.changes import LastingChanged
from rules.model.effects import Afflicted, Modifier, Ongoing, Rider, Token
from rules.model.events import Affected, Noted
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import Condition
from rules.play import Play
from rules.purposes import is_boon

BOND = "summoned"  # the token of the effect that keeps a summoned creature on the field
ONE_AT_A_TIME = {"stance", "rage"}  # keywords
SUPPRESSED = Token(name="suppressed")
ENDED_BY_PASSING_OUT = {"stance", "aura", "rage"}
LONGEST_GRAB = 3  # squares


def impose(play: Play, lasting: Lasting) -> None:
    """Put an effect on its target. Its `id` and `since` are filled in here."""
    fight, target = play.fight, lasting.target
    if not fight.is_present(target):
        return
    riders = tuple(rider for rider in lasting.riders if _takes_hold(play, lasting, rider))
    if not riders:
        return
    riders = tuple(
        _counted_on(play, lasting, one) if isinstance(one, Token) else one for one in riders
    )
    lasting = lasting.but(riders=riders, id=fight.last_id + 1, since=fight.clock.tick)
    renewed = [old for old in fight.lastings_on(target) if _is_renewed_by(old, lasting)]
    for old in renewed:
        play.record(LastingChanged(lasting=old, ended=True))
    _end_own(play, target, _own_keywords(fight, lasting) & ONE_AT_A_TIME, but=lasting.power)
    for form in _forms(fight, target) if _is_a_form(fight, lasting) else ():
        if form.power != lasting.power and not form.dormant:
            play.record(LastingChanged(lasting=form.but(riders=(SUPPRESSED,), dormant=form.riders)))
            play.record(Affected(lasting=form, ended=True))
    imposed = conditions_in(riders)
    if "marked" in imposed:
        relieve(play, target, "marked")
    if "quarry" in imposed:
        _drop_other_quarry(play, lasting)
    play.record(LastingChanged(lasting=lasting))
    if riders[0] != Token(name=BOND):
        play.record(Affected(lasting=lasting))
    if imposed & {"unconscious", "asleep"}:
        afflict(play, target, "prone")
    if imposed & {"unconscious", "asleep", "petrified"}:
        pass_out(play, target)
    is_harm = not (all(map(is_boon, riders)) or lasting.source == target)
    if not lasting.while_in and (is_harm or "invisible" in imposed):
        _announce(play, lasting)


def _act_of(fight: Fight, effect: Lasting) -> Act:
    power = fight.sheets[effect.source].power(effect.power or "") if effect.source else None
    card = card_of(fight, power) if power else None
    shape, is_attack = (card.reach.shape, card.attack is not None) if card else (None, False)
    weapon = weapon_of(fight.sheets[effect.source], power) if effect.source and power else None
    act = Act(effect.source, effect.target, power, shape, is_attack=is_attack, weapon=weapon)
    return act.but(effect=effect)


def _announce(play: Play, effect: Lasting) -> None:
    happening = Happening("afflicts", _act_of(play.fight, effect), since=effect.id - 1)
    happenings.before(play, happening)
    if effect in play.fight.lastings_on(effect.target):
        happenings.after(play, happening)


def _counted_on(play: Play, lasting: Lasting, token: Token) -> Token:
    """A token takes the place of others of its group, and adds to those of its name."""
    count = token.count
    for old, rider in list(play.fight.riders_on(lasting.target)):
        if not isinstance(rider, Token):
            continue
        if rider.name == token.name and old.source == lasting.source and token.most > 1:
            count += rider.count
            end(play, old, told=False)
        elif token.group and rider.group == token.group:
            end(play, old, told=rider.name != token.name)
    return token.but(count=min(count, max(token.most, token.count)))


def called(fight: Fight, name: str, words: Names) -> list[Lasting]:
    """The effects on a creature that a card would call by any of these words."""
    wanted = {word.casefold() for word in words}
    return [
        one
        for one in fight.lastings_on(name)
        if not one.while_in and facts.names_of(fight, one) & wanted
    ]


def label(effect: Lasting) -> str:
    burns = [rider for rider in effect.riders if isinstance(rider, Ongoing)]
    ongoing = [" ".join(["ongoing", str(rider.amount), *rider.types]) for rider in burns]
    return (
        " and ".join([*sorted(conditions_in(effect.riders)), *ongoing]) or effect.power or "effect"
    )


def use_up(play: Play, used: Iterable[Borne]) -> None:
    """A bonus to "its next attack roll" is gone once that has been made."""
    for rider, _, effect, _ in used:
        if effect and rider.once:
            for current in [
                one for one in play.fight.lastings_on(effect.target) if one.id == effect.id
            ]:
                strip(play, current, [rider], told=False)


def pass_out(play: Play, name: str) -> None:
    """Its auras, marks and stance end, and do not come back when it does."""
    play.update(name, auras_off=tuple(aura.name for aura in play.fight.sheets[name].auras))
    _end_own(play, name, ENDED_BY_PASSING_OUT)
    for other in list(play.fight.lastings):
        relieve(play, other, "marked", source=name)


def afflict(play: Play, target: str, condition: Condition, source: str | None = None) -> None:
    """A condition that lasts until something is done about it."""
    riders = (Afflicted(condition=condition),)
    impose(play, Lasting(id=0, target=target, riders=riders, source=source))


def end(play: Play, lasting: Lasting, *, told: bool = True) -> None:
    if any(one.id == lasting.id for one in play.fight.lastings_on(lasting.target)):
        play.record(LastingChanged(lasting=lasting, ended=True))
        if told and play.fight.is_present(lasting.target) and lasting.riders[0] != Token(name=BOND):
            play.record(Affected(lasting=lasting, ended=True))
        _resume_form(play, lasting.target)
        gave_wings = any(isinstance(one, Modifier) and "fly" in one.to for one in lasting.riders)
        is_aloft = (
            play.fight.is_present(lasting.target) and play.fight.footings[lasting.target].altitude
        )
        if gave_wings and is_aloft and not fly_speed(play.fight, lasting.target):
            battlefield(play.fight).set_altitude(play, lasting.target, 0)


def strip(play: Play, lasting: Lasting, riders: Iterable[Rider], *, told: bool = True) -> None:
    """End some of an effect's riders, and leave the others."""
    gone = tuple(riders)
    kept = tuple(rider for rider in lasting.riders if rider not in gone)
    if not kept:
        end(play, lasting, told=told)
    elif gone:
        play.record(LastingChanged(lasting=lasting.but(riders=kept)))
        if told:
            play.record(Affected(lasting=lasting.but(riders=gone), ended=True))


def relieve(
    play: Play, name: str, condition: Condition, *, source: str | None = None, told: bool = True
) -> None:
    for lasting in play.fight.imposing(name, condition):
        if source not in (None, lasting.source):
            continue
        if condition in ("grabbed", "marked") and lasting.until is None:
            end(play, lasting, told=told)  # what came with it has no other way to end
        else:
            riders = [rider for rider in lasting.riders if condition in conditions_in([rider])]
            if condition == "marked":  # and whatever punishes ignoring it
                riders += (one for one in lasting.riders if one.rider == "watch")
            strip(play, lasting, riders, told=told)


def let_go(play: Play) -> None:
    """Marks end with their maker, and grabs when the grabber cannot hold on."""
    fight = play.fight
    for lasting in fight.all_lastings():
        if not fight.is_present(lasting.target):
            end(play, lasting)
            continue
        source, imposed = lasting.source, conditions_in(lasting.riders)
        if source and "marked" in imposed and not fight.is_up(source):
            relieve(play, lasting.target, "marked", source=source)
        if source and "grabbed" in imposed and not _holds_on(fight, source, lasting):
            relieve(play, lasting.target, "grabbed", source=source)


def _takes_hold(play: Play, lasting: Lasting, rider: Rider) -> bool:
    """What the DM imposes holds, whatever the immunities."""
    fight, target = play.fight, lasting.target
    if lasting.ruling:
        return not ("prone" in conditions_in([rider]) and "prone" in fight.conditions(target))
    spared = immunity.spared_by(fight, target, lasting.source, lasting.power)
    note = Noted(key="immune_to", actor=target, word=spared) if spared else None
    if isinstance(rider, Ongoing):
        is_immune = lasting.power and immunity.is_immune(fight, target, "ongoing damage")
        note = Noted(key="immune_to", actor=target, word="ongoing damage") if is_immune else None
    for condition in conditions_in([rider]):
        if lasting.power and immunity.is_immune(fight, target, condition, _act_of(fight, lasting)):
            note = Noted(key="immune", actor=target, word=condition)
    if note and not lasting.while_in:
        play.record(note)
    if note or (isinstance(rider, Ongoing) and usual(rider.amount).most <= 0):
        return False
    return not ("prone" in conditions_in([rider]) and "prone" in fight.conditions(target))


def _is_a_form(fight: Fight, lasting: Lasting) -> bool:
    """A form's own attacks share its keyword, and are no new form. Nor is being knocked prone."""
    power = fight.sheets[lasting.source].power(lasting.power or "") if lasting.source else None
    if not power or "polymorph" not in power.keywords or power.parent or lasting.while_in:
        return False
    return bool(lasting.until) or not conditions_in(lasting.riders)


def _forms(fight: Fight, name: str) -> list[Lasting]:
    return [one for one in fight.lastings_on(name) if _is_a_form(fight, one)]


def _resume_form(play: Play, name: str) -> None:
    """Once no polymorph applies, the newest of those that have not run out does."""
    forms = _forms(play.fight, name) if play.fight.is_present(name) else []
    if forms and all(one.dormant for one in forms):
        newest = max(forms, key=lambda one: one.id).power
        for form in (one for one in forms if one.power == newest):
            resumed = form.but(riders=form.dormant, dormant=())
            play.record(LastingChanged(lasting=resumed))
            play.record(Affected(lasting=resumed))


def _own_keywords(fight: Fight, lasting: Lasting) -> set[str]:
    """Those of the power that gave it, if its bearer put it on itself."""
    power = fight.sheets[lasting.target].power(lasting.power or "")
    is_own = lasting.source == lasting.target and not (power and power.parent)
    return set(immunity.keywords_of(fight, lasting.source, lasting.power) if is_own else ())


def _end_own(play: Play, name: str, keywords: set[str], but: str | None = None) -> None:
    for effect in play.fight.lastings_on(name) if keywords else ():
        if effect.power != but and _own_keywords(play.fight, effect) & keywords:
            end(play, effect)


def _is_renewed_by(old: Lasting, new: Lasting) -> bool:
    """Identical effects that a save ends are one effect, whoever imposed them."""
    if (old.riders, old.until, old.against, old.chosen) != (
        new.riders,
        new.until,
        new.against,
        new.chosen,
    ):
        return False
    if old.while_in != new.while_in or (new.power is None and isinstance(new.riders[0], Modifier)):
        return False
    return old.until == "save ends" or (old.source, old.whose) == (new.source, new.whose)


def _drop_other_quarry(play: Play, lasting: Lasting) -> None:
    for name in list(play.fight.lastings):
        if name != lasting.target:
            relieve(play, name, "quarry", source=lasting.source)


def _holds_on(fight: Fight, grabber: str, grab: Lasting) -> bool:
    if not (can_react if grab.power == "Grab" else can_act)(fight, grabber):
        return False
    power = fight.sheets[grabber].power(grab.power or "")
    at_arms_length = power is None or (power.range or "melee 1") == "melee 1"
    reach = 1 if at_arms_length else LONGEST_GRAB
    return battlefield(fight).is_within(fight, grabber, grab.target, reach)
