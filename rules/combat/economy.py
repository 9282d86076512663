"""What actions and powers cost, and whether a creature can pay (C2, C11)."""

from collections.abc import Iterable
from typing import cast

from rules.arithmetic import usual
from rules.capacity import NO_ACTIONS, ONE_ACTION, first_of
from rules.combat import facts, happenings
from rules.combat.bearing import Borne, borne
from rules.combat.evaluation import ruled, rules_on, verdict
from rules.combat.situation import Act, Situation
from rules.kit import card_of, deeds_asked, kit_of
from rules.model.actions import Action, Move, Use, Wield
from rules.model.card import Card
from rules.model.effects import Option, Rule, Token
from rules.model.events import Noted
from rules.model.expressions import Frequency
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.model.status import Turn
from rules.model.terms import ActionType, Condition
from rules.model.trees import nodes
from rules.play import Play
from rules.purposes import clauses_of, strikes

# Each can be traded for those before it.
LADDER: tuple[ActionType, ...] = ("minor", "move", "standard")
COSTS: dict[str, ActionType] = {
    "move": "move", "stand": "move", "escape": "move", "flee": "move", "move_zone": "move",
    "drop_prone": "minor", "sustain": "minor", "activate": "minor",
    "use": "standard", "charge": "standard", "grab": "standard", "bull_rush": "standard",
    "coup_de_grace": "standard", "aid": "standard", "aid_defense": "standard",
    "second_wind": "standard", "total_defense": "standard", "ready": "standard",
    "deed": "minor", "mount": "standard", "dismount": "standard", "disable": "standard",
}  # fmt: skip
BEAST_FORM = "beast form"
KEYWORD_RULES = {BEAST_FORM, "full discipline"}
FREE_ATTACK = "free attack"
LIMITED_KEYWORDS: dict[str, Frequency] = {"stance": "turn", "channel divinity": "encounter"}
BARRED_BY: dict[ActionType, Condition] = {
    "opportunity": "unable to take opportunity actions",
    "immediate interrupt": "unable to take immediate actions",
    "immediate reaction": "unable to take immediate actions",
}


def cost_of(fight: Fight, action: Action) -> ActionType:
    if isinstance(action, Use) and action.actor and action.power:
        if options := options_meant(fight, action.actor, action):
            return cast("ActionType", options[0].rider.action)
        power = fight.sheets[action.actor].power(action.power)
        return power.action if power else "standard"
    if action.do == "second_wind" and action.actor in fight.sheets:
        return second_wind_cost(fight, action.actor or "")
    if isinstance(action, Wield) and action.actor and action.actor == fight.actor:
        return fight.sheets[action.actor].drawing(action.weapon)
    if isinstance(action, Move) and action.dragging:
        return "standard"
    return COSTS.get(action.do, "free")


def second_wind_cost(fight: Fight, name: str) -> ActionType:
    quicker = ruled(Situation(fight, name), name, "quick second wind")
    return next((cost for cost in ("none", "free", *LADDER) if cost in quicker), "standard")


def options_meant(fight: Fight, name: str, use: Use) -> list[Borne]:
    """What a power that is under way lets the creature do, if that is what naming it means."""
    wanted = (use.power or "").casefold()
    options = [
        one
        for bearer in (name, *facts.owned_by(fight, name))
        for one in borne(Situation(fight, bearer), bearer, Option)
        if one.at.label.casefold() == wanted and one.rider.action != "opportunity"
        if one.rider.action != "none" or bearer == name
    ]
    power = fight.sheets[name].power(wanted) if options else None
    if power is None or use.option or uses_left(fight, name, power) == 0:
        return options
    is_anew = card_of(fight, power).reach.shape != "personal" and options[0].at.bearer == name
    return [] if is_anew else options


def payer_of(fight: Fight, name: str) -> str:
    return fight.sheets[name].owner or fight.shares_turn_with(name) or name


def grant(play: Play, name: str, cost: ActionType, count: int) -> None:
    """An extra action. One that comes in another's turn must be taken before that turn ends."""
    turn = play.fight.turn
    if turn and turn.actor == name:
        play.update_turn(actions=(*[cost] * count, *turn.actions), extra=turn.extra + count)
    else:
        mark_used(play, name, f"granted {cost}")


def granted(fight: Fight, name: str, cost: ActionType) -> str | None:
    """The key of an action granted out of turn that would pay for this."""
    if cost not in LADDER or name == fight.actor:
        return None
    keys = (f"granted {one}" for one in LADDER[LADDER.index(cost) :])
    return next((key for key in keys if was_used(fight, name, key, "turn")), None)


