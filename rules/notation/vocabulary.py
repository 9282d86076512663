"""The many ways that cards say one thing, folded into the words of notation.lark.

A row is `what the grammar sees = a wording | another`. Wordings are uninflected, and the longest
wins. The tables apply in order. `CLASS:value` is a terminal that carries a value.
"""

from rules.model.terms import CONDITIONS, DAMAGE_TYPES, DEFENSES
from rules.notation.idioms import IDIOMS

# These still see articles.
_POINTING = """
PRONOUN:that = the creature | that creature | the enemy | that enemy | that target | the attacker
PRONOUN:that_ally = the ally | that ally
PRONOUN:triggering_creature = triggering creature | triggering target | attacking creature
PRONOUN:triggering_enemy = triggering enemy | triggering attacker | attacking enemy
PRONOUN:triggering_ally = triggering ally
PRONOUN:triggering_enemy = triggering enemy in the burst | triggering enemy in burst
PRONOUN:triggering_ally = triggering ally in the burst | triggering ally in burst
the_attack = the attack | this attack | triggering attack | triggering attack roll
to attack = to the attack
reroll attack = reroll the attack | reroll the triggering attack
TIMING:before = before the attack | before this attack | before attacking | before making the attack
TIMING:before = before making this attack
TIMING:after = after making the attack | after making this attack
TIMING:either = before or after making the attack | before or after making this attack
TIMING:after = after the attack | after this attack | after attacking
TIMING:either = before or after the attack | before or after this attack | before or after attacking
 = the | a | an | can | may | also | then | up to | immediately | automatically | in addition ,
 = as a free action | as a minor action | as a move action
 = take a free action to | use a free action to | willingly | of your choice
 = 's
 = as an immediate reaction | in addition
cannot = is unable to | are unable to
be not = isn't
you = your | yourself | he | she | him | his | her | himself | herself | this creature
it = its | itself | they | them | their | his or her | he or she
be = is | are | become | was
have = has
do = does
cannot = can't | can not
do not = does not | doesn't | don't
each ally = allies | all allies | each of your allies | any ally | every ally | any allies
each enemy = enemies | all enemies | any enemy | every enemy | any enemies
each creature = creatures | all creatures | any creature | every creature
each = any | every | all
target = the targeted ally | same target | same enemy | same creature | primary target
target = secondary target | each target
2 time = twice
1 time = once
FREQUENCY:turn = once per turn | once a turn
FREQUENCY:round = once per round | once a round
FREQUENCY:encounter = once per encounter
that enter = entering
that start = starting
or enter = or entering
or start = or starting
or end = or ending
this_power recharge = the power recharge | the power is not expended | this power is not expended
this_power recharge = you regain the use of this power | you do not expend this power
this_power recharge = it regain the use of this power
vacated = into the space the target vacated | into the space that the target vacated
vacated = into the square the target vacated | into the square that the target vacated
vacated = into the space the target left | into the space that the target left
vacated = into the space the target occupied | into the space that the target occupied
vacated = into the square the target left | into the vacated space | into the vacated square
vacated = to the space the target vacated | to the square the target vacated | to the vacated square
vacated = into a square the target vacated | into the space it vacated | into the square it vacated
or = , or
and = , and
"""

