"""Where a line stands, and whom it has named so far: what "it" and "that enemy" can mean."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from rules.model.expressions import (
    CHOSEN,
    COMPANION,
    IT,
    MADE,
    OPPONENT,
    PRIMARY,
    SECONDARY,
    TARGET,
    USER,
    Allegiance,
    Has,
    Is,
    Not,
    Related,
    Tests,
    Trigger,
    UnreadTest,
    Who,
)
from rules.model.sheet import Power
from rules.model.trees import nodes
from rules.notation.drafts import PRONOUN, Draft, Party, Several, Span, UnreadableError, require
from rules.notation.grammar import grammar
from rules.notation.words import BYSTANDER, Owner, tidy, words_of

Place = Literal["hit", "miss", "before", "effect", "special", "sustain", "trait", "aura"]

_ATTACKS = ("attacks", "hits", "misses", "crits", "damages", "bloodies", "drops")
_HELD = re.compile(r"(?:blade|sword|weapon|implement|rod|staff|wand|orb|tome|scourge)\b")
_LATER = re.compile(r"\b(?:before|until|next|during|when\w*|ends?|starts?|do|does|so)\b", re.I)


@dataclass
class Context:
    """Its fields are replaced, never changed in place, so that a failed reading can be undone."""

    owner: Owner
    power: Power | None = None
    place: Place = "effect"
    third_person: bool = True  # "it" can be the user
    target: Who = TARGET  # OPPONENT on a card that has none
    target_side: Allegiance = "creature"
    subject: Who | None = None
    last_subject: Who | None = None
    guesses: tuple[Who | None, Who | None] = (None, None)
    named: tuple[tuple[Allegiance, Who], ...] = ()  # all but the user, the latest last
    fresh: tuple[Who, ...] = ()  # named in this sentence
    triggers: tuple[tuple[Trigger, ...], ...] = ()  # the card's, and those of each watch since
    lost: bool = False  # unread words may have named someone
    has_attacked: bool = False  # this line has made an attack with another power
    is_secondary: bool = False  # the line is a secondary attack's
    recharged: str | None = None
    label: str = ""  # the name of the trait or aura
    is_item: bool = False
    associated: tuple[str, ...] = ()  # the powers that a feat lists as its own
    own_triggers: int = 0  # 1 if the first of `triggers` is the card's
    span: Span | None = None  # the latest duration at the head of a sentence
    choices: tuple[str, ...] = ()  # damage types to choose from
    made: str | None = (
        None  # what the card has put on the field: "summon", "aura", "zone" or "region"
    )
    read: Any = None  # how to read a definition from the lexicon
    check: Any = None  # the DC of the card's skill check, or True if it has none
    awaited: Any = None  # the `Reactor` that is the object of the clause in hand
    picked: tuple[Allegiance, ...] = ()  # the sides of those whom earlier lines have picked
    order: str = ""  # the action of the summon's command that is being read
    above: Draft = ()  # the line that an augment calls "as above"

    def next_sentence(self) -> None:
        self.subject, self.fresh = None, ()

    # Naming.

    def mention(self, who: Who) -> Who:
        if who is PRONOUN:
            return who
        if isinstance(who, Several):
            for member in who.members:
                self.mention(member)
        self.fresh += (who,)
        if who != USER:
            known = next((side for side, one in self.named if one == who), who.side)
            side = self.target_side if who == TARGET else known
            self.named, self.lost = (*self.named, (side, _again(who))), False
        return who

    def not_a_friend(self, who: Who) -> Who:
        """ "Against it", just after an ally has been named."""
        is_ally = ("ally", who) in self.named and who != TARGET
        require(self.third_person or not is_ally)
        return who

    def another(self, who: Who) -> Who:
        """Other than the one of its side that set off the trigger, if any; or else the target."""
        parties = [
            one
            for side, one in self.named
            if isinstance(one, Party) and (side == "ally") == (who.side == "ally")
        ]
        if not parties or not (self.is_watching or who.side == "ally" or self.target != TARGET):
            return who.but(other=True)
        is_it = Related(who=IT, how="same", other=parties[-1])
        return who.but(only_if=(*who.only_if, Not(tests=(is_it,))))

    def landmark(self, who: Who) -> Who:
        """In "next to one of your allies", that is "the ally" from then on, but never "it"."""
        if who.role == "one" and who.side == "ally":
            self.picked += ("ally",)
        return who

    def as_subject(self, who: Who) -> Who:
        if who is PRONOUN:
            self.guesses = self._guesses()
        else:
            self.last_subject = _again(who)
        self.subject = self.mention(who)
        return who

    def as_pronoun(self, text: str) -> Who:
        """In "when an ally hits the target, it takes a penalty", the ally is not "it"."""
        self.as_subject(PRONOUN)
        sides = {who: side for side, who in self.named}
        foes = [who for who in self.fresh if sides.get(who, "ally") != "ally"]
        actor = self.guesses[0]
        if text == "it" and not self.third_person and foes and actor and sides.get(actor) == "ally":
            self.guesses = actor, foes[-1]
        return PRONOUN

    def as_doer(self, who: Who) -> Who:
        """In a hit line, "a slowed creature falls prone" may well mean the target."""
        is_placed = who.within or who.in_area or who.side == "ally" or who.other
        is_placed = is_placed or (who.side == "enemy" and any(_is_by(one) for one in who.only_if))
        require(who.role != "one" or is_placed or self.place not in ("hit", "miss"))
        is_plain = all(isinstance(one, Has) and not one.by for one in who.only_if)
        is_crowd = who.role == "each" and who.side == "creature" and is_plain
        require(not is_crowd or is_placed or self.place not in ("hit", "miss"))
        return self.as_subject(who)

    def _guesses(self) -> tuple[Who | None, Who | None]:
        """Who "it" is if it does something, and who if something befalls it."""
        if self.lost:
            return None, None
        latest = self.named[-1][1] if self.named else self.target
        last = self.last_subject
        if not self.third_person:
            who = last if last and last != USER and last in map(_again, self.fresh) else latest
            return who, latest if who.side == "ally" or who == CHOSEN else who
        alone = self.fresh and all(who == USER for who in self.fresh)
        nobody = not self.named and (self.target == OPPONENT or self.place == "trait")
        is_passive = last not in (USER, None) and last in map(_again, self.fresh)
        return last or USER, USER if alone or nobody else last if is_passive else latest

    @property
    def _fresh_subject(self) -> Who | None:
        return next((who for who in map(_again, self.fresh) if who == self.last_subject), None)

    def described(self) -> Who:
        """What follows describes a candidate: "an enemy that is bloodied"."""
        self.subject = IT
        return IT

    def unspoken(self) -> Who:
        """An order has no subject: "Shift 2 squares". Nor has "2d6 damage and falls prone"."""
        last = self._fresh_subject
        require(not (last and (last.role == "chosen" or self.lost)))
        is_blow = self.place in ("hit", "miss") and not last
        self.subject, self.guesses = (
            PRONOUN,
            (last or USER, self.target if is_blow else last or USER),
        )
        return PRONOUN

    # Referring.

    @property
    def actor(self) -> Who:
        """The subject of something that a creature does, or is glad of."""
        return self._meant(0)

    @property
    def sufferer(self) -> Who:
        """The subject of something that befalls a creature."""
        return self._meant(1)

    @property
    def holder(self) -> Who:
        """The subject of a fact. One of a group is judged for itself."""
        is_doubtful = self.subject is PRONOUN and self.guesses[0] != self.guesses[1]
        who = self._meant(int(is_doubtful and self.place in ("hit", "miss")))
        is_group = who.role == "each" or isinstance(who, Several)
        is_again = [one for _, one in self.named].count(who) > 1  # "that ally", of all in an aura
        is_again = is_again and (self.place == "aura" or self.has_region)
        return IT if is_group and (self.subject is PRONOUN or is_again) else who

    @property
    def grabber(self) -> Who:
        """Who has a creature grabbed. In a hit line, "it" could be either unless the user acts."""
        if self.subject is not PRONOUN or not self.is_in("hit", "miss"):
            return self.holder
        require(self.actor == USER)
        return USER

    def _meant(self, guess: int) -> Who:
        if self.subject is not PRONOUN:
            return _known(self.subject)
        who = self.last_subject = _known(self.guesses[guess])
        self.fresh, self.guesses = (*self.fresh, who), (who, who)
        return who

    @property
    def other(self) -> Who:
        """ "It" as an object: the latest to be named, other than the subject."""
        require(not self.lost)
        subject = self.actor if self.subject is PRONOUN else self.subject
        subject = subject and _again(subject)
        others = (who for _, who in reversed(self.named) if who != subject)
        found = next((who for who in others if subject != IT or who.role != "each"), None)
        if found is None and subject not in (USER, PRONOUN, None, IT):
            require(self.third_person or subject != self.target)
            return USER if self.third_person else self.target
        is_alone = self.third_person and self.target == OPPONENT
        return found or (USER if is_alone else self.target)

    @property
    def anchor(self) -> Who:
        """ "It" in "adjacent to it" or "marked by it", which is never the one described."""
        if not self.third_person:
            return self.other
        require(not self.lost)
        last, subject = self.last_subject, self.subject and _again(self.subject)
        return last if last and last.role not in ("one", "each") and last != subject else USER

    @property
    def neighbour(self) -> Who:
        """Whom "adjacent creatures" are next to: in doubt once the target sets them off."""
        is_later = self.is_in("hit") and len(self.triggers) > self.own_triggers
        require(not (is_later and any(one.victim == TARGET for one in self.triggers[-1])))
        return USER

    @property
    def exposed(self) -> Who:
        """ "It" in "the troll is hit by an enemy that has combat advantage against it"."""
        is_user = self.third_person and self.subject == IT and set(self.fresh) == {USER}
        return USER if is_user else self.other

    def names_own_power(self, text: str) -> bool:
        """In "uses spear", the spear is the attack of that name, and no longer the weapon."""
        verb, _, rest = text.casefold().partition(" ")
        if verb == "use" and rest.startswith("your ") and not _HELD.search(rest):
            return True  # a power that the grammar has not heard of
        return verb.startswith("us") and rest in map(str.casefold, self.owner.powers)

    @property
    def agent(self) -> Who:
        """ "It" as the one who imposed something."""
        return USER if self.third_person else self.other

    @property
    def its_owner(self) -> Who | None:
        """Whose turn "its next turn" is; None for the bearer's."""
        subject = self.guesses[0] if self.subject is PRONOUN else self.subject
        return USER if self.third_person and subject == USER else None

    @property
    def opposed(self) -> Who:
        """ "It" as the one whom the subject hits, or moves toward."""
        subject = self.actor if self.subject else USER
        return USER if self.third_person and subject != USER else self.other

    @property
    def possessor(self) -> Who:
        """ "Its"."""
        subject = self.actor if self.subject else USER
        if subject == USER:
            return USER if self.third_person else self.other
        return IT if subject.role in ("one", "each") or isinstance(subject, Several) else subject

    @property
    def struck_one(self) -> Who:
        """Who takes damage that has no subject."""
        require(self.target != OPPONENT)
        return self.target

    @property
    def attacked_one(self) -> Who:
        """Whom "that attack" is made against."""
        is_answer = self.is_watching and self.events <= set(_ATTACKS)
        is_another = is_answer and any(one.victim != TARGET for one in self.triggers[-1])
        return self.party(role="victim") if is_another else self.struck_one

    @property
    def whoever_is_hurt(self) -> Who:
        return self.sufferer if self.subject else self.struck_one

    def elided(self) -> Who:
        """Who is bloodied, in "while bloodied"."""
        last = self._fresh_subject
        if self.subject is PRONOUN:
            return self.subject
        if self.subject is None and last in (USER, None):
            require(last or self.place != "aura")
            self.subject = USER if last or self.place in ("hit", "miss", "special") else IT
        elif self.subject is None:
            self.subject = IT
        return self.subject

    def named_target(self, text: str) -> Who:
        rank = text.casefold()
        is_standing = self.has_keyword("rage") or self.has_keyword("stance")
        if rank == "your target" and is_standing and self.is_in("effect"):
            return OPPONENT
        is_any = re.search(r"\bwhen\w* [^,.]*\b(?:an?|any) target\b[^,.]*,", self.card_text)
        doers = [one.doer for triggers in self.triggers[-1:] for one in triggers]
        is_a_friends = doers and all(one and one.side == "ally" for one in doers)
        if rank == "that target" and is_a_friends and self.events <= set(_ATTACKS):
            return self.party(role="victim")
        if self.is_watching and self.is_hero and (rank == "that target" or is_any):
            return self.that("creature")
        if self.is_secondary or "secondary" not in rank:
            return PRIMARY if self.is_secondary and "primary" in rank else self.target
        if "secondary attack:" in self.card_text:
            return SECONDARY
        require(self.power and self.power.parent)  # it is its parent's secondary attack
        return self.target

    @property
    def the_marked_one(self) -> Who:
        doers = [one.doer for triggers in self.triggers[-1:] for one in triggers]
        marks = [one for one in nodes(tuple(doers), Has) if "marked" in one.conditions]
        return self.party(role="doer") if marks and isinstance(self.target, Party) else self.target

    @property
    def card_text(self) -> str:
        power = self.power
        lines = (power.before, power.hit, power.miss, power.effect, power.special) if power else ()
        return tidy(" ".join(filter(None, lines))).casefold()

    def own_effect(self, name: str) -> str:
        """A name that the card gives to what it imposes, and explains itself."""
        name = name.casefold()
        require(name != "aftereffect")
        is_own = set(words_of(name)) <= set(words_of(self.own_name))
        require(is_own or self.card_text.count(name) > 1 or "effect ends, " in self.card_text)
        require(
            re.search(r"\b(?:while|until)\b[^.]*\b(?:affected|ends|under|subject)", self.card_text)
        )
        return name

    def generic_self(self) -> Who:
        """ "A kobold gains ..." opens an older trait."""
        require(
            self.third_person and self.place != "aura" and not self.triggers[self.own_triggers :]
        )
        require(self.place == "trait" or not self.fresh)
        return USER

    def nameless_self(self, text: str) -> Who:
        """A stat block that was copied from another may call its owner by any name."""
        words = words_of(text)[1:]
        known = {word for name in self.owner.powers for word in words_of(name)}
        is_other = any(
            word in known or BYSTANDER in grammar().synonyms.get(word.removesuffix("s"), ())
            for word in words
        )
        is_other = is_other or self.is_item
        require(self.third_person and not (is_other or self.lost or words[-1].endswith("s")))
        return USER

    def whatever_was_made(self) -> Who:
        require(self.made == "summon")
        return MADE

    def that(self, side: Allegiance) -> Who:
        """ "That enemy", "the ally", "the creature"."""
        require(not self.lost)
        is_watching = any(getattr(who, "depth", 0) > self.own_triggers for _, who in self.named)
        for known, who in reversed(self.named):
            is_own = who == COMPANION and side != "ally"
            if is_own or (is_watching and who == self.subject == TARGET):
                continue
            if side in (known, "creature") or (side == "enemy" and known == "creature"):
                require(who.role != "each" or side in (known, "creature"))
                return who
        if self.picked == ("ally",) and side == "ally" != self.target_side:
            return CHOSEN
        require(self.target != OPPONENT or side != "ally")
        require(self.target != OPPONENT or not self.power or self.third_person)
        require((side == "ally") == (self.target_side == "ally") or side == "creature")
        return self.target

    def party(self, side: Allegiance = "creature", role: str | None = None) -> Who:
        """ "The triggering enemy", or by its role "the attacker"."""
        require(self.triggers)
        if role:
            ends = {getattr(one, role) for one in self.triggers[-1]}
            known = [
                who for _, who in self.named if isinstance(who, Party) and who.role == "triggering"
            ]
            if known and known[-1].depth == len(self.triggers) and all(map(_is_pattern, ends)):
                return known[-1]
            return Party.model_validate({"role": role, "depth": len(self.triggers)})
        parties = [pair for pair in self.named if isinstance(pair[1], Party)]
        fitting = {who for known, who in parties if known == side} or {
            who for known, who in parties if "creature" in (known, side)
        }
        if len(fitting) == 1:
            return fitting.pop()
        if not fitting and side != "ally" and all(not one.doer for one in self.triggers[-1]):
            return self.party(role="doer")
        return Party(role="triggering", side=side, depth=len(self.triggers))

    def triggered(self, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        """From here on, a trigger's patterns are the creatures that fitted them."""
        is_first = self.power and self.power.trigger and not self.triggers
        require(not (is_first and CHOSEN in nodes(triggers, Who)))  # "it" was in doubt
        self.triggers += (triggers,)
        patterns = [who for one in triggers for who in (one.victim, one.doer) if _is_pattern(who)]
        if not self.picked and not patterns:
            self.picked = tuple(side for side, who in dict.fromkeys(self.named) if who == CHOSEN)
        self.named = tuple(pair for pair in self.named if pair[1].role not in ("each", "chosen"))
        for pattern in dict.fromkeys(patterns):
            assert pattern
            roles = {"doer" if one.doer == pattern else "victim" for one in triggers}
            is_with_user = all(USER in (one.doer, one.victim) for one in triggers)
            is_cards = self.power and len(self.triggers) == 1 and is_with_user
            role = roles.pop() if len(roles) == 1 and not is_cards else "triggering"
            side = pattern.side if role == "triggering" else "creature"
            party = Party.model_validate({"role": role, "side": side, "depth": len(self.triggers)})
            self.named += ((pattern.side, party),)
            self.fresh += (party,)
            if self.subject == pattern:
                self.subject = party
            if self.last_subject == _again(pattern):
                self.last_subject = party
        if self.target == OPPONENT or isinstance(self.target, Party):
            is_struck = all(one.event in _ATTACKS and one.victim != USER for one in triggers)
            is_struck |= all((one.event, one.doer) == ("uses", USER) for one in triggers)
            if is_struck and all(one.doer for one in triggers):
                self.target = self.party(role="victim")
            elif len(set(patterns)) == 1:
                self.target = self.named[-1][1]
        return triggers

    def in_region(self, name: str | None = None) -> Is:
        """With no name, it is what this card has made, or else what its parent has."""
        if not (name or self.made or self.place == "aura"):
            name = self.power.parent if self.power else None
            require(name)
        return Is(who=self.holder, what="in region", words=(name.casefold(),) if name else ())

    def in_aura(self) -> Is:
        if self.place == "aura" or self.made == "aura":
            return self.in_region()
        require(len(self.owner.auras) == 1)
        return self.in_region(self.owner.auras[0])

    def has_keyword(self, keyword: str) -> bool:
        return bool(self.power and keyword in map(str.casefold, self.power.keywords))

    def is_this(self, power: str | None) -> bool:
        return power is None or power.casefold() == self.own_name

    @property
    def aura_names(self) -> tuple[str, ...]:
        require(len(self.owner.auras) == 1)
        return (self.owner.auras[0].casefold(),)

    @property
    def is_dropping(self) -> bool:
        return self.events == {"drops"}

    @property
    def is_hit_answered(self) -> bool:
        return self.events == {"hits"}

    def is_measured(self, skill: str) -> bool:
        """A check with no DC is a search, or else the card says what its result does."""
        return skill == "perception" or "result" in self.card_text

    @property
    def has_region(self) -> bool:
        return self.made in ("region", "zone", "aura")

    @property
    def is_over(self) -> bool:
        """Whatever is being read answers a move only once that has been made."""
        if len(self.triggers) <= self.own_triggers and not self.is_in("hit", "miss"):
            return not self.is_interrupt and not re.search(
                "interrupt|opportunity action", self.card_text
            )
        return not re.search("interrupt|opportunity action", self.card_text)

    @property
    def is_damaged(self) -> bool:
        return self.events == {"damages"}

    @property
    def is_turn_start(self) -> bool:
        return self.events == {"starts_turn"}

    @property
    def is_after_an_attack(self) -> bool:
        """A watch answers an attack once it is over, and so does an effect line."""
        is_watching = len(self.triggers) > self.own_triggers
        return self.is_over and (is_watching or not self.own_triggers) and not self.is_in("before")

    @property
    def is_chosen_freely(self) -> bool:
        """A stat block's "cold or fire damage" may be settled by where the monster comes from."""
        return not self.third_person or "chooses the damage type" in self.card_text

    @property
    def not_chosen(self) -> bool:
        return not self.choices

    @property
    def power_has_targets(self) -> bool:
        """More than one."""
        target = (self.power.target or "").casefold() if self.power else ""
        return bool(re.search(r"\b(?:each|two|three|and)\b", target))

    @property
    def is_healed(self) -> bool:
        return bool(self.events) and self.events <= {"heals", "spends_surge", "second_wind"}

    @property
    def is_beside(self) -> bool:
        """The card's own attack is in melee, and moves nobody."""
        is_melee = self.power and (self.power.range or "").casefold().startswith("melee")
        is_now = len(self.triggers) == self.own_triggers and self.is_in("hit", "effect")
        return bool(is_melee and is_now and not re.search("push|slide|teleport", self.card_text))

    @property
    def is_one_day(self) -> bool:
        """A hero's feat outlasts the fight, and nothing counts its uses from one to the next."""
        return self.third_person or not self.is_in("trait")

    @property
    def is_a_move(self) -> bool:
        return bool(self.power and self.power.action == "move")

    @property
    def is_used(self) -> bool:
        return self.events == {"uses"}

    @property
    def is_attacking(self) -> bool:
        """The latest trigger is the user's own attack roll."""
        return self.events == {"attacks"} and all(one.doer == USER for one in self.triggers[-1])

    @property
    def is_forced(self) -> bool:
        return self.events == {"forces"}

    @property
    def is_foe(self) -> bool:
        return self.actor == TARGET and self.target_side != "ally"

    def is_single(self, _: str) -> bool:
        """Every attack of the card is on one creature."""
        return bool(
            self.power
            and self.power.attack
            and (self.power.target or "").casefold().startswith("one creature")
        )

    @property
    def is_reaction(self) -> bool:
        """The trigger is over by the time that the power is used."""
        return bool(self.power and self.power.action == "immediate reaction")

    @property
    def is_interrupt(self) -> bool:
        return bool(self.power and self.power.action in ("immediate interrupt", "opportunity"))

    @property
    def is_opening(self) -> bool:
        """The line is the hit of a summon's opportunity attack, or of an answer to an enemy's."""
        if self.made == "summon":
            return self.is_in("hit") and self.order == "opportunity"
        is_answer = self.own_triggers == len(self.triggers) == 1 and self.events <= set(_ATTACKS)
        return is_answer and "triggering" in ((self.power and self.power.target) or "").casefold()

    def ordered(self, action: str) -> str:
        self.order = action
        return action

    def answers(self, event: str) -> bool:
        return self.events == {event}

    @property
    def is_hero(self) -> bool:
        return not self.third_person

    @property
    def has_no_attack(self) -> bool:
        return not (self.power and self.power.attack)

    @property
    def is_friend(self) -> bool:
        return self.actor == USER or self.actor.side == "ally" or self.target_side == "ally"

    @property
    def is_a_bystander(self) -> bool:
        """The latest to be named was picked for standing by the target."""
        return any(TARGET in who.around for who in self.fresh[-1:])

    @property
    def is_unnamed(self) -> bool:
        """The sentence has spoken of nobody but the user."""
        return all(who == USER for who in self.fresh)

    @property
    def is_watching(self) -> bool:
        return len(self.triggers) > self.own_triggers

    @property
    def is_close(self) -> bool:
        return bool(self.power and (self.power.range or "").casefold().startswith("close"))

    def is_in(self, *places: Place) -> bool:
        return self.place in places

    @property
    def this_item(self) -> str:
        require(self.is_item)
        return ((self.power.origin or "") if self.power else self.label).casefold()

    @property
    def own_name(self) -> str:
        return (self.power.name if self.power else self.label).casefold()

    @property
    def events(self) -> set[str]:
        """Those of the latest trigger."""
        return {one.event for triggers in self.triggers[-1:] for one in triggers}

    def unread_test(self, text: str, lasts: bool = False) -> Tests:
        """Words about a later moment cannot be asked about now."""
        require(not _LATER.search(text) and (lasts or self.place not in ("trait", "aura")))
        require(not (lasts and re.match(r"an? ", text, re.I)))  # the rest may be about that one
        if re.match(r"(?:the target|it)\b", text, re.I):
            self.as_subject(self.target)
        elif not re.match(r"you\b", text, re.I) or re.search(r"\b(?:an?|any|one)\b", text):
            self.lost = True
        return (UnreadTest(text=text),)


def _known(who: Who | None) -> Who:
    if who is None:
        raise UnreadableError
    return who


def _again(who: Who) -> Who:
    return CHOSEN if who.role == "one" and who.most == 1 else who


def _is_pattern(who: Who | None) -> bool:
    return who is not None and who.role in ("one", "each")


def _is_by(test: object) -> bool:
    return isinstance(test, Has) and test.by is not None
