"""Who takes the action: the speaker, a named creature, or some of a squad."""

from intents.grounding.candidates import Context, Option, rivals
from intents.grounding.creatures import Seeker
from intents.parsing.parts import Clause, Piece, Reference, tagged
from intents.parsing.purposes import FOR_A_PARTY
from intents.readings import Doubt
from rules.model.base import Names


def doers(clause: Clause, context: Context) -> list[Option[Names]]:
    line, subject = context.line, clause.subject
    is_royal = subject and subject.has("WE") and clause.intent not in FOR_A_PARTY
    if subject is None or subject.has("I", "let_us") or is_royal:
        return [Option((clause.actor,))] if clause.actor else []
    if "inherits" in clause.flags and context.actions and (same := _as_before(clause, context)):
        return [Option(same)]
    each = [_resolve(reference, clause, subject, context) for reference in subject.references]
    if all(len(options) == 1 for options in each):
        return [Option(tuple(dict.fromkeys(name for options in each for name in options[0])))]
    doubt = Doubt("actor", line.quote([subject]))
    settled = [name for options in each if len(options) == 1 for name in options[0]]
    open_one = next(options for options in each if len(options) != 1)
    return rivals([(*settled, *names) for names in open_one], doubt, unsure=True)


def _as_before(clause: Clause, context: Context) -> Names:
    """Those whom the same subject stood for in the clause before."""
    assert clause.subject is not None
    reference = clause.subject.references[0]
    if (reference.count is None and not reference.rest) or len(clause.subject.references) > 1:
        return ()
    acted = [action.actor for action in reversed(context.actions) if action.actor]
    latest = [name for name in dict.fromkeys(acted) if name in (reference.names or acted)]
    return tuple(reversed(latest[: reference.count or 0]))


def _resolve(reference: Reference, clause: Clause, subject: Piece, context: Context) -> list[Names]:
    fight, roster, actor = context.fight, context.line.roster, clause.actor
    if actor is None and not reference.names:
        return []
    if reference.pronoun == "self":
        return [(clause.speaker,)] if clause.speaker else []
    if reference.pronoun == "we" and actor:
        return [tuple(name for name in (actor, *fight.allies(actor)) if fight.is_up(name))]
    if reference.pronoun and reference.count == 1 and actor:
        return [(actor,)]

    pool = (
        list(reference.names)
        if not reference.pronoun and reference.names
        else list(roster.kin(actor or ""))
    )
    if not reference.named and actor:
        pool = [name for name in pool if not fight.are_enemies(actor, name)] or pool
    if not reference.named and context.actions and (last := context.actions[-1].actor):
        pool = [name for name in pool if name in roster.kin(last)] or pool  # "the second one"
    if len(pool) > 1:
        pool = [name for name in pool if fight.is_up(name)] or pool
    ordered = {action.actor for action in context.actions}
    if reference.rest or reference.other or reference.stated:
        pool = [name for name in pool if name not in ordered]
        if reference.other and reference.count == 1:
            pool = [name for name in pool if name != clause.speaker] or pool
    if reference.rest:
        pool = [name for name in pool if not _has_had_its_turn(name, context)] or pool
    if reference.count is None:
        return [tuple(pool)]
    if reference.stated or subject.has("COUNTED"):
        return [tuple(_best_placed(pool, clause, context)[: reference.count])]
    if reference.amiss:
        return [(name,) for name in pool] + ([()] if len(pool) == 1 else [])
    known = next((name for name in (clause.speaker, context.line.focus) if name in pool), None)
    return [(known,)] if known else [(name,) for name in pool]


def _has_had_its_turn(name: str, context: Context) -> bool:
    """In the middle of its squad's turns."""
    clock, turn = context.fight.clock, context.fight.turn
    if turn is None or name not in context.line.roster.kin(turn.actor):
        return False
    if name == turn.actor:
        return "standard" not in turn.actions
    return all(slot.name != name for slot in clock.order[clock.index :])


def _best_placed(pool: list[str], clause: Clause, context: Context) -> list[str]:
    """For "three kobolds on Brenna": those at her side, then those not busy with anyone else."""
    fight, referee = context.fight, context.line.scene.referee
    named = tagged(clause.said, "NAMED")
    if not named or not pool:
        return pool
    options = Seeker(context, clause, pool[0], "enemy").find(named[0])
    if not options or not options[0].value:
        return pool
    target = options[0].value[0]

    def placing(name: str) -> tuple[bool, bool, int]:
        busy = bool(fight.adjacent_enemies(name))
        return not fight.are_adjacent(name, target), busy, referee.squares_between(name, target)

    return sorted(pool, key=placing)
