"""Do I have combat advantage, can I get it, and why did he have it?"""

from collections.abc import Iterator

from assistant.presentation.display.suggestions import nearest_enemies
from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.glossary import gist
from assistant.wording import listed, phrase, roster
from rules.combat.situation import Situation
from rules.explanations import sources_of_advantage
from rules.model.actions import Actions, Charge, Move
from rules.model.events import Attacked
from rules.model.fight import Fight
from rules.model.terms import Shape

MOST_WEIGHED = 8  # creatures: each takes a dry run or two


def advantage(asking: Asking) -> Iterator[str]:
    actor, fight = asking.actor, asking.as_players_know_it()
    enemies = [one for one in asking.targets if fight.are_enemies(actor, one)]
    alike: dict[str, list[str]] = {}
    for name in enemies or nearest_enemies(actor, asking.secrecy):
        if why := _reasons(asking, fight, actor, name, "melee"):
            alike.setdefault(why, []).append(name)
    said = asking.said(actor)
    texts = [
        phrase("has_advantage", actor=said, names=asking.said(*names), why=why)
        for why, names in alike.items()
    ]
    none = phrase("no_advantage", actor=said, names=asking.said(*enemies) or phrase("anyone"))
    yield from asking.led(bool(texts), texts or [none])


def past_advantage(asking: Asking) -> Iterator[str]:
    """Of the latest attack by those named, or of the latest that had it if asked why."""
    attackers, secrecy = asking.secrecy.seen(asking.query.others), asking.secrecy
    for happened in asking.past():
        attack = happened.event
        if not isinstance(attack, Attacked) or not secrecy.unseen.isdisjoint(
            (attack.actor, attack.target)
        ):
            continue
        if attack.actor not in (attackers or [attack.actor]):
            continue
        if attack.target not in (asking.targets or [attack.target]):
            continue
        if asking.asks("why") and not attack.combat_advantage:
            continue
        before = happened.before
        power = before.sheets[attack.actor].power(attack.power)
        shape = asking.referee.card(power).reach.shape if power else "melee"
        why = _reasons(asking, before, attack.actor, attack.target, shape)
        text = phrase(
            "had_advantage" if attack.combat_advantage else "had_no_advantage",
            actor=asking.said(attack.actor),
            target=asking.said(attack.target),
            power=secrecy.veiled(attack.power),
            why=why or phrase("advantage_decreed"),
        )
        yield asking.yes_or_no(attack.combat_advantage, text)
        return
    yield phrase("no_such_attack", with_advantage=asking.asks("why"))
    yield gist("combat advantage", asking.fight)


def _reasons(asking: Asking, fight: Fight, attacker: str, target: str, shape: Shape) -> str:
    reasons = []
    for source in sources_of_advantage(fight, attacker, target, shape):
        if source == "flanking":
            near = asking.secrecy.seen(fight.adjacent_enemies(target))
            if fight.setting.ruleset == "bands":
                near = [one for one in near if fight.has_engaged(one, target)]
            allies = asking.said(*(one for one in near if one != attacker))
            reasons.append(phrase("by_flanking", allies=allies))
        elif source in ("unseen", "prone"):
            reasons.append(phrase(f"by_{source}"))
        else:
            reasons.append(phrase("by_condition", condition=source))
    return listed(reasons)


def flank(asking: Asking) -> Iterator[str]:
    """Whom the asker flanks now, or would after a move or a charge. An ally named must help."""
    actor, fight = asking.actor, asking.as_players_know_it()
    named = [*asking.targets, *asking.secrecy.seen(asking.query.others)]
    partners = {name for name in named if not fight.are_enemies(actor, name)} - {actor}
    enemies = [name for name in named if fight.are_enemies(actor, name) and fight.is_up(name)]
    ways: dict[str, list[str]] = {}
    beset = [
        name
        for name in enemies or nearest_enemies(actor, asking.secrecy)
        if _has_a_partner(fight, actor, name, partners)
    ]
    for name in beset[:MOST_WEIGHED]:
        if way := _way_to_flank(asking, fight, name):
            ways.setdefault(way, []).append(name)
    texts = [
        phrase(way, actor=asking.said(actor), names=roster(names)) for way, names in ways.items()
    ]
    cannot = phrase(
        "cannot_flank", actor=asking.said(actor), partners=asking.said(*sorted(partners))
    )
    holds = "flanks_now" in ways if asking.asks("now") else bool(ways)
    yield from asking.led(holds, texts or [cannot, gist("flanking", fight)])


def _has_a_partner(fight: Fight, actor: str, enemy: str, partners: set[str]) -> bool:
    near = set(fight.adjacent_enemies(enemy)) - {actor}
    if fight.setting.ruleset == "bands":
        near = {one for one in near if fight.has_engaged(one, enemy)}
    return bool(near & partners if partners else near)


def _way_to_flank(asking: Asking, fight: Fight, enemy: str) -> str | None:
    actor, referee = asking.actor, asking.referee
    if Situation(fight, actor, enemy).is_flanking:
        return "flanks_now"
    # Under Bands, a move to another band may not end beside the creature that it was for.
    is_sure = fight.footings[actor].band == fight.footings[enemy].band
    walk: Actions = (Move(actor=actor, to=(enemy,)),)
    if (
        is_sure
        and referee.allows(walk)
        and Situation(referee.after(walk), actor, enemy).is_flanking
    ):
        return "flanks_after_move"
    rush: Actions = (Charge(actor=actor, targets=(enemy,)),)
    if referee.allows(rush) and Situation(referee.after(rush), actor, enemy).is_flanking:
        return "flanks_by_charge"
    return None
