"""Reads one phrase for creatures: its determiners, adjectives, noun, numbers and qualifiers."""

from dataclasses import replace

from intents.language.english import stem
from intents.parsing import traits
from intents.parsing.parts import Line, Piece, Reference, piece_at
from rules.model.base import Names

Found = tuple[Reference, int]

_DETERMINERS = ("THE", "THAT", "A", "ALL", "BOTH", "OTHER", "SAME", "their", "our", "MORE")
_ADJECTIVES = ("STATE", "RANKED", "CONDITION", "LAST", "ORDINAL")
_NOUNS = ("SOMEONE", "ROLE", "EVERYONE", "THING")
_POWER_TALK = ("TYPE", "SHOVE", "HEAL", "SHAPE", "USAGE", "POWER", "ATTACK", "TEMP")
_BREAKS = ("END", "STOP", "COMMA", "COLON", "DASH", "CUT", "THEN", "AND", "BUT", "OPEN", "CLOSE")
_UNITS = ("DAMAGE", "TYPE", "HP", "TEMP", "SQUARES", "BAND", "DEFENSE", "times")
_GAME_VERBS = ("ATTACK", "MOVE", "CHARGE", "USE", "POWER", "DEED", "RETREAT", "APPROACH")
_LONGEST_RUN = 400  # "kobolds 1 to 400"


