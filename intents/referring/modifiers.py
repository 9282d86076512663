"""The words before the noun: "both", "the two bloodied", "Hedda's"."""

from dataclasses import replace

from intents.parsing.parts import Piece, Reference, piece_at
from intents.referring import traits
from intents.referring.names import is_name
from intents.referring.phrase import ADJECTIVES, NOUNS, Phrase

_DETERMINERS = ("THE", "THAT", "A", "ALL", "BOTH", "OTHER", "SAME", "their", "our", "MORE")


def read_owner(phrase: Phrase) -> str | None:
    """The Hedda of "Hedda's gnoll", and the speaker in "my target"."""
    piece, sheets = phrase.peek(), phrase.line.roster.sheets
    has_clitic = phrase.peek(1).has("'s")
    owned = phrase.peek(1 + has_clitic)
    is_owner = (
        len(piece.creatures) == 1
        and (has_clitic or piece.text not in phrase.line.roster.words)
        and not piece.has("NAME:akin")
    )
    owner = piece.creatures[0] if is_owner else phrase.line.speaker if piece.has("my") else None
    if owner is None or (
        not is_owner and not phrase.peek(-1).has("AT", "POWER", "ATTACK", "CHARGE", "FROM", "TO")
    ):
        return None
    foes = [name for name in owned.creatures if sheets[name].side != sheets[owner].side]
    is_victim = owned.has("target", "quarry", "guy", "opponent", "enemy", "attacker") or (
        owned.has("CONDITION") and phrase.peek(2 + has_clitic).has("target", "enemy", "guy")
    )
    if len(foes) < 2 - has_clitic and not is_victim:
        return None
    phrase.at += 1 + has_clitic
    phrase.modifiers.append(piece)
    return owner


def read_modifiers(phrase: Phrase) -> None:
    while not is_name(phrase, phrase.peek()):
        piece, following = phrase.peek(), phrase.peek(1)
        if piece.has("NUMBER:plain") and phrase.count == 1 and phrase.said("OF"):
            pass  # "one of the two guards"
        elif (
            piece.has("NUMBER:plain") and phrase.count is None and _counts(phrase, piece, following)
        ):
            phrase.count = piece.number
        elif not _is_modifier(phrase, piece, following):
            return
        phrase.modifiers.append(piece)
        phrase.at += 1


def _counts(phrase: Phrase, piece: Piece, following: Piece) -> bool:
    if phrase.peek(-1).has("SHAPE", "NUMBERED", "level", "DC", "within"):
        return False
    if following.has("OF", "MORE"):
        return not (piece.has("THING") and phrase.modifiers)
    if piece.has("THING"):
        return not phrase.modifiers and following.has("NAME", "SOMEONE", "ROLE")
    ahead = phrase.pieces[phrase.at + 1 : phrase.at + 4]
    nouns = [p for p in ahead if p.has("NAME", *NOUNS) and p.words[-1].form == "s"]
    if following.has("PLAIN") and following.form == "s" and phrase.said("THE"):
        return True
    return bool(nouns) and following.has("NAME", *NOUNS, *ADJECTIVES, "OTHER")


def _is_modifier(phrase: Phrase, piece: Piece, following: Piece) -> bool:
    before = phrase.peek(-1)
    if (
        piece.has("WHO")
        and following.form == "s"
        and before.has("THING", "POWERWORD", "USAGE", "ATTACK", "HINT")
        and following.has("ATTACK", "AT", "CONDITION", "SHOVE", "HEAL", "TYPE")
    ):
        return False  # "the attack that targets Reflex"
    if piece.has("my") and phrase.modifiers and phrase.modifiers[-1].has("OF"):
        return not phrase.peek(2).has("WEAPON", "OWN_WORD")
    if piece.has("THE", "THAT", "A") and phrase.modifiers:
        return phrase.modifiers[-1].has("ALL", "BOTH", "OF")
    if piece.has(*_DETERMINERS) or (
        piece.has("whichever", "whatever")
        and not following.has("BE", "HARRIES")
        and len(following.creatures) != 1
    ):
        return True
    if piece.has("NOT") and phrase.modifiers:
        return following.has("STATE", "CONDITION")
    if piece.has("OF"):
        return phrase.count is not None or phrase.said(
            "whichever", "RANKED", "THING", "LAST", "ORDINAL"
        )
    if piece.has("quarry") and not following.has("NAME", "SOMEONE"):
        return False
    if piece.has("CONDITION") and not phrase.modifiers:
        return False  # "stun ogre"
    if piece.has(*ADJECTIVES) and not piece.has("NAME"):
        return bool(phrase.modifiers) or not piece.has("FILLER", "BESIDE", "DEED")
    vague = piece.has("PLAIN", "FILLER", "TYPE", "COMMA", "NAME") and not piece.has("THING")
    ahead = following.has("NAME", "SOMEONE", "ROLE", "STATE")
    return phrase.said("THE", "THAT") and vague and ahead and not piece.has("COMMA")


