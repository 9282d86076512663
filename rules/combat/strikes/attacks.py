"""Making a power's attacks, target by target (C3)."""

from dataclasses import replace

from rules.capacity import can_act
from rules.combat import bonuses, lasting
from rules.combat.cards import clauses, triggers
from rules.combat.cards.casting import Casting
from rules.combat.cards.happenings import Happening
from rules.combat.provisos import Situation
from rules.combat.strikes import blows, keywords
from rules.combat.strikes.real_dice import D20, Cup
from rules.combat.strikes.swing import Swing
from rules.house_rules import battlefield
from rules.model.actions import Amend, ToldRoll
from rules.model.base import Names
from rules.model.effects import AttackLine, Clauses, Damage
from rules.model.events import Noted, Term
from rules.model.fight import Fight
from rules.model.questions import Choice, RollRequest
from rules.play import Play


def attack_all(
    play: Play, casting: Casting, line: AttackLine, targets: Names, hit: Clauses, miss: Clauses
) -> None:
    """ "Two attacks" go one each to two targets, or both to one."""
    fight, user = play.fight, casting.user
    if not targets:
        return
    if casting.card.is_area:
        queue = [target for target in targets for _ in range(line.count)]
    else:
        queue = [targets[n % len(targets)] for n in range(max(line.count, len(targets)))]
    play.engage(user, [name for name in targets if name != user])
    was_able = can_act(fight, user)
    for index, target in enumerate(queue):
        if was_able and not can_act(fight, user):
            break
        if not fight.is_up(target) and target in casting.hits:
            target = next((one for one in casting.wishes.fallback if fight.is_up(one)), target)
            if not fight.is_up(target) or _is_lost(fight, casting, target):
                play.record(Noted(key="nothing_to_hit", actor=user, power=casting.power.name))
                continue
        if fight.is_present(target):
            _attack(play, casting, line, (target, *queue[index + 1 :]), targets, hit, miss)
    lasting.relieve(play, user, "hidden")
    play.update(user, secret=False)


def _attack(
    play: Play,
    casting: Casting,
    line: AttackLine,
    queue: Names,
    targets: Names,
    hit: Clauses,
    miss: Clauses,
) -> None:
    fight, user, target = play.fight, casting.user, queue[0]
    is_beside = not casting.card.is_area and fight.are_adjacent(user, target)
    if is_beside or (casting.card.reach.shape == "melee" and not casting.card.by_proxy):
        battlefield(fight).strike(play, user, target)
    swing = _prepare(fight, casting, line, target, targets)
    _roll(play, casting, swing, queue)
    _amend(play, swing)
    types = tuple(kind for part in hit if isinstance(part, Damage) for kind in part.types)
    happening = Happening("attacks", user, target, swing, types=types)
    was_able, was_lost = can_act(fight, user), _is_lost(fight, casting, target)
    triggers.before(play, happening)
    for event in _events(fight, swing):
        if event in _events(fight, swing) and fight.is_present(user):
            triggers.before(play, replace(happening, event=event))
    if (was_able and not can_act(fight, user)) or (
        not was_lost and _is_lost(fight, casting, target)
    ):
        play.record(Noted(key="attack_foiled", actor=user, targets=(target,)))
        return

    report = swing.report(fight)
    # A player who gave a damage roll for every attack gave one for this, even if it misses.
    cup, amounts = casting.cup, len(casting.cup.amounts)
    has_own_amount = swing.told and not casting.card.is_area and amounts == len(cup.d20s) + 1
    events = _events(fight, swing)
    swing.decreed, swing.settled = report.outcome, True
    play.record(report)
    play.update(target, last_attacker=user, secret=False)
    if report.outcome == "miss":
        casting.misses.append(target)
        clauses.run(play, casting, miss, target, swing, halves=hit)
    else:
        casting.hits.append(target)
        casting.hits_to_come = _hits_to_come(fight, casting, line, queue[1:], targets)
        extra = casting.card.crit if report.outcome == "critical" else ()
        clauses.run(play, casting, hit + extra, target, swing)
        keywords.invigorate(play, user, casting.power)
    if has_own_amount and len(cup.amounts) == amounts:
        del cup.amounts[0]
    _use_up_modifiers(play, swing)
    for event in (*events, "attacks"):
        triggers.after(play, replace(happening, event=event))


def _events(fight: Fight, swing: Swing) -> tuple[str, ...]:
    if not (fight.is_present(swing.attacker) and fight.is_present(swing.target)):
        return ()
    return {"miss": ("misses",), "hit": ("hits",), "critical": ("hits", "crits")}[
        swing.outcome(fight)
    ]


def _is_lost(fight: Fight, casting: Casting, target: str) -> bool:
    """Whether the target is out of reach, as an interrupt may have left it."""
    if not (fight.is_present(target) and fight.is_present(casting.user)):
        return True
    if casting.card.is_area or casting.card.by_proxy or casting.card.reach.shape == "personal":
        return False
    return bool(battlefield(fight).out_of_reach(fight, casting.user, target, casting.card.reach))