class NounPhrase:
    def __init__(self, line: Line, pieces: list[Piece], start: int) -> None:
        self._line, self._pieces, self._start = line, pieces, start
        self._at = start
        self._modifiers: list[Piece] = []
        self._count: int | None = None
        self._described = False

    def read(self) -> Found | None:
        owner = self._owner()
        self._read_modifiers()
        reference = self._named() or self._initialled() or self._generic() or self._headless()
        if reference is None:
            return None
        reference = self._qualify(self._modify(reference))
        if owner:
            reference = self._filtered(reference, traits.claimed_by(owner, self._line))
        if not (reference.named or reference.pronoun or self._described):
            return None
        return reference, self._at

    def _owner(self) -> str | None:
        """The Hedda of "Hedda's gnoll", and the speaker in "my target"."""
        piece, sheets = self._peek(), self._line.roster.sheets
        has_clitic = self._peek(1).has("'s")
        owned = self._peek(1 + has_clitic)
        is_owner = (
            len(piece.creatures) == 1
            and (has_clitic or piece.text not in self._line.roster.words)
            and not piece.has("NAME:akin")
        )
        owner = piece.creatures[0] if is_owner else self._line.speaker if piece.has("my") else None
        if owner is None or (
            not is_owner
            and not piece_at(self._pieces, self._at - 1).has(
                "AT", "POWER", "ATTACK", "CHARGE", "FROM", "TO"
            )
        ):
            return None
        foes = [name for name in owned.creatures if sheets[name].side != sheets[owner].side]
        is_victim = (
            owned.has("target", "quarry", "guy", "opponent", "enemy", "attacker")
            or (owned.has("CONDITION")
            and self._peek(2 + has_clitic).has("target", "enemy", "guy"))
        )
        if len(foes) < 2 - has_clitic and not is_victim:
            return None
        self._at += 1 + has_clitic
        self._modifiers.append(piece)
        return owner

    def _peek(self, ahead: int = 0) -> Piece:
        return piece_at(self._pieces, self._at + ahead)

    def _said(self, *keys: str) -> bool:
        return any(piece.has(*keys) for piece in self._modifiers)

    def _opens_clause(self) -> bool:
        return piece_at(self._pieces, self._start - 1).has(*_BREAKS)

    def _read_modifiers(self) -> None:
        while not self._is_name(self._peek()):
            piece, following = self._peek(), self._peek(1)
            if piece.has("NUMBER:plain") and self._count is None and self._counts(piece, following):
                self._count = piece.number
            elif not self._is_modifier(piece, following):
                return
            self._modifiers.append(piece)
            self._at += 1

    def _counts(self, piece: Piece, following: Piece) -> bool:
        if piece_at(self._pieces, self._at - 1).has("SHAPE", "NUMBERED", "level", "DC"):
            return False
        if following.has("OF", "MORE"):
            return not (piece.has("THING") and self._modifiers)
        if piece.has("THING"):
            return not self._modifiers and following.has("NAME", "SOMEONE", "ROLE")
        ahead = self._pieces[self._at + 1 : self._at + 4]
        nouns = [p for p in ahead if p.has("NAME", *_NOUNS) and p.words[-1].form == "s"]
        if following.has("PLAIN") and following.form == "s" and self._said("THE"):
            return True
        return bool(nouns) and following.has("NAME", *_NOUNS, *_ADJECTIVES, "OTHER")

    def _is_modifier(self, piece: Piece, following: Piece) -> bool:
        before = piece_at(self._pieces, self._at - 1)
        if (
            piece.has("WHO")
            and following.form == "s"
            and before.has("THING", "POWERWORD", "USAGE", "ATTACK", "HINT")
            and following.has("ATTACK", "AT")
        ):
            return False  # "the attack that targets Reflex"
        if piece.has("THE", "THAT", "A") and self._modifiers:
            return self._modifiers[-1].has("ALL", "BOTH", "OF")
        if (
            piece.has(*_DETERMINERS)
            or (piece.has("whichever", "whatever")
            and not following.has("BE", "HARRIES"))
        ):
            return True
        if piece.has("NOT") and self._modifiers:
            return following.has("STATE", "CONDITION")
        if piece.has("OF"):
            return self._count is not None or self._said(
                "whichever", "RANKED", "THING", "LAST", "ORDINAL"
            )
        if piece.has("quarry") and not following.has("NAME", "SOMEONE"):
            return False
        if piece.has("CONDITION") and not self._modifiers:
            return False  # "stun ogre"
        if piece.has(*_ADJECTIVES) and not piece.has("NAME"):
            return bool(self._modifiers) or not piece.has("FILLER", "BESIDE", "DEED")
        vague = piece.has("PLAIN", "FILLER", "TYPE", "COMMA", "NAME") and not piece.has("THING")
        ahead = following.has("NAME", "SOMEONE", "ROLE", "STATE")
        return self._said("THE", "THAT") and vague and ahead and not piece.has("COMMA")

    def _is_name(self, piece: Piece) -> bool:
        """A name that is also a known word ("guard", "Mark") must stand where a name would."""
        if not piece.has("NAME"):
            return False
        if piece.has("NAME:akin") and not (
            self._modifiers or piece.form == "s" or self._peek(1).has("NUMBER")
        ):
            return (
                piece_at(self._pieces, self._at - 1).has("AT", "POWER", "ATTACK", "CHARGE")
                and len(piece.tags) == 1
            )
        senses = piece.tags.keys() - {"NAME", "PLACE_WORD", "ROLE", "SOMEONE", "MUNDANE", "PROP"}
        index = self._at
        before, after = piece_at(self._pieces, index - 1), piece_at(self._pieces, index + 1)
        if not senses or (after.has("NAME") and set(after.creatures) & set(piece.creatures)):
            return True
        word = piece.words[0]
        if after.has("NUMBER:plain") and any(
            self._line.roster.numbers[name] == after.number for name in piece.creatures
        ):
            return not piece_at(self._pieces, index + 2).has(*_UNITS)
        is_proper = (
            word.written.istitle()
            and not before.has("END", "STOP", "COLON")
            and not piece.has("POWER")
        )
        if is_proper and not before.has("I", "LEAD", "MY"):
            return True
        if stem(word.text) not in self._line.roster.last_words or before.has(
            "I", "LEAD", "MY", "WE"
        ):
            return False
        if before.has(
            "THE",
            "THAT",
            "ALL",
            "BOTH",
            "OTHER",
            "AT",
            "TO",
            "FROM",
            "BESIDE",
            "HEAL",
            "POWER",
            *_ADJECTIVES,
        ):
            return not (before.has("to") and after.has("THE", "NAME", "PRONOUN"))
        if before.has(*_BREAKS):
            return after.has("BE", "FORM:s", "COLON") or (
                word.form == "s" and after.has(*_GAME_VERBS)
            )
        return before.has(*_GAME_VERBS, "NUMBER") and not after.has("THE", "NAME", "PRONOUN")

    def _named(self) -> Reference | None:
        if not self._is_name(self._peek()):
            return None
        run = [self._peek()]
        names = run[0].creatures
        self._at += 1
        while True:
            # "Grask the Bold"
            skip = 1 if self._peek().has("THE", "OF") and len(names) == 1 else 0
            following = self._peek(skip)
            shared = tuple(name for name in names if name in following.creatures)
            if not shared:
                break
            run.append(following)
            names = shared
            self._at += skip + 1
        words = [word for piece in run for word in piece.words]
        exact = self._line.roster.by_title.get(" ".join(stem(word.text) for word in words))
        last = words[-1]
        plural = last.form == "s" and last.text not in self._line.roster.words
        if (
            self._peek().has("SOMEONE:any", "ROLE:minion")
            or (self._peek().has("THING")
            and self._modifiers)
        ):
            noun = self._peek()
            if not noun.has("NUMBER") or not self._have_numbers(names):
                plural = noun.form == "s"
                names = self._narrowed(names, traits.noun_test(noun, self._line)) or names
                self._at += 1
        preferred = tuple(name for name in names if name in exact)
        numbered = self._numbered(preferred, quietly=True) or self._numbered(names)
        return numbered or Reference(preferred or names, None if plural else 1, named=True)

    def _initialled(self) -> Reference | None:
        """ "R2", but not the "a 2" of "rolled a 2", nor the "d6" of "a d6"."""
        letters, number = self._peek(), self._peek(1)
        if self._modifiers and self._modifiers[-1].has("a") and letters.has("NUMBER"):
            self._at -= 1
            letters, number = self._modifiers.pop(), letters
        names = self._line.roster.by_initials.get(letters.words[0].written.casefold())
        if not names or not number.has("NUMBER:plain") or letters.end != number.start:
            return None
        if letters.has("d") and piece_at(self._pieces, self._at - 1).has("A", "AND", "MORE"):
            if not letters.words[0].written.isupper():
                return None
        if all(self._line.roster.numbers[name] != number.number for name in names):
            return None
        self._at += 1
        return self._numbered(names)

    def _have_numbers(self, names: Names) -> bool:
        return any(self._line.roster.numbers[name] is not None for name in names)

    def _numbered(self, names: Names, *, quietly: bool = False) -> Reference | None:
        """Numbers are never fuzzy: with no Orc 7, "orc 7" is nobody."""
        numbers = self._line.roster.numbers
        start = self._at + (1 if self._peek().has("NUMBERED") else 0)
        if not self._have_numbers(names) or not self._is_tag(start, first=True):
            return None
        known = {numbers[name] for name in names}
        wanted, end = [self._pieces[start].number], start + 1
        while True:
            link = piece_at(self._pieces, end)
            step = 2 if link.has("COMMA") and piece_at(self._pieces, end + 1).has("AND") else 1
            step = 0 if link.has("NUMBER") else step
            following = piece_at(self._pieces, end + step).number
            linked = link.has("AND", "COMMA", "to", "through", "/", "NUMBER")
            if not linked or following not in known or not self._is_tag(end + step, first=False):
                break
            assert following is not None and wanted[-1] is not None
            hyphened = "-" in self._line.text[self._pieces[end - 1].end : link.start]
            spans = (link.has("to", "through") or hyphened) and following - wanted[
                -1
            ] < _LONGEST_RUN
            if (
                not step
                and not hyphened
                and len(wanted) == 1
                and self._pieces[start - 1].form != "s"
            ):
                break
            wanted += range(wanted[-1] + 1, following + 1) if spans else [following]
            end += step + 1
        chosen = tuple(name for number in wanted for name in names if numbers[name] == number)
        if not chosen and quietly:
            return None
        self._at = end
        if not chosen:
            return Reference(names, named=True, amiss=True)
        return Reference(chosen, None if len(wanted) > 1 else 1, named=True, numbered=True)

    def _is_tag(self, index: int, *, first: bool) -> bool:
        """Whether a number tells creatures apart, and is no die, amount or count."""
        piece, after = piece_at(self._pieces, index), piece_at(self._pieces, index + 1)
        if not piece.has("NUMBER:plain"):
            return False
        beyond = piece_at(self._pieces, index + 2)
        if after.has("vs", "versus", "against", "to") and beyond.has("DEFENSE", "hit"):
            return False
        if first and any(other.has("INITIATIVE") for other in self._pieces):
            return not after.has(*_BREAKS, "NAME") or (
                after.has("COLON", "DASH") and beyond.has("NUMBER")
            )
        if (
            (after.has(*_UNITS)
            and not after.has("POWER", "ATTACK", "LEAD", "MOVE"))
            or (not first
            and after.has("SQUARES"))
        ):
            return False
        return first or not (
            after.has("NAME", "MORE", "OF") or (after.has("AT") and piece.text.isalpha())
        )

    def _generic(self) -> Reference | None:
        noun, roster = self._peek(), self._line.roster
        is_hashed = noun.has("NUMBER") and self._line.text[: noun.start].endswith("#")
        is_trailing = (
            piece_at(self._pieces, self._at - 1).has("POWER", "on", "at")
            and self._peek(1).has("END", "STOP")
            and noun.has("NUMBER:plain")
            and not noun.has("THING")
        )
        is_trailing = (
            is_trailing
            and not self._modifiers
            and noun.number in roster.numbers.values()
            and not piece_at(self._pieces, self._at - 1).has("SHAPE", "MOVE")
        )
        if (
            noun.has("NUMBERED")
            or is_hashed
            or (is_trailing and not any(p.has("NAME") for p in self._pieces))
        ):
            self._described = True
            return self._numbered(roster.names)
        if noun.has("whoever") and self._peek(1).has("OF") and self._peek(2).has("us"):
            self._at += 2
            noun = self._peek()
            self._modifiers.append(self._peek(-1))
        if noun.has("quarry") and self._modifiers:
            self._at += 1
            self._described = True
            return Reference(
                self._narrowed(roster.names, traits.trait_test(noun, self._line)) or roster.names
            )
        if (
            noun.has("PLAIN")
            and self._said("THE", "THAT")
            and self._peek(1).has("BESIDE", "WHO", "on", "HARRIES")
        ):
            self._at += 1  # "the bug next to Mira": the rest may tell who it is
            return Reference(roster.names, None if noun.form == "s" else 1)
        if noun.has("whoever", "whichever", "whatever") or (noun.has("us") and self._said("OF")):
            self._at += 1
            return Reference(self._narrowed(roster.names, traits.noun_test(noun, self._line)))
        if noun.has("PRONOUN:they") and self._said("OF"):
            self._at += 1
            return Reference(pronoun="they", count=None)
        if not noun.has(*_NOUNS) or (noun.has("THING") and self._said(*_POWER_TALK)):
            return None
        if not self._modifiers and not noun.has("ROLE", "EVERYONE") and noun.form != "s":
            return None
        self._at += 1
        names = self._narrowed(roster.names, traits.noun_test(noun, self._line))
        if not names:
            return None
        plural = noun.words[-1].form == "s" or noun.has("EVERYONE")
        self._described = not noun.has("THING") or self._said(*_ADJECTIVES, "OTHER")
        is_named = noun.has("ROLE", "EVERYONE:party", "EVERYONE:foes") and not noun.has("us")
        reference = Reference(names, None if plural else 1, named=is_named)
        if is_named:
            return self._numbered(names) or reference
        pointing = self._said("THAT", "SAME") or noun.has("SOMEONE:any", "SOMEONE:enemy")
        if pointing and not self._said(
            "STATE", "CONDITION", "RANKED", "ORDINAL", "ALL", "A", "OTHER"
        ):
            return replace(reference, pronoun="they" if plural else "that")
        return reference

    def _headless(self) -> Reference | None:
        """ "Both", "the other", "the rest", and the "two" of "two on Pip"."""
        piece, everyone = self._peek(), self._line.roster.names
        if piece.has("REST") and not self._peek(1).has("OF"):
            self._at += 1
            self._described = True
            return Reference(count=None, rest=True)
        last = self._modifiers[-1] if self._modifiers else None
        if last and last.has("BOTH") and piece.has(*_BREAKS, "WITH", "FILLER"):
            return Reference(pronoun="they", count=None)
        if last and last.has("other", "RANKED") and piece.has(*_BREAKS, "WITH"):
            self._described = True
            return Reference(everyone)
        squad = any(p.has("NAME", "ROLE", "PRONOUN:they") for p in self._pieces[: self._start])
        if squad and piece.has("NUMBER:plain") and self._opens_clause() and piece.text.isalpha():
            if self._peek(1).has("on", "at", *_GAME_VERBS) and self._has_squad():
                self._at += 1
                self._described = True
                self._count = piece.number
                return Reference(count=piece.number, rest=True)
        return None

    def _has_squad(self) -> bool:
        """The line opened with a number of creatures, not of arrows."""
        opening = [piece for piece in self._pieces[:4] if not piece.has("FILLER", "THE", "OF")]
        return (
            opening[0].has("NUMBER", "NAME")
            and any(piece.has("NAME", "ROLE", "PRONOUN:they") for piece in opening[:3])
            and not any(
                self._line.speaker in p.creatures and len(p.creatures) == 1 for p in opening
            )
        )

    def _narrowed(self, names: Names, test: traits.Test | None) -> Names:
        return tuple(filter(test, names)) if test else names

    def _modify(self, reference: Reference) -> Reference:
        for index, piece in enumerate(self._modifiers):
            if ranked := piece.tags.get("RANKED"):
                reference = replace(reference, ranked=ranked)
            elif piece.has("ORDINAL", "LAST"):
                reference = self._nth(reference, piece.number)
            elif test := traits.trait_test(piece, self._line):
                test = (
                    traits.opposite(test)
                    if piece_at(self._modifiers, index - 1).has("NOT")
                    else test
                )
                reference = self._filtered(
                    reference, test, loosely=piece.has("STATE:big", "STATE:small")
                )
        stated = 2 if self._said("BOTH") else self._count
        if (
            self._said("OF")
            and self._said("RANKED", "whichever", "LAST", "ORDINAL", "STATE")
            and not self._modifiers[0].has("NUMBER")
        ):
            reference = replace(reference, count=1)
        elif stated is not None:
            reference = replace(reference, count=stated, stated=stated)
        elif self._said("ALL"):
            reference = replace(reference, count=None)
        if self._said("A") or (stated == 1 and self._said("OF")):
            reference = replace(reference, indefinite=True)
        return replace(reference, other=True) if self._said("OTHER") else reference

    def _nth(self, reference: Reference, number: int | None) -> Reference:
        numbers = self._line.roster.numbers
        if number is None:
            left = [name for name in reference.names if self._line.scene.fight.is_up(name)]
            return replace(reference, names=tuple(left[-1:])) if reference.named else reference
        return self._filtered(reference, lambda name: numbers[name] == number)

    def _filtered(
        self, reference: Reference, test: traits.Test, loosely: bool = False
    ) -> Reference:
        """ "The ugly little ogre" is still the ogre; "the dazed ghoul" with none dazed is in doubt."""
        if names := self._narrowed(reference.names, test):
            return replace(reference, names=names, pronoun=None)
        if loosely and not reference.named:
            return replace(reference, pronoun="that")
        return reference if loosely or len(reference.names) == 1 else replace(reference, amiss=True)

    def _qualify(self, reference: Reference) -> Reference:
        """ "...that is bloodied", "...next to Mira", "...who hit me", "...with the bow"."""
        while len(reference.names) > 1:
            mark = self._at
            relative = (
                self._peek().has("WHO")
                or self._said("whichever", "whatever")
                or not (reference.named or self._described or reference.pronoun)
            )
            linked = self._peek().has("WHO", "BE")
            while (
                self._peek().has("WHO", "BE", "WAS", "FILLER", "STILL", "look")
                or self._is_posture()
            ):
                self._at += 1
            if linked and not relative:  # "the orc is prone" says something of it
                self._at = mark
                break
            negated = self._peek().has("NOT")
            self._at += negated
            if linked and (ranked := self._peek().tags.get("RANKED")):
                self._at += 1
                self._described = True
                return replace(reference, ranked=ranked, pronoun=None)
            test = self._qualifier(reference, linked)
            fitting = tuple(n for n in reference.names if test(n) != negated) if test else ()
            if not fitting and not (test and linked):
                self._at = mark
                break
            self._at += self._peek().has("yet")
            self._described = True
            reference = replace(
                reference, names=fitting or reference.names, amiss=not fitting, pronoun=None
            )
        return reference

    def _is_posture(self) -> bool:
        """The "up" of "the one up in the loft", the "standing" of "standing by Mira"."""
        is_idle = (
            self._peek().has("up", "over", "down", "back", "out")
            or (self._peek().has("stand", "hide", "sit", "lurk")
            and self._peek().form == "ing")
        )
        return is_idle and self._peek(1).has("in", "on", "at", "BESIDE")

    def _qualifier(self, reference: Reference, linked: bool) -> traits.Test | None:
        piece, line = self._peek(), self._line
        self._at += 1
        if piece.has("I") and line.speaker:
            self._at += self._peek().has("have", "FILLER", "BE", "WAS")
            verb = self._peek()
            self._at += 1
            if verb.has("BESIDE") or verb.form == "ing":
                return traits.beside([line.speaker], line)
            if verb.form == "past" or verb.has("hit"):
                return traits.trait_test(verb, line) or traits.harried_by(line.speaker, line)
            return None
        has_object = self._peek().has("NAME", "PRONOUN", "THE")
        if (linked and not has_object and piece.form != "s") or piece.has("in_cover"):
            if test := traits.trait_test(piece, line):
                return test
        following = self._peek(self._peek().has("THE", "A", "MY"))
        if piece.has("WITH", "hold", "wield", "carry") and following.has("WEAPON"):
            if reference.named and not linked and not self._peek().has("THE", "A"):
                return None
            self._at = self._pieces.index(following, self._at) + 1
            return traits.wielding(following, line)
        if piece.has("in", "on", "at", "inside", "BESIDE") and following.has("PLACE"):
            self._at = self._pieces.index(following, self._at) + 1
            return traits.standing_in(following.bands, line)
        return self._relation(piece, reference, linked)

    def _relation(self, piece: Piece, reference: Reference, linked: bool) -> traits.Test | None:
        doing = linked or piece.form == "ing"
        near = piece.has("BESIDE", "on") or (doing and piece.has("MOVE", "stand"))
        if not near and not (doing and piece.has("HARRIES", "HOLDS")):
            return None
        # "Three kobolds on Brenna" is an order.
        ordered = piece.has("on") and not linked and self._opens_clause() and reference.named
        anchors = self._anchors()
        if not anchors or (ordered and not self._peek().has(*_GAME_VERBS, "SUFFER", "BE")):
            return None
        if near:
            return traits.beside(anchors, self._line)
        if piece.has("HOLDS"):
            return traits.holding(anchors, self._line)
        return traits.harrying(anchors, self._line, in_the_past=piece.form in ("past", "base"))

    def _anchors(self) -> Names:
        if self._peek().has("PRONOUN:self") and self._line.speaker:
            self._at += 1
            return (self._line.speaker,)
        inner = NounPhrase(self._line, self._pieces, self._at)
        inner._read_modifiers()
        reference = inner._named() or inner._initialled()
        if reference is None:
            return ()
        self._at = inner._at
        return reference.names