def modified(phrase: Phrase, reference: Reference) -> Reference:
    for index, piece in enumerate(phrase.modifiers):
        if ranked := piece.tags.get("RANKED"):
            reference = replace(reference, ranked=ranked)
        elif piece.has("first", "LAST") and phrase.count and not _is_before_of(phrase, index):
            up = [name for name in reference.names if phrase.line.scene.fight.is_up(name)]
            chosen = up[: phrase.count] if piece.has("first") else up[-phrase.count :]
            reference = replace(reference, names=tuple(chosen))
        elif piece.has("ORDINAL", "LAST"):
            reference = _nth(phrase, reference, piece.number)
        elif test := traits.trait_test(piece, phrase.line):
            test = (
                traits.opposite(test) if piece_at(phrase.modifiers, index - 1).has("NOT") else test
            )
            reference = filtered(
                phrase, reference, test, loosely=piece.has("STATE:big", "STATE:small")
            )
    stated = 2 if phrase.said("BOTH") else phrase.count
    if (
        phrase.said("OF")
        and phrase.said("RANKED", "whichever", "LAST", "ORDINAL", "STATE")
        and not phrase.modifiers[0].has("NUMBER")
    ):
        reference = replace(reference, count=1)
    elif _is_one_of(phrase):
        reference = replace(reference, count=1, amiss=True)
    elif stated is not None:
        reference = replace(reference, count=stated, stated=stated)
    elif phrase.said("ALL") or piece_at(phrase.pieces, phrase.start - 1).has("per"):
        reference = replace(reference, count=None)
    if phrase.said("A") or (stated == 1 and phrase.said("OF")):
        reference = replace(reference, open=True)
    return replace(reference, other=True) if phrase.said("OTHER") else reference


def _is_before_of(phrase: Phrase, index: int) -> bool:
    """ "The last of the ten rats" is one rat, and "the last two rats" are two."""
    return piece_at(phrase.modifiers, index + 1).has("OF")


def _is_one_of(phrase: Phrase) -> bool:
    """The end of "the uglier of the two golems"."""
    which, of = (piece_at(phrase.pieces, phrase.start - back) for back in (2, 1))
    is_compared = which.text.endswith(("er", "est")) or piece_at(
        phrase.pieces, phrase.start - 3
    ).has("more", "less")
    return of.has("OF") and which.has("PLAIN") and is_compared


def _nth(phrase: Phrase, reference: Reference, number: int | None) -> Reference:
    numbers = phrase.line.roster.numbers
    if number is None:
        left = [name for name in reference.names if phrase.line.scene.fight.is_up(name)]
        return replace(reference, names=tuple(left[-1:])) if reference.named else reference
    return filtered(phrase, reference, lambda name: numbers[name] == number)


def filtered(
    phrase: Phrase, reference: Reference, test: traits.Test, loosely: bool = False
) -> Reference:
    """ "The ugly little ogre" is still the ogre; "the dazed ghoul" with none dazed is in doubt."""
    is_epithet = loosely and phrase.line.focus and phrase.peek(-1).has("SOMEONE:enemy")
    if is_epithet and not phrase.peek(-1).has("enemy", "monster", "foe"):
        return replace(reference, pronoun="that")  # "the little bastard"
    if names := traits.narrowed(reference.names, test):
        return replace(reference, names=names, pronoun=None)
    if loosely and not reference.named:
        return replace(reference, pronoun="that")
    return reference if loosely or len(reference.names) == 1 else replace(reference, amiss=True)
