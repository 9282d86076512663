"""Skill checks that have a rule in a fight: hiding, searching, feinting, cowing, lore (C10)."""

from rules import by_level
from rules.capacity import can_act
from rules.combat import bonuses, economy, immunity, lasting, movement, senses
from rules.combat.strikes import harm
from rules.combat.verbs import checks
from rules.model.actions import Action, Check, Move
from rules.model.effects import Afflicted
from rules.model.events import Checked, Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.status import Lasting
from rules.play import YES_OR_NO, Play

PASSIVE = 10
QUIET_SQUARES = 2
MOVING, RUNNING = -5, -10  # to Stealth
HOSTILE = 10  # on the Will of a foe who is to be intimidated
LORE = {
    "aberrant": "dungeoneering", "construct": "arcana", "elemental": "arcana", "fey": "arcana",
    "shadow": "arcana", "immortal": "religion", "undead": "religion",
}  # fmt: skip


def attempt(play: Play, name: str, action: Check) -> bool:
    """Make the check by its rule. False: it has none, so it is the DM's to judge."""
    fight = play.fight
    foes = [one for one in action.targets if one in fight.enemies(name)]
    hidden = [one for one in foes or fight.enemies(name) if "hidden" in fight.conditions(one)]
    if fight.clock.over or not fight.enemies(name):
        return False
    if action.skill == "stealth":
        _hide(play, name, action)
    elif action.skill == "perception" and hidden and action.dc is None:
        _search(play, name, hidden, action)
    elif action.skill == "bluff" and len(foes) == 1 and action.dc is None:
        _feint(play, name, foes[0], action)
    elif action.skill == "intimidate" and foes and fight.sheets[name].side == "party":
        checks.pay_for(play, name, "intimidate")
        for foe in foes:
            _cow(play, name, foe, action)
    elif len(foes) == 1 and action.dc is None and action.skill in _lore_of(fight, foes[0]):
        _recall(play, name, foes[0], action)
    else:
        return False
    return True


def _lore_of(fight: Fight, name: str) -> set[str]:
    return {LORE[word] for word in fight.sheets[name].keywords if word in LORE} or {"nature"}


def _recall(play: Play, name: str, foe: str, action: Check) -> None:
    """Monster knowledge takes no action, and goes by the monster's level."""
    sheet = play.fight.sheets[foe]
    dc = by_level.difficulty_class(sheet.level, "moderate")
    if not checks.roll_check(play, name, action.skill, dc, (foe,), action.told):
        play.record(Noted(key="knows_nothing", actor=name, targets=(foe,)))
        return
    kind = ", ".join(sheet.keywords) or "a natural humanoid"
    play.record(Noted(key="knows_its_kind", actor=name, targets=(foe,), word=kind))
    if _result(play) >= by_level.difficulty_class(sheet.level, "hard"):
        play.record(Noted(key="knows_its_ways", actor=name, targets=(foe,)))


def _hide(play: Play, name: str, action: Check) -> None:
    """A DC in the line is the DM's word that there is somewhere to hide."""
    fight = play.fight
    checks.pay_for(play, name, "stealth")
    if economy.was_used(fight, name, "stealth", "turn"):
        play.forbid(Refusal(key="once_per", rule="C10", power="Stealth", word="turn"))
    if not (senses.has_somewhere_to_hide(fight, name) or action.dc or play.overruled):
        doubt = Choice(kind="ruling", key="anywhere_to_hide", targets=(name,), options=YES_OR_NO)
        if not play.agrees(doubt):
            play.forbid(Refusal(key="nowhere_to_hide", rule="C10", actor=name))
    economy.mark_used(play, name, "stealth")
    moves = [one for one in play.performed if one.actor == name and isinstance(one, Move)]
    if _sneaks(play, name, action, _noise(moves[-1]) if moves else 0):
        hidden = Lasting(id=0, target=name, riders=(Afflicted(condition="hidden"),), source=name)
        lasting.impose(play, hidden)
    else:
        lasting.relieve(play, name, "hidden", source=name)


