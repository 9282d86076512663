"""Lasting effects in plain words, for the rows beside the prose and for the status."""

import re
from typing import NamedTuple

from assistant.presentation.blanks import UNKNOWN_POWER
from assistant.presentation.phrasebook import entry, fixed
from assistant.wording import listed, name_list
from rules.combat.lasting import BOND
from rules.model.base import Frozen
from rules.model.effects import Afflicted, Modifier, Ongoing, Remark, Rider, Summon, Token
from rules.model.expressions import Deed, DiceSum, Has, Is, Related, Test, Tests
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import DamageType
from rules.model.trees import nodes
from rules.notation import in_english

BY_SOMEONE = ("marked", "grabbed", "cursed", "quarry")
NAMING_FIELDS = ("name", "power", "powers", "token", "words")


class Wording(NamedTuple):
    """An entry under `riders`, and what goes into it."""

    key: str
    what: str


def describe_lasting(lasting: Lasting, fight: Fight, *, source: bool = False) -> str:
    """As in "slowed and ongoing 5 fire damage (save ends)", with its `source` if wanted."""
    text = _timed(name_lasting(lasting, fight), lasting, fight)
    origin = _origin(lasting, fight) if source else None
    origin = None if origin == name_lasting(lasting, fight) else origin
    return fixed("rider_parts", "source", what=text, source=origin) if origin else text


def name_lasting(lasting: Lasting, fight: Fight) -> str:
    """Its riders alone, without the duration."""
    if lasting.dormant:
        return fixed("rider_parts", "suppressed", what=lasting.power)
    if lasting.ruling and not conditions_of(lasting):
        limit = lasting.limit if lasting.limit and lasting.limit not in lasting.ruling else ""
        return fixed("rider_parts", "ruling", what=f"{lasting.ruling} {limit}".strip())
    if lasting.limit:  # the DM's own words stand for its tests
        bare = (one.but(only_if=tuple(filter(_is_weapon, one.only_if))) for one in lasting.riders)
        return f"{listed(_labels(lasting.but(riders=tuple(bare)), fight))} {lasting.limit}"
    return listed(_labels(lasting, fight)) or fixed("rider_parts", "an_effect")


def name_ended(lasting: Lasting, fight: Fight) -> str:
    """The subject of "ends". A list or a rule would not do, so its power's name stands for it."""
    if {getattr(one, "rule", None) for one in lasting.riders} == {"no regeneration"}:
        return fixed("rider_parts", "no_regeneration")  # its power may be "Regeneration" itself
    labels = _labels(lasting, fight)
    is_clumsy = len(labels) > 1 or any(one.rider == "rule" or one.only_if for one in lasting.riders)
    is_plain = all(one.rider in ("condition", "ongoing") for one in lasting.riders)
    is_named = lasting.power not in (None, "", UNKNOWN_POWER) and not lasting.ruling
    if is_clumsy and is_named and not is_plain:
        return fixed("rider_parts", "effect_of", power=lasting.power)
    return name_lasting(lasting, fight)


def is_background(lasting: Lasting, fight: Fight) -> bool:
    """What a hero's trait always gives its allies, or what only keeps a summons on the field."""
    if all(isinstance(one, Token) and one.name == BOND for one in lasting.riders):
        return bool(lasting.riders) and lasting.until == "end of encounter"
    source = fight.sheets.get(lasting.source or "")
    if not (source and source.side == "party" and lasting.while_in) or conditions_of(lasting):
        return False
    return any(one.name == lasting.power and one.source != "trait" for one in source.traits)


def conditions_of(lasting: Lasting) -> list[str]:
    return [rider.condition for rider in lasting.riders if isinstance(rider, Afflicted)]


def ongoing_types(lasting: Lasting) -> tuple[DamageType, ...] | None:
    """Of its ongoing damage, or None if it has none."""
    return next((rider.types for rider in lasting.riders if isinstance(rider, Ongoing)), None)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _cutoff(lasting: Lasting) -> str | None:
    """The bearer's deed that ends the effect, as in "invisible until it attacks"."""
    own = ("bearer", "target", *(["user"] if lasting.source == lasting.target else []))
    deeds = [one.event for one in lasting.ends_on if one.doer and one.doer.role in own]
    is_plain = len(deeds) == len(lasting.ends_on) == 1 and deeds[0] in entry("cutoffs")
    return deeds[0] if is_plain else None


