"""Choosing an attack: what it would be worth, and whom a creature of this role goes for."""

from collections.abc import Iterator

from rules import purposes
from rules.arithmetic import mean, usual
from rules.combat import bonuses, economy
from rules.combat.cards import aiming, opportunity
from rules.combat.cards.casting import Casting
from rules.combat.cards.further_attacks import further_powers
from rules.house_rules import battlefield
from rules.kit import Kit, by_identity, card_of, kit_of
from rules.model.actions import Actions, Charge, Move, Use
from rules.model.card import Card
from rules.model.effects import Damage, FurtherAttack, Impose, MakeZone, Movement, Summon
from rules.model.expressions import ANY_NUMBER
from rules.model.fight import Fight
from rules.model.sheet import Power
from rules.model.trees import nodes
from rules.purposes import within
from rules.tactics import commanding

RIDER_WORTH = 3  # in hit points
LIMITED = 1.4  # a recharged or encounter power is there to be used
SUMMONING = 2  # a summoned creature strikes more than once
FINISHING = 1.2
IGNORING_A_MARK = 0.3
PROVOKING = 0.5
HUNTERS = ("artillery", "lurker", "skirmisher", "striker", "controller")
NEAREST_CONSIDERED = 6
BEST_TRIED = 5
POSTS = ("doorway", "line", "guard")
PATIENCE = 2  # rounds
Reaches = dict[object, dict[str, str]]  # whom each range reaches, for the powers that share it


def attacks(fight: Fight, name: str) -> Iterator[Actions]:
    """Every attack worth making, the best first."""
    payable = {cost for cost in economy.LADDER if not economy.cannot_spend(fight, name, cost)}
    options = [
        (power, card, worth(fight, name, card))
        for power, card in kit_of(fight, name).cards
        if card.charges or (power.action in payable and worth(fight, name, card))
    ]
    orders = list(commanding.commands(fight, name))
    if not (options or orders or "standard" in payable):
        return iter(())
    victims = _victims(fight, name)
    reaches: Reaches = {}
    near = opportunity.threats(fight, name)
    threats = [one for one in near if opportunity.can_take(fight, one, name)]
    scored: list[tuple[float, Actions]] = []
    for power, card, plain_value in options:
        value = plain_value * (1 if power.usage == "at-will" else LIMITED)
        if card.charges:
            scored += _charges(fight, name, victims, power) if is_usable(fight, name, power) else ()
        elif not economy.cannot_use(fight, name, power):
            scored += _uses(fight, name, power, card, value, victims, reaches, threats)
    if "standard" in payable and not prefers_range(fight, name):
        scored += _charges(fight, name, victims)
    for hit, target, plan in orders:
        harm = sum(mean(usual(one.amount)) for one in within(hit) if isinstance(one, Damage))
        scored.append((_appeal(fight, name, target, max(harm, RIDER_WORTH) * LIMITED), plan))
    scored.sort(key=lambda entry: -entry[0])
    return (plan for _, plan in scored[:BEST_TRIED])


def is_usable(fight: Fight, name: str, power: Power) -> bool:
    return not (
        economy.cannot_spend(fight, name, power.action) or economy.cannot_use(fight, name, power)
    )


def is_holding(fight: Fight, name: str) -> bool:
    """A post is kept while enemies press it, and for a while before they do."""
    if fight.footings[name].spot not in POSTS:
        return False
    return fight.clock.round <= PATIENCE or bool(fight.adjacent_enemies(name))


def prefers_range(fight: Fight, name: str) -> bool:
    """Whether its best at-will attack is one made from a distance."""
    known = _judgements(kit_of(fight, name))
    if "prefers range" not in known:
        known["prefers range"] = _prefers_range(fight, name)
    return bool(known["prefers range"])


@by_identity
def _judgements(kit: Kit) -> dict[object, float]:
    """What has been worked out from a sheet alone."""
    return {}


