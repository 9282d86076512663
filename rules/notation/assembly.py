"""Puts a card together, once all its lines have been read."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.card import Card, Sustain
from rules.model.effects import Impose, Manual
from rules.model.expressions import (
    BEARER,
    IT,
    OPPONENT,
    TARGET,
    USER,
    Compare,
    Deed,
    Depends,
    DiceSum,
    Quantity,
    Sum,
    Who,
)
from rules.model.trees import nodes
from rules.notation.amending import CRITICAL
from rules.notation.combining import ENCOUNTER, is_open, merged
from rules.notation.drafts import (
    UNFINISHED,
    About,
    Announced,
    Draft,
    ThisAttack,
    UnreadableError,
    require,
    swapped,
)
from rules.notation.headers import targeting_of, usual_targeting
from rules.notation.lines import CardDraft
from rules.notation.monsters import first_shape
from rules.notation.passing import as_a_trample
from rules.notation.phrases import MOST_ATTACKS, NO_HITS, none_of, restricted
from rules.notation.waiting import bound


def with_extra_damage(hit: Draft, others: Draft = ()) -> Draft:
    """Extra damage on the card's own attack is part of its hit. Other riders stay as they are."""
    done = [one for one in hit if not isinstance(one, ThisAttack)]
    for extra in (one for one in hit + others if isinstance(one, ThisAttack)):
        for rider in filter(_adds_damage, extra.riders):
            tests = swapped(swapped(extra.only_if + rider.only_if, OPPONENT, TARGET), BEARER, USER)
            blows = (at + 1 for at, one in enumerate(done) if isinstance(one, fx.Damage))
            parts = {name: value for name, value in rider if name in ("amount", "types")}
            done.insert(max(blows, default=0), fx.Damage(only_if=tests, **parts))
        done += [extra] * (extra in hit and not all(map(_adds_damage, extra.riders)))
    return tuple(done)


def roll_riders(clauses: Draft) -> fx.Riders:
    """What is said of the attack in hand, apart from its damage."""
    return tuple(
        rider
        for one in clauses
        if isinstance(one, ThisAttack)
        for rider in restricted(one.riders, swapped(one.only_if, IT, BEARER))
        if not _adds_damage(rider)
    )


def assembled(draft: CardDraft) -> Card:
    lines, fields = dict(draft.lines), draft.fields
    everything = tuple(one for line in lines.values() for one in line)
    riders = roll_riders(everything)
    if riders and fields.get("attack"):
        fields["attack"] = fields["attack"].but(riders=fields["attack"].riders + riders)
    lines["hit"] = with_extra_damage(
        lines["hit"], tuple(one for one in everything if one not in lines["hit"])
    )
    for about in (one for one in everything if isinstance(one, About)):
        try:
            _take(draft, about, lines["hit"])
        except UnreadableError:
            draft.cautions.append(f"{about.text}.")
    for place, line in lines.items():
        kept = (one for one in line if not isinstance(one, About | ThisAttack))
        lines[place] = merged(
            tuple(_UNANNOUNCED if isinstance(one, Announced) else one for one in kept)
        )
    special = draft.lines.get("after", ()) + lines.pop("special")
    draft.cautions += [
        f"Special: {one.text}" for one in special if isinstance(one, Manual) and not one.only_if
    ]
    lines["effect"] += tuple(one for one in special if not isinstance(one, Manual) or one.only_if)
    _out_of_the_hit(draft, lines)
    _printed_critical(draft, lines)
    if fields["targeting"].most is None and draft.context.third_person:
        # Older stat blocks put what befalls the whole area in the hit line, but it happens once.
        once = [
            one
            for one in lines["hit"]
            if not one.only_if and (one.who.in_area or isinstance(one, fx.MakeZone))
        ]
        lines["hit"] = tuple(one for one in lines["hit"] if one not in once)
        lines["effect"] += tuple(once)
    if fields["targeting"].most != 1:
        lines["effect"] = tuple(map(_for_each_target, lines["effect"]))
    if any(one.sole and one.who == USER for one in nodes(lines["effect"], Impose)):
        lines["effect"] = (fx.Shrug(who=USER, what=("this",)), *lines["effect"])
    lines["before"] = first_shape(fields.get("requires", ())) + lines["before"]
    then = lines.pop("sustain")
    if "sustain" in fields:
        lines = {place: tuple(map(_kept_up, line)) for place, line in lines.items()}
        action = fields["sustain"]
        fields["sustain"] = Sustain(action=action, then=then)
        spans = nodes(tuple(lines.values()), fx.Duration)
        if not any(span.until == "end of next turn" for span in spans) and not any(
            nodes(tuple(lines.values()), Manual)
        ):
            draft.cautions.append(f"Sustain {action}: {draft.power.sustain or 'see the card'}")
    zones = nodes(tuple(lines.values()), fx.MakeZone)
    if _DARK.search(draft.context.card_text) and any(not one.region.riders for one in zones):
        draft.cautions.append("Special: The card does not say who can see in its darkness.")
    tramples = fields.pop("tramples", False)
    card = Card.model_validate({"cautions": tuple(draft.cautions)} | lines | fields)
    card = as_a_trample(card) if tramples else card
    card = bound(card, 1)
    require(not any(nodes(card, UNFINISHED)))  # a head line is not checked as a sentence is
    return card


