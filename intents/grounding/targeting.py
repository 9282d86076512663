"""Whom a known power is aimed at, when the words leave that open."""

from dataclasses import replace

from intents.grounding import aiming
from intents.grounding.candidates import (
    MARGIN,
    Option,
    rivals,
)
from intents.grounding.creatures import Seeker
from intents.parsing.parts import Clause, Piece, piece_at
from intents.parsing.repertoire import Profile
from intents.readings import Doubt
from rules.model.base import Names


def aims(
    clause: Clause, profile: Profile, seeker: Seeker, roles: aiming.Roles, *, may_ask: bool
) -> list[Option[Names]]:
    is_close = profile.card.is_area and profile.card.reach.shape.startswith("close")
    if roles.targets:
        found = aiming.targets_for(replace(seeker, near_first=is_close), roles)
        if is_close and not _is_settled(found) and not found[0].lesson:
            return [Option(())]
        return _within(found, aiming.most_targets(profile), roles, seeker)
    if is_close or (profile.triggered and not seeker.context.line.focus):
        return [Option(())]
    if "POTION" in profile.features and not clause.has("GIVE", "feed", "administer", "pour"):
        return [Option(() if profile.card.reach.squares > 1 else (seeker.actor,))]
    if profile.card.is_area and clause.has("PLACE"):
        return [Option(())]
    found = seeker.implied()
    if profile.triggered or not may_ask:
        return found if _is_settled(found) else [Option(())]
    if unexplained := _may_name_a_target(clause):
        doubt = Doubt("target", seeker.context.line.quote(unexplained))
        return [replace(one, doubt=doubt, unsure=True) for one in seeker.anyone()] or [Option(())]
    if not found or (found[0].cost >= aiming.OUT_OF_REACH and len(found) > 1):
        return [Option(())]  # the rules say why nobody can be reached
    return found


def _may_name_a_target(clause: Clause) -> list[Piece]:
    """Words after the power that we made nothing of, where a target would stand."""
    after = clause.core[clause.head + 1 :]
    first = piece_at(after, piece_at(after, 0).has("on", "at", "vs", "against"))
    is_noun = first.has("DETERMINED", "THAT") and not first.has(
        "HINT", "POWER", "TYPE", "ORDINAL", "NUMBER"
    )
    return (
        after
        if is_noun
        and not first.has("BODY", "PLACE", "LABEL", "WEAPON", "ORDINAL", "ATTACK")
        and not clause.has("CREATURE:pronoun")
        else []
    )


def _is_settled(found: list[Option[Names]]) -> bool:
    if not found or found[0].unsure:
        return False
    return len(found) == 1 or found[1].cost - found[0].cost > MARGIN


def _within(
    found: list[Option[Names]], most: int, roles: aiming.Roles, seeker: Seeker
) -> list[Option[Names]]:
    """ "Twin Strike the drudges" is a choice of two."""
    references = [reference for piece in roles.targets for reference in piece.references]
    is_listed = len(references) > 1 or references[0].stated or len(references[0].names) <= most
    if (
        is_listed
        or len(found) != 1
        or len(found[0].value) <= most
        or not roles.targets[0].words[-1].text.isalpha()
    ):
        return found
    names = found[0].value
    groups = (names[start : start + most] for start in range(len(names) - most + 1))
    return rivals(groups, Doubt("target", seeker.context.line.quote(roles.targets[:1])))
