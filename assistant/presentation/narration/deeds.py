"""What creatures did: their moves, the power they used, and how its attacks went."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.presentation.narration.blows import blow, spread, volley
from assistant.presentation.narration.manner import Manner, manner_of
from assistant.presentation.narration.movement import closing, is_closing, moving
from assistant.presentation.narration.passages import Passage, Strike
from assistant.presentation.narration.phrasebook import entry, fill, fixed
from assistant.presentation.narration.voice import Mention, Voice
from assistant.wording import listed
from rules.model.base import Names
from rules.model.events import Moved, Used
from rules.notation import read_card

LONGEST_RUN_ON = 75  # characters; a longer opening gets its outcome in a new sentence


@dataclass
class Deed:
    """Those who used one power on the same targets."""

    use: Used
    targets: Names
    overture: Used | None
    actors: list[str] = field(default_factory=list)  # once for each use
    strikes: list[Strike] = field(default_factory=list)


def tell_deeds(passage: Passage, voice: Voice) -> list[str]:
    deeds, moves = _deeds(passage), list(passage.moves)
    approaches = [_take_approach(deed, moves, voice) for deed in deeds]
    sentences = _tell_moves(moves, voice)
    for deed, approach in zip(deeds, approaches, strict=True):
        sentences += _tell_deed(deed, approach, passage.is_use_first, voice)
    if not deeds and (strikes := passage.strikes):
        sentences += _tell_resumed(strikes, voice)
    return sentences


def _deeds(passage: Passage) -> list[Deed]:
    deeds: dict[Names, Deed] = {}
    for use in passage.uses:
        overture = None if deeds else passage.overture
        deeds.setdefault(use.targets, Deed(use, use.targets, overture)).actors.append(use.actor)
    for strike in passage.strikes:
        own = [deed for deed in deeds.values() if strike.attack.actor in deed.actors]
        aimed = [deed for deed in own if strike.attack.target in deed.targets]
        for deed in (aimed or own)[:1]:
            deed.strikes.append(strike)
    return list(deeds.values())


def _take_approach(deed: Deed, moves: list[Moved], voice: Voice) -> list[Moved]:
    """Take out the moves that can share a sentence with the deed."""
    own = [move for move in moves if move.actor in deed.actors]
    if len(set(deed.actors)) > 1:
        if not _charge_as_one(own, deed):
            own = [move for move in own if _closes_on(move, deed, voice)]
    elif not all(move.succeeded for move in own):
        return []
    moves[:] = [move for move in moves if move not in own]
    return own


def _charge_as_one(moves: Sequence[Moved], deed: Deed) -> bool:
    """Whether each of a squad made the same charge from another band, and no other move."""
    ways = {(move.how, move.succeeded, move.to, move.band) for move in moves}
    is_everyone = sorted(move.actor for move in moves) == sorted(deed.actors)
    band = moves[0].band if moves else None
    return is_everyone and band is not None and ways == {("charge", True, deed.targets, band)}


def _closes_on(move: Moved, deed: Deed, voice: Voice) -> bool:
    is_charge = move.how == "charge" and move.succeeded and move.band is None
    return move.to == deed.targets and (is_charge or is_closing(move, voice))


def _tell_moves(moves: Sequence[Moved], voice: Voice) -> list[str]:
    """Those who moved alike share a sentence."""
    routes: defaultdict[str, list[Moved]] = defaultdict(list)
    for move in moves:
        route = routes[move.actor]
        if route and route[-1].to == move.to and route[-1].band is not None:
            route[-1] = route[-1].but(to=())  # where it is heading is said once
        route.append(move.but(actor="", die=None, needed=None, adjacent=()))
    movers: defaultdict[tuple[Moved, ...], list[str]] = defaultdict(list)
    for name, route in routes.items():
        movers[tuple(route)].append(name)
    sentences = []
    for steps, names in movers.items():
        actor = voice.mention(names)
        subject = str(actor)
        sentences.append(f"{subject} {', then '.join(moving(one, actor, voice) for one in steps)}")
    return sentences


def _tell_deed(
    deed: Deed, approach: Sequence[Moved], is_use_first: bool, voice: Voice
) -> list[str]:
    use, actor = deed.use, voice.mention(deed.actors)
    manner = manner_of(use, voice.fight)
    subject = str(actor)
    if is_use_first and not _is_attack(deed, voice):
        predicates = [_action(deed, manner, voice), *_lead_in(deed, approach, manner, voice)]
    else:
        predicates = [*_lead_in(deed, approach, manner, voice), _action(deed, manner, voice)]
    opening = f"{subject} {_chained(predicates)}"
    if manner.is_area and not manner.family and _is_attack(deed, voice):
        opening += f"{':' if len(predicates) > 1 else ', and'} {_eruption(use, voice)}"
    outcomes = _outcomes(deed.strikes, manner, voice)
    runs_on = len(opening) <= LONGEST_RUN_ON and " and " not in opening[len(subject) :]
    if len(outcomes) == 1 and runs_on and not manner.is_area and ":" not in outcomes[0]:
        hits = sum(strike.is_hit for strike in deed.strikes)
        link = "and" if 2 * hits >= len(deed.strikes) else "but"
        opening = f"{opening}, {link} {outcomes.pop()}"
    return [opening, *outcomes]


def _chained(predicates: list[str]) -> str:
    if len(predicates) > 1 and any(" and " in one or ", " in one for one in predicates):
        return f"{', '.join(predicates[:-1])}, then {predicates[-1]}"
    return listed(predicates)


def _lead_in(deed: Deed, approach: Sequence[Moved], manner: Manner, voice: Voice) -> list[str]:
    use, actor = deed.use, voice.mention(deed.actors)
    lead = [] if actor.is_plural else [moving(move, actor, voice) for move in approach]
    if actor.is_plural and _charge_as_one(approach, deed):
        lead.append(moving(approach[0], actor, voice))
    elif actor.is_plural and approach and use.occasion != "charge":
        lead.append(closing(actor, voice.mention(deed.targets), voice))
    if deed.overture:
        path = ("occasion", "trigger") if deed.overture.occasion == "trigger" else ("signature",)
        return [*lead, voice.predicate(*path, actor=actor, power=deed.overture.power)]
    if not _is_attack(deed, voice):
        return lead
    if use.occasion != "turn":
        is_told = use.occasion == "charge" and bool(lead)
        names_power = use.occasion == "trigger" and not manner.family
        if not is_told and not names_power:
            lead.append(voice.predicate("occasion", use.occasion, actor=actor, power=use.power))
    elif manner.family and manner.is_limited and use.power.casefold() != manner.weapon:
        lead.append(voice.predicate("signature", actor=actor, power=use.power))
    return lead


def _action(deed: Deed, manner: Manner, voice: Voice) -> str:
    actor = voice.mention(deed.actors)
    struck = [strike.attack.target for strike in deed.strikes]
    targets = [name for name in deed.targets or struck if name not in deed.actors]
    again, times = entry("again"), 0 if actor.is_plural or len(targets) != 1 else len(deed.strikes)
    return voice.predicate(
        *_action_path(deed, manner, bool(targets), voice),
        actor=actor,
        again=again[min(times, len(again) - 1)],
        target=voice.mention(targets, may_be_it=True),
        power=manner.power,
        weapon=manner.weapons() if actor.is_plural else manner.weapon,
    )


def _action_path(deed: Deed, manner: Manner, has_targets: bool, voice: Voice) -> tuple[str, ...]:
    maneuver = manner.power.casefold()
    if maneuver in entry("maneuvers") and (has_targets or not _is_attack(deed, voice)):
        return ("maneuvers", maneuver)
    if not _is_attack(deed, voice) or not (has_targets or manner.is_area):
        if deed.use.occasion == "trigger":
            return ("spells", "triggered")
        if not has_targets and not set(maneuver.split()).isdisjoint(entry("drinks")):
            return ("spells", "drink")
        return ("spells", "support_on" if has_targets else "support")
    if manner.is_area:
        if not manner.family:
            return ("spells", "area")
        return ("barrage",) if manner.is_shot or manner.shape == "area burst" else ("sweep",)
    if manner.family:
        return ("thrown", "attack") if manner.is_thrown else ("weapons", manner.family, "attack")
    if manner.shape == "ranged":
        return ("spells", "ranged")
    return ("unarmed", "attack") if manner.is_basic else ("spells", "melee")


def _is_attack(deed: Deed, voice: Voice) -> bool:
    """A question may come between a power and its rolls, so the card is asked too."""
    sheet = voice.fight.sheets.get(deed.use.actor)
    power = sheet and sheet.power(deed.use.power)
    return bool(deed.strikes) or bool(power and read_card(power).attack)


def _eruption(use: Used, voice: Voice) -> str:
    stuff = voice.book.pick("elements", use.types[0] if use.types else "plain", "stuff")
    where = "" if use.band is None else fixed("where", place=voice.place(use.band))
    return fill(voice.book.pick("shapes", use.shape), stuff=stuff, where=where)


def _outcomes(strikes: Sequence[Strike], manner: Manner, voice: Voice) -> list[str]:
    by_target: defaultdict[str, list[Strike]] = defaultdict(list)
    for strike in strikes:
        by_target[strike.attack.target].append(strike)
    singles = [group[0] for group in by_target.values() if len(group) == 1]
    volleys = [volley(group, voice) for group in by_target.values() if len(group) > 1]
    if len(strikes) == 1 and not manner.is_area:
        return [blow(singles[0], manner, voice)]
    return [*spread(singles, manner, voice), *volleys]


def _tell_resumed(strikes: Sequence[Strike], voice: Voice) -> list[str]:
    """Attacks whose start was told before an interruption, or was not seen."""
    first = strikes[0].attack
    manner = manner_of(first, voice.fight)
    actor: Mention = voice.mention([first.actor])
    targets = voice.mention(strike.attack.target for strike in strikes)
    key = "resumed" if first.actor in voice.fight.sheets else "unheralded"
    opening = voice.predicate(key, actor=actor, target=targets)
    outcomes = _outcomes(strikes, manner, voice)
    return [f"{opening}: {outcomes[0]}", *outcomes[1:]]
