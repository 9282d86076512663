"""What speaks for and against a proposal: the tagger's belief, and what it leaves unexplained."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp, log

from intents.gathering.roles import DETAIL, INERT, OPEN, RULINGS, TALK
from intents.judging.proposals import Proposal
from intents.judging.tagger import Odds
from intents.parsing.fitting import fitting
from intents.parsing.parts import MEANT, Clause, Line, Piece, piece_at, tagged
from intents.parsing.purposes import USES
from rules.model.actions import Action, Actions, Move, Use

Evidence = dict[str, float]

_NAME_FIELDS = ("targets", "others", "to", "away_from", "fallback", "watching")
_STANDARD = ("charge", "grab", "bull_rush", "coup_de_grace", "second_wind", "total_defense")
_QUALIFIERS = ("WHO", "STATE", "RANKED", "OTHER", "ORDINAL", "BESIDE", "ALL", "BOTH", "EXCEPT")
_DESCRIBING = ("USAGE", "SHAPE", "TYPE", "SHOVE", "HEAL", "CONDITION", "DEFENSE", "TEMP")
_SUSPECT = frozenset({
    "cheer", "acting buried", "comments", "denial", "doubt unread", "attacks a friend",
    "second standard action", "improvise", "power in action", "hint in action", "enemy in action",
    "friend in action", "place in action", "deed in action", "condition in action",
    "unmet description", "power narrowed",
})  # fmt: skip
_TINY = 1e-9


def evidence(
    proposal: Proposal, rivals: Sequence[Proposal], line: Line, odds: Sequence[Odds]
) -> Evidence:
    return {**_signs(proposal, line), **_beliefs(proposal, rivals, odds), **_of_line(line)}


def is_plain(proposal: Proposal, line: Line) -> bool:
    """Whether the patterns account for every word, so that there is nothing to weigh."""
    spoken = [clause for clause in line.clauses if clause.core]
    spoken = [one for one in spoken if not _is_background(one, line)]
    if not proposal.actions or any(one.role == TALK or one.mood not in MEANT for one in spoken):
        return False
    if any(
        piece.has("PLAIN", "MUNDANE")
        for one in spoken
        for piece in one.core
        if not piece.has("HINT")
    ):
        return False
    return _SUSPECT.isdisjoint(_signs(proposal, line))


def _is_background(clause: Clause, line: Line) -> bool:
    """A reason, a shout, or a remark that leads up to the action: "he's right there, yeah?"."""
    if clause.intent == "idle" and clause.has("WEAPON", "nerve", "BASIC"):
        return True  # "drops his axe"
    if clause.role not in (TALK, DETAIL) or clause.has("POWER", "HINT", "DEED"):
        return False
    leads_up = clause.sentence < line.clauses[-1].sentence and clause.mood == "question"
    is_remark = leads_up and clause.has("BE") and not clause.has("ATTACK", "MOVE", "I")
    is_a_call = piece_at(clause.core, clause.verb).has("SAY") and not clause.has("ENEMY", "PLAIN")
    return is_remark or is_a_call or clause.core[0].has("because", "since")


def _signs(proposal: Proposal, line: Line) -> Counter[str]:
    return Counter(
        [
            *_of_clauses(proposal, line),
            *_of_actions(proposal),
            *_of_words(proposal),
            *_of_choices(proposal),
        ]
    )


def _beliefs(proposal: Proposal, rivals: Sequence[Proposal], odds: Sequence[Odds]) -> Evidence:
    pairs = list(zip(proposal.line.clauses, proposal.odds, odds, strict=True))
    acting = [own for clause, own, _ in pairs if clause.role not in INERT and proposal.actions]
    doing = [1 - sum(exp(one[role]) for role in INERT if role in one) for one in odds]
    idle = [
        chance
        for chance, clause in zip(doing, proposal.line.clauses, strict=True)
        if clause.role in INERT or not proposal.actions
    ]
    others = [one.support for one in rivals if one is not proposal]
    return {
        "by patterns": proposal.by_patterns,
        "patterns say talk": not rivals[0].actions,
        "support": log(proposal.support + _TINY),
        "share": proposal.support / (proposal.support + sum(others) + _TINY),
        "least likely action": min(acting, default=0.0),
        "likeliest action": max(acting, default=0.0),
        "likeliest left out": max(idle, default=0.0),
        "actions expected": sum(doing),
        "actions short": sum(doing) - len({type(a).__name__ + a.do for a in proposal.actions}),
    }


def _of_line(line: Line) -> Evidence:
    return {
        "pieces": len(line.pieces),
        "clauses": sum(bool(clause.core) for clause in line.clauses),
        "foe speaks": line.speaker is not None and line.roster.sheets[line.speaker].side == "foes",
        "plain words": sum(piece.has("PLAIN") for piece in line.pieces),
        "mundane": sum(piece.has("MUNDANE") for piece in line.pieces),
        "corrections": sum("corrects" in clause.flags for clause in line.clauses),
        "questions": sum(clause.ending == "?" for clause in line.clauses),
    }


def _of_clauses(proposal: Proposal, line: Line) -> Iterator[str]:
    for cast, found in zip(proposal.line.clauses, line.clauses, strict=True):
        acts = cast.role not in INERT and bool(proposal.actions)
        if acts:
            yield from _of_acting(cast, found)
        elif found.role not in INERT:
            yield "silenced"
            yield f"silenced {'bare' if 'bare' in found.flags else 'with a doer'}"
        elif cast.role != found.role:
            yield f"made {cast.role}"
        elif found.core and found.mood in MEANT and found.role == TALK:
            yield "left unread"
            yield from (f"left unread {flag}" for flag in found.flags & {"led", "labelled"})


def _of_acting(cast: Clause, found: Clause) -> Iterator[str]:
    yield "acting"
    if cast.role != found.role:
        yield "woken" if found.role in (TALK, DETAIL) else "recast"
    if found.mood != "declared":
        yield f"mood {found.mood}"
    if found.role not in OPEN:
        yield "set phrase"
    if "bare" in found.flags and found.ending == "!" and not found.has("POWER", "DEED", "CHARGE"):
        yield "cheer"
    for flag in found.flags & {"bare", "led", "labelled", "buried", "first_person", "third_person"}:
        yield f"acting {flag}"
    if cast.actor != cast.speaker and cast.role not in RULINGS:
        yield "another acts"
    for piece in cast.core[cast.head + 1 :]:
        if piece.has("BE", "WAS", "HEDGE", "CAN", "STATIVE") and not piece.has("POWER"):
            yield "comments"
        elif piece.has("NOT", "NO", "CORRECTION", "PLAIN"):
            yield "unknown word" if piece.has("PLAIN") else "denial"


def _of_actions(proposal: Proposal) -> Iterator[str]:
    heard, fight = proposal.heard, proposal.line.scene.fight
    if not proposal.actions:
        yield "talk"
    if heard.doubt:
        yield f"doubt {heard.doubt.about}"
    yield from ("reading" for _ in heard.readings)
    standard: Counter[str | None] = Counter()
    for action in proposal.actions:
        yield "ruling" if action.do in RULINGS else "action"
        if action.do in ("use", "move", "improvise", "end_turn"):
            yield action.do
        if isinstance(action, Move) and not (action.to or action.away_from or action.band):
            yield "move to nowhere"
        standard[action.actor] += action.do in _STANDARD
        standard[action.actor] -= action.do == "action_point"
        if isinstance(action, Use) and action.actor:
            power = fight.sheets[action.actor].power(action.power or "")
            standard[action.actor] += power is None or power.action == "standard"
            if power and power.basic:
                yield "basic attack"
            if power and power.attack and set(action.targets) & set(fight.allies(action.actor)):
                yield "attacks a friend"
    yield from ("second standard action" for count in standard.values() if count > 1)


def _of_words(proposal: Proposal) -> Iterator[str]:
    """Landmarks that the reading does not show, and what it shows that was never said."""
    shown, said = set(_contents(proposal.actions)), set()
    for clause in proposal.line.clauses:
        acts = clause.role != TALK and bool(proposal.actions)
        where = "in action" if acts else "nearby" if clause.mood in MEANT else "aside"
        for piece in clause.core:
            said |= {*piece.powers, *_names(piece)}
            if missing := _missing(piece, shown):
                yield f"{missing} {where}"
    for action in proposal.actions:
        if isinstance(action, Use) and action.power not in said:
            yield "power unsaid"
        if not said.issuperset(getattr(action, "targets", ())):
            yield "target unsaid"


def _of_choices(proposal: Proposal) -> Iterator[str]:
    """Where the words left a choice that the scene made, and words that had no part in it."""
    line, shown = proposal.line, set(_contents(proposal.actions))
    for clause in line.declared if proposal.actions else ():
        for piece in clause.said:
            if piece.has(*_QUALIFIERS) and not piece.has("CREATURE", "POWER", "HINT", "TO", "DEED"):
                yield "loose qualifier"
            for reference in piece.references if piece.has("CREATURE") else ():
                if reference.pronoun:
                    yield "pronoun" if reference.pronoun != "self" else "self"
                elif 0 < len(shown.intersection(reference.names)) < len(reference.names):
                    yield "ranked" if reference.ranked or reference.other else "narrowed"
        if clause.intent in USES and clause.actor:
            fit = fitting(clause, clause.actor, line)
            yield f"power by {fit.by}"
            if fit.by == "description" and len(fit.profiles) > 1:
                yield "power narrowed"
            features = {key for one in fit.profiles if one.name in shown for key in one.features}
            is_described = fit.by != "name" and not clause.has("NUMBER")
            for piece in tagged(clause.said, *_DESCRIBING) if is_described else ():
                is_verb = piece is clause.said[0] and piece.has("ATTACK")
                if (
                    piece.keys.isdisjoint(features)
                    and shown.isdisjoint(piece.powers)
                    and not is_verb
                ):
                    yield "unmet description"


def _missing(piece: Piece, shown: set[str]) -> str | None:
    if piece.has("POWER", "HINT", "OTHERS_POWER") and shown.isdisjoint(piece.powers):
        return "power" if piece.has("POWER") else "hint"
    if piece.has("NAMED") and shown.isdisjoint(_names(piece)):
        return "enemy" if piece.has("ENEMY") else "friend"
    if piece.has("PLACE") and "band" not in shown:
        return "place"
    if (
        piece.has("DEED", "CHARGE")
        and piece.tags.get("DEED", "charge").removeprefix("long_") not in shown
        and not piece.has("POWER", "MOVE", "RETREAT", "ATTACK")
    ):
        return "deed"
    if piece.has("MOVE", "RETREAT", "APPROACH") and "move" not in shown:
        return "motion"
    if piece.has("ATTACK", "WEAPON", "BASIC", "USAGE", "SHAPE") and "use" not in shown:
        return "violence"
    if piece.has("CONDITION") and piece.tags["CONDITION"] not in shown:
        return "condition"
    return "number" if piece.has("NUMBER") and str(abs(piece.number or 0)) not in shown else None


def _contents(actions: Actions) -> Iterator[str]:
    for action in actions:
        yield from _content(action)


def _content(action: Action) -> Iterator[str]:
    yield action.do
    for field in ("power", "actor", "condition", "amount", "count", "squares"):
        yield str(getattr(action, field, None)).lstrip("-")
    for field in _NAME_FIELDS:
        value = getattr(action, field, ())
        yield from value if isinstance(value, tuple) else ()
    if getattr(action, "band", None) is not None or getattr(action, "shove_band", None):
        yield "band"
    if readied := getattr(action, "then", None):
        yield from _content(readied)


def _names(piece: Piece) -> list[str]:
    return [name for reference in piece.references for name in reference.names]
