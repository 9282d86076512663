"""Sorts the creatures that a clause names into targets, second choices and the way to move."""

from dataclasses import dataclass, field, replace

from intents.grounding.candidates import MOST_OPTIONS, RANK_STEP, UNLIKELY, Context, Option
from intents.grounding.creatures import Reach, Seeker, Side
from intents.parsing.parts import Clause, Piece, piece_at
from intents.parsing.repertoire import Profile
from intents.readings import Doubt
from rules.model.base import Names

OUT_OF_REACH = 3.0
_PLAINEST = 3  # pieces: in more words than "Cleave on Mira", a friend is seldom the target
_COSTS = {"now": 0.0, "move": UNLIKELY, "no": OUT_OF_REACH}


@dataclass
class Roles:
    targets: list[Piece] = field(default_factory=list)
    others: list[Piece] = field(default_factory=list)
    steering: list[Piece] = field(default_factory=list)  # with the word before each
    spare: list[Piece] = field(default_factory=list)  # named, with no part to play


def side_of(profile: Profile) -> Side:
    return (
        "ally" if profile.helpful else "enemy" if profile.hostile or profile.card.is_area else "any"
    )


def most_targets(profile: Profile) -> int:
    card = profile.card
    if card.targeting.most is None or (profile.card.reach.shape != "melee" and card.is_area):
        return MOST_OPTIONS * 100
    return max(
        card.targeting.most,
        card.attack.count if card.attack else 1,
        *(len(one.powers) for one in card.effect if one.effect == "further_attack"),
        2
        * (
            "BASIC:granted" in profile.features
            and not profile.helpful
            and "AIDS" not in profile.features
        ),
    )


def reach_of(profile: Profile, actor: str, context: Context) -> Reach:
    """After a move in the same line, reach is judged by where it leads."""
    referee, footings = context.line.scene.referee, context.fight.footings
    move = context.last_move(actor)

    def cost(target: str) -> float:
        if move and move.to and "melee" in profile.shapes:
            return 0.0 if target in move.to else OUT_OF_REACH
        if move and move.band is not None:
            return UNLIKELY * ("melee" in profile.shapes and footings[target].band != move.band)
        found = _COSTS[referee.reach(actor, profile.power, target)]
        return 0.0 if move and not move.away_from and found == UNLIKELY else found

    return cost


def roles_in(clause: Clause, profile: Profile | None) -> Roles:
    roles, said = Roles(), clause.said
    moves = profile is not None and any(key.startswith("MOVE:") for key in profile.features)
    names_ally = profile is not None and "AIDS" in profile.features and not profile.helpful
    for index, piece in enumerate(said):
        before, after = piece_at(said, index - 1), piece_at(said, index + 1)
        earlier = piece_at(said, index - 2)
        if not piece.has("CREATURE", "UNKNOWN") or piece.has("I", "WE") or before.has("NOT"):
            continue
        if (
            piece.has("it")
            and before.has("PUT", "USE", "CAST", "ATTACK:thrown", "aim", "center")
            and (after.has("AT", "TO", "IN") or before.has("USE", "CAST"))
        ):
            continue  # the power itself
        if before.has("WITH", "through") and not piece.has("NAMED"):
            continue
        is_friend = piece.has("ALLY") and not piece.has("ENEMY")
        if (
            before.has("FROM")
            or (profile and profile.personal)
            or (moves and before.has("BESIDE", "toward"))
        ):
            roles.steering += [before, piece]
        elif (
            before.has("SPLASH")
            or (earlier.has("SPLASH") and before.has("AT", "TO"))
            or (after.has("for", "GAIN", "SUFFER") and piece_at(said, index + 2).has("SPLASH"))
        ):
            roles.others.append(piece)
        elif before.has("BESIDE") and (
            roles.targets or (is_friend and profile and not profile.helpful)
        ):
            roles.others += (
                [piece]
                if profile and not profile.features.isdisjoint({"SHOVE:slide", "SHOVE:pull"})
                else []
            )
        elif is_friend and (profile is None or side_of(profile) == "enemy"):
            is_aimed = before.has("AT", "ATTACK", "POWER", "CHARGE", "DEED") and not piece.has("me")
            has_enemy = any(other.has("ENEMY") for other in said)
            if names_ally and (has_enemy or not before.has("AT")):
                roles.others.append(piece)
            elif is_aimed and not has_enemy:
                roles.targets.append(piece)
        elif profile and profile.helpful and piece.has("ENEMY") and not piece.has("ALLY"):
            (roles.others if any(p.has("ALLY") for p in said) else roles.targets).append(piece)
        else:
            roles.targets.append(piece)
    _settle_targets(roles, profile)
    return roles


def _settle_targets(roles: Roles, profile: Profile | None) -> None:
    """One creature may be spoken of twice; a second one may be the power's second choice."""
    definite = [p for p in roles.targets if p.has("CREATURE") and not p.references[0].pronoun]
    kept: list[Piece] = []
    for piece in (
        definite or [p for p in roles.targets if p.has("CREATURE")][:1] or roles.targets[:1]
    ):
        names = {name for reference in piece.references for name in reference.names}
        same = next((old for old in kept if names & set(old.references[0].names)), None)
        if same is None or piece.references[0].other:
            kept.append(piece)
        elif len(names) < len(same.references[0].names):
            kept[kept.index(same)] = piece
    roles.targets = kept
    if len(kept) > 1 and (profile is None or most_targets(profile) == 1):
        roles.targets = kept[:1]
        takes_second = profile is not None and "SECOND" in profile.features
        (roles.others if takes_second else roles.spare).extend(kept[1:])


def targets_for(seeker: Seeker, roles: Roles) -> list[Option[Names]]:
    """Each way to take the named targets. A spare name is offered in their place."""
    found: list[Option[Names]] = [Option(())]
    for piece in roles.targets:
        found = [
            Option(
                tuple(dict.fromkeys(old.value + new.value)),
                old.cost + new.cost,
                old.doubt or new.doubt,
                old.unsure or new.unsure,
                old.lesson or new.lesson,
            )
            for old in found
            for new in seeker.find(piece)
            if not set(new.value) & set(old.value) or not piece.references[0].other
        ][:MOST_OPTIONS]
    aimed_at = found[0].value if found else ()
    if (
        seeker.side == "enemy"
        and aimed_at
        and not seeker.context.fight.are_enemies(seeker.actor, aimed_at[0])
    ):
        is_plain = len(seeker.clause.said) <= _PLAINEST
        if not is_plain:
            doubt = Doubt("target", seeker.context.line.quote(roles.targets[:1]))
            foes = seeker.implied()
            offered = [*foes[:1], *found, *foes[1:]]  # Enter must not strike a friend
            found = [
                replace(one, cost=RANK_STEP * rank, doubt=doubt, unsure=True)
                for rank, one in enumerate(offered)
            ]
    for piece in roles.spare:
        doubt = Doubt("target", seeker.context.line.quote([piece]))
        found = [replace(option, doubt=doubt, unsure=True) for option in found + seeker.find(piece)]
    return found


def first_found(seeker: Seeker, pieces: list[Piece]) -> Option[Names]:
    """For a second choice. If that is open, the rules ask when it matters."""
    names: list[str] = []
    for piece in pieces:
        options = seeker.find(piece)
        if len(options) == 1 and not options[0].unsure:
            names += options[0].value
    return Option(tuple(dict.fromkeys(names)))