def _prepare(
    fight: Fight, casting: Casting, line: AttackLine, target: str, targets: Names
) -> Swing:
    reach = casting.card.reach
    at = Situation(fight, casting.user, target, reach.shape, casting.occasion)
    at = replace(at, advantage=at.has_advantage)
    usual = bonuses.attack_terms(at, target, reach, targets)
    eased = (one.but(amount=casting.penalties.get(one.why, one.amount)) for one in usual)
    terms = [term for term in eased if term.amount]
    terms += bonuses.underwater_terms(fight, casting.user, casting.power, target)
    own = (one for one in line.modifiers if at.meets(one.only_if))
    terms += [Term(why=casting.power.name, amount=one.amount) for one in own]
    if casting.bonus:
        terms.append(Term(why="granted", amount=casting.bonus))
    return Swing(
        attacker=casting.user,
        target=target,
        power=casting.power.name,
        reach=reach,
        occasion=casting.occasion,
        all_targets=targets,
        bonus=line.bonus,
        defense=line.defense,
        advantage=at.has_advantage,
        terms=terms,
        coup_de_grace=casting.coup_de_grace,
    )


def _roll(play: Play, casting: Casting, swing: Swing, queue: Names) -> None:
    is_opening = casting.occasion == "opportunity"
    asking = RollRequest(key="roll_opportunity") if is_opening else RollRequest(key="roll_attack")
    request = asking.but(
        actor=swing.attacker,
        power=swing.power,
        targets=tuple(dict.fromkeys(queue)),
        word=f"d20{swing.modifier:+}",
        d20s=len(queue),
    )
    low, high = sorted((swing.bonus, swing.modifier))
    told = casting.cup.d20(play, request, 1 + low, D20 + high)
    if told is None:
        swing.die = play.roll(D20, "attack", f"{swing.attacker}>{swing.target}")
        return
    if told.means == "unsure" and told.number is not None:
        told = _die_or_total(play, swing, told)
    take_told(swing, told)


def reroll(play: Play, swing: Swing, cup: Cup, power: str) -> None:
    request = RollRequest(key="roll_again", actor=swing.attacker, power=power, word="d20", d20s=1)
    told = cup.d20(play, request, 1 + swing.modifier, D20 + swing.modifier)
    was_the_die = swing.told == "die"
    if swing.die is not None:
        play.record(Noted(key="rerolled", actor=swing.attacker, power=power, number=swing.die))
    swing.decreed = swing.told = None
    if told is None:
        swing.die = play.roll(D20, "attack", f"{swing.attacker}>{swing.target}")
        return
    if told.means == "unsure" and told.number is not None:
        is_die = was_the_die and told.number <= D20
        told = told.but(means="die") if is_die else _die_or_total(play, swing, told)
    take_told(swing, told)


def take_told(swing: Swing, told: ToldRoll) -> None:
    if told.number is None:
        swing.told, swing.decreed = "outcome", told.outcome
    elif told.means == "die":
        swing.told, swing.die = "die", told.number
    else:
        swing.told, swing.die = "total", told.number - swing.modifier
    if told.outcome == "critical":
        swing.decreed = "critical"


def _outcome_of(fight: Fight, swing: Swing, told: ToldRoll) -> str:
    trial = replace(swing)
    take_told(trial, told)
    return trial.outcome(fight)


def _die_or_total(play: Play, swing: Swing, told: ToldRoll) -> ToldRoll:
    """A bare number is asked about only when it matters which it is."""
    as_die, as_total = told.but(means="die"), told.but(means="total")
    if _outcome_of(play.fight, swing, as_die) == _outcome_of(play.fight, swing, as_total):
        return as_total
    which = Choice(
        key="die_or_total", actor=swing.attacker, number=told.number, options=("die", "total")
    )
    return as_die if play.ask(which) == ("die",) else as_total


def _hits_to_come(
    fight: Fight, casting: Casting, line: AttackLine, queue: Names, targets: Names
) -> int:
    """So that the damage of every hit can be asked for at once."""
    return sum(
        _outcome_of(fight, _prepare(fight, casting, line, target, targets), told) == "hit"
        for target, told in zip(queue, casting.cup.d20s, strict=False)
        if fight.is_present(target) and not casting.card.is_area
        if not blows.falls_to_any_hit(fight, target)
    )


def _amend(play: Play, swing: Swing) -> None:
    for amendment in play.amendments:
        aimed = not amendment.targets or swing.target in amendment.targets
        if aimed and amendment.attacker in (None, swing.attacker):
            _apply(play, swing, amendment)


def _apply(play: Play, swing: Swing, amendment: Amend) -> None:
    why = amendment.circumstance
    if why == "combat advantage" and not swing.advantage:
        swing.advantage = True
        swing.terms.append(bonuses.ADVANTAGE)
    elif why and why != "combat advantage":
        kind = why.split()[-1]
        swing.terms = [term for term in swing.terms if not term.why.endswith(kind)]
        swing.terms.append(Term(why=why, amount=bonuses.PENALTIES[why]))
    if amendment.bonus:
        swing.terms.append(Term(why="DM", amount=amendment.bonus))
    if amendment.power:
        triggers.use_late(play, amendment, Happening("hits", swing.attacker, swing.target, swing))
    swing.decreed = amendment.outcome or swing.decreed


def _use_up_modifiers(play: Play, swing: Swing) -> None:
    """A bonus to "its next attack roll" is gone once that has been made."""
    at = swing.situation(play.fight)
    turned = replace(at, user=swing.target, target=swing.attacker, advantage=None)
    used = [*bonuses.modifiers(at, "attack"), *bonuses.modifiers(turned, swing.defense)]
    if swing.decreed != "miss":
        used += bonuses.modifiers(at, "damage")
    for _, effect, rider in used:
        if effect and rider.once:
            lasting.strip(play, effect, [rider], told=False)