def _labels(lasting: Lasting, fight: Fight) -> list[str]:
    source = name_list([lasting.source], fight) if lasting.source else ""
    telling = [one for one in lasting.riders if one.rider not in ("token", "remark")]
    wordings = (_wording(rider, lasting, fight) for rider in telling or lasting.riders)
    labels = (fixed("riders", key, what=what, source=source) for key, what in wordings)
    return list(dict.fromkeys(labels))


def _wording(rider: Rider, lasting: Lasting, fight: Fight) -> Wording:
    """What has no few words of its own goes by the name of its power."""
    if not isinstance(getattr(rider, "amount", 0), int | DiceSum):
        return _by_name(rider, lasting)
    match rider.rider:
        case "condition" if rider.only_if:
            return Wording("condition", _provided(rider.condition, rider.only_if, lasting, fight))
        case "condition":
            has_own_entry = rider.condition in entry("riders")
            lacks_source = rider.condition in BY_SOMEONE and not lasting.source
            key: str = rider.condition if has_own_entry and not lacks_source else "condition"
            return Wording(key, rider.condition)
        case "ongoing":
            return Wording("ongoing", _damage("damage", rider.amount, rider.types))
        case "modifier" if isinstance(rider.amount, int):
            return Wording("modifier", _modifier(rider, rider.amount, lasting, fight))
        case "resistance" if not rider.lost:
            key, what = (
                "vulnerable" if rider.vulnerable else "resist",
                f"{rider.amount} {rider.type}",
            )
            return Wording(key, _provided(what, rider.only_if, lasting, fight))
        case "regeneration":
            return Wording(
                "regeneration", _provided(str(rider.amount), rider.only_if, lasting, fight)
            )
        case "extra_damage":
            extra = _provided(
                _damage("extra", rider.amount, rider.types), rider.only_if, lasting, fight
            )
            return Wording("conditional_damage" if rider.only_if else "extra_damage", extra)
        case "rule" if rider.words and rider.rule in entry("rule_words"):
            words = fixed("rule_words", rider.rule, what=listed(rider.words, "or"))
            return Wording("watch", _provided(words, rider.only_if, lasting, fight))
        case "rule" | "immunity" | "resistance":
            words = in_english(rider.but(only_if=()))
            return Wording(
                "watch", _provided(words[:1].lower() + words[1:], rider.only_if, lasting, fight)
            )
        case "token" if rider.count > 1:
            return Wording("watch", f"{rider.name} ({rider.count})")
        case "reminder":
            return Wording("reminder", rider.text)
    return _by_name(rider, lasting)


def _by_name(rider: Rider, lasting: Lasting) -> Wording:
    """Its bearer knows what it does, even with no name for it. Names within it stay unsaid."""
    if lasting.power in (None, "", UNKNOWN_POWER) and not _holds_names(rider):
        words = re.sub(r"[][]", "", in_english(rider))
        words = re.sub(r"\byour\b", fixed("rider_parts", "makers"), words[:1].lower() + words[1:])
        if not re.search(r"\byou\b", words):  # a card's "you" is not the bearer
            return Wording("watch", words)
    return Wording("watch", lasting.power or fixed("rider_parts", "an_effect"))


def _holds_names(tree: object) -> bool:
    """Whether it may name a power, a token or a creature."""
    return any(
        isinstance(node, Remark | Summon | Token)
        or any(getattr(node, field, None) for field in NAMING_FIELDS)
        for node in nodes(tree, Frozen)
    )


def _damage(key: str, amount: object, types: tuple[DamageType, ...]) -> str:
    return fixed("rider_parts", key, amount=amount, types=f"{listed(types)} " if types else "")


