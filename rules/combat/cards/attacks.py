"""Making a power's attacks, target by target (C3)."""

from dataclasses import replace

from rules.arithmetic import usual
from rules.binding import gear_bonus, weapon_of
from rules.capacity import can_act
from rules.combat import bonuses, happenings, lasting
from rules.combat.bearing import Borne, borne
from rules.combat.cards import aiming, blows, clauses
from rules.combat.cards.casting import Casting
from rules.combat.cards.clauses import Now
from rules.combat.evaluation import applying, has_advantage, meets, number, ruled, rules_on
from rules.combat.happenings import Happening
from rules.combat.situation import Situation
from rules.combat.strikes import keywords
from rules.combat.strikes.real_dice import D20, Cup
from rules.combat.swing import Swing
from rules.house_rules import battlefield
from rules.kit import card_of
from rules.model.actions import Amend, ToldRoll
from rules.model.base import Names
from rules.model.card import Targeting
from rules.model.effects import (
    AttackLine,
    Clauses,
    Damage,
    ExtraDamage,
    Modifier,
    Number,
    Rule,
    SecondaryAttack,
)
from rules.model.events import Noted, Term
from rules.model.expressions import AREA_SHAPES, MELEE_1, OPPONENT, Moment, Related, Who
from rules.model.fight import Fight
from rules.model.questions import Choice, RollRequest
from rules.model.terms import DEFENSES
from rules.model.trees import nodes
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
        if fight.is_present(target) and fight.is_present(casting.origin or user):
            hands = line.hands if casting.card.reach.shape == "melee" else ()
            casting.hand = hands[index % len(hands)] if hands else "main"
            if not fight.statuses[target].turn_began and _minds_company(fight, user):
                battlefield(fight).look_around(play, target)
            _attack(play, casting, line, (target, *queue[index + 1 :]), targets, hit, miss)
    act = casting.act(fight, targets[0]).but(outcome="hit" if casting.hits else "miss")
    act.riders = (*act.riders, *((casting.power.name, rider) for rider in line.riders))
    if "hidden" in fight.conditions(user) and ruled(
        Situation(fight, user, act=act, play=play), user, "stays hidden"
    ):
        return
    lasting.relieve(play, user, "hidden")
    play.update(user, secret=False)


def _minds_company(fight: Fight, name: str) -> bool:
    """Whether any of its bonuses hangs on who stands next to its target."""
    at = Situation(fight, name)
    tests = tuple(
        one.rider.only_if for kind in (Modifier, ExtraDamage) for one in borne(at, name, kind)
    )
    return any(who.within == 1 and OPPONENT in who.around for who in nodes(tests, Who)) or any(
        (one.who, one.how, one.other.role) == (OPPONENT, "within", "each")
        for one in nodes(tests, Related)
    )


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
    origin = casting.origin or user
    is_beside = not casting.card.is_area and fight.are_adjacent(origin, target)
    is_melee = casting.card.reach.shape == "melee" and not casting.is_by_proxy
    if fight.is_creature(origin) and (is_beside or is_melee):
        battlefield(fight).strike(play, origin, target)
    swing = _prepare(fight, casting, line, target, targets, play)
    swing.act.types = tuple(kind for part in hit if isinstance(part, Damage) for kind in part.types)
    if ruled(swing.situation(fight, play), user, "always hits"):
        swing.told, swing.decreed = "outcome", "hit"
    else:
        _roll(play, casting, swing, queue)
    _settle_doubts(play, swing)
    _amend(play, swing)

    def happening(event: Moment) -> Happening:
        act = swing.as_it_stands(fight).but(amount=casting.dealt if swing.settled else 0)
        heard = casting.heard if event == "attacks" and casting.card.is_area else None
        return Happening(event, act, swing, heard=heard, since=casting.since)

    was_able, was_lost = can_act(fight, user), _is_lost(fight, casting, target)
    happenings.before(play, happening("attacks"))
    for event in _events(fight, swing):
        if event in _events(fight, swing) and fight.is_present(user):
            happenings.before(play, happening(event))
    is_lost = not was_lost and swing.target == target and _is_lost(fight, casting, target)
    if (was_able and not can_act(fight, user)) or is_lost:
        play.record(Noted(key="attack_foiled", actor=user, targets=(target,)))
        return

    target, casting.dealt = swing.target, 0
    used = _one_off_riders(play, swing)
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
    lasting.use_up(play, used)
    ending: tuple[Moment, ...] = (*events, "attacks")
    for event in ending:
        happenings.after(play, happening(event))
    for sequel in swing.sequels:
        sequel(happening("attacks").act)


