"""Skill checks, first aid, and stunts that no rule covers (C6, C10)."""

import re

from rules import by_level
from rules.capacity import AID
from rules.combat import bonuses, economy, happenings, lasting, movement
from rules.combat.facts import SECOND_WIND
from rules.combat.happenings import Happening, Throw
from rules.combat.situation import Act, Situation
from rules.combat.strikes import harm, healing, saves
from rules.combat.strikes.real_dice import Cup, beat
from rules.model.actions import Check, Improvise, Told
from rules.model.base import Names
from rules.model.effects import Modifier
from rules.model.events import Checked, Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal, RollRequest
from rules.model.status import Lasting
from rules.model.terms import ActionType, Skill
from rules.play import Play, RefusedError

COSTS: dict[Skill, ActionType] = {
    "heal": "standard", "intimidate": "standard", "bluff": "standard", "diplomacy": "standard",
    "thievery": "standard", "perception": "minor", "insight": "minor",
}  # fmt: skip
SECOND_WIND_DC, FIRST_AID_DC = 10, 15
AID_DC, MOST_AIDERS = 10, 4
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
    if action.aiding:
        _aid_another(play, name, action)
        return
    patient = _patient(fight, name, action) if skill == "heal" else None
    if patient:
        _first_aid(play, name, patient, action.told)
        return
    pay_for(play, name, skill)
    roll_check(play, name, skill, action.dc, action.targets, action.told)


def pay_for(play: Play, name: str, skill: Skill) -> None:
    economy.spend(play, name, COSTS.get(skill, "free") if play.fight.actor == name else "free")


def roll_check(
    play: Play,
    name: str,
    skill: Skill,
    dc: int | None,
    targets: Names = (),
    told: Told | None = None,
    modifier: int = 0,
) -> bool:
    bonus = bonuses.skill_bonus(play.fight, name, skill) + modifier
    request = RollRequest(
        key="roll_check", actor=name, power=skill.title(), word=f"d20{bonus:+}", d20s=1
    )
    leeway = 0 if skill in play.fight.sheets[name].skills else UNLISTED_LEEWAY
    die, succeeded = beat(play, request, Cup.holding(told), bonus, dc, leeway)
    act = Act(name, next(iter(targets), None), how=skill)
    throw = Throw(die, bonus, dc, succeeded if die is None else None)
    happenings.before(play, Happening("checks", act, throw=throw))
    if (decreed := play.decreed("check", name)) is not None:
        throw.decreed = decreed
    die, bonus, succeeded = throw.die, throw.bonus, throw.succeeds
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
    lasting.use_up(play, bonuses.modifiers(Situation(play.fight, name, act=act), name, skill))
    happenings.after(play, Happening("checks", act, throw=throw))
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


def _aid_label(skill: Skill) -> str:
    return f"{AID} ({skill.title()})"


def _aid_another(play: Play, name: str, action: Check) -> None:
    """+2 to a neighbour's next check with that skill, or -1 if the help goes wrong."""
    fight = play.fight
    ally = next((one for one in action.targets if one in fight.allies(name)), None)
    if ally is None:
        raise RefusedError(Refusal(key="nobody_named", final=True))
    given = [one for one in fight.lastings_on(ally) if one.power == _aid_label(action.skill)]
    if len(given) >= MOST_AIDERS:
        play.forbid(Refusal(key="too_many_aiders", rule="C10", targets=(ally,), limit=MOST_AIDERS))
    if any(one.source == name for one in given):
        play.forbid(Refusal(key="cannot", rule="C10", actor=name, word="already aiding that check"))
    if not movement.get_beside(play, name, ally):
        return
    economy.spend(play, name, "standard")
    dc = action.dc or AID_DC + fight.sheets[name].level // 2
    helps = roll_check(play, name, action.skill, dc, (ally,), action.told)
    help_given = Modifier(amount=2 if helps else -1, to=(action.skill,), once=True)
    effect = Lasting(id=0, target=ally, riders=(help_given,), source=name, whose=name)
    lasting.impose(play, effect.but(power=_aid_label(action.skill), until="end of next turn"))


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
    if not movement.get_beside(play, name, patient):
        return
    economy.spend(play, name, "standard")
    status, dying = fight.statuses[patient], fight.is_dying(patient)
    afflicted = bool(saves.save_ends(fight, patient)) and not dying
    has_wind = SECOND_WIND not in status.spent and status.surges > 0 and not afflicted
    dc = SECOND_WIND_DC if has_wind else FIRST_AID_DC
    if not roll_check(play, name, "heal", dc, (patient,), told):
        return
    if has_wind:
        economy.tally(play, patient, SECOND_WIND)
        healing.spend_surge(play, patient, name, "First Aid")
        happenings.tell(play, "second_wind", patient)
    elif dying:
        play.update(patient, stable=True)
        play.record(Noted(key="stabilized", actor=patient))
    else:
        saves.extra_save(play, patient)
