"""The many ways that cards say one thing, folded into the words of notation.lark.

A row is `what the grammar sees = a wording | another`. Wordings are uninflected, and the longest
wins. The tables apply in order. `CLASS:value` is a terminal that carries a value.
"""

from rules.model.terms import CONDITIONS, DAMAGE_TYPES, DEFENSES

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
TIMING:after = after the attack | after this attack | after attacking
TIMING:either = before or after the attack | before or after this attack | before or after attacking
 = the | a | an | can | may | also | then | up to | immediately | automatically | in addition ,
 = as a free action | as a minor action | as a move action
 = take a free action to | use a free action to | willingly | of your choice
 = 's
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
or = , or
and = , and
"""

_IDIOMS = """
 = that you see | you see | it see | that it see | within range | in range | in sight | within reach
 = and within it reach | and within you reach | within it reach | within you reach
 = within line of sight | within you line of sight | of you choice | of it choice
ally = 1 ally | 1 of you each ally | 1 of it each ally | you ally
enemy = 1 enemy
creature = 1 creature
each ally = you each ally
adjacent = 1 adjacent | that be adjacent | who be adjacent
adjacent to = next to
within = that be within
other = another | 1 other | different | second
you_or ally = you or ally | you or 1 ally | you or 1 of you each ally | you or 1 of it each ally
you_or each ally = you and each ally | you and you each ally | you and it each ally
you_or adjacent = you or adjacent | you or 1 adjacent
you_or target = you or target | either you or target
inside = in burst | in blast | in area | within burst | within blast | within area | in aura
inside = within aura | inside aura | in zone | within zone | inside zone | there | in you aura
inside = while in aura | while within aura | while in zone | while within zone | that be in aura
inside = inside you aura | within you aura | within it | in it
enter = enter aura | enter zone | enter area | enter it | end it movement in zone
enter = end it movement within zone | move into zone | move into aura
inside = in 1 or more zone created by this power
it turn = each of it turn
you turn = each of you turn
start = beginning | begin
until_turn_ends = until end of you turn | until end of this turn | until end of turn | this turn
until_turn_ends = until end of current turn | until end of you current turn
until_encounter_ends = until end of encounter | for rest of encounter | until stance end
until_escape = until escape | until it escape | until grab end | until target escape
on_next_turn = on it next turn | during it next turn
until end of = before end of
until start of = before start of
save_ends = save end | until save | until it save
save_ends_all = save end both | save end each
no_save = no save
when = whenever | each time | after
first_time = first time each round | first time per round | first time in round
take = gain | get | suffer | receive | have
hp = hit point
surge = healing surge
spend_surge = spend healing surge | spend surge
spend_surge_for = spend healing surge and | spend healing surge but regain no hit point and
spend_surge and_regain = spend healing surge and regain | spend healing surge to regain
spend_surge and_regain = spend healing surge . if it do so , it regain
spend_surge and_regain = spend healing surge . if target do so , it regain
spend_surge and_regain = spend healing surge . if target do so , target regain
spend_surge and_regain = spend healing surge . if you do so , you regain
surge_worth = hit point as if it had spent 1 | hit point as if it had spent healing surge
surge_worth = hit point as if you had spent healing surge | hit point equal to it surge value
surge_worth = hit point equal to you surge value | hit point equal to it healing surge value
surge_worth = hit point equal to you healing surge value
instead_of_surge = instead of you surge value | instead of it surge value
extra = additional
bonus = penalty
bonus to damage = damage bonus
bonus to attack = attack bonus
attack = attack roll | each attack roll | you attack roll | it attack roll | attack power
damage = damage roll | each damage roll | it damage roll | you damage roll | triggering damage
to attack = to hit
to the_attack = to attack roll on the_attack | to attack roll of the_attack
to the_attack = to attack roll for the_attack
defense = each defense | it defense | you defense
saving_throw = saving throw | each saving throw
check = skill check | each skill check
to next = to it next | to you next | on it next | on you next
speed = it speed | you speed | it fly speed | you fly speed | number of square equal to you speed
against = made against
all_damage = to each damage | each damage
to damage = to each damage roll
with = at
at start of = at start of | at beginning of
at end of = at end of
half damage = only half damage | half of triggering damage | only half of triggering damage
reroll = reroll attack | reroll attack roll | reroll attack roll and use second result
reroll = PRONOUN:that reroll attack | PRONOUN:that must reroll attack
reroll = PRONOUN:triggering_enemy reroll attack | PRONOUN:triggering_enemy must reroll attack
 = and use second roll | and use second result | and must use second roll
 = and must use second result | , even if it be lower
 = , whether the_attack hit or miss | , whether you hit or miss | choose to | . mark last
