"""Creatures that go unnamed: "the enemy", "whoever", "the rest", "two on Pip"."""

from dataclasses import replace

from intents.parsing.parts import Reference, piece_at, tagged
from intents.referring import traits
from intents.referring.names import by_name, by_number
from intents.referring.phrase import ADJECTIVES, BREAKS, GAME_VERBS, NOUNS, Phrase

_POWER_TALK = ("TYPE", "SHOVE", "HEAL", "SHAPE", "USAGE", "POWER", "ATTACK", "TEMP")


def by_noun(phrase: Phrase) -> Reference | None:
    noun, roster = phrase.peek(), phrase.line.roster
    is_hashed = noun.has("NUMBER") and phrase.line.text[: noun.start].endswith("#")
    is_struck = phrase.peek(-1).has("ATTACK:melee", "shoot") and noun.text.isdigit()
    is_trailing = (
        (phrase.peek(-1).has("POWER", "on", "at") or is_struck)
        and phrase.peek(1).has("END", "STOP", "THEN")
        and noun.has("NUMBER:plain")
        and not noun.has("THING")
    )
    is_trailing = (
        is_trailing
        and not phrase.modifiers
        and noun.number in roster.numbers.values()
        and not phrase.peek(-1).has("SHAPE", "MOVE")
    )
    if (
        noun.has("NUMBERED")
        or is_hashed
        or (is_trailing and not any(p.has("NAME") for p in phrase.pieces[: phrase.at]))
    ):
        phrase.described = True
        numbered = by_number(phrase, roster.names)
        return numbered and replace(numbered, open=True)
    if noun.has("THING") and phrase.peek(1).has("OF") and phrase.peek(2).has("NAME", "THE", "us"):
        phrase.at += 2 + phrase.peek(2).has("THE")
        phrase.modifiers.append(phrase.peek(-1))
        if one := by_name(phrase) or by_noun(phrase):  # "the other one of the guards"
            return replace(one, count=1)
        return None
    if noun.has("whoever") and phrase.peek(1).has("OF") and phrase.peek(2).has("us"):
        phrase.at += 2
        noun = phrase.peek()
        phrase.modifiers.append(phrase.peek(-1))
    if seen := _by_sight(phrase):
        return seen
    if noun.has("quarry") and phrase.modifiers:
        phrase.at += 1
        phrase.described = True
        return Reference(
            traits.narrowed(roster.names, traits.trait_test(noun, phrase.line)) or roster.names
        )
    if (
        noun.has("PLAIN")
        and phrase.said("THE", "THAT")
        and phrase.peek(1).has("BESIDE", "WHO", "on", "HARRIES")
    ):
        phrase.at += 1  # "the bug next to Mira": the rest may tell who it is
        return Reference(roster.names, None if noun.form == "s" else 1)
    is_each_ones = noun.has("whoever") and phrase.peek(1).has("they") and phrase.peek(2).has("BE")
    if is_each_ones and phrase.peek(3).has("BESIDE", "HARRIES"):
        phrase.at += 4  # "whoever they are next to"
        phrase.described = True
        return Reference(roster.names, ranked="nearest")
    if noun.has("whoever", "whichever", "whatever") or (noun.has("us") and phrase.said("OF")):
        phrase.at += 1
        return Reference(traits.narrowed(roster.names, traits.noun_test(noun, phrase.line)))
    if noun.has("PRONOUN:they") and phrase.said("OF"):
        phrase.at += 1
        return Reference(pronoun="they", count=None)
    if not noun.has(*NOUNS) or (noun.has("THING") and _is_a_power(phrase)):
        return None
    if not phrase.modifiers and not noun.has("ROLE", "EVERYONE") and noun.form != "s":
        return None
    phrase.at += 1
    names = traits.narrowed(roster.names, traits.noun_test(noun, phrase.line))
    if not names:
        return None
    plural = noun.words[-1].form == "s" or noun.has("EVERYONE")
    phrase.described = not noun.has("THING") or phrase.said(*ADJECTIVES, "OTHER")
    is_named = noun.has("ROLE", "EVERYONE:party", "EVERYONE:foes") and not noun.has("us")
    reference = Reference(names, None if plural else 1, named=is_named)
    if is_named:
        return by_number(phrase, names) or reference
    pointing = phrase.said("THAT", "SAME") or noun.has("SOMEONE:any", "SOMEONE:enemy")
    if pointing and not phrase.said("STATE", "CONDITION", "RANKED", "ORDINAL", "ALL", "A", "OTHER"):
        return replace(reference, pronoun="they" if plural else "that")
    return reference


def _by_sight(phrase: Phrase) -> Reference | None:
    """By where it stands, how it looks or what it holds."""
    noun, roster = phrase.peek(), phrase.line.roster
    if noun.has("PLACE") and phrase.peek(1).has("SOMEONE:any", "SOMEONE:enemy"):
        is_plural = phrase.peek(1).form == "s"  # "the farmhouse guys"
        phrase.at += 2
        phrase.described = True
        there = traits.narrowed(roster.names, traits.standing_in(noun.bands, phrase.line))
        return Reference(there or roster.names, None if is_plural else 1, amiss=not there)
    if noun.has("PLAIN") and phrase.peek(1).has("thing") and phrase.said("RANKED", "STATE"):
        phrase.at += 2  # "the little furry thing": looks are on no sheet
        phrase.described = True
        return Reference(roster.names, amiss=True)
    is_aimed_at = phrase.modifiers or phrase.peek(-1).has("AT", "POWER", "ATTACK", "CHARGE")
    if is_aimed_at and noun.has("WEAPON") and phrase.peek(1).has("guy", "dude", "lady", "fella"):
        phrase.at += 2  # "the sabre guy"
        phrase.described = True
        return Reference(traits.narrowed(roster.names, traits.wielding(noun, phrase.line)))
    return None


