"""How attacks turned out, in words: one blow, several on one creature, or an area."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from assistant.presentation.blanks import is_blank
from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.passages import Strike
from assistant.presentation.narration.power_style import PowerStyle
from assistant.wording import number_word
from rules.by_level import HP_TIMES

# Shares of the target's hit points.
LIGHT = Fraction(1, 10)
HEAVY = Fraction(3, 10)
NARROW_MISS = -2
Pools = tuple[str, ...]


def outcomes(strikes: Sequence[Strike], style: PowerStyle, writer: Writer) -> list[str]:
    by_target: defaultdict[str, list[Strike]] = defaultdict(list)
    for strike in strikes:
        by_target[strike.attack.target].append(strike)
    singles = [group[0] for group in by_target.values() if len(group) == 1]
    if len(strikes) == 1 and not style.is_area:
        return [_blow(singles[0], style, writer)]
    told = _spread(singles, style, writer)
    return told + [_volley(group, writer) for group in by_target.values() if len(group) > 1]


def is_kill(strike: Strike) -> bool:
    """A hit that killed. Its own clause says so."""
    return strike.is_hit and strike.damage is not None and strike.damage.result == "dead"


def _blow(strike: Strike, style: PowerStyle, writer: Writer) -> str:
    target, is_critical = [strike.attack.target], strike.attack.outcome == "critical"
    praise = writer.clause("hit.critical", about=target, limit=3) if is_critical else ""
    pools = (
        _single_hit(strike, style, writer) if strike.is_hit else _single_miss(strike, style, writer)
    )
    clause = writer.clause(*pools, about=target, blow=style.blow)
    return f"{praise}: {clause}" if praise else clause


def _volley(strikes: Sequence[Strike], writer: Writer) -> str:
    hits = sum(strike.is_hit for strike in strikes)
    if len(strikes) == 2:
        key = ("neither", "one_of_two", "both")[hits]
    else:
        key = {0: "none", 1: "one", len(strikes): "all"}.get(hits, "some")
    pools = (f"volley.{key}", *(["volley.none"] if key == "neither" else []))
    return writer.clause(*pools, about=[strikes[0].attack.target], count=number_word(hits))


def _spread(strikes: Sequence[Strike], style: PowerStyle, writer: Writer) -> list[str]:
    """Sentences for one attack on each of several creatures: the dead, the hurt, the missed."""
    fates: defaultdict[Pools, list[str]] = defaultdict(list)
    for strike in sorted(strikes, key=lambda one: (not is_kill(one), not one.is_hit)):
        pools = _wound(strike, style) if strike.is_hit else _miss(strike, style, writer)
        fates[pools].append(strike.attack.target)
    sentences: list[str] = []
    follows_hit = False
    for pools, names in fates.items():
        clause = writer.clause(*pools, about=names, named=True, blow=style.blow)
        is_miss = pools[0].startswith("miss")
        if follows_hit and is_miss:
            sentences[-1] += f", but {clause}"
        else:
            sentences.append(clause)
        follows_hit = not is_miss and pools[-1] != "hit.kill" and " but " not in clause
    crits = [one for one in strikes if one.attack.outcome == "critical" and not is_kill(one)]
    if crits:
        worst = [strike.attack.target for strike in crits]
        key = "hit.critical_on" if len(strikes) > 1 else "hit.critical"
        sentences.append(writer.clause(key, about=worst, limit=3))
    return sentences


def _single_hit(strike: Strike, style: PowerStyle, writer: Writer) -> Pools:
    damage, weight = strike.damage, _weight(strike, writer)
    is_critical = strike.attack.outcome == "critical"
    usual = _wound(strike, style, is_heavy=weight >= HEAVY or is_critical)
    if damage and damage.amount and not (damage.result or damage.types or is_critical):
        if weight <= LIGHT:
            return ("hit.light", "hit.hit")
        if weight < HEAVY and _margin(strike, writer) == 0:
            return ("hit.barely", *usual)
    return usual


def _wound(strike: Strike, style: PowerStyle, *, is_heavy: bool = False) -> Pools:
    damage = strike.damage
    if damage is None:
        return (f"themes.{style.theme}.hit", "hit.contact")
    if damage.amount == 0:
        return ("hit.harmless",)
    own = "" if style.is_thrown or style.is_area else f"weapons.{style.family}"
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
    if strike.damage and strike.damage.amount:
        return ("miss.partial",)
    if strike.attack.defense in ("fortitude", "will"):
        return (f"miss.{strike.attack.defense}", "miss.resisted")
    if target in memory.hampered or target in memory.felled_by:
        return ("miss.any",)
    way = "area" if style.is_area else "ranged" if style.shape == "ranged" else "melee"
    return (f"miss.{way}", "miss.any")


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