def _out_of_the_hit(draft: CardDraft, lines: dict[str, Draft]) -> None:
    """Older stat blocks put in the hit line what is about the whole use, or a critical hit."""
    fields = draft.fields
    kept: list[Any] = []
    for one in lines["hit"]:
        is_own = one.who == USER and TARGET not in nodes(one, Who) and draft.context.third_person
        is_move = is_own and isinstance(one, fx.Movement)
        is_for_all = is_move and fields["targeting"].most is None
        is_for_all = is_for_all or (is_own and _HITS in nodes(one, Quantity))
        is_extra = isinstance(one, fx.Damage) and one.who == TARGET and not one.types
        is_extra = is_extra and one.only_if == (CRITICAL,)
        is_once = is_own or (isinstance(one, fx.SecondaryAttack) and one.who.role == "one")
        is_users = one.who == USER and TARGET not in nodes(one, Who)
        is_once = is_once or (is_users and fields["targeting"].most != 1)
        is_once = is_once and _HITS in nodes(one.only_if, Quantity)
        if (
            NO_HITS in one.only_if
            or is_once
            or (is_move and one.when != "after" and not one.only_if)
        ):
            lines["effect"] += (one,)
        elif is_for_all and not one.only_if:
            lines["effect"] += restricted((one,), none_of((NO_HITS,)))
        elif is_extra and kept and isinstance(one.amount, DiceSum) and not fields.get("crit_dice"):
            fields["crit_dice"] = one.amount  # rolled, where the hit's own dice are not
        else:
            kept.append(one)
    lines["hit"] = tuple(kept)


def _printed_critical(draft: CardDraft, lines: dict[str, Draft]) -> None:
    """ "Or 1d8+20 if it scores a critical hit" is rolled, where a hit's own dice are not."""
    blow: Any = next(iter(lines["hit"]), None)
    amount = blow.amount if isinstance(blow, fx.Damage) else None
    if not (isinstance(amount, Depends) and amount.only_if == (CRITICAL,)):
        return
    # One that does not start from the greatest damage is only more dice, and those are maximized.
    if draft.context.third_person and getattr(amount.then, "bonus", 0) > getattr(
        amount.otherwise, "bonus", 0
    ):
        try:
            draft.fields["crit_dice"] = _crit_dice(amount.then, lines["hit"])
            lines["hit"] = (blow.but(amount=amount.otherwise), *lines["hit"][1:])
        except UnreadableError:
            draft.cautions.append(f"On a critical hit: {amount.then} damage, as rolled.")