def _is_a_power(phrase: Phrase) -> bool:
    """ "The dazing one" is a power, and "the dazed one" a creature."""
    effects = [piece for piece in phrase.modifiers if piece.has("CONDITION")]
    if any(
        piece.form != "past"
        and not piece.has(
            "prone", "blind", "invisible", "unconscious", "helpless", "dying", "hiding", "quarry"
        )
        and len(piece.words) == 1
        for piece in effects
    ):
        return True
    is_aimed = phrase.peek(1).has("on", "at") and not tagged(
        phrase.pieces, "POWER", "ATTACK", "CHARGE"
    )
    return phrase.said(*_POWER_TALK) or (bool(effects) and is_aimed and phrase.opens_clause())


def without_a_noun(phrase: Phrase) -> Reference | None:
    """ "Both", "the other", "the rest", and the "two" of "two on Pip"."""
    piece, everyone = phrase.peek(), phrase.line.roster.names
    is_rest = piece.has("rest") and phrase.start and phrase.opens_clause() and _has_squad(phrase)
    if (piece.has("REST") or is_rest) and not phrase.peek(1).has("OF"):
        phrase.at += 1
        phrase.described = True
        return Reference(count=None, rest=True)
    last = phrase.modifiers[-1] if phrase.modifiers else None
    if last and last.has("BOTH") and piece.has(*BREAKS, "WITH", "FILLER"):
        return Reference(pronoun="they", count=None)
    follows_a_deed = phrase.opens_clause() or piece_at(phrase.pieces, phrase.start - 1).has("NAME")
    is_doing = follows_a_deed and piece.has(*GAME_VERBS) and piece.form == "s"
    if last and last.has("other", "RANKED") and (piece.has(*BREAKS, "WITH") or is_doing):
        phrase.described = True
        return Reference(everyone)
    if kin := _numbered_like_the_last(phrase):
        return kin
    if share := _share_of_the_squad(phrase):
        return share
    squad = any(p.has("NAME", "ROLE", "PRONOUN:they") for p in phrase.pieces[: phrase.start])
    if (
        squad
        and piece.has("NUMBER:plain")
        and phrase.opens_clause()
        and piece.text.isalpha()
        and phrase.peek(1).has("on", "at", *GAME_VERBS)
        and _has_squad(phrase)
    ):
        phrase.at += 1
        phrase.described = True
        phrase.count = piece.number
        return Reference(count=piece.number, rest=True)
    return None


def _share_of_the_squad(phrase: Phrase) -> Reference | None:
    """ "Two on Pip, two on Mira", or "half on Pip", when it is a squad's turn."""
    piece, line = phrase.peek(), phrase.line
    kin = line.roster.kin(line.speaker) if line.speaker else ()
    kin = tuple(filter(line.scene.fight.is_up, kin))
    is_order = phrase.peek(1).has("on", "at") and phrase.peek(2).has("NAME", "THE")
    opening = next(one for one in phrase.pieces if not one.has("FILLER") or one is piece)
    if not (len(kin) > 2 and is_order and opening.has("NUMBER", "half") and piece.text.isalpha()):
        return None
    if not piece.has("NUMBER", "half") or phrase.modifiers:
        return None
    phrase.at += 1
    phrase.described = True
    phrase.count = piece.number or (len(kin) + (piece is opening)) // 2
    return Reference(kin, count=phrase.count, rest=True)


def _numbered_like_the_last(phrase: Phrase) -> Reference | None:
    """The "2" of "archer 1 shoots Pip, 2 does the same"."""
    opening = phrase.pieces[: phrase.start]
    after = _length_of_list(phrase)
    is_list = after > 1
    verb = phrase.peek(after)
    verb = phrase.peek(after + 1) if is_list and verb.has("FILLER", "BOTH", "ALL") else verb
    is_sent = verb.has("on") and phrase.peek(after + 1).has("NAME", "THE")
    is_doing = (is_sent and (is_list or _has_squad(phrase))) or (
        verb.has(*GAME_VERBS, "LIKEWISE") and (verb.form == "s" or is_list or verb.has("LIKEWISE"))
    )
    if phrase.modifiers or not (
        phrase.peek().text.isdigit() and phrase.opens_clause() and is_doing
    ):
        return None
    first = next((index for index, piece in enumerate(opening) if piece.has("NUMBER")), 0)
    names = piece_at(opening, first - 1).creatures
    speaker = phrase.line.speaker
    if (
        not names
        and speaker
        and phrase.line.roster.numbers[speaker]
        and (verb.has("ATTACK", "CHARGE") or is_sent)
    ):
        names = phrase.line.roster.kin(speaker) if is_list or phrase.peek(2).has("NAME") else ()
    return by_number(phrase, names) if names and not verb.has("OUTCOME") else None


def _length_of_list(phrase: Phrase) -> int:
    """How many pieces "5, 6 and 8" takes; 1 if no "and" closes a list."""
    at = 1
    while phrase.peek(at).text.isdigit() or (
        phrase.peek(at).has("COMMA") and phrase.peek(at + 1).text.isdigit()
    ):
        at += 1
    return at + 2 if phrase.peek(at).has("AND") and phrase.peek(at + 1).text.isdigit() else 1


def _has_squad(phrase: Phrase) -> bool:
    """The line opened with a number of creatures, not of arrows."""
    opening = [piece for piece in phrase.pieces[:4] if not piece.has("FILLER", "THE", "OF")]
    return (
        opening[0].has("NUMBER", "NAME")
        and any(piece.has("NAME", "ROLE", "PRONOUN:they") for piece in opening[:3])
        and not any(phrase.line.speaker in p.creatures and len(p.creatures) == 1 for p in opening)
    )