def actions_left(fight: Fight) -> tuple[ActionType, ...]:
    turn = fight.turn
    return turn.actions if turn and not _one_action_only(fight, turn) else ()


def has_one_action_left(fight: Fight) -> bool:
    """Whichever of its actions it takes will be its last."""
    turn = fight.turn
    return bool(turn and _limit(fight, turn.actor) and turn.taken == turn.extra)


def cannot_act(fight: Fight, name: str) -> Refusal | None:
    if not fight.is_present(name):
        return Refusal(key="gone", actor=name, word=fight.statuses[name].fate, final=True)
    if condition := first_of(fight, name, NO_ACTIONS):
        return Refusal(key="no_actions", rule="C9", actor=name, word=condition)
    return None


def cannot_spend(fight: Fight, name: str, cost: ActionType) -> Refusal | None:
    if cost == "none" and fight.is_present(name):
        return None
    if refusal := cannot_act(fight, name):
        return refusal
    if cost in ruled(Situation(fight, name), name, "no action"):
        return Refusal(key="cannot", rule="C9", actor=name, word=f"unable to take {cost} actions")
    if cost == "free" or fight.turn is None or granted(fight, name, cost):
        return None
    if cost not in LADDER:
        return _cannot_react(fight, name, cost)
    if name != fight.turn.actor:
        return Refusal(key="out_of_turn", rule="C1", actor=name, others=(fight.turn.actor,))
    if why := _one_action_only(fight, fight.turn):
        return Refusal(key="one_action", rule="C2", actor=name, word=why)
    if _payment(fight.turn.actions, cost):
        return None
    if fight.turn.charged:
        return Refusal(key="charge_ended_turn", rule="C2", actor=name)
    return Refusal(key="no_action_left", rule="C2", actor=name, word=cost)


def spend(play: Play, name: str, cost: ActionType) -> None:
    fight = play.fight
    if play.gratis == name:
        play.forbid(cannot_act(fight, name))
        return
    play.forbid(cannot_spend(fight, name, cost))
    turn = fight.turn
    if key := granted(fight, name, cost):
        forget(play, name, key)
    elif cost in BARRED_BY:
        mark_used(play, name, "opportunity" if cost == "opportunity" else "immediate")
    elif cost in LADDER and turn and turn.actor == name:
        left = list(turn.actions)
        if payment := _payment(left, cost):
            left.remove(payment)
        play.update_turn(actions=tuple(left), taken=turn.taken + 1)


def can_spare(play: Play, name: str, *costs: ActionType) -> bool:
    """Whether these still leave enough for the rest of the declaration."""
    fight, turn = play.fight, play.fight.turn
    if turn is None or turn.actor != name:
        return play.gratis == name and play.depth == 0
    later = [action for action in play.upcoming if action.actor == name]
    points = sum(action.do == "action_point" for action in later)
    wanted = [cost for cost in (*costs, *(cost_of(fight, one) for one in later)) if cost in LADDER]
    if _limit(fight, name) and turn.taken + len(wanted) > 1 + turn.extra + points:
        return False
    left: list[ActionType] = [*turn.actions, *LADDER[-1:] * points]
    for cost in wanted:
        payment = _payment(left, cost)
        if payment is None:
            return False
        left.remove(payment)
    return True


def spend_action_point(play: Play, name: str) -> None:
    fight = play.fight
    status, turn = fight.statuses[name], fight.turn
    play.forbid(cannot_act(fight, name))
    play.forbid(cannot_spend_action_point(fight, name))
    play.update(name, action_points=max(0, status.action_points - 1))
    mark_used(play, name, _action_point(fight, name))
    forget(play, name, "a full discipline")  # its extra action can be another's
    if turn and turn.actor == name:
        play.update_turn(actions=("standard", *turn.actions), extra=turn.extra + 1, charged=False)
    play.record(Noted(key="action_point", actor=name))
    happenings.tell(play, "action_point", name)


def cannot_spend_action_point(fight: Fight, name: str) -> Refusal | None:
    is_hero = fight.sheets[name].side == "party"
    if "dominated" in fight.conditions(name):
        return Refusal(key="dominated", rule="C9", actor=name)
    if fight.clock.surprise:
        return Refusal(key="action_point_in_surprise", rule="C2", actor=name)
    if fight.statuses[name].action_points == 0:
        return Refusal(key="no_action_point", rule="C2", actor=name)
    if was_used(fight, name, _action_point(fight, name), "encounter"):
        period = "an encounter" if is_hero else "a round"
        return Refusal(key="action_point_used", rule="C2", actor=name, word=period)
    return None