def _modifier(rider: Modifier, amount: int, lasting: Lasting, fight: Fight) -> str:
    stats = listed([entry("stats").get(stat, stat) for stat in rider.to])
    text = fixed("rider_parts", "modifier", amount=signed(amount), stats=stats)
    text = _provided(text, rider.only_if, lasting, fight)
    return fixed("rider_parts", "once", what=text) if rider.once else text


def _provided(text: str, tests: Tests, lasting: Lasting, fight: Fight) -> str:
    """The common tests are spelled out."""
    others = {"target": lasting.against, "user": lasting.source, "chosen": lasting.chosen}
    for test in tests:
        if (
            isinstance(test, Related)
            and test.how == "same"
            and (other := others.get(test.other.role))
        ):
            text = fixed("rider_parts", "against", what=text, other=name_list([other], fight))
            return _provided(text, tuple(one for one in tests if one is not test), lasting, fight)
    if sort := _sort_of_attack(tests):
        return fixed("tests", "sort", what=text, sort=sort)
    key = _test_key(tests[0]) if len(tests) == 1 else "other"
    return fixed("tests", key if key in entry("tests") else "other", what=text) if tests else text


def _sort_of_attack(tests: Tests) -> str:
    """As in "melee weapon", if the tests ask for nothing else."""
    deeds = [one for one in tests if one != Deed(what="attack")]
    sorts = [
        listed(one.words, "or")
        for one in deeds
        if isinstance(one, Deed) and one.what in ("shape", "keyword")
    ]
    return " ".join(sorts) if len(sorts) == len(deeds) < len(tests) else ""


def _is_weapon(test: Test) -> bool:
    return test == Deed(what="keyword", words=("weapon",))


def _test_key(test: Test) -> str:
    match test:
        case Deed() if _is_weapon(test):
            return "weapons"
        case Has():
            return " ".join(test.conditions)
        case Is():
            return f"own {test.what}" if test.who.role in ("user", "bearer") else test.what
        case Related(how="within", squares=1) if test.other.role == "companion":
            return "by companion"
        case Related():
            return test.how
        case Deed():
            return test.what
    return "other"


def _timed(text: str, lasting: Lasting, fight: Fight) -> str:
    for rider in lasting.riders:
        if isinstance(rider, Afflicted) and rider.escape_dc is not None:
            text = fixed("rider_parts", "escape", what=text, number=rider.escape_dc)
    if lasting.limit and lasting.ends_on and lasting.until == "end of encounter":
        return text
    if not lasting.limit and (cutoff := _cutoff(lasting)):
        ended = fixed("cutoffs", cutoff, what=text)
        if lasting.until in (None, "end of encounter"):
            return ended
        text = fixed("rider_parts", "at_most", what=ended)
    if lasting.until == "end of encounter" and _needs_its_source_beside_it(lasting):
        source = name_list([lasting.source or ""], fight)
        return fixed("durations", "while_beside", what=text, source=source)
    if lasting.while_in:
        return fixed("durations", "while_in", what=text, region=lasting.power or lasting.while_in)
    is_one_off = all(isinstance(rider, Modifier) and rider.once for rider in lasting.riders)
    if lasting.until is None or (is_one_off and lasting.until == "end of encounter"):
        return text
    timer = lasting.whose or lasting.target
    whose = f"{name_list([timer], fight)}'s"
    return fixed("durations", lasting.until, what=text, whose=whose)


def _needs_its_source_beside_it(lasting: Lasting) -> bool:
    match lasting.only_while:
        case (Related(how="within", squares=1) as test,) if lasting.source and not lasting.against:
            return {test.who.role, test.other.role} in ({"user", "target"}, {"user", "bearer"})
    return False


def _names_source(lasting: Lasting) -> bool:
    return any(
        isinstance(rider, Afflicted) and rider.condition in BY_SOMEONE for rider in lasting.riders
    )


def _origin(lasting: Lasting, fight: Fight) -> str | None:
    if lasting.while_in or lasting.ruling:
        return None
    is_named = _names_source(lasting)
    owner = name_list([lasting.source], fight) if lasting.source and not is_named else None
    if owner and lasting.power:
        return fixed("rider_parts", "owned_power", owner=owner, power=lasting.power)
    return owner or lasting.power
