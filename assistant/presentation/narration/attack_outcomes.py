"""How attacks turned out, in words: one blow, several on one creature, or an area."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from assistant.presentation.blanks import is_blank
from assistant.presentation.narration.memory import FALLEN
from assistant.presentation.narration.mentions import Mention, Writer
from assistant.presentation.narration.passages import Strike
from assistant.presentation.narration.power_style import PowerStyle
from assistant.wording import number_word
from rules.by_level import HP_TIMES

# Shares of the target's hit points.
LIGHT = Fraction(1, 10)
HEAVY = Fraction(3, 10)
MOST_FOR_A_GRAZE = 9  # two figures read as a real blow, whoever takes it
NARROW_MISS = -2
CANNOT_DODGE = ("grabbed", "helpless", "petrified", "prone", "restrained", "stunned", "unconscious")
Pools = tuple[str, ...]


@dataclass(frozen=True)
class _Blow:
    """ "The arrow", or after an interruption "Ida's arrow"."""

    noun: str
    owner: Mention | None

    def __str__(self) -> str:
        return f"{self.owner.s} {self.noun.removeprefix('the ')}" if self.owner else self.noun


def outcomes(
    strikes: Sequence[Strike], style: PowerStyle, writer: Writer, of: str | None = None
) -> list[str]:
    """`of` is the attacker, if no sentence has just said who attacks whom."""
    by_target: defaultdict[str, list[Strike]] = defaultdict(list)
    sequels: list[Strike] = []  # a blade's poison has its own roll, but is no second blow
    for strike in strikes:
        own = by_target[strike.attack.target]
        is_sequel = own and own[0].attack.defense != strike.attack.defense
        (sequels if is_sequel else own).append(strike)
    singles = [group[0] for group in by_target.values() if len(group) == 1]
    blow = _Blow(style.blow, writer.mention([of]) if of else None)
    if len(singles) == len(by_target) == 1 and not style.is_area:
        told = [_single(singles[0], style, blow, writer)]
    else:
        told = _spread(singles, style, blow, writer)
        told += [_volley(group, blow, writer) for group in by_target.values() if len(group) > 1]
    return told + [
        writer.clause(f"sequel.{'hit' if one.is_hit else 'miss'}", about=[one.attack.target])
        for one in sequels
    ]


def falls(strikes: Sequence[Strike], writer: Writer) -> list[str]:
    """Who went down, unless the words for the blow have said so."""
    fallen: defaultdict[str, list[str]] = defaultdict(list)
    for strike in strikes:
        target, result = strike.attack.target, strike.damage and strike.damage.result
        is_told = _is_kill(strike) and sum(one.attack.target == target for one in strikes) == 1
        if result in FALLEN and not is_told:
            fallen[f"result.{result}"].append(target)
    return [writer.clause(pool, about=names) for pool, names in fallen.items()]


def _is_kill(strike: Strike) -> bool:
    """A hit that killed. Its own clause says so."""
    return strike.is_hit and strike.damage is not None and strike.damage.result == "dead"


def _is_grazed(strike: Strike) -> bool:
    """A miss that hurt."""
    is_hurt = strike.hurts_anyway or bool(strike.damage and strike.damage.amount)
    return is_hurt and not strike.is_hit


def _is_telling_critical(strike: Strike) -> bool:
    """A critical hit that hurt. One that killed needs no more words."""
    hurts = bool(strike.damage and strike.damage.amount)
    return strike.attack.outcome == "critical" and hurts and not _is_kill(strike)


def _single(strike: Strike, style: PowerStyle, blow: _Blow, writer: Writer) -> str:
    target, is_resumed = [strike.attack.target], blow.owner is not None
    is_critical = _is_telling_critical(strike) and not is_resumed
    praise = writer.clause("hit.critical", about=target, limit=3) if is_critical else ""
    pools = (_single_hit if strike.is_hit else _single_miss)(strike, style, writer)
    # An element's words say nothing of the teeth or the blade that brought it.
    is_carried = pools[0].startswith("elements.") and style.family and style.shape == "melee"
    landing = ""
    if is_carried and not (praise or is_resumed):
        landing = writer.clause("hit.landing", about=target, blow=blow, limit=3)
    clause = writer.clause(*pools, about=target, named=is_resumed, recalls=is_resumed, blow=blow)
    if landing and blow.noun not in clause:
        return f"{landing}, and {clause}"
    return f"{praise}: {clause}" if praise else clause


def _volley(strikes: Sequence[Strike], blow: _Blow, writer: Writer) -> str:
    hits = sum(strike.is_hit for strike in strikes)
    if len(strikes) == 2:
        key = ("neither", "one_of_two", "both")[hits]
    else:
        key = {0: "none", 1: "one", len(strikes): "all"}.get(hits, "some")
    if hits and all(one.damage and not one.damage.amount for one in strikes if one.is_hit):
        key = "harmless"
    if not hits and any(map(_is_grazed, strikes)):
        key = "partial"
    pools = (f"volley.{key}", *(["volley.none"] if key == "neither" else []))
    # After an interruption it must be plain which attacks are counted: others may have gone before.
    lead = f"{writer.clause('volley.resumed', about=blow.owner.names)} " if blow.owner else ""
    return lead + writer.clause(*pools, about=[strikes[0].attack.target], count=number_word(hits))


def _spread(strikes: Sequence[Strike], style: PowerStyle, blow: _Blow, writer: Writer) -> list[str]:
    """Sentences for one attack on each of several creatures: the dead, the hurt, the missed."""
    fates: defaultdict[Pools, list[str]] = defaultdict(list)
    for strike in sorted(strikes, key=lambda one: (not _is_kill(one), not one.is_hit)):
        pools = _wound(strike, style) if strike.is_hit else _miss(strike, style, writer)
        fates[pools].append(strike.attack.target)
    sentences: list[str] = []
    crits = {one.attack.target for one in strikes if _is_telling_critical(one)}
    follows_hit = False
    for pools, names in fates.items():
        clause = writer.clause(*pools, about=names, named=True, recalls=bool(blow.owner), blow=blow)
        is_miss = pools[0].startswith("miss")
        is_clean_miss = is_miss and pools[0] not in ("miss.partial", "miss.fatal")
        if follows_hit and is_clean_miss and blow.noun.removeprefix("the ") not in clause:
            sentences[-1] += f", but {clause}"
        else:
            sentences.append(clause)
        is_hurt = not is_miss and pools[-1] not in ("hit.kill", "hit.harmless")
        follows_hit = is_hurt and " but " not in clause
        worst = [name for name in names if name in crits]
        if worst and len(strikes) > 1:
            sentences.append(writer.clause("hit.critical_on", about=worst, limit=3))
            follows_hit = False
    return sentences


def _single_hit(strike: Strike, style: PowerStyle, writer: Writer) -> Pools:
    damage, weight = strike.damage, _weight(strike, writer)
    is_critical = strike.attack.outcome == "critical"
    usual = _wound(strike, style, is_heavy=weight >= HEAVY or (is_critical and weight > LIGHT))
    if damage and damage.amount and not (damage.result or damage.types or is_critical):
        if weight <= LIGHT and damage.amount <= MOST_FOR_A_GRAZE:
            return ("hit.light", "hit.hit")
        if weight < HEAVY and _margin(strike, writer) == 0:
            return ("hit.barely", *usual)
    return usual


def _wound(strike: Strike, style: PowerStyle, *, is_heavy: bool = False) -> Pools:
    damage = strike.damage
    if damage is None:
        is_blow = style.family or style.is_physical
        return (f"themes.{style.theme}.hit", "hit.touch" if is_blow else "hit.contact")
    if damage.amount == 0:
        return ("hit.harmless",)
    is_bodiless = any(term.why == "insubstantial" for term in damage.terms)  # nothing thuds into it
    own = "" if style.is_thrown or style.is_area or is_bodiless else f"weapons.{style.family}"
    own = f"elements.{damage.types[0]}" if damage.types else own
    degree = "kill" if damage.result == "dead" else "heavy" if is_heavy else "hit"
    return (f"{own}.{degree}", f"hit.{degree}", *(["hit.hit"] if degree == "heavy" else []))


def _single_miss(strike: Strike, style: PowerStyle, writer: Writer) -> Pools:
    pools, margin = _miss(strike, style, writer), _margin(strike, writer)
    if pools[0] not in ("miss.melee", "miss.ranged"):
        return pools
    if strike.attack.die == 1:
        return ("miss.fumble", *pools)
    return ("miss.narrow", *pools) if margin is not None and NARROW_MISS <= margin < 0 else pools


def _miss(strike: Strike, style: PowerStyle, writer: Writer) -> Pools:
    target, memory = strike.attack.target, writer.memory
    if strike.damage and strike.damage.amount and strike.damage.result in FALLEN:
        return ("miss.fatal",)
    if _is_grazed(strike):
        return ("miss.partial", *(["miss.edge"] if style.is_area else []))
    is_down = target in memory.felled_by
    if strike.attack.defense in ("fortitude", "will"):
        return (*([] if is_down else [f"miss.{strike.attack.defense}"]), "miss.resisted")
    if is_down or memory.bearing(target, *CANNOT_DODGE):
        return ("miss.any",)
    way = "area" if style.is_area else "ranged" if style.shape == "ranged" else "melee"
    can_be_parried = way != "melee" or style.family or style.is_physical
    return (f"miss.{way}", "miss.any") if can_be_parried else ("miss.any",)


def _margin(strike: Strike, writer: Writer) -> int | None:
    attack = strike.attack
    if attack.total is None or is_blank(attack.target, writer.fight):
        return None
    return attack.total - attack.defense_value


def _weight(strike: Strike, writer: Writer) -> Fraction:
    """A solo has the hit points of several creatures, but a great blow is still no graze."""
    sheet = writer.fight.sheets[strike.attack.target]
    amount = strike.damage.amount if strike.damage else 0
    return Fraction(amount * HP_TIMES.get(sheet.rank, 1), max(sheet.max_hp, 1))
