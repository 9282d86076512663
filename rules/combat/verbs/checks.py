"""Skill checks, first aid, escaping a grab, and stunts that no rule covers (C6, C10)."""

import re

from rules import by_level
from rules.combat import bonuses, economy, lasting
from rules.combat.provisos import Situation
from rules.combat.rounds import saves
from rules.combat.strikes import harm, healing
from rules.combat.strikes.real_dice import Cup, beat
from rules.combat.verbs import footwork, movement
from rules.house_rules import battlefield
from rules.model.actions import Check, Improvise, Told
from rules.model.base import Names
from rules.model.effects import Afflicted
from rules.model.events import Checked, Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal, RollRequest
from rules.model.status import Lasting
from rules.model.terms import ActionType, Skill
from rules.play import Play

COSTS: dict[Skill, ActionType] = {
    "heal": "standard", "intimidate": "standard", "bluff": "standard", "diplomacy": "standard",
    "thievery": "standard", "perception": "minor", "insight": "minor",
}  # fmt: skip
SECOND_WIND_DC, FIRST_AID_DC = 10, 15
DEAFENED = -10
UNLISTED_LEEWAY = 15  # training, ability and items that a sheet may leave out
STUNT_SKILLS: dict[Skill, str] = {
    "acrobatics": "swing|flip|vault|tumbl|slide|balanc|roll|dive",
    "arcana": "magic|rune|spell|arcane|portal",
    "bluff": "trick|pretend|feint|distract|taunt|fake",
    "intimidate": "scare|threat|roar|intimid",
    "thievery": "cut|steal|snatch|unbuckle|lock|trap|rope",
}


def check(play: Play, name: str, action: Check) -> None:
    fight, skill = play.fight, action.skill
    patient = _patient(fight, name, action) if skill == "heal" else None
    if patient:
        _first_aid(play, name, patient, action.told)
        return
    economy.spend(play, name, COSTS.get(skill, "free") if fight.actor == name else "free")
    dc = action.dc
    if skill == "stealth" and dc is None:
        watchers = fight.enemies(name)
        dc = max((10 + skill_bonus(fight, one, "perception") for one in watchers), default=None)
    succeeded = roll_check(play, name, skill, dc, action.targets, action.told)
    if skill == "stealth" and succeeded and dc is not None:
        hidden = Lasting(id=0, target=name, riders=(Afflicted(condition="hidden"),), source=name)
        lasting.impose(play, hidden.but(until="end of next turn", whose=name))


def roll_check(
    play: Play,
    name: str,
    skill: Skill,
    dc: int | None,
    targets: Names = (),
    told: Told | None = None,
) -> bool:
    bonus = skill_bonus(play.fight, name, skill)
    request = RollRequest(
        key="roll_check", actor=name, power=skill.title(), word=f"d20{bonus:+}", d20s=1
    )
    leeway = 0 if skill in play.fight.sheets[name].skills else UNLISTED_LEEWAY
    die, succeeded = beat(play, request, Cup.holding(told), bonus, dc, leeway)
    play.record(
        Checked(
            actor=name,
            skill=skill,
            targets=targets,
            die=die,
            bonus=bonus,
            dc=dc,
            succeeded=None if dc is None else succeeded,
        )
    )
    if dc is None and die is not None:
        _measure(play, name, die + bonus)
    return succeeded


def _measure(play: Play, name: str, total: int) -> None:
    """With no DC given, the DM is told the hardest one of that level that the check makes."""
    level = play.fight.sheets[name].level
    made = [one for one in by_level.DCS if total >= by_level.difficulty_class(level, one)]
    note = Noted(key="check_makes", word=made[-1]) if made else Noted(key="check_falls_short")
    dc = by_level.difficulty_class(level, made[-1] if made else "easy")
    play.record(note.but(actor=name, number=dc, limit=level))


