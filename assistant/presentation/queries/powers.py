"""What can I do, and what does this power do?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.display.status import turn_line
from assistant.presentation.display.suggestions import example
from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.offers import offer_of
from assistant.wording import capitalized, counted, defense_name, listed, phrase
from rules.binding import card_for
from rules.combat.economy import cannot_spend, was_used
from rules.combat.facts import SECOND_WIND
from rules.model.actions import Simple
from rules.model.sheet import Power
from rules.model.terms import ActionType

ON_A_TURN: tuple[ActionType, ...] = ("standard", "move", "minor", "free")
CARD_LINES = (
    "requirement", "trigger", "target", "attack", "hit", "crit", "miss", "effect", "sustain",
    "special",
)  # fmt: skip


def options(asking: Asking) -> Iterator[Line | str]:
    actor, fight = asking.subjects[0], asking.fight
    costs = [cost for cost in ON_A_TURN if asking.asks(f"{cost} action")]
    if costs and asking.query.yes_if is not None:
        # A move that is gone has been made, though the standard action could buy another.
        is_left = (
            not cannot_spend(fight, actor, costs[0])
            if asking.query.yes_if
            else actor != fight.actor or costs[0] in asking.referee.actions_left()
        )
        yield asking.yes_or_no(is_left, turn_line(asking.secrecy).text)
        return
    yield turn_line(asking.secrecy)
    if fight.clock.over:
        yield phrase("options_afterwards")
        return
    is_acting = actor == fight.actor
    for power in asking.secrecy.known_powers(actor):
        is_ready = not asking.referee.is_spent(actor, power)
        if power.action in (costs or ON_A_TURN) and (
            asking.referee.is_usable(actor, power) if is_acting else is_ready
        ):
            yield _summary(asking, actor, power)
    if is_acting:
        has_point = fight.statuses[actor].action_points > 0 and not asking.secrecy.guards(actor)
        left = asking.referee.actions_left()
        yield phrase(
            "options",
            can_move="standard" in left or "move" in left,
            example=example(actor, asking.secrecy) if "standard" in left else None,
            has_point=has_point,
            has_wind=asking.referee.allows((Simple(do="second_wind", actor=actor),)),
        )


def all_powers(asking: Asking) -> Iterator[Line | str]:
    for name in asking.subjects:
        if not asking.secrecy.guards(name):
            yield f"{name}:"
        yield from power_rows(asking, name)


def power_rows(asking: Asking, name: str) -> Iterator[Line | str]:
    sheet, known = asking.fight.sheets[name], asking.secrecy.known_powers(name)
    if asking.secrecy.guards(name):
        yield phrase("powers_seen" if known else "no_powers_seen", name=asking.said(name))
    yield from (_summary(asking, name, power) for power in known)
    if not asking.secrecy.guards(name):
        yield from (phrase("aura", **dict(aura)) for aura in sheet.auras)
        yield from (f"{trait.name}: {trait.effect}" for trait in sheet.traits)


def uses(asking: Asking) -> Iterator[str]:
    """Whether a power is still there to be used, or any of a kind."""
    owners = _owners_asked(asking)
    is_any_recharge = asking.asks("recharge") and not (asking.query.power or asking.targets)
    if asking.secrecy.players and is_any_recharge:
        yield phrase("secret_uses")
        return
    if guarded := [name for name in owners if asking.secrecy.guards(name)]:
        is_known = any(_powers_asked(asking, name) for name in guarded) and asking.query.power
        yield phrase("secret_uses" if is_known or not asking.query.power else "no_such_power")
        return
    if asking.asks("second wind"):
        winds = {name: SECOND_WIND not in asking.fight.statuses[name].spent for name in owners}
        texts = [
            phrase("has_second_wind" if has else "has_no_second_wind", name=asking.said(name))
            for name, has in winds.items()
        ]
        yield from asking.led(any(winds.values()), texts)
        return
    if asking.asks("immediate action") and not asking.query.power:
        is_free = not was_used(asking.fight, owners[0], "immediate", "round")
        key = "has_immediate" if is_free else "has_no_immediate"
        yield asking.yes_or_no(is_free, phrase(key, name=asking.said(owners[0])))
        return
    found = [(name, power) for name in owners for power in _powers_asked(asking, name)]
    texts = [_uses_left(asking, name, power) for name, power in found]
    if not found:
        yield phrase("no_such_power" if asking.query.power else "has_no_such_power")
    elif found[0][1].usage == "at-will" or not (
        asking.query.power or set(asking.query.terms) - {"any"}
    ):
        yield from texts
    elif asking.asks("any"):
        spent = (power.name in asking.fight.statuses[name].spent for name, power in found)
        yield from asking.led(not any(spent), texts)
    else:
        yield from asking.led(not all(asking.referee.is_spent(*one) for one in found), texts)


def _owners_asked(asking: Asking) -> list[str]:
    """Those named, or else whoever asks, or else whoever has such a power."""
    fight, power = asking.fight, asking.query.power
    if not (power or asking.asks("recharge")):
        return asking.subjects

    def has_it(name: str) -> bool:
        powers = fight.sheets[name].powers
        return any(one.name == power if power else one.recharge for one in powers)

    for names in (asking.targets, [asking.actor], asking.secrecy.seen(fight.present())):
        if owners := list(filter(has_it, names)):
            return owners if power or not asking.targets else asking.targets
        if asking.targets and not power:
            break
    return asking.subjects


def _powers_asked(asking: Asking, name: str) -> list[Power]:
    def is_asked(power: Power) -> bool:
        if asking.query.power:
            return power.name == asking.query.power
        if asking.asks("healing"):
            return "healing" in power.keywords
        usages = [usage for usage in ("encounter", "daily", "recharge") if asking.asks(usage)]
        return power.usage in usages if usages else power.usage != "at-will"

    return list(filter(is_asked, asking.secrecy.known_powers(name)))


def _uses_left(asking: Asking, name: str, power: Power) -> str:
    left = asking.referee.uses_left(name, power)
    parts = {"name": asking.said(name), "power": power.name}
    if left is None:
        return phrase("uses_at_will", **parts)
    if left:
        return phrase("uses_left", **parts, left=counted(left, "use"))
    rest = {"encounter": "a short", "daily": "an extended"}.get(power.usage)
    return phrase("uses_spent", **parts, recharge=power.recharge, rest=rest)


def card(asking: Asking) -> Iterator[Line | str]:
    offer = offer_of(asking)
    wanted = (asking.query.power or (offer and offer.power) or "").casefold()
    owners = asking.secrecy.seen([*asking.subjects, asking.actor, *asking.fight.sheets])
    for name in owners:
        for power in asking.secrecy.known_powers(name):
            if power.name.casefold() == wanted:
                yield from _card(asking, name, power)
                return
    open_sheets = (asking.fight.sheets[one] for one in owners if not asking.secrecy.guards(one))
    traits = (
        f"{one.name} ({sheet.name}): {one.effect}"
        for sheet in open_sheets
        for one in sheet.traits
        if one.name.casefold() == wanted
    )
    if wanted:
        yield next(traits, phrase("no_such_power"))
    else:
        yield from all_powers(asking)


def _card(asking: Asking, owner: str, power: Power) -> Iterator[str]:
    facts = [_usage(asking, owner, power), power.action, power.range, *power.keywords]
    heading = f"{power.name} ({owner}): {', '.join(filter(None, facts))}"
    cost = "immediate" if power.action.startswith("immediate") else power.action
    is_so = asking.asks(power.usage, f"{cost} action")
    yield asking.yes_or_no(is_so, heading) if asking.query.terms else heading
    for field in CARD_LINES:
        if text := getattr(power, field):
            yield f"  {capitalized(field)}: {text}"
    if manual := card_for(power, asking.fight.sheets[owner]).manual:
        yield "  " + phrase("left_to_the_dm", clauses=listed([f'"{one}"' for one in manual]))


def _summary(asking: Asking, owner: str, power: Power) -> Line:
    """One row, under the heading of whose powers these are."""
    width = max(len(one.name) for one in asking.secrecy.known_powers(owner))
    read = card_for(power, asking.fight.sheets[owner])
    action = "" if power.action == "standard" else power.action.removeprefix("immediate ")
    attack = f"{read.attack.bonus:+} vs {defense_name(read.attack.defense)}" if read.attack else ""
    facts = [_usage(asking, owner, power), action, str(read.reach), attack]
    return Line(style="roll", text=f"{power.name:<{width}}  {', '.join(filter(None, facts))}")


def _usage(asking: Asking, owner: str, power: Power) -> str:
    usage = f"recharge {power.recharge}" if power.recharge else power.usage
    left = None if asking.secrecy.guards(owner) else asking.referee.uses_left(owner, power)
    return phrase("usage", usage=usage, spent=left == 0, left=left if left and left > 1 else None)
