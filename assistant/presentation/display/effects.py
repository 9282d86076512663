"""Lasting effects in plain words, for the rows beside the prose and for the status."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.presentation.phrasebook import entry, fixed
from assistant.wording import listed, name_list
from rules.model.effects import Afflicted, Modifier, Ongoing, Proviso, Rider, Shrug, Watch
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import DamageType

BY_SOMEONE = ("marked", "grabbed", "cursed", "quarry")


class Wording(NamedTuple):
    """An entry under `riders`, and what goes into it."""

    key: str
    what: str


def describe_lasting(lasting: Lasting, fight: Fight, *, source: bool = False) -> str:
    """As in "slowed and ongoing 5 fire damage (save ends)", with its `source` if wanted."""
    text = _timed(name_lasting(lasting, fight), lasting, fight)
    origin = _origin(lasting, fight) if source else None
    return fixed("rider_parts", "source", what=text, source=origin) if origin else text


def name_lasting(lasting: Lasting, fight: Fight) -> str:
    """Its riders alone, without the duration."""
    return listed(_labels(lasting, fight)) or fixed("rider_parts", "an_effect")


def conditions_of(lasting: Lasting) -> list[str]:
    return [rider.condition for rider in lasting.riders if isinstance(rider, Afflicted)]


def ongoing_types(lasting: Lasting) -> tuple[DamageType, ...] | None:
    """Of its ongoing damage, or None if it has none."""
    return next((rider.types for rider in lasting.riders if isinstance(rider, Ongoing)), None)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _borne(lasting: Lasting) -> list[Rider]:
    """A watch that only ends the effect belongs with its duration."""
    return [rider for rider in lasting.riders if not _cutoff(rider)] or list(lasting.riders)


def _cutoff(rider: Rider) -> str | None:
    """The bearer's deed that ends the effect, as in "invisible until it attacks"."""
    if not isinstance(rider, Watch) or not all(isinstance(one, Shrug) for one in rider.then):
        return None
    deeds = [one.event for one in rider.triggers if one.doer.side in ("user", "target")]
    is_plain = len(deeds) == len(rider.triggers) == 1 and deeds[0] in entry("cutoffs")
    return deeds[0] if is_plain else None


def _labels(lasting: Lasting, fight: Fight) -> list[str]:
    source = name_list([lasting.source], fight) if lasting.source else ""
    wordings = (_wording(rider, lasting, fight) for rider in _borne(lasting))
    labels = (fixed("riders", key, what=what, source=source) for key, what in wordings)
    return list(dict.fromkeys(labels))


def _wording(rider: Rider, lasting: Lasting, fight: Fight) -> Wording:
    match rider.rider:
        case "condition":
            has_own_entry = rider.condition in entry("riders")
            lacks_source = rider.condition in BY_SOMEONE and not lasting.source
            key: str = rider.condition if has_own_entry and not lacks_source else "condition"
            return Wording(key, rider.condition)
        case "ongoing":
            return Wording("ongoing", _damage("damage", rider.amount, rider.types))
        case "modifier":
            return Wording("modifier", _modifier(rider, lasting, fight))
        case "resistance":
            key = "vulnerable" if rider.vulnerable else "resist"
            return Wording(key, f"{rider.amount} {rider.type}")
        case "regeneration":
            limited = fixed("rider_parts", "while_bloodied", what=rider.amount)
            return Wording("regeneration", limited if rider.while_bloodied else str(rider.amount))
        case "extra_damage":
            extra = _damage("extra", rider.amount, rider.types)
            if rider.only_if:
                return Wording("conditional_damage", _provided(extra, rider.only_if))
            return Wording("extra_damage", extra)
        case "watch":
            return Wording("watch", lasting.power or fixed("rider_parts", "an_effect"))
        case "reminder":
            return Wording("reminder", rider.text)


def _damage(key: str, amount: object, types: tuple[DamageType, ...]) -> str:
    return fixed("rider_parts", key, amount=amount, types=f"{listed(types)} " if types else "")


def _modifier(rider: Modifier, lasting: Lasting, fight: Fight) -> str:
    stats = listed([entry("stats", stat) for stat in rider.to])
    text = fixed("rider_parts", "modifier", amount=signed(rider.amount), stats=stats)
    if rider.against_target and lasting.against:
        text = fixed("rider_parts", "against", what=text, other=name_list([lasting.against], fight))
    if rider.only_if:
        text = _provided(text, rider.only_if)
    return fixed("rider_parts", "once", what=text) if rider.once else text


def _provided(text: str, provisos: Sequence[Proviso]) -> str:
    """The common provisos are spelled out."""
    first = provisos[0]
    key = " ".join([first.who, first.check, *first.conditions])
    is_plain = len(provisos) == 1 and not first.negated and key in entry("provisos")
    return fixed("provisos", key if is_plain else "other", what=text)


def _timed(text: str, lasting: Lasting, fight: Fight) -> str:
    for rider in lasting.riders:
        if isinstance(rider, Afflicted) and rider.escape_dc is not None:
            text = fixed("rider_parts", "escape", what=text, number=rider.escape_dc)
    if cutoff := next(filter(None, map(_cutoff, lasting.riders)), None):
        ended = fixed("cutoffs", cutoff, what=text)
        if lasting.until in (None, "end of encounter"):
            return ended
        text = fixed("rider_parts", "at_most", what=ended)
    if lasting.while_in:
        return fixed("durations", "while_in", what=text, region=lasting.power or lasting.while_in)
    is_one_off = all(isinstance(rider, Modifier) and rider.once for rider in lasting.riders)
    if lasting.until is None or (is_one_off and lasting.until == "end of encounter"):
        return text
    timer = lasting.whose or lasting.target
    whose = f"{name_list([timer], fight)}'s"
    return fixed("durations", lasting.until, what=text, whose=whose)


def _names_source(lasting: Lasting) -> bool:
    return any(
        isinstance(rider, Afflicted) and rider.condition in BY_SOMEONE for rider in lasting.riders
    )


def _origin(lasting: Lasting, fight: Fight) -> str | None:
    if lasting.while_in:
        return None
    is_named = _names_source(lasting)
    owner = name_list([lasting.source], fight) if lasting.source and not is_named else None
    if owner and lasting.power:
        return fixed("rider_parts", "owned_power", owner=owner, power=lasting.power)
    return owner or lasting.power