def keep_hidden(play: Play, name: str, move: Move) -> None:
    """After more than 2 squares, staying hidden takes somewhere to hide and a new check."""
    fight = play.fight
    is_hiding = any(one.source == name and not one.power for one in fight.imposing(name, "hidden"))
    hides_anew = any(isinstance(one, Check) and one.skill == "stealth" for one in play.upcoming)
    if not (is_hiding and _noise(move)) or hides_anew:
        return
    has_cover = senses.has_somewhere_to_hide(fight, name)
    if not (has_cover and _sneaks(play, name, Check(skill="stealth"), _noise(move))):
        lasting.relieve(play, name, "hidden", source=name)


def _noise(move: Action) -> int:
    if not isinstance(move, Move) or move.how in ("shift", "teleport"):
        return 0
    if move.how == "run":
        return RUNNING
    return 0 if move.squares is not None and move.squares <= QUIET_SQUARES else MOVING


def _sneaks(play: Play, name: str, action: Check, noise: int) -> bool:
    fight = play.fight
    watchers = (
        one
        for one in fight.enemies(name)
        if "unconscious" not in fight.conditions(one) or "asleep" in fight.conditions(one)
    )
    alertness = (PASSIVE + bonuses.skill_bonus(fight, one, "perception") for one in watchers)
    dc = action.dc or max(alertness, default=0)
    succeeded = checks.roll_check(play, name, "stealth", dc, action.targets, action.told, noise)
    play.update(name, stealth=_result(play))
    return succeeded


def _result(play: Play) -> int:
    """Of the latest check. One that was only called a success has just made its DC."""
    check = next(event for event in reversed(play.events) if isinstance(event, Checked))
    return check.die + check.bonus if check.die is not None else check.dc or 0


def _stealth_of(fight: Fight, name: str) -> int:
    return fight.statuses[name].stealth or PASSIVE + bonuses.skill_bonus(fight, name, "stealth")


def _search(play: Play, name: str, hidden: list[str], action: Check) -> None:
    """Whoever finds a hidden creature points it out to the rest."""
    fight = play.fight
    checks.pay_for(play, name, "perception")
    dc = min(_stealth_of(fight, one) for one in hidden)
    if checks.roll_check(play, name, "perception", dc, action.targets, action.told):
        for one in [one for one in hidden if _stealth_of(fight, one) <= _result(play)]:
            play.update(one, secret=False)
            lasting.relieve(play, one, "hidden")


def _feint(play: Play, name: str, foe: str, action: Check) -> None:
    fight = play.fight
    if economy.was_used(fight, name, "feint", "encounter"):
        play.forbid(Refusal(key="once_per", rule="C10", power="A feint", word="encounter"))
    if not movement.get_beside(play, name, foe):
        return
    checks.pay_for(play, name, "bluff")
    economy.mark_used(play, name, "feint")
    dc = PASSIVE + bonuses.skill_bonus(fight, foe, "insight")
    if checks.roll_check(play, name, "bluff", dc, (foe,), action.told):
        fooled = (Afflicted(condition="granting combat advantage to one foe"),)
        effect = Lasting(id=0, target=foe, riders=fooled, source=name, whose=name)
        lasting.impose(play, effect.but(until="end of next turn"))


def _cow(play: Play, name: str, foe: str, action: Check) -> None:
    """A bloodied foe gives in. What any other does is the DM's to say."""
    fight, tried = play.fight, f"intimidated {foe}"
    if economy.was_used(fight, name, tried, "encounter"):
        play.forbid(Refusal(key="not_cowed_before", rule="C10", actor=name, targets=(foe,)))
    if immunity.is_immune(fight, foe, "fear"):
        play.record(Noted(key="immune_to", actor=foe, word="fear"))
        return
    dc = action.dc or bonuses.current_defense(fight, foe, "will") + HOSTILE
    if not checks.roll_check(play, name, "intimidate", dc, (foe,), action.told):
        economy.mark_used(play, name, tried)
    elif fight.is_bloodied(foe) and can_act(fight, foe):
        play.record(Noted(key="surrendered", targets=(foe,)))
        harm.take_out(play, foe, "surrendered")