_TERMINALS = """
BONUS_TYPE:power = power
BONUS_TYPE:racial = racial
BONUS_TYPE:item = item
BONUS_TYPE:feat = feat
BONUS_TYPE:shield = shield
GAIT:walk = jump | leap | move
GAIT:shift = shift
GAIT:teleport = teleport
GAIT:fly = fly | flies
HEAD:creature HELD:marked you = creature you mark
HELD:marked = and marked by | marked by | that be marked by
HELD:marked you = that you have marked | you have marked | it have marked | that be marked by you
HELD:grabbed you = you be grabbing | it be grabbing | you have grabbed | it have grabbed
HELD:grabbed = grabbed by | that be grabbed by
HELD:cursed = cursed by
INFLICT:marked = mark
INFLICT:grabbed = grab
INFLICT:dazed = daze
INFLICT:stunned = stun
INFLICT:slowed = slow
INFLICT:immobilized = immobilize
INFLICT:cursed = curse
KIND:living = living
KIND:undead = undead
KIND:humanoid creature = humanoid | humanoid creature
KIND:humanoid target = humanoid target
SHAPE:melee basic = basic melee
SHAPE:ranged basic = basic ranged
SHAPE:melee attack hit = enemy melee attack hit
SHAPE:melee attack miss = enemy melee attack miss
SHAPE:ranged attack hit = enemy ranged attack hit
SHAPE:melee = melee
SHAPE:ranged = ranged
SHAPE:close = close
SHAPE:area = area
SHOVE:push = push
SHOVE:pull = pull
SHOVE:slide = slide
SHOVED:push = pushed back | knocked back | pushed
SHOVED:teleport = teleported
SHOVED:pull = pulled
SHOVED:slide = slid
SIZE:tiny = tiny or smaller
SIZE:small = small or smaller
SIZE:medium = medium or smaller | medium size or smaller | medium-sized or smaller
SIZE:large = large or smaller | large size or smaller
SIZE:huge = huge or smaller
STATE:granting_combat_advantage = grant combat advantage to each enemy
STATE:granting_combat_advantage = grant combat advantage to each creature | grant combat advantage
STATE:granting_combat_advantage = grant combat advantage to each attacker
STATE:granting_combat_advantage = grant combat advantage to you and you each ally
STATE:unable_to_spend_surges = cannot spend healing surge | cannot use healing surge
STATE:unable_to_stand = cannot stand | cannot stand up
STATE:unable_to_teleport = cannot teleport
STATE:prone = fall prone | knocked prone
STATE:unconscious = fall unconscious | knocked unconscious
STATE:concealed = gain concealment | have concealment | gain partial concealment
STATE:concealed = have partial concealment
STATE:totally_concealed = gain total concealment | have total concealment
STATE:in_cover = gain cover | have cover | gain partial cover | have partial cover
STATE:in_superior_cover = gain superior cover | have superior cover
STATE:invisible = turn invisible
STATE:unable_to_see_one_foe = cannot see you | treat you as invisible
STATE:unable_to_shift = cannot shift
STATE:unable_to_heal = cannot regain hit point
STATE:unable_to_attack = cannot attack | cannot make attack
STATE:unable_to_take_opportunity_actions = cannot take opportunity action
STATE:unable_to_take_opportunity_actions = cannot make opportunity attack
STATE:unable_to_take_immediate_actions = cannot take immediate action
STATE:quarry = you quarry | it quarry | designated as you quarry
STATE:bloodied = bloodied
STATE:dazed = dazing
STATE:stunned = stunning
STATE:dominated = dominating
STATE:marked = marking
STATE:slowed = slowing
STATE:immobilized = immobilizing
STATE:weakened = weakening
STATE:blinded = blinding | blind
STATE:restrained = restraining
"""

_LAST = """
PRONOUN:user = you
PRONOUN:it = it
HEAD:target = target
bonus to = bonus on
SHOVE:pull HEAD:target to adjacent to = SHOVE:pull target adjacent to
SHOVE:slide HEAD:target to adjacent to = SHOVE:slide target adjacent to
make = must make
GAIT:walk = must GAIT:walk
until_attack = until_attack or | or until_attack
until_reused = or until_reused
HEAD:ally = ally
HEAD:enemy = enemy
HEAD:creature = creature
each_different = , each_different
unprovoking = , unprovoking
"""

_INFLICTED = ("dazed", "dominated", "immobilized", "restrained", "slowed", "stunned", "weakened")

Table = dict[tuple[str, ...], tuple[str, ...]]


def _table(rows: str) -> Table:
    table: Table = {}
    for row in rows.strip("\n").splitlines():
        folded, _, wordings = row.partition("=")
        table |= {tuple(each.split()): tuple(folded.split()) for each in wordings.split("|")}
    return table


def _terms() -> Table:
    table: Table = {(kind,): (f"TYPE:{kind}",) for kind in DAMAGE_TYPES}
    for condition in (one for one in CONDITIONS if not one.startswith("unable to")):
        table[tuple(condition.split())] = ("STATE:" + condition.replace(" ", "_"),)
    for state in _INFLICTED:
        table[state, "by"] = table["that", "be", state, "by"] = (f"HELD:{state}",)
    for defense in DEFENSES:
        for owner in ((), ("it",), ("you",)):
            for noun in ((), ("defense",)):
                table[(*owner, defense, *noun)] = (f"GUARD:{defense}",)
    return table


TABLES = (_table(_POINTING), _terms() | _table(IDIOMS) | _table(_TERMINALS), _table(_LAST))
_NUMBER_WORDS = "one two three four five six seven eight nine ten"
NUMBERS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
# "The rider shifts" is not the owner speaking of itself, unless that is its name.
_BYSTANDERS = """
mount rider steed master companion spirit familiar minion conjuration sphere wall cloud summoned
object weapon victim host prey foe opponent character hero wielder bearer leader servant
duplicate image vehicle trap caster subject recipient defender owner summoner creator
"""
BYSTANDERS = frozenset(_BYSTANDERS.split())
