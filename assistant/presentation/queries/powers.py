"""What can I do, and what does this power do?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.blanks import creatures
from assistant.presentation.display.cards import as_understood, power_view, trait_views
from assistant.presentation.display.status import turn_line
from assistant.presentation.display.suggestions import example
from assistant.presentation.queries.context import QueryContext
from assistant.wording import counted, defense_name, listed, phrase
from rules.combat.economy import cannot_spend, was_used
from rules.combat.facts import SECOND_WIND
from rules.model.actions import Simple
from rules.model.base import Names
from rules.model.sheet import Power, Sheet
from rules.model.terms import ActionType

ON_A_TURN: tuple[ActionType, ...] = ("standard", "move", "minor", "free")


def options(context: QueryContext) -> Iterator[Line | str]:
    actor, fight = context.subjects[0], context.fight
    costs = [cost for cost in ON_A_TURN if context.asks(f"{cost} action")]
    if costs and context.query.yes_if is not None:
        # A move that is gone has been made, though the standard action could buy another.
        is_left = (
            not cannot_spend(fight, actor, costs[0])
            if context.query.yes_if
            else actor != fight.actor or costs[0] in context.referee.actions_left()
        )
        yield context.yes_or_no(is_left, turn_line(context.fight).text)
        return
    yield turn_line(context.fight)
    if fight.clock.over:
        yield phrase("options_afterwards")
        return
    is_acting = actor == fight.actor
    for power in context.powers_of(actor):
        is_ready = not context.referee.is_spent(actor, power)
        if power.action in (costs or ON_A_TURN) and (
            context.referee.is_usable(actor, power) if is_acting else is_ready
        ):
            yield _summary(context, actor, power)
    if is_acting:
        has_point = fight.statuses[actor].action_points > 0 and not context.is_blank(actor)
        left = context.referee.actions_left()
        yield phrase(
            "options",
            can_move="standard" in left or "move" in left,
            example=example(actor, context.fight) if "standard" in left else None,
            has_point=has_point,
            has_wind=context.referee.allows((Simple(do="second_wind", actor=actor),)),
        )


def all_powers(context: QueryContext) -> Iterator[Line | str]:
    for name in context.subjects:
        if not context.is_blank(name):
            yield f"{name}:"
        yield from power_rows(context, name)


def power_rows(context: QueryContext, name: str) -> Iterator[Line | str]:
    sheet, known = context.fight.sheets[name], context.powers_of(name)
    if context.is_blank(name):
        yield phrase("powers_seen" if known else "no_powers_seen", name=context.said(name))
    yield from (_summary(context, name, power) for power in known)
    if not context.is_blank(name):
        yield from (phrase("aura", **dict(aura)) for aura in sheet.auras)
        yield from (f"{trait.name}: {trait.effect}" for trait in sheet.traits)


def uses(context: QueryContext) -> Iterator[str]:
    """Whether a power is still there to be used, or any of a kind."""
    owners = _owners_asked(context)
    is_any_recharge = context.asks("recharge") and not (context.query.power or context.targets)
    if is_any_recharge and any(map(context.is_blank, context.fight.sheets)):
        yield phrase("secret_uses")
        return
    if guarded := [name for name in owners if context.is_blank(name)]:
        is_known = any(_powers_asked(context, name) for name in guarded) and context.query.power
        yield phrase("secret_uses" if is_known or not context.query.power else "no_such_power")
        return
    if context.asks("second wind"):
        winds = {name: SECOND_WIND not in context.fight.statuses[name].spent for name in owners}
        texts = [
            phrase("has_second_wind" if has else "has_no_second_wind", name=context.said(name))
            for name, has in winds.items()
        ]
        yield from context.led(any(winds.values()), texts)
        return
    if context.asks("immediate action") and not context.query.power:
        is_free = not was_used(context.fight, owners[0], "immediate", "round")
        key = "has_immediate" if is_free else "has_no_immediate"
        yield context.yes_or_no(is_free, phrase(key, name=context.said(owners[0])))
        return
    found = [(name, power) for name in owners for power in _powers_asked(context, name)]
    texts = [_uses_left(context, name, power) for name, power in found]
    if not found:
        yield phrase("no_such_power" if context.query.power else "has_no_such_power")
    elif found[0][1].usage == "at-will" or not (
        context.query.power or set(context.query.terms) - {"any"}
    ):
        yield from texts
    elif context.asks("any"):
        spent = (power.name in context.fight.statuses[name].spent for name, power in found)
        yield from context.led(not any(spent), texts)
    else:
        yield from context.led(not all(context.referee.is_spent(*one) for one in found), texts)


def _owners_asked(context: QueryContext) -> list[str]:
    """Those named, or else whoever asks, or else whoever has such a power."""
    fight, power = context.fight, context.query.power
    if not (power or context.asks("recharge")):
        return context.subjects

    def has_it(name: str) -> bool:
        powers = fight.sheets[name].powers
        return any(one.name == power if power else one.recharge for one in powers)

    for names in (context.targets, [context.actor], fight.present()):
        if owners := list(filter(has_it, names)):
            return owners if power or not context.targets else context.targets
        if context.targets and not power:
            break
    return context.subjects


def _powers_asked(context: QueryContext, name: str) -> list[Power]:
    def is_asked(power: Power) -> bool:
        if context.query.power:
            return power.name == context.query.power
        if context.asks("healing"):
            return "healing" in power.keywords
        usages = [usage for usage in ("encounter", "daily", "recharge") if context.asks(usage)]
        return power.usage in usages if usages else power.usage != "at-will"

    return list(filter(is_asked, context.powers_of(name)))


def _uses_left(context: QueryContext, name: str, power: Power) -> str:
    left = context.referee.uses_left(name, power)
    parts = {"name": context.said(name), "power": power.name}
    if left is None:
        return phrase("uses_at_will", **parts)
    if left:
        return phrase("uses_left", **parts, left=counted(left, "use"))
    rest = {"encounter": "a short", "daily": "an extended"}.get(power.usage)
    return phrase("uses_spent", **parts, recharge=power.recharge, rest=rest)


def card(context: QueryContext) -> Iterator[Line | str]:
    offer = context.offer
    wanted = (context.query.power or (offer and offer.power) or "").casefold()
    owners = [*context.subjects, context.actor, *creatures(context.fight)]
    for name in owners:
        for power in context.powers_of(name):
            if power.name.casefold() == wanted:
                yield from _card(context, name, power)
                return
    open_sheets = (context.fight.sheets[one] for one in owners if not context.is_blank(one))
    traits = ((sheet, one) for sheet in open_sheets for one in trait_views(sheet))
    if found := next((pair for pair in traits if pair[1].name.casefold() == wanted), None):
        yield f"{found[1].name} ({found[0].name}): {found[1].text}"
        yield from _reading(found[1].name, found[0], found[1].manual)
    elif wanted:
        yield phrase("no_such_power")
    else:
        yield from all_powers(context)


def _card(context: QueryContext, owner: str, power: Power) -> Iterator[str]:
    facts = [_usage(context, owner, power), power.action, power.range, *power.keywords]
    heading = f"{power.name} ({owner}): {', '.join(filter(None, facts))}"
    cost = "immediate" if power.action.startswith("immediate") else power.action
    is_so = context.asks(power.usage, f"{cost} action")
    yield context.yes_or_no(is_so, heading) if context.query.terms else heading
    view = power_view(power, context.fight.sheets[owner])
    yield from (f"  {line.label}: {line.text}" for line in view.card)
    if not context.is_blank(owner):
        yield from _reading(power.name, context.fight.sheets[owner], view.manual)


def _reading(name: str, owner: Sheet, manual: Names) -> Iterator[str]:
    if lines := as_understood(name, owner):
        yield "  " + phrase("understood_as")
        yield from (f"    {line}" for line in lines)
    if manual:
        yield "  " + phrase("left_to_the_dm", clauses=listed([f'"{one}"' for one in manual]))


def _summary(context: QueryContext, owner: str, power: Power) -> Line:
    """One row, under the heading of whose powers these are."""
    width = max(len(one.name) for one in context.powers_of(owner))
    view = power_view(power, context.fight.sheets[owner])
    action = "" if power.action == "standard" else power.action.removeprefix("immediate ")
    attack = f"{view.attack_bonus:+} vs {defense_name(view.defense)}" if view.defense else ""
    facts = [_usage(context, owner, power), action, view.range, attack]
    return Line(style="roll", text=f"{power.name:<{width}}  {', '.join(filter(None, facts))}")


def _usage(context: QueryContext, owner: str, power: Power) -> str:
    usage = f"recharge {power.recharge}" if power.recharge else power.usage
    left = None if context.is_blank(owner) else context.referee.uses_left(owner, power)
    return phrase("usage", usage=usage, spent=left == 0, left=left if left and left > 1 else None)