def _events(fight: Fight, swing: Swing) -> tuple[Moment, ...]:
    if not (fight.is_present(swing.attacker) and fight.is_present(swing.target)):
        return ()
    outcome = swing.outcome(fight)
    return (
        ("misses",) if outcome == "miss" else ("hits",) if outcome == "hit" else ("hits", "crits")
    )


def _is_lost(fight: Fight, casting: Casting, target: str) -> bool:
    """Whether the target is out of reach, as an interrupt may have left it."""
    if not (fight.is_present(target) and fight.is_present(casting.user)):
        return True
    origin, card = casting.origin or casting.user, casting.card
    if (
        card.is_area
        or casting.is_by_proxy
        or card.reach.shape == "personal"
        or not fight.is_present(origin)
    ):
        return False
    reach = aiming.with_reach(fight, casting.user, card, card.reach)
    return bool(battlefield(fight).out_of_reach(fight, origin, target, reach))


def _prepare(
    fight: Fight,
    casting: Casting,
    line: AttackLine,
    target: str,
    targets: Names,
    play: Play | None = None,
) -> Swing:
    user, power = casting.user, casting.power
    riders = (*casting.riders, *((power.name, rider) for rider in line.riders))
    act = casting.act(fight, target).but(
        is_attack=True, defense=line.defense, targets=targets, riders=riders
    )
    swing = Swing(user, target, power.name, act, line.bonus, line.defense, rulings=casting.rulings)
    swing.coup_de_grace = casting.coup_de_grace
    at = swing.situation(fight, play).but(progress=casting)
    act.advantage = has_advantage(at)
    if others := ruled(at, user, "may target"):
        options = (line.defense, *(one for one in DEFENSES if one in others))
        act.defense = min(options, key=lambda one: bonuses.current_defense(fight, target, one))
        swing.defense = act.defense
    swing.bonus += number(at, line.ability or 0) + _for_the_off_hand(fight, casting)
    swing.terms = bonuses.circumstances(at, target, casting.card.reach, casting.origin or user)
    swing.terms += bonuses.attack_modifiers(at.but(play=None), target)
    return swing


def _for_the_off_hand(fight: Fight, casting: Casting) -> int:
    """A card's bonus is that of the main weapon."""
    sheet, power = fight.sheets[casting.user], casting.power
    main, used = weapon_of(sheet, power), weapon_of(sheet, power, casting.hand)
    if used is None or used is main:
        return 0
    other = power.wielding(used.name)
    if other is not power and other.attack_total is not None and power.attack_total is not None:
        return other.attack_total - power.attack_total
    return gear_bonus(power, used) - gear_bonus(power, main)


def _settle_doubts(play: Play, swing: Swing) -> None:
    """The DM is asked about a modifier that hangs on a hole only if it could change the result."""
    fight = play.fight
    at = swing.situation(fight)
    sides: list[tuple[str, Number, int]] = [
        (swing.target, swing.defense, -1),
        (swing.target, "attacks against", 1),
    ]
    sides += [] if swing.told == "total" else [(swing.attacker, "attack", 1)]
    doubts = [(one, sign) for name, stat, sign in sides for one in bonuses.doubtful(at, name, stat)]
    if not doubts or swing.die is None:
        return
    sways = [sign * usual(one.rider.amount).bonus for one, sign in doubts]
    best = sum(max(sway, 0) or D20 * (not sway) for sway in sways)
    worst = sum(min(sway, 0) or -D20 * (not sway) for sway in sways)
    if swing.outcome(fight, best) == swing.outcome(fight, worst):
        return
    earlier = bonuses.attack_modifiers(at, swing.target)
    for one, _ in doubts:
        if meets(one.at.but(play=play), one.rider.only_if):
            number(one.at.but(play=play), one.rider.amount)
    others = [term for term in swing.terms if term not in earlier]
    swing.terms = others + bonuses.attack_modifiers(at, swing.target)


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
        _roll_the_die(play, swing)
        return
    if told.means == "unsure" and told.number is not None:
        told = _die_or_total(play, swing, told)
    take_told(swing, told)


def _roll_the_die(play: Play, swing: Swing) -> None:
    """A player with real dice rolls twice unasked, and says the one that counts."""
    purpose, at = f"{swing.attacker}>{swing.target}", swing.situation(play.fight, play)
    swing.die = play.roll(D20, "attack", purpose)
    higher = rules_on(at, swing.attacker, "rolls twice")
    lower = rules_on(at, swing.attacker, "rolls twice and takes the lower")
    if bool(higher) != bool(lower):
        dice = sorted((swing.die, play.roll(D20, "attack", purpose)), reverse=bool(higher))
        swing.die, power = dice[0], (higher or lower)[0].at.label
        play.record(
            Noted(
                key="rolled_twice", actor=swing.attacker, power=power, number=dice[0], limit=dice[1]
            )
        )