def _action_point(fight: Fight, name: str) -> str:
    """A monster's limit is by the round of the fight, in which a solo may have two turns."""
    is_hero = fight.sheets[name].side == "party"
    return "action point" if is_hero else f"action point of round {fight.clock.round}"


def uses_left(fight: Fight, name: str, power: Power) -> int | None:
    if power.usage == "at-will":
        return None
    card, spent = card_of(fight, power), fight.statuses[name].spent
    pooled = (
        [one.name for one, its in kit_of(fight, name).cards if its.pool == card.pool]
        if card.pool
        else ()
    )
    gone = sum(spent.get(one, 0) for one in pooled or (power.name,))
    return max(0, (power.uses or max(usual(card.uses).bonus, 1)) - gone)


def cannot_use(fight: Fight, name: str, power: Power) -> Refusal | None:
    card = card_of(fight, power)
    if uses_left(fight, name, power) == 0:
        if power.usage == "recharge":
            return Refusal(key="not_recharged", rule="C11", actor=name, power=power.name)
        rest = "an extended" if power.usage == "daily" else "a short"
        return Refusal(key="power_spent", rule="C11", actor=name, power=power.name, word=rest)
    if was_used(fight, name, card.pool or power.name, card.once_per):
        return Refusal(key="once_per", rule="C11", actor=name, power=power.name, word=card.once_per)
    for kind, per in _limited_kinds(fight, power).items():
        if was_used(fight, name, kind, per):
            return Refusal(key="one_of_a_kind", rule="C11", actor=name, power=kind, word=per)
    if refusal := _is_barred(fight, name, power, card):
        return refusal
    conditions = fight.conditions(name)
    if "dominated" in conditions and power.usage != "at-will":
        return Refusal(key="dominated", rule="C9", actor=name, power=power.name)
    if "blinded" in conditions and "gaze" in power.keywords:
        return Refusal(key="cannot", rule="C9", actor=name, word="blinded")
    if "unable to attack" in conditions and card.attack:
        return Refusal(key="cannot", rule="C9", actor=name, word="unable to attack")
    return None


def _is_barred(fight: Fight, name: str, power: Power, card: Card) -> Refusal | None:
    """By its own requirements, or by what its user is under."""
    is_plain = not (card.requires or power.parent or name in fight.lastings)
    if (
        is_plain
        and Rule not in kit_of(fight, name).standing
        and KEYWORD_RULES.isdisjoint(power.keywords)
    ):
        return None
    act = Act(name, power=power, shape=card.reach.shape, is_attack=card.attack is not None)
    at = Situation(fight, name, act=act, label=power.name)
    own = [test for test in card.requires if not facts.is_about_target(test)]
    if own and verdict(at, own) is False:
        return Refusal(key="requirement", rule="C11", actor=name, power=power.name)
    bars = [*rules_on(at, name, "no powers"), *rules_on(at, name, "no action")]
    for bar in (
        one for one in bars if one.rider.rule == "no powers" or power.usage in one.rider.words
    ):
        return Refusal(key="barred_by", rule="C11", actor=name, power=power.name, word=bar.at.label)
    for ration in rules_on(at, name, "rationed"):
        (per,) = ration.rider.words
        if ration.at.label == power.parent and was_used(fight, name, power.name, per):
            return Refusal(key="once_per", rule="C11", actor=name, power=power.name, word=per)
    if "full discipline" in power.keywords:
        return _breaks_discipline(fight, name, power)
    if power.parent and not _is_active(fight, name, power.parent):
        return Refusal(
            key="needs_active", rule="C11", actor=name, power=power.name, word=power.parent
        )
    if BEAST_FORM in power.keywords and not facts.tokens(fight, name, BEAST_FORM):
        has_one = any(one.name == BEAST_FORM for one in nodes(kit_of(fight, name).cards, Token))
        refusal = Refusal(
            key="needs_active", rule="C11", actor=name, power=power.name, word=BEAST_FORM
        )
        return refusal if has_one else None
    is_armed = card.attack and not {"weapon", "implement"}.isdisjoint(power.keywords)
    if is_armed and BEAST_FORM not in power.keywords and facts.tokens(fight, name, BEAST_FORM):
        return Refusal(key="barred_by", rule="C11", actor=name, power=power.name, word=BEAST_FORM)
    return None