def _take(draft: CardDraft, about: About, hit: Draft) -> None:
    fields = draft.fields
    for name, value in about.fields.items():
        if name == "uses" and about.only_if and all(isinstance(t, Compare) for t in about.only_if):
            fields[name] = Depends(only_if=about.only_if, then=value, otherwise=fields.get(name, 1))
            continue
        require(not about.only_if or name == "step" or fields.get(name) == value)
        require(fields.get("attack") or name not in ("count", "step", "hands"))
        require(fields.get("attack") or not fields["triggers"] or name != "provokes")
        if name == "requires":  # "only while charging" makes it a charge
            value = swapped(value, IT, USER)
            if charges := tuple(one for one in value if one == Deed(what="charge")):
                require(fields["reach"].shape == "melee" and fields.get("attack"))
                value, fields["charges"] = tuple(t for t in value if t not in charges), True
        if name in ("requires", "recharged_by"):
            fields[name] = fields.get(name, ()) + value
        elif name == "count":
            require(value <= MOST_ATTACKS)
            fields["attack"] = fields["attack"].but(count=value)
        elif name == "step":
            attack = fields["attack"]
            value = attack.but(bonus=value) if isinstance(value, int) else value
            require(attack.ability is not None and attack.defense == value.defense)
            step = Depends(only_if=about.only_if, then=value.bonus - attack.bonus)
            first, *earlier = getattr(attack.ability, "parts", (attack.ability,))
            step = step.but(otherwise=earlier[0]) if earlier else step
            fields["attack"] = attack.but(ability=Sum(parts=(first, step)))
        elif name == "after":
            draft.lines["after"] = value
        elif name in ("most", "triggering"):
            require(fields.get("attack") and fields["targeting"].most == 1)
            fields["targeting"] = fields["targeting"].but(**{name: value})
        elif name == "aim":
            require(fields.get("attack") and not draft.heads["target"])
            fields["targeting"] = targeting_of(value, fields["reach"])
        elif name == "reach":
            require(not (draft.heads["range"] or draft.heads["target"]))
            require(fields.get("attack") or any(nodes(draft.lines["effect"], fx.MakeZone)))
            if fields["targeting"] == usual_targeting(fields["reach"]):
                fields["targeting"] = usual_targeting(value)
            else:
                require(usual_targeting(value).most or not fields["targeting"].triggering)
                is_each = fields["targeting"].most == 1 and not usual_targeting(value).most
                fields["targeting"] = fields["targeting"].but(**{"most": None} if is_each else {})
            fields["reach"] = value
        elif name == "hands":
            fields["attack"] = fields["attack"].but(hands=value)
        elif name == "only":
            require(value.within is None)
            most = value.most if value.role == "one" else fields["targeting"].most
            aim = {"side": value.side, "only_if": value.only_if, "most": most}
            fields["targeting"] = fields["targeting"].but(**aim)
        elif name == "tramples":
            targeting, fields[name] = fields["targeting"], True
            fields["targeting"] = targeting.but(only_if=(*targeting.only_if, *value))
        elif name == "spares":
            targeting = fields["targeting"]
            fields["targeting"] = targeting.but(only_if=targeting.only_if + none_of(value))
        elif name == "crit_total":
            fields["crit_dice"] = _crit_dice(value, hit)
        else:
            require(
                name != "charges" or (fields["reach"].shape == "melee" and fields.get("attack"))
            )
            fields[name] = value


_DARK = re.compile(r"zone of (?:\w+ )?darkness")
_HITS = Quantity(what="hits")
_UNANNOUNCED = Manual(text="Make a secondary attack.")


def _adds_damage(rider: Any) -> bool:
    return isinstance(rider, fx.ExtraDamage) or getattr(rider, "to", ()) == ("damage",)


def _kept_up(clause: Any) -> Any:
    """A grab that can be sustained ends when it is not, and so does a zone."""
    is_grab = is_open(clause) and getattr(clause.riders[0], "condition", "") == "grabbed"
    is_zone = isinstance(clause, fx.MakeZone | fx.Summon) and clause.duration == ENCOUNTER
    return (
        clause.but(duration=fx.Duration(until="end of next turn")) if is_grab or is_zone else clause
    )


def _crit_dice(total: Any, hit: Draft) -> DiceSum | None:
    """A printed critical hit is the greatest damage, and perhaps dice on top."""
    parts = [one.amount for one in hit if isinstance(one, fx.Damage) and not one.only_if]
    parts = [one.otherwise if isinstance(one, Depends) else one for one in parts]
    require(parts and all(isinstance(part, int | DiceSum) for part in (*parts, total)))
    most = sum(getattr(part, "most", part) for part in parts)
    total = DiceSum(bonus=total) if isinstance(total, int) else total
    first = getattr(parts[0], "most", parts[0])
    require(total.bonus in (most, first) or (len(parts) == 1 and total.most > most))
    extra = total.but(bonus=total.bonus - most if len(parts) == 1 else 0)
    return extra if extra.dice or extra.bonus else None


def _for_each_target(clause: Any) -> Any:
    """What the user gains against "the target", it gains against each."""
    is_shared = isinstance(clause, Impose) and clause.who != TARGET and TARGET in nodes(clause, Who)
    is_shared = is_shared or (clause.who.role == "each" and TARGET in clause.who.around)
    return fx.ForEach(then=(clause,)) if is_shared else clause