def reroll(play: Play, swing: Swing, cup: Cup, power: str) -> None:
    request = RollRequest(key="roll_again", actor=swing.attacker, power=power, word="d20", d20s=1)
    told = cup.d20(play, request, 1 + swing.modifier, D20 + swing.modifier)
    was_the_die = swing.told == "die"
    if swing.die is not None:
        play.record(Noted(key="rerolled", actor=swing.attacker, power=power, number=swing.die))
    swing.decreed = swing.told = None
    if told is None:
        _roll_the_die(play, swing)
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
    if why == "combat advantage" and not swing.act.advantage:
        swing.act.advantage = True
        swing.terms.append(bonuses.ADVANTAGE)
    elif why and why != "combat advantage":
        kind = why.split()[-1]
        swing.terms = [term for term in swing.terms if not term.why.endswith(kind)]
        swing.terms.append(Term(why=why, amount=bonuses.PENALTIES[why]))
    for told in amendment.told.d20s[:1] if amendment.told else ():
        is_unsure = told.means == "unsure" and told.number is not None
        swing.decreed = None
        take_told(swing, _die_or_total(play, swing, told) if is_unsure else told)
    if amendment.bonus:
        swing.terms.append(Term(why="DM", amount=amendment.bonus))
    if amendment.power:
        play.listener.use_late(play, amendment, Happening("hits", swing.act, swing))
    swing.decreed = amendment.outcome or swing.decreed


def _one_off_riders(play: Play, swing: Swing) -> list[Borne]:
    """Those that this attack uses up, if they are for "its next attack"."""
    fight, user, target = play.fight, swing.attacker, swing.target
    if user not in fight.lastings and target not in fight.lastings:
        return []
    at = swing.situation(fight)
    used = [*bonuses.modifiers(at, user, "attack"), *bonuses.modifiers(at, target, swing.defense)]
    used += [
        *bonuses.modifiers(at, target, "attacks against"),
        *bonuses.modifiers(at, user, "critical range"),
    ]
    used += [*applying(at, user, Rule), *applying(at, target, Rule)]
    return used + (bonuses.modifiers(at, user, "damage") if swing.outcome(fight) != "miss" else [])


@clauses.apply.register
def _secondary_attack(clause: SecondaryAttack, now: Now) -> None:
    play, casting, fight = now.play, now.casting, now.play.fight
    own = (
        casting.card if casting.card.attack or not casting.effect else card_of(fight, casting.power)
    )
    line = clause.attack or own.attack
    is_repeat = clause.attack is None
    if (
        line is None
        or (is_repeat and casting.is_repeat)
        or play.is_too_deep
        or not meets(now.at, clause.only_if)
    ):
        return
    reach = clause.reach or (MELEE_1 if casting.origin and clause.who.within == 1 else own.reach)
    is_area = reach.shape in AREA_SHAPES and clause.who.role == "each"
    targeting = Targeting(
        side=clause.who.side, most=None if is_area else 1, only_if=clause.who.only_if
    )
    card = own.but(reach=reach, other_reach=None, targeting=targeting, attack=line)
    further = replace(
        casting,
        card=card,
        hits=[],
        misses=[],
        rolled={},
        told_damage=None,
        is_repeat=is_repeat,
        hits_to_come=0,
        primary=casting.primary or casting.targets,
    )
    if clause.centred and now.target:
        _, further.caught = aiming.spread(play, further, reach, now.target)
        further.primary = (now.target,)
        further.targets = tuple(
            one for one in further.caught if not aiming.is_unfit(fight, further, one, play)
        )
    elif is_area and clause.reach and clause.who.in_area:
        aimed = tuple(filter(fight.is_present, casting.wishes.others or casting.targets))
        aimed = aimed or tuple(
            aiming.nearest_first(fight, casting.user, fight.enemies(casting.user))[:1]
        )
        aiming.catch(
            play, further, aiming.area_of(further, aimed if reach.shape != "close burst" else ())
        )
    else:
        origin, near = casting.origin or casting.user, None
        if clause.who.role == "one" and clause.who.within is None and not clause.who.in_area:
            aim = card.but(from_companion=False)
            near = tuple(
                one
                for one in fight.enemies(origin)
                if not aiming.out_of_reach(fight, origin, aim, one)
            )
        further.targets = tuple(
            filter(fight.is_present, clauses.picks(now, clause.who, clause, near))
        )
    hit, miss = (own.hit, own.miss) if is_repeat else (clause.hit, clause.miss)
    once = line.but(count=1) if is_repeat else line
    further.secondary = tuple(dict.fromkeys((*casting.secondary, *further.targets)))
    attack_all(play, further, once, further.targets, hit, miss)
    casting.dealt = further.dealt
    casting.secondary = further.secondary