def _breaks_discipline(fight: Fight, name: str, power: Power) -> Refusal | None:
    """One full discipline a round, whose two techniques are used up together."""
    whole = power.parent or power.name
    if was_used(fight, name, f"discipline {whole}", "round"):
        return None
    if was_used(fight, name, "a full discipline", "round"):
        return Refusal(
            key="one_of_a_kind", rule="C11", actor=name, power="full discipline", word="round"
        )
    techniques = (one for one in fight.sheets[name].powers if whole in (one.name, one.parent))
    if any(uses_left(fight, name, one) == 0 for one in techniques):
        return Refusal(key="power_spent", rule="C11", actor=name, power=power.name, word="a short")
    return None


def _is_active(fight: Fight, name: str, power: str) -> bool:
    """A power that leaves nothing behind to look for counts once it has been used."""
    made = [(one.source, one.power) for one in fight.all_lastings() if not one.dormant]
    if (name, power) in (*made, *((zone.owner, zone.power) for zone in fight.zones.values())):
        return True
    parent = fight.sheets[name].power(power)
    if parent is None:
        return True
    lasts = any(
        one.effect in ("impose", "zone", "summon") for one in clauses_of(card_of(fight, parent))
    )
    return not lasts and (parent.usage == "at-will" or power in fight.statuses[name].spent)


def _limited_kinds(fight: Fight, power: Power) -> dict[str, Frequency]:
    """The kinds that it is of, of which a creature may use only one in some span."""
    kinds = {kind: per for kind, per in LIMITED_KEYWORDS.items() if kind in power.keywords}
    if power.action != "free":
        return kinds
    card = card_of(fight, power)
    return {**kinds, FREE_ATTACK: "turn"} if card.attack or strikes(card.effect) else kinds


def expend(play: Play, name: str, power: Power) -> None:
    remember(play, name, f"used {power.name.casefold()}")
    for kind in _limited_kinds(play.fight, power):
        mark_used(play, name, kind)
    if card_of(play.fight, power).once_per or power.parent:
        mark_used(play, name, card_of(play.fight, power).pool or power.name)
    if "full discipline" in power.keywords:
        mark_used(play, name, "a full discipline")
        mark_used(play, name, f"discipline {power.parent or power.name}")
    if power.usage != "at-will":
        tally(play, name, power.name)


def tally(play: Play, name: str, power: str, uses: int = 1) -> None:
    """Count uses as gone; a negative number gives them back."""
    spent = dict(play.fight.statuses[name].spent)
    spent[power] = spent.get(power, 0) + uses
    play.update(name, spent={one: gone for one, gone in spent.items() if gone > 0})


def was_used(fight: Fight, name: str, what: str, per: Frequency | None) -> bool:
    """A creature's round runs from the start of one of its turns to the next."""
    status = fight.statuses[name]
    tick = status.last_used.get(what)
    if per is None or tick is None or fight.clock.over:
        return False
    return tick >= {"turn": fight.clock.tick, "round": status.turn_began, "encounter": 0}[per]


def mark_used(play: Play, name: str, what: str) -> None:
    last_used = play.fight.statuses[name].last_used
    play.update(name, last_used=last_used | {what: play.fight.clock.tick})


def remember(play: Play, name: str, deed: str) -> None:
    """For a card that asks what a creature has done. What none asks about is not kept."""
    fight = play.fight
    effects = fight.watches.values()
    if deed in kit_of(fight, name).deeds_asked or any(deed in deeds_asked(one) for one in effects):
        mark_used(play, name, deed)


def forget(play: Play, name: str, what: str) -> None:
    last_used = play.fight.statuses[name].last_used
    play.update(name, last_used={one: tick for one, tick in last_used.items() if one != what})


def _cannot_react(fight: Fight, name: str, cost: ActionType) -> Refusal | None:
    if condition := first_of(fight, name, (*ONE_ACTION, BARRED_BY[cost])):
        return Refusal(key="cannot_react", rule="C9", actor=name, word=condition)
    if name == fight.actor:
        return Refusal(key="own_turn", rule="C2", actor=name, word=cost)
    if cost == "opportunity":
        used = was_used(fight, name, "opportunity", "turn")
        return Refusal(key="opportunity_used", rule="C2", actor=name) if used else None
    used = was_used(fight, name, "immediate", "round")
    return Refusal(key="immediate_used", rule="C2", actor=name) if used else None


def _payment(left: Iterable[ActionType], cost: ActionType) -> ActionType | None:
    return next((action for action in LADDER[LADDER.index(cost) :] if action in left), None)


def _limit(fight: Fight, name: str) -> str | None:
    return "in a surprise round" if fight.clock.surprise else first_of(fight, name, ONE_ACTION)


def _one_action_only(fight: Fight, turn: Turn) -> str | None:
    return _limit(fight, turn.actor) if turn.taken > turn.extra else None
