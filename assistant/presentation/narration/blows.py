"""How attacks turned out, in words: one blow, several on one creature, or an area."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from assistant.presentation.narration.manner import Manner
from assistant.presentation.narration.passages import Strike
from assistant.presentation.narration.phrasebook import entry, number_word
from assistant.presentation.narration.voice import Voice
from rules.model.events import Attacked

# Shares of the target's hit points.
LIGHT = Fraction(1, 10)
HEAVY = Fraction(3, 10)
STANDS_FOR = {"elite": 2, "solo": 4}
NARROW_MISS = -2
Path = tuple[str, ...]


def blow(strike: Strike, manner: Manner, voice: Voice) -> str:
    """A clause for one attack."""
    target = [strike.attack.target]
    if strike.attack.outcome == "critical":
        praise = voice.clause("hit", "critical", about=target)
        return f"{praise}: {voice.clause(*_wound(strike, manner, voice), about=target)}"
    path = _single_hit(strike, manner, voice) if strike.is_hit else _single_miss(strike, manner)
    return voice.clause(*path, about=target)


def volley(strikes: Sequence[Strike], voice: Voice) -> str:
    """A clause for several attacks on one creature."""
    hits = sum(strike.is_hit for strike in strikes)
    if len(strikes) == 2:
        key = ("neither", "one_of_two", "both")[hits]
    else:
        key = {0: "none", 1: "one", len(strikes): "all"}.get(hits, "some")
    count, times = number_word(hits), entry("times")
    said = times[min(hits, len(times) - 1)].format(count=count)
    return voice.clause("volley", key, about=[strikes[0].attack.target], count=count, times=said)


def spread(strikes: Sequence[Strike], manner: Manner, voice: Voice) -> list[str]:
    """Sentences for one attack on each of several creatures: the dead, the hurt, the missed."""
    fates: defaultdict[Path, list[str]] = defaultdict(list)
    for strike in sorted(strikes, key=lambda one: (not is_kill(one), not one.is_hit)):
        if is_kill(strike):
            path = _wound(strike, manner, voice)
        elif strike.is_hit:
            path = _wound(strike, manner, voice, by_weight=False)
        else:
            path = _miss(strike, manner)
        fates[path].append(strike.attack.target)
    sentences: list[str] = []
    follows_hit = False
    for path, names in fates.items():
        clause = voice.clause(*path, about=names, named=True)
        if follows_hit and path[0] == "miss":
            sentences[-1] += f", but {clause}"
        else:
            sentences.append(clause)
        follows_hit = path[0] != "miss" and path[-1] != "kill"
    crits = [one for one in strikes if one.attack.outcome == "critical" and not is_kill(one)]
    if crits:
        worst = [strike.attack.target for strike in crits]
        sentences.append(voice.clause("hit", "critical_on", about=worst))
    return sentences


def is_kill(strike: Strike) -> bool:
    """A hit that killed. Its own clause says so."""
    return strike.is_hit and strike.damage is not None and strike.damage.result == "dead"


def _single_hit(strike: Strike, manner: Manner, voice: Voice) -> Path:
    damage = strike.damage
    if damage and damage.amount and not damage.result and not damage.types:
        weight = _weight(strike, voice)
        if weight <= LIGHT:
            return ("hit", "light")
        if weight < HEAVY and _margin(strike.attack) == 0:
            return ("hit", "barely")
    return _wound(strike, manner, voice)


def _wound(strike: Strike, manner: Manner, voice: Voice, *, by_weight: bool = True) -> Path:
    damage = strike.damage
    if damage is None or damage.amount == 0:
        return ("hit", "harmless" if damage else "contact")
    source: Path = ("weapons", manner.family) if manner.family else ("unarmed",)
    if manner.is_thrown:
        source = ("thrown",)
    if damage.types:
        source = ("elements", damage.types[0])
    if damage.result == "dead":
        return (*source, "kill")
    is_heavy = _weight(strike, voice) >= HEAVY or strike.attack.outcome == "critical"
    return (*source, "heavy" if by_weight and is_heavy else "hit")


def _single_miss(strike: Strike, manner: Manner) -> Path:
    path, margin = _miss(strike, manner), _margin(strike.attack)
    if path[1] not in ("melee", "ranged"):
        return path
    if strike.attack.die == 1:
        return ("miss", "fumble")
    return ("miss", "narrow") if margin is not None and NARROW_MISS <= margin < 0 else path


def _miss(strike: Strike, manner: Manner) -> Path:
    if strike.damage and strike.damage.amount:
        return ("miss", "partial")
    if strike.attack.defense in ("fortitude", "will"):
        return ("miss", strike.attack.defense)
    if manner.is_area:
        return ("miss", "area")
    return ("miss", "ranged" if manner.shape == "ranged" else "melee")


def _margin(attack: Attacked) -> int | None:
    return None if attack.total is None else attack.total - attack.defense_value


def _weight(strike: Strike, voice: Voice) -> Fraction:
    """A solo has the hit points of several creatures, but a great blow is still no graze."""
    sheet = voice.fight.sheets[strike.attack.target]
    amount = strike.damage.amount if strike.damage else 0
    return Fraction(amount * STANDS_FOR.get(sheet.rank, 1), max(sheet.max_hp, 1))