def _prefers_range(fight: Fight, name: str) -> bool:
    at_wills = [card for power, card in kit_of(fight, name).cards if power.usage == "at-will"]
    ranged = [card for card in at_wills if card.attack and purposes.provokes(card)]
    role = fight.sheets[name].role
    if not ranged or role in ("brute", "soldier", "defender"):
        return False
    best = max(at_wills, key=lambda card: worth(fight, name, card))
    return role in ("artillery", "controller") or best in ranged


def worth(fight: Fight, name: str, card: Card, depth: int = 0) -> float:
    """Roughly the hit points that one use takes from one target. 0: it is no attack."""
    known = _judgements(kit_of(fight, name))
    if (id(card), depth) not in known:
        known[id(card), depth] = _worth(fight, name, card, depth)
    return known[id(card), depth]


def _worth(fight: Fight, name: str, card: Card, depth: int) -> float:
    value = 0.0
    for clause in within((*card.before, *card.hit, *card.effect)):
        if isinstance(clause, Damage):
            value += mean(usual(clause.amount)) or RIDER_WORTH
        elif isinstance(clause, FurtherAttack) and clause.who.role == "user" and depth == 0:
            for wanted in clause.powers:
                cards = [one for _, one in further_powers(fight, name, wanted)][:1]
                value += sum(worth(fight, name, one, depth + 1) for one in cards)
        elif isinstance(clause, Summon) and clause.form == "summoned":
            blows = [mean(usual(one.amount)) for one in nodes(clause, Damage)]
            value += max(blows, default=0) * SUMMONING
        elif card.attack and isinstance(clause, Impose | MakeZone):
            value += RIDER_WORTH
    own = (power for power, one in kit_of(fight, name).cards if one is card)
    value += next((power.damage_extra or 0 for power in own), 0)
    return max(value, 1) * card.attack.count if card.attack else value


def _victims(fight: Fight, name: str) -> list[str]:
    if "dominated" in fight.conditions(name):
        pool = [one for one in fight.allies(name) if fight.is_up(one)]
    else:
        pool = [
            one for one in fight.enemies(name) if not fight.statuses[one].secret
        ] or fight.enemies(name)
    nearest = aiming.nearest_first(fight, name, pool)
    markers = _markers(fight, name)
    leaders = [one for one in nearest if fight.sheets[one].rank != "minion"][:NEAREST_CONSIDERED]
    return list(
        dict.fromkeys([*nearest[:NEAREST_CONSIDERED], *leaders, *(m for m in markers if m in pool)])
    )


def _markers(fight: Fight, name: str) -> list[str]:
    return [mark.source for mark in fight.imposing(name, "marked") if mark.source]


def _appeal(
    fight: Fight, name: str, target: str, value: float, *, is_limited: bool = False
) -> float:
    """Hunters go for the weak, the rest for whoever is nearest, and all of them heed a mark.

    A blow that would drop its target is worth more, but not a limited power's, nor on a minion.
    """
    status, markers = fight.statuses[target], _markers(fight, name)
    appeal = value * (FINISHING if status.hp <= value else 1)
    if is_limited or fight.sheets[target].rank == "minion":
        appeal = min(appeal, status.hp + RIDER_WORTH * 2)
    if fight.sheets[name].role in HUNTERS:
        appeal *= 1.3 - 0.3 * status.hp / fight.sheets[target].max_hp
    else:
        appeal *= 1 + 0.2 / (1 + battlefield(fight).squares_between(fight, name, target))
    singled_out = [fight.imposing(target, "quarry"), fight.imposing(target, "cursed")]
    if any(effect.source == name for effects in singled_out for effect in effects):
        appeal *= 1.3
    return appeal * (IGNORING_A_MARK if markers and target not in markers else 1)