hit enemy exposed_to you = have combat advantage against enemy and hit it
hit enemy exposed_to you = have combat advantage against enemy and hit PRONOUN:that
reroll = reroll attack and use second result | reroll attack roll and use second roll
secondary_attack = secondary attack | following secondary attack
move_action = move action
this_power = this power
no_longer = no longer
grab_ends = grab end
effect = condition
each STATE:marked effect = each mark
each_different = each against different target | making each attack against different target
each_different = against different target each | against 2 different target
each_different = each against different creature | each at different target
unprovoking = without provoking opportunity attack | without provoking
leaving_out = that do not include | that leave out | that do not target
leaving_out you = that leave you out | that do not include you as target
leaving_out it = that do not include it as target
make attack = use attack power | use attack
have_advantage = have combat advantage
with_advantage = with combat advantage
the_attack deal = you attack deal | it attack deal
exposed_to = granting combat advantage to | that be granting combat advantage to
exposes_to = be granting combat advantage to | grant combat advantage to
exposed_to = that grant combat advantage to
beside_ally = adjacent to 1 of you each ally | adjacent to you ally
at_zero = at 0 hit point or fewer | with 0 hit point or fewer
drop = drop to 0 hit point | drop to 0 hit point or fewer | reduced to 0 hit point
drop = reduced to 0 hit point or fewer | reduced to 0 or fewer hit point | killed | slain
drop = drop below 0 hit point | drop below 1 hit point
be damaged by = take damage from
drop = drop to 0 hit point unless it be already below 0 hit point
felled = reduced to 0 hit point or fewer by the_attack | reduced to 0 hit point by the_attack
felled = drop to 0 hit point or fewer from the_attack
target felled = the_attack reduce target to 0 hit point | the_attack kill target
target felled = the_attack reduce target to 0 hit point or fewer
grabbing = have creature grabbed | have target grabbed | be grabbing creature | have enemy grabbed
not grabbing = do not have creature grabbed | not have creature grabbed | have no creature grabbed
not grabbing = be not grabbing creature | not be grabbing creature
approach = move adjacent to | move to square adjacent to | move into square adjacent to
approach = move or shift to square adjacent to | move or shift into square adjacent to
approach = move or shift adjacent to | enter square adjacent to | move to adjacent square
approach = move into adjacent square | move or shift into adjacent square | move next to
approach = move to space adjacent to | move into space adjacent to | end it move adjacent to
outflank = move into position that flank | move to position where it flank | move to flank
outflank = move into flanking position against | move to position that flank
resistance = resistance it have | resistance it might have
lose = lose each | lose it
SIZE:tiny = tiny or smaller
SIZE:small = small or smaller
SIZE:medium = medium or smaller | medium size or smaller | medium-sized or smaller
SIZE:large = large or smaller | large size or smaller
SIZE:huge = huge or smaller
opportunity attack = successful opportunity attack
fell = kill
to_zero = to 0 hit point | to 0 hit point or fewer
first_bloodied = first bloodied | bloodied for first time
be first_bloodied = first be bloodied
bloody = bloodies
crit = score critical hit | score critical hit against | critically hit
damage = deal damage to
attacked = targeted | target of attack
miss = make attack roll and dislike result | miss with attack roll
charging = charge
all_hit = both attack hit same creature | both attack hit same enemy | both attack hit 1 target
all_hit = you hit same target twice | it hit same target twice | both attack hit single target
all_hit = you hit same target with both attack | it hit same target with both attack
all_hit = both attack hit | both attack hit same target | both attack hit target
to adjacent to = , including through you space , to another square adjacent to
to adjacent to = to square adjacent to | to space adjacent to | into square adjacent to
to adjacent to = to another square adjacent to | to unoccupied square adjacent to
to adjacent to = into unoccupied square adjacent to | into space adjacent to
STATE:prone = fall prone | knocked prone
STATE:unconscious = fall unconscious | knocked unconscious
STATE:granting_combat_advantage = grant combat advantage
STATE:granting_combat_advantage = grant combat advantage to each attacker
STATE:granting_combat_advantage = grant combat advantage to you and you each ally
STATE:concealed = gain concealment | have concealment | gain partial concealment
STATE:concealed = have partial concealment
STATE:totally_concealed = gain total concealment | have total concealment
STATE:in_cover = gain cover | have cover | gain partial cover | have partial cover
STATE:in_superior_cover = gain superior cover | have superior cover
STATE:invisible = turn invisible
unseen_by = be invisible to | turn invisible to
STATE:unable_to_see_one_foe = cannot see you | treat you as invisible
STATE:unable_to_shift = cannot shift
STATE:unable_to_heal = cannot regain hit point
STATE:unable_to_attack = cannot attack | cannot make attack
STATE:unable_to_take_opportunity_actions = cannot take opportunity action
STATE:unable_to_take_opportunity_actions = cannot make opportunity attack
STATE:unable_to_take_immediate_actions = cannot take immediate action
STATE:quarry = you quarry | it quarry | designated as you quarry
to STATE:quarry creature = to you quarry | to it quarry
against STATE:quarry creature = against you quarry | against it quarry
hit STATE:quarry creature = hit you quarry | hit it quarry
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
HELD:marked you = that you have marked | you have marked | it have marked | that be marked by you
HELD:grabbed you = you be grabbing | it be grabbing | you have grabbed | it have grabbed
HEAD:creature HELD:marked you = creature you mark
HELD:marked = marked by | that be marked by
HELD:grabbed = grabbed by | that be grabbed by
HELD:cursed = cursed by
INFLICT:marked = mark
INFLICT:grabbed = grab
INFLICT:dazed = daze
INFLICT:stunned = stun
INFLICT:slowed = slow
INFLICT:immobilized = immobilize
INFLICT:cursed = curse
SHOVE:push = push
SHOVE:pull = pull
SHOVE:slide = slide
SHOVED:push = pushed
SHOVED:pull = pulled
SHOVED:slide = slid
GAIT:walk = move
GAIT:shift = shift
GAIT:teleport = teleport
GAIT:fly = fly | flies
SHAPE:melee = melee
SHAPE:ranged = ranged
SHAPE:close = close
SHAPE:area = area
BONUS_TYPE:power = power
BONUS_TYPE:racial = racial
BONUS_TYPE:item = item
BONUS_TYPE:feat = feat
BONUS_TYPE:shield = shield
"""

_LAST = """
PRONOUN:user = you
PRONOUN:it = it
HEAD:target = target
HEAD:ally = ally
HEAD:enemy = enemy
HEAD:creature = creature
each_different = , each_different
unprovoking = , unprovoking
"""

Table = dict[tuple[str, ...], tuple[str, ...]]


def _table(rows: str) -> Table:
    table: Table = {}
    for row in rows.strip("\n").splitlines():
        folded, _, wordings = row.partition("=")
        table |= {tuple(each.split()): tuple(folded.split()) for each in wordings.split("|")}
    return table


def _terms() -> Table:
    table: Table = {(kind,): (f"TYPE:{kind}",) for kind in DAMAGE_TYPES}
    for condition in CONDITIONS:
        table[tuple(condition.split())] = ("STATE:" + condition.replace(" ", "_"),)
    for defense in DEFENSES:
        for owner in ((), ("it",), ("you",)):
            for noun in ((), ("defense",)):
                table[(*owner, defense, *noun)] = (f"GUARD:{defense}",)
    return table


TABLES = (_table(_POINTING), _terms() | _table(_IDIOMS), _table(_LAST))
_NUMBER_WORDS = "one two three four five six seven eight nine ten"
NUMBERS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
# "The rider shifts" is not the owner speaking of itself, unless that is its name.
_BYSTANDERS = """
mount rider steed master companion spirit familiar minion conjuration sphere wall cloud summoned
object weapon victim host prey foe opponent character hero wielder bearer leader servant
duplicate image vehicle trap caster subject recipient defender owner summoner creator
"""
BYSTANDERS = frozenset(_BYSTANDERS.split())
