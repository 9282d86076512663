"""What creatures did: their moves, the power they used, and how its attacks went."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.presentation.narration.actions import action, eruption, lead_in
from assistant.presentation.narration.attack_outcomes import falls, outcomes
from assistant.presentation.narration.mentions import Writer
from assistant.presentation.narration.movement import (
    as_seen,
    closing,
    is_aimless,
    is_closing,
    moving,
)
from assistant.presentation.narration.notes import is_summoning
from assistant.presentation.narration.passages import Passage, Strike
from assistant.presentation.narration.power_style import PowerStyle, style_of
from assistant.presentation.phrasebook import entry
from assistant.wording import listed, number_word
from rules.model.events import Moved, Noted, Used

LONGEST_RUN_ON = 80  # characters; a longer opening gets its outcome in a new sentence
STREAK = 3  # misses in a row


@dataclass
class Deed:
    """Those who used one power on the same targets."""

    use: Used
    overture: Used | None
    actors: list[str] = field(default_factory=list)  # once for each use
    strikes: list[Strike] = field(default_factory=list)


def tell_deeds(passage: Passage, writer: Writer) -> list[str]:
    deeds = _deeds(passage)
    notes = (one for one in passage.preface if isinstance(one, Noted))
    leavers = {note.actor for note in notes if note.key in entry("leaving_notes")}
    moves = [as_seen(one, writer) for one in passage.moves]
    moves = [one for one in moves if one.actor not in leavers or not is_aimless(one)]
    approaches = [_take_approach(deed, moves) for deed in deeds]
    sentences = _tell_moves(moves, writer)
    for deed, approach in zip(deeds, approaches, strict=True):
        sentences += _tell_deed(deed, approach, passage, writer)
    if not deeds and (strikes := passage.strikes):
        sentences += [*_tell_resumed(strikes, writer), *falls(strikes, writer)]
    return sentences


def _deeds(passage: Passage) -> list[Deed]:
    deeds: dict[tuple[str, ...], Deed] = {}
    for use in passage.uses:
        overture = None if deeds else passage.overture
        deeds.setdefault(use.targets, Deed(use, overture)).actors.append(use.actor)
    for strike in passage.strikes:
        own = [deed for deed in deeds.values() if strike.attack.actor in deed.actors]
        aimed = [deed for deed in own if strike.attack.target in deed.use.targets]
        for deed in (aimed or own)[:1]:
            deed.strikes.append(strike)
    return list(deeds.values())


def _take_approach(deed: Deed, moves: list[Moved]) -> list[Moved]:
    """Take out the moves that can share a sentence with the deed."""
    own = [move for move in moves if move.actor in deed.actors and not deed.use.through]
    if len(set(deed.actors)) > 1:
        if not _charge_as_one(own, deed):
            own = [move for move in own if _closes_on(move, deed)]
    elif len(own) > 2 or not all(move.succeeded for move in own):
        return []
    moves[:] = [move for move in moves if move not in own]
    return own


def _charge_as_one(moves: Sequence[Moved], deed: Deed) -> bool:
    """Whether each of a squad made the same charge from another band, and no other move."""
    ways = {(move.how, move.succeeded, move.to, move.band) for move in moves}
    is_everyone = sorted(move.actor for move in moves) == sorted(deed.actors)
    band = moves[0].band if moves else None
    return is_everyone and band is not None and ways == {("charge", True, deed.use.targets, band)}


def _closes_on(move: Moved, deed: Deed) -> bool:
    is_charge = move.how == "charge" and move.succeeded and move.band is None
    return move.to == deed.use.targets and (is_charge or is_closing(move))


def _route(moves: Sequence[Moved]) -> list[Moved]:
    """Where it is heading is said once, with the last step there."""
    route: list[Moved] = []
    for move in moves:
        if route and route[-1].to == move.to and move.to and route[-1].succeeded:
            last = route.pop()
            is_own_leg = last.band is not None or last.away_from or last.altitude is not None
            route += [last.but(to=(), distance=None)] if is_own_leg else []
        route.append(move)
    return route


def _tell_moves(moves: Sequence[Moved], writer: Writer) -> list[str]:
    """Those who moved alike share a sentence."""
    movers: defaultdict[tuple[Moved, ...], list[str]] = defaultdict(list)
    for name in dict.fromkeys(move.actor for move in moves):
        route = _route([move for move in moves if move.actor == name])
        steps = (move.but(actor="", die=None, needed=None, adjacent=()) for move in route)
        movers[tuple(dict.fromkeys(steps))].append(name)
    sentences = []
    for alike, names in movers.items():
        actor = writer.mention(names)
        subject = str(actor)
        sentences.append(f"{subject} {', then '.join(moving(one, actor, writer) for one in alike)}")
    return sentences


def _tell_deed(
    deed: Deed, approach: Sequence[Moved], passage: Passage, writer: Writer
) -> list[str]:
    use, actor = deed.use, writer.mention(deed.actors)
    style = style_of(use, writer.fight)
    is_attack = style.is_attack or bool(deed.strikes)
    if use.through in writer.fight.sheets and use.targets:
        return _tell_command(deed, style, writer)
    subject = f"{_recalling(deed, style, bool(approach), writer)} {actor}".strip()

    taken = approach
    # The attack itself shows that a charge got near enough.
    approach = [move.but(distance=None) if move.how == "charge" else move for move in approach]
    target = writer.mention(use.targets)
    is_named_each_time = len(use.targets) == 1 and not target.is_him_or_her
    unsaid = use.targets if is_named_each_time and is_attack and not style.is_area else ()

    def moves() -> list[str]:
        if not actor.is_plural:
            return [moving(move, actor, writer, unsaid) for move in _route(approach)]
        if _charge_as_one(approach, deed):
            return [moving(approach[0], actor, writer)]
        is_closing_in = approach and use.occasion != "charge"
        return [closing(actor, target, writer)] if is_closing_in else []

    def deeds(*, has_moved: bool) -> list[str]:
        lead = lead_in(use, deed.overture, style, actor, writer, has_moved) if is_attack else ""
        return [lead, action(use, deed.strikes, style, actor, passage, writer)]

    if passage.is_use_first and not is_attack:
        predicates = [*deeds(has_moved=False), *moves()]
    else:
        predicates = moves()
        charges = (one for one in passage.moves if one.how == "charge" and one not in taken)
        is_told = any(one.actor in deed.actors for one in charges)
        predicates += deeds(has_moved=bool(predicates) or is_told)
    opening = f"{subject} {_chained(list(filter(None, predicates)))}"
    if spread := eruption(use, style, passage, writer):
        opening += f"{':' if ' and ' in opening else ', and'} {spread}"
    mentions = len(writer.named)
    told = outcomes(deed.strikes, style, writer)
    is_brief = len(opening) <= LONGEST_RUN_ON and " and " not in opening and not spread
    is_brief = is_brief and not any(map(is_summoning, passage.asides))  # it appears in between
    is_noun = is_named_each_time or (not target.is_plural and writer.subject == {*use.targets})
    is_brief = is_brief and not (is_noun and len(writer.named) > mentions)
    if (
        len(told) == 1
        and is_brief
        and not any(mark in told[0] for mark in (":", ",", " but ", " and "))
    ):
        opening += (
            f", {'and' if any(strike.is_hit for strike in deed.strikes) else 'but'} {told.pop()}"
        )
    return [opening, *told, *falls(deed.strikes, writer)]


def _tell_command(deed: Deed, style: PowerStyle, writer: Writer) -> list[str]:
    """The attack of a summoned creature, which its owner ordered or did not."""
    use = deed.use
    servant = writer.mention(filter(None, [use.through]))
    subject = str(servant)
    attack = writer.predicate(
        f"servant.{use.occasion}", "servant.opportunity", actor=servant,
        target=writer.mention(use.targets), owner=writer.mention([use.actor]),
    )  # fmt: skip
    told = outcomes(deed.strikes, replace(style, source=None), writer)  # its blow is no spell
    return [f"{subject} {attack}", *told, *falls(deed.strikes, writer)]


def _chained(predicates: list[str]) -> str:
    if len(predicates) > 1 and any(" and " in one or ", " in one for one in predicates):
        return f"{', '.join(predicates[:-1])}, then {predicates[-1]}"
    return listed(predicates)


def _recalling(deed: Deed, style: PowerStyle, has_moved: bool, writer: Writer) -> str:
    """Words that tie an attack to its cause: an opening, revenge, an answer, or the same again."""
    memory, sheets = writer.memory, writer.fight.sheets
    if (interrupted := (deed.overture or deed.use).interrupts) and not writer.named:
        return writer.clause(f"provoking.{interrupted}", about=deed.use.targets)
    if len(set(deed.actors)) > 1 or len(deed.use.targets) != 1 or not deed.strikes or writer.named:
        return ""
    actor, target = deed.use.actor, deed.use.targets[0]
    for friend, feller in memory.felled_by.items():
        is_friend = {sheets[one].side for one in (friend, actor) if one in sheets} == {"party"}
        is_friend = is_friend and not (friend in sheets and sheets[friend].owner)
        if feller == target and is_friend and friend != actor and friend not in memory.vowed:
            memory.vowed.add(friend)
            return writer.clause("memory.revenge", about=[friend], limit=2)
    if deed.use.occasion != "turn" or has_moved or deed.overture:
        return ""
    if memory.last_attack.get(actor) == (style.power.name, target):
        return writer.clause("memory.again", about=[actor], limit=1)
    is_answer = memory.last_hurt_by.get(actor) == target
    return writer.clause("memory.payback", about=[actor], limit=1) if is_answer else ""


def streak(strikes: Sequence[Strike], writer: Writer) -> list[str]:
    if len(strikes) != 1 or strikes[0].attack.actor not in writer.fight.sheets:
        return []
    actor = strikes[0].attack.actor
    so_far = writer.memory.misses.get(actor, 0)
    misses = 0 if so_far is None else so_far + (not strikes[0].is_hit)
    if misses < STREAK:
        return []
    pool = "memory.streak_broken" if strikes[0].is_hit else "memory.streak"
    writer.change_topic()
    number, count = number_word(misses), number_word(misses, ordinal=True)
    return [writer.clause(pool, about=[actor], named=True, limit=2, number=number, count=count)]


def _tell_resumed(strikes: Sequence[Strike], writer: Writer) -> list[str]:
    """Attacks whose start was told before an interruption, or was not seen."""
    first, fight = strikes[0].attack, writer.fight
    style, actor = style_of(first, fight), writer.mention([first.actor])
    if first.actor in fight.sheets and first.power:
        return outcomes(strikes, style, writer, of=first.actor)
    targets = writer.mention(strike.attack.target for strike in strikes)
    opening = writer.predicate("unheralded", actor=actor, target=targets)
    return [opening, *outcomes(strikes, style, writer)]
