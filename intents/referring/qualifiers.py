"""The words after the noun: "that is bloodied", "next to Mira", "except 3"."""

from dataclasses import replace

from intents.parsing.parts import Piece, Reference
from intents.referring import traits
from intents.referring.modifiers import filtered, read_modifiers
from intents.referring.names import by_initials, by_name, by_number
from intents.referring.phrase import GAME_VERBS, Phrase
from rules.model.base import Names


def without_exceptions(phrase: Phrase, reference: Reference) -> Reference:
    """ "All the kobolds except 3"."""
    if reference.count is not None or not phrase.peek().has("EXCEPT"):
        return reference
    mark = phrase.at
    phrase.at += 1
    excepted = by_number(phrase, reference.names)
    if not (names := excepted.names if excepted else _anchors(phrase)):
        phrase.at = mark
    return replace(reference, names=tuple(one for one in reference.names if one not in names))


def qualified(phrase: Phrase, reference: Reference) -> Reference:
    """ "...that is bloodied", "...next to Mira", "...who hit me", "...with the bow"."""
    while len(reference.names) > 1:
        mark = phrase.at
        relative = (
            phrase.peek().has("WHO")
            or phrase.said("whichever", "whatever")
            or not (reference.named or phrase.described or reference.pronoun)
        )
        linked = phrase.peek().has("WHO", "BE")
        if linked and phrase.peek(1).has("is_down", "get_knocked"):
            phrase.at += 2 + phrase.peek(2).has("down", "over", "prone", "flat")
            return filtered(phrase, reference, traits.is_down(phrase.line))
        while phrase.peek().has("WHO", "BE", "WAS", "FILLER", "STILL", "look") or _is_posture(
            phrase
        ):
            phrase.at += 1
        if linked and not relative:  # "the orc is prone" says something of it
            phrase.at = mark
            break
        negated = phrase.peek().has("NOT")
        phrase.at += negated
        if (linked or len(phrase.peek().words) > 1) and (
            ranked := phrase.peek().tags.get("RANKED")
        ):
            phrase.at += 1
            phrase.described = True
            return replace(reference, ranked=ranked, pronoun=None)
        test = _qualifier(phrase, reference, linked)
        fitting = tuple(n for n in reference.names if test(n) != negated) if test else ()
        if not fitting and not (test and linked):
            phrase.at = mark
            break
        phrase.at += phrase.peek().has("yet")
        phrase.described = True
        reference = replace(
            reference, names=fitting or reference.names, amiss=not fitting, pronoun=None
        )
    return reference


def _is_posture(phrase: Phrase) -> bool:
    """The "up" of "the one up in the loft", the "standing" of "standing by Mira"."""
    is_idle = phrase.peek().has("up", "over", "down", "back", "out") or (
        phrase.peek().has("stand", "hide", "sit", "lurk", "hang_back", "wade", "PLAIN")
        and phrase.peek().words[0].text.endswith("ing")
    )
    return is_idle and phrase.peek(1).has("in", "on", "at", "over", "BESIDE")


def _qualifier(phrase: Phrase, reference: Reference, linked: bool) -> traits.Test | None:
    piece, line = phrase.peek(), phrase.line
    phrase.at += 1
    if (
        len(piece.creatures) == 1
        and phrase.peek().has("BE")
        and phrase.peek(1).has("BESIDE", "HARRIES")
    ):
        phrase.at += 2  # "whoever Mira is fighting"
        return traits.beside(piece.creatures, line)
    if piece.has("I") and line.speaker:
        phrase.at += phrase.peek().has("have", "FILLER", "BE", "WAS")
        verb = phrase.peek()
        phrase.at += 1
        if verb.has("BESIDE") or verb.form == "ing":
            return traits.beside([line.speaker], line)
        phrase.at += phrase.peek().has("LATER")
        if verb.form == "past" or verb.has("hit"):
            return traits.trait_test(verb, line) or traits.harried_by(line.speaker, line)
        return None
    has_object = phrase.peek().has("NAME", "PRONOUN", "THE")
    if (
        (linked and not has_object and (piece.form != "s" or piece.has("STATE")))
        or piece.has("in_cover", "STATE:near", "without_a_scratch")
    ) and (test := traits.trait_test(piece, line)):
        return test
    following = phrase.peek(phrase.peek().has("THE", "A", "MY"))
    if piece.has("STATE:down", "on_the_ground", "on_the_floor") and phrase.modifiers:
        return traits.trait_test(piece, line)
    if piece.has("nobody") and phrase.peek().has("BE") and phrase.peek(1).has("BESIDE", "HARRIES"):
        phrase.at += 2
        return lambda name: not line.scene.fight.adjacent_enemies(name)
    if piece.has("WITH", "hold", "wield", "carry") and following.has("WEAPON"):
        if reference.named and not linked and not phrase.peek().has("THE", "A"):
            return None
        phrase.at = phrase.pieces.index(following, phrase.at) + 1
        return traits.wielding(following, line)
    if piece.has("in") and phrase.peek(1).has("'s") and phrase.peek(2).has("face"):
        phrase.at += 3
        return traits.beside(phrase.peek(-3).creatures, line)
    if (
        piece.has("off", "off_of")
        and phrase.said("THE", "THAT")
        and len(phrase.peek().creatures) == 1
    ):
        return traits.beside(_anchors(phrase), line)  # "get that wolf off Pip"
    if piece.has("in", "on", "at", "inside", "BESIDE") and following.has("PLACE"):
        phrase.at = phrase.pieces.index(following, phrase.at) + 1
        return traits.standing_in(following.bands, line)
    return _relation(phrase, piece, reference, linked)


def _relation(
    phrase: Phrase, piece: Piece, reference: Reference, linked: bool
) -> traits.Test | None:
    doing = linked or piece.form == "ing" or phrase.peek(-2).has("whoever", "whatever")
    is_over = piece.has("over") and phrase.peek(-2).form == "ing"
    near = is_over or piece.has("BESIDE", "on", "facing") or (doing and piece.has("MOVE", "stand"))
    if not near and not (doing and piece.has("HARRIES", "HOLDS")):
        return None
    # "Three kobolds on Brenna" is an order.
    ordered = piece.has("on") and not linked and phrase.opens_clause() and reference.named
    phrase.at += doing and phrase.peek().has("at", "on")
    anchors = _anchors(phrase)
    if not anchors or (ordered and not phrase.peek().has(*GAME_VERBS, "SUFFER", "BE")):
        return None
    if near:
        return traits.beside(anchors, phrase.line)
    if piece.has("HOLDS"):
        return traits.holding(anchors, phrase.line)
    return traits.harrying(anchors, phrase.line, in_the_past=piece.form in ("past", "base"))


def _anchors(phrase: Phrase) -> Names:
    if phrase.peek().has("PRONOUN:self") and phrase.line.speaker:
        phrase.at += 1
        return (phrase.line.speaker,)
    inner = Phrase(phrase.line, phrase.pieces, phrase.at, at=phrase.at)
    read_modifiers(inner)
    reference = by_name(inner) or by_initials(inner)
    if reference is None:
        return ()
    phrase.at = inner.at
    return reference.names
