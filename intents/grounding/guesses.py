"""What a clause with an unknown verb might mean, to be put to the DM and never acted on."""

from dataclasses import replace

from intents.grounding import maneuvers, moves, uses
from intents.grounding.candidates import Candidate, Context
from intents.parsing.parts import Clause
from intents.readings import Doubt

_STEP = 0.2  # between one kind of guess and the next


def guess(clause: Clause, actor: str, context: Context) -> list[Candidate]:
    """A place suggests a move, an enemy an attack, and a friend some help; or it is a stunt."""

    def reading(intent: str) -> Clause:
        return replace(clause, intent=intent)

    kinds: list[list[Candidate]] = []
    stunt = maneuvers.improvise(clause, actor, context)
    named = [piece for piece in clause.said if piece.has("NAMED", "PLACE")]
    if named and named[-1].has("PLACE"):
        kinds = [moves.move(clause, actor, context), stunt]
    elif named and named[0].has("ENEMY"):
        attack = uses.use(reading("attack"), actor, context)
        kinds = [stunt, attack] if clause.has("PROP") else [attack, stunt]
        kinds.append(moves.move(clause, actor, context))
    elif named:
        kinds = [
            maneuvers.maneuver(reading("aid"), actor, context),
            moves.move(clause, actor, context),
            stunt,
        ]
    doubt = Doubt("reading", context.line.quote(clause.predicate))
    return [
        replace(min(found, key=lambda one: one.cost), cost=_STEP * rank, doubt=doubt, unsure=True)
        for rank, found in enumerate(filter(None, kinds or [stunt]))
    ]