def _uses(
    fight: Fight,
    name: str,
    power: Power,
    card: Card,
    value: float,
    victims: list[str],
    reaches: Reaches,
    threats: list[str],
) -> Iterator[tuple[float, Actions]]:
    aim = _aim(fight, name, card)
    casting = Casting(name, power, aim)
    can_move = not (economy.cannot_spend(fight, name, "move") or is_holding(fight, name))
    provokes = purposes.provokes(aim) and bool(threats)
    step_back = (Move(actor=name, how="shift"),) if provokes and can_move else ()
    if provokes and (not can_move or len(threats) > fight.sheets[name].shift):
        value *= PROVOKING
    if prefers_range(fight, name) != purposes.provokes(aim) and not aim.is_area:
        value *= 0.7
    fitting = [one for one in victims if not aiming.is_unfit(fight, casting, one)]
    is_special = aim.from_companion or not aim.attack or bonuses.could_change(fight, name, "reach")
    reach = {} if is_special else reaches.setdefault((aim.reach, aim.other_reach, aim.is_area), {})
    reach |= {
        one: aiming.reachability(fight, name, aim, one) for one in fitting if one not in reach
    }
    in_reach = [one for one in fitting if reach[one] == "now"]
    if aim.is_area:
        for centre in in_reach:
            aimed = () if aim.reach.shape == "close burst" else (centre,)
            gain = _area_gain(fight, name, aim, centre, value)
            if gain > 0:
                yield gain, (*step_back, Use(actor=name, power=power.name, targets=aimed))
        return
    for target in fitting:
        if reach[target] == "no" or (reach[target] == "move" and not can_move):
            continue
        appeal = _appeal(fight, name, target, value, is_limited=power.usage != "at-will")
        if reach[target] == "move":
            appeal *= PROVOKING if threats else 0.9
        # A power with no reach of its own does not close in by itself, unless it moves its user.
        moves_itself = any(isinstance(clause, Movement) for clause in card.effect)
        if reach[target] == "move" and aim is not card and not moves_itself:
            continue
        # Only a person can say who stands together for a power that takes any number.
        most = 1 if card.targeting.most in (None, ANY_NUMBER) else card.targeting.most or 1
        targets = (target, *(one for one in in_reach if one != target))[:most]
        use = Use(actor=name, power=power.name, targets=targets)
        yield (
            appeal * (len(targets) if card.attack and card.attack.count == 1 else 1),
            (*step_back, use),
        )
        if step_back:
            yield appeal * PROVOKING, (use,)


def _aim(fight: Fight, name: str, card: Card) -> Card:
    """A power that only uses other powers reaches as far as the first of them."""
    if card.reach.shape == "personal":
        for clause in card.effect:
            if isinstance(clause, FurtherAttack) and clause.powers:
                return next((one for _, one in further_powers(fight, name, clause.powers[0])), card)
    return card


def _area_gain(fight: Fight, name: str, card: Card, centre: str, value: float) -> float:
    """Count only those who are sure to be caught, or nearly."""
    shape, field = card.reach.shape, battlefield(fight)
    middle = name if shape == "close burst" else centre
    caught = {middle, *fight.adjacent(middle)} - ({name} if shape != "area burst" else set())
    if shape == "close burst" and card.reach.size > 1:
        near = [one for one in fight.enemies(name) if field.is_within(fight, name, one, 3)]
        caught.update(near[: len(near) * card.reach.size // 6])
    gain = 0.0
    for one in caught:
        if fight.are_enemies(name, one):
            gain += min(value, fight.statuses[one].hp + RIDER_WORTH * 2) if fight.is_up(one) else 0
        elif card.targeting.side == "creature":
            gain -= value * (2 if one == name else 1)
    markers = _markers(fight, name)
    return gain * (IGNORING_A_MARK if markers and caught.isdisjoint(markers) else 1)


def _charges(
    fight: Fight, name: str, victims: list[str], power: Power | None = None
) -> Iterator[tuple[float, Actions]]:
    basics = kit_of(fight, name).basic_attacks("melee")
    if not basics or fight.adjacent_enemies(name) or is_holding(fight, name):
        return
    value = worth(fight, name, card_of(fight, power) if power else basics[0][1])
    for target in victims:
        if aiming.can_charge(fight, name, target):
            yield (
                _appeal(fight, name, target, value) * 0.95,
                (Charge(actor=name, targets=(target,), power=power.name if power else None),),
            )