def skill_bonus(fight: Fight, name: str, skill: Skill) -> int:
    """A skill that the sheet does not list is half its level."""
    sheet = fight.sheets[name]
    deafened = skill == "perception" and "deafened" in fight.conditions(name)
    terms = bonuses.modifier_terms(Situation(fight, name), "checks")
    return sheet.skills.get(skill, sheet.level // 2) + bonuses.total(terms) + DEAFENED * deafened


def escape_grab(play: Play, grab: Lasting, told: Told | None) -> None:
    """By the likelier of Athletics against Fortitude and Acrobatics against Reflex."""
    fight, name = play.fight, grab.target
    economy.spend(play, name, "move")
    stated = next(
        (r.escape_dc for r in grab.riders if isinstance(r, Afflicted) and r.escape_dc), None
    )
    if grab.source and not stated:
        fortitude = bonuses.current_defense(fight, grab.source, "fortitude")
        reflex = bonuses.current_defense(fight, grab.source, "reflex")
    else:
        fortitude = reflex = stated or by_level.difficulty_class(
            fight.sheets[name].level, "moderate"
        )
    dcs: dict[Skill, int] = {"athletics": fortitude, "acrobatics": reflex}
    skill = min(dcs, key=lambda one: dcs[one] - skill_bonus(fight, name, one))
    if roll_check(play, name, skill, dcs[skill], (grab.source,) if grab.source else (), told):
        lasting.relieve(play, name, "grabbed", source=grab.source)


def improvise(play: Play, name: str, action: Improvise) -> None:
    """Suggest a check, a difficulty and damage for the level, and let the DM rule."""
    fight = play.fight
    play.forbid(economy.cannot_spend(fight, name, "standard") if play.gratis != name else None)
    level = fight.sheets[name].level
    skills = (
        one for one, words in STUNT_SKILLS.items() if re.search(words, action.text.casefold())
    )
    skill: Skill = next(skills, "athletics")
    dc, damage = by_level.difficulty_class(level, "moderate"), by_level.damage(level)
    foes = tuple(one for one in action.targets if fight.are_enemies(name, one))
    options = ("roll_it", "it_works", "by_hand")
    stunt = Choice(key="stunt", options=options) if foes else Choice(key="feat", options=options)
    (ruling,) = play.ask(
        stunt.but(
            kind="ruling",
            others=(name,),
            targets=foes,
            power=skill.title(),
            number=dc,
            word=str(damage),
        )
    )
    economy.spend(play, name, "standard")
    if ruling == "by_hand":
        play.record(Noted(key="stunt_by_hand", actor=name, word=action.text))
    elif ruling == "it_works" or roll_check(play, name, skill, dc, foes):
        play.record(Noted(key="stunt_works", actor=name, word=action.text))
        amount = play.roll_sum(damage, "damage", name) if foes else 0
        for foe in foes:
            harm.hurt(play, foe, amount, (), "dm", str(damage))


def _patient(fight: Fight, name: str, action: Check) -> str | None:
    named = [one for one in action.targets if fight.is_present(one)]
    return next(iter(named or [one for one in fight.allies(name) if fight.is_dying(one)]), None)


def _first_aid(play: Play, name: str, patient: str, told: Told | None) -> None:
    """A second wind if the patient has one; else a save, or a stop to the dying."""
    fight = play.fight
    if patient != name and not fight.clock.over and not fight.are_adjacent(name, patient):
        speed = fight.sheets[name].speed
        is_near = battlefield(fight).can_close(fight, name, patient, speed, 1)
        if is_near and economy.can_spare(play, name, "move", "standard"):
            movement.close_in(play, name, patient, 1, then="standard")
        else:
            play.forbid(Refusal(key="not_adjacent", rule="C6", actor=name, targets=(patient,)))
    economy.spend(play, name, "standard")
    status, dying = fight.statuses[patient], fight.is_dying(patient)
    afflicted = bool(saves.save_ends(fight, patient)) and not dying
    has_wind = footwork.SECOND_WIND not in status.spent and status.surges > 0 and not afflicted
    dc = SECOND_WIND_DC if has_wind else FIRST_AID_DC
    if not roll_check(play, name, "heal", dc, (patient,), told):
        return
    if has_wind:
        economy.tally(play, patient, footwork.SECOND_WIND)
        healing.spend_surge(play, patient, name, "First Aid")
    elif dying:
        play.update(patient, stable=True)
        play.record(Noted(key="stabilized", actor=patient))
    else:
        saves.extra_save(play, patient)
