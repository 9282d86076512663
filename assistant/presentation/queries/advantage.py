"""Do I have combat advantage, can I get it, and why did he have it?"""

from collections.abc import Iterator

from assistant.presentation.blanks import UNSEEN
from assistant.presentation.display.suggestions import nearest_enemies
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.queries.glossary import gist
from assistant.wording import listed, phrase, roster
from rules.combat.facts import is_flanking
from rules.explanations import sources_of_advantage
from rules.house_rules import battlefield
from rules.model.actions import Actions, Charge, Move
from rules.model.events import Attacked
from rules.model.fight import Fight
from rules.model.terms import Shape

MOST_WEIGHED = 8  # creatures: each takes a dry run or two


def advantage(context: QueryContext) -> Iterator[str]:
    actor, fight = context.actor, context.fight
    enemies = [one for one in context.targets if fight.are_enemies(actor, one)]
    alike: dict[str, list[str]] = {}
    for name in enemies or nearest_enemies(actor, context.fight):
        if why := _reasons(context, fight, actor, name, "melee"):
            alike.setdefault(why, []).append(name)
    said = context.said(actor)
    texts = [
        phrase("has_advantage", actor=said, names=context.said(*names), why=why)
        for why, names in alike.items()
    ]
    none = phrase("no_advantage", actor=said, names=context.said(*enemies) or phrase("anyone"))
    yield from context.led(bool(texts), texts or [none])


def past_advantage(context: QueryContext) -> Iterator[str]:
    """Of the latest attack by those named, or of the latest that had it if asked why."""
    attackers = context.others
    for happened in context.past():
        attack = happened.event
        if not isinstance(attack, Attacked) or attack.actor == UNSEEN:
            continue
        if attack.actor not in (attackers or [attack.actor]):
            continue
        if attack.target not in (context.targets or [attack.target]):
            continue
        if context.asks("why") and not attack.combat_advantage:
            continue
        before = happened.before()
        power = before.sheets[attack.actor].power(attack.power)
        shape = context.referee.card(power).reach.shape if power else "melee"
        why = _reasons(context, before, attack.actor, attack.target, shape)
        text = phrase(
            "had_advantage" if attack.combat_advantage else "had_no_advantage",
            actor=context.said(attack.actor),
            target=context.said(attack.target),
            power=attack.power,
            why=why or phrase("advantage_decreed"),
        )
        yield context.yes_or_no(attack.combat_advantage, text)
        return
    yield phrase("no_such_attack", with_advantage=context.asks("why"))
    yield gist("combat advantage", context.fight)


def _reasons(context: QueryContext, fight: Fight, attacker: str, target: str, shape: Shape) -> str:
    reasons = []
    for source in sources_of_advantage(fight, attacker, target, shape):
        if source == "flanking":
            near = battlefield(fight).flanking_allies(fight, target)
            allies = context.said(*(one for one in near if one != attacker))
            reasons.append(phrase("by_flanking", allies=allies))
        elif source in ("unseen", "prone"):
            reasons.append(phrase(f"by_{source}"))
        else:
            reasons.append(phrase("by_condition", condition=source))
    return listed(reasons)


def flank(context: QueryContext) -> Iterator[str]:
    """Whom the asker flanks now, or would after a move or a charge. An ally named must help."""
    actor, fight = context.actor, context.fight
    named = [*context.targets, *context.others]
    partners = {name for name in named if not fight.are_enemies(actor, name)} - {actor}
    enemies = [name for name in named if fight.are_enemies(actor, name) and fight.is_up(name)]
    ways: dict[str, list[str]] = {}
    beset = [
        name
        for name in enemies or nearest_enemies(actor, context.fight)
        if _has_a_partner(fight, actor, name, partners)
    ]
    for name in beset[:MOST_WEIGHED]:
        if way := _way_to_flank(context, fight, name):
            ways.setdefault(way, []).append(name)
    texts = [
        phrase(way, actor=context.said(actor), names=roster(names)) for way, names in ways.items()
    ]
    cannot = phrase(
        "cannot_flank", actor=context.said(actor), partners=context.said(*sorted(partners))
    )
    holds = "flanks_now" in ways if context.asks("now") else bool(ways)
    yield from context.led(holds, texts or [cannot, gist("flanking", fight)])


def _has_a_partner(fight: Fight, actor: str, enemy: str, partners: set[str]) -> bool:
    near = set(battlefield(fight).flanking_allies(fight, enemy)) - {actor}
    return bool(near & partners if partners else near)


def _way_to_flank(context: QueryContext, fight: Fight, enemy: str) -> str | None:
    actor, referee = context.actor, context.referee
    if is_flanking(fight, actor, enemy):
        return "flanks_now"
    # Under Bands, a move to another band may not end beside the creature that it was for.
    is_sure = fight.footings[actor].band == fight.footings[enemy].band
    walk: Actions = (Move(actor=actor, to=(enemy,)),)
    if is_sure and referee.allows(walk) and is_flanking(referee.after(walk), actor, enemy):
        return "flanks_after_move"
    rush: Actions = (Charge(actor=actor, targets=(enemy,)),)
    if referee.allows(rush) and is_flanking(referee.after(rush), actor, enemy):
        return "flanks_by_charge"
    return None
