# Other things worth noticing in a clause. statements.yaml explains the notation.

# A bare request: "status", "show the map", "ogre hp".
lookup:
  - ^ SHOW* MY|CREATURE? 's? TOPIC TOPIC* OF|for|on|AT|TO? CREATURE? $ ~doing|hurt|dead|alive|near|around|flank|range|reach|my_turn|chance
  - ^ SHOW SHOW* CREATURE|POWER|OTHERS_POWER $
  - ^ SHOW SHOW* about? CREATURE? 's? MY? POWER|OTHERS_POWER $
  - ^ TOPIC:odds OF|for|on|AT|TO|WITH
# A remark about an action, which opens with its name: "Cleave is my favourite".
remark:
  - ^ !END !AT|TO|WH|WHO|for|WITH|BESIDE|FROM|'s|it* is|are|WAS|HEDGE|CAN|will !for|MY
  - ^ !END AT? CREATURE is|are|WAS|HEDGE|CAN|will
  - ^ !END 's
  - ^ DEED:action_point|DEED:spend_surge|DEED:second_wind NUMBER|FORM:past|available|left
  - ^ POWER for me|us
  - ^ !END does|did|has
  - ^ MY|THAT|ORDINAL? !CREATURE STATIVE|OUTCOME|AUX|PLAIN|DEAL&FORM:s|FORM:past ~AT
  - ^ POWER|DEED|ATTACK DAMAGE|MODIFIER
  - ^ POWER ABOUT|STILL? ATTACK|CATCH|SHOVE|PLAIN|STATIVE|USE&FORM:s ~NAMED|AT
  - ^ POWER for PLAIN|FORM:past
# "Can I...?" that asks about the rules or the field, and declares nothing.
rules question:
  - +STILL ~please
  - from THERE ~POWER
  - +LATER|OR
  - ^ ASK ATTACK|MOVE|CHARGE|APPROACH|USE|CAST $
  - ^ ASK reach
  - ^ ASK !AND* anyone|anybody|anything|any
# Adds to the action before it.
detail:
  - ^ AT|TO|WITH|FROM|BESIDE|IN|for|SPLASH|SUBDUE|SHOVE_REACH|SPARE|UNTIL|TIMES|BASIC|DC|PLACE|OPPOSITE
  - ^ CREATURE AGAIN|TIMES|TO|AT|FORWARD|IN? PLACE? $
  - ^ CREATURE WITH|for|GAIN|SUFFER|CAN ~FORM:past
  - ^ BOTH|ALL|NUMBER|ORDINAL|OTHER|AGAIN|LAST|MY|SAME|THING .. AT|TO|IN|for|go_for CREATURE|PLACE
  - ^ PUT|center_on|center_it_on|aim|aim_at|target it|THAT? .. CREATURE|PLACE ~PROP
  - ^ CONDITION|TYPE|ONGOING|DAMAGE|DEFENSE|STAT|DIFFICULT|COVER ~CREATURE
  - ^ SIGNED .. DEFENSE|STAT
  - ^ NUMBER SQUARES|BAND
  - ^ GIVE|TEMP|bonus|DEED:save .. ALLY
  - ^ SHOVE|knock|send .. CREATURE|PLACE|NUMBER
  - ^ CREATURE MEANT $
  - ^ CATCH CREATURE +FORM:ing
# An "if" that only asks leave, or only checks that the action can be taken.
courtesy: [^ IF .. dm|gm|allow|mind|object|permit|objection|may|cool|legal|kosher ~NAMED, ^ IF it|THAT BE WITH|END]
proviso: [^ IF .. reach|range|CAN|STILL|close_enough ~NOT]
# After "I'm going to", something that a character might do.
doing: [^ !END|STATIVE|SAY|BE|GESTURE|IDIOM|NOT|LEAD|CREATURE !END ~MUNDANE|IDIOM|LATER]
# Asks somebody else for a roll.
calls for a roll:
  - ^ make|roll|GIVE? me? ABILITY DEED:save
  - ^ GIVE me .. DEED:save|CHECK
# A ruling that lacks its number, or its creature.
unfinished ruling: [^ NAMED SUFFER DAMAGE|TYPE|HP $, ^ NUMBER BE|SUFFER CONDITION|NUMBER]
# For show, with no word of the game in it: the tagger may not make an action of it.
flavour:
  - >-
    +look|glare|stare|glance|growl|snarl|sniff|grin|smile|laugh|sigh|nod|shrug|wink|tell|crack_my_knuckles
    ~POWER|HINT|WEAPON|DEED|ATTACK|MOVE|CHARGE|RETREAT|SKILL|USE|CAST|NUMBER|CONDITION|FATE|around
  - +nearly|almost +FORM:past ~POWER
  - ^ never
  - CONDITION AUX NOT WEARS_OFF
# Speaks of a power, and not of a plain attack.
power words:
  - +REROLL|BOOST|HINT|USAGE|SHAPE|TYPE|POWERWORD|HEAL|POTION|BREATH|CAST|ZONE|TEMP|LABEL:immediate
  - +THING|ATTACK|move|DETERMINED +CONDITION|SHOVE|DEFENSE ~NUMBER
  - GIVE ALLY .. DEED:save
  - ~ATTACK|WEAPON|ARMS|BASIC|ENEMY|AGAIN
# "If it drops"
fallback: [^ IF CREATURE|THAT|ORDINAL|THING|ATTACK|WEAPON* DROPS|FATE:kill]
# Names an action, wherever in a clause it stands.
action word:
  - ^ POWER ~ARMS
  - ^ DEED:second_wind|DEED:total_defense|DEED:action_point|DEED:coup_de_grace|bull_rush|DEED:take_cover|DEED:drop_prone|DEED:escape
  - ^ saving_throw|death_save @first_person
  - ^ BASIC:melee|BASIC:ranged|basic_attack|MOVE:shift|MOVE:teleport|sustain|DEED:stand ~stand
  - ^ CHARGE|HINT|USAGE|SHAPE|mark .. ENEMY&NAMED
  - ^ ATTACK:any|THING|POWERWORD WHO CONDITION|SHOVE|TYPE|HEAL
  - ^ HINT go|BE? AT|TO|for NAMED
  - ^ MOVE:fly|MOVE:crawl|RETREAT|move|walk|run TO|FROM|BESIDE NAMED|PLACE
  - ^ SKILL CHECK
  - ^ POTION
  - ^ TYPE|HEAL|TEMP|LASTING|SHOVE THING|POWERWORD|ATTACK|WEAPON? AT|for NAMED
# Says something about an action, and does not take it.
comment:
  - ^ POWER 's
  - +WAS|HEDGE|CAN|MUNDANE|YOUR|STILL|WE|OR
  - ^ !POWER|DEED|HINT* WH|NOT|NO|say|tell|ask|YOU|IF
  - ^ !POWER|DEED|HINT* PLAIN|USE|ATTACK|CAST|STATIVE&FORM:past
  - between .. POWER|HINT
  - ^ PLAIN|PROP|PLACE|SPOT .. FORM:s ~NAMED|POWER
  - ^ STATIVE|hold|keep|DEED:save|tell ~get|want|pick|choose
  - POWER|DEED|HINT|USAGE|SHAPE|CHARGE !AT|TO|WH|for|WITH* BE|AUX !LEAD|for|AT|TO|go
  - ^ POWER AT CREATURE BE|AUX|STATIVE
  - ^ THAT|it|there BE !LEAD +FORM:past
# With no target either, these describe an action.
description: [+BE|STATIVE|AUX|OUTCOME|DAMAGE|MODIFIER|NOT|FORM:past|NUMBER|for]
aimed:
  - ^ !CREATURE|BE* AT|TO|for CREATURE|PLACE ~me|us|CREATURE:pronoun
  - ^ POWER NAMED
# An unread clause that is likely to have been meant as an action.
weighty:
  - ^ PLAIN|STUNT AT? CREATURE&NAMED ~CREATURE:self|SAY|GESTURE|MUNDANE
  - ^ PLAIN|STUNT .. PROP ~GESTURE|MUNDANE
  - ^ PLAIN|POWERWORD|THING @cast
  - ^ PLAIN .. NAMED|PROP @tries
  - ^ ATTACK|CHARGE|CAST|DEED|SKILL|HEAL|DRINK !END ~GESTURE|STATIVE|MUNDANE|IDIOM|SAY|get|end|keep|hold|wait|pass|ready|help|take|down @!bare
  - +USAGE|BASIC|POTION|POWER ~BE|WAS|STATIVE|GESTURE|ARMS|AUX|WITH|DAMAGE
  - ^ PLAIN PLAIN&DETERMINED $ @first_person
  - +DEED|MOVE|RETREAT|CHARGE|SKILL|AGAIN ~GESTURE|STATIVE|MUNDANE|IDIOM|SAY|BE|WAS @chained
  - ^ !none|nothing|unused|n|na|END|NOT|NO|stay|STATIVE|SAY|GESTURE @labelled
  - ^ HEAL|HINT|POWER PLAIN|UNKNOWN $ @alone
  - ^ AGAIN $ +same_again|same_thing @alone
  - ^ ATTACK whoever|whatever
  - ^ NUMBER MORE? PLAIN|ROLE arrive|appear|enter|show_up
  - ^ PLAIN|ROLE ATTACK|CHARGE&FORM:s AT? NAMED
# Across a whole line: corrects an attack that is over.
hindsight:
  - THAT|it|ATTACK|POWER|OTHERS_POWER .. HEDGE NOT? have|have_been|BE been? NOT? OUTCOME ~IF|LATER +should
  - THAT|it|ATTACK|POWER|OTHERS_POWER .. WAS NOT? OUTCOME @corrects
  - THAT|it|ATTACK|POWER|OTHERS_POWER .. WAS NOT? OUTCOME @ruled
  - ^ THAT|it as? OUTCOME&DETERMINED $ @ruled
  - THAT|it BE|HEDGE? NOT? OUTCOME $ +COVER|SIGNED|CONDITION:in_cover|CONDITION:in_superior_cover|CONDITION:concealed ~STILL
  - ^ THAT|it BE? OUTCOME +COVER|SIGNED|CONDITION:in_cover|CONDITION:in_superior_cover|CONDITION:concealed ~STILL|WAS
  - WAS|BE|have_been|DEAL|ROLLED|SUFFER only? NUMBER TYPE|DAMAGE|to|OUTCOME|NATURAL* NOT NUMBER ~HP|SQUARES|BAND|INITIATIVE|DEFENSE|MUNDANE
  - WAS|have_been only? NUMBER TYPE? DAMAGE @corrects
  - WAS|have_been only? NUMBER TYPE? DAMAGE +forget|should|only
  - THAT NUMBER WAS|have_been|HEDGE have_been|BE? NUMBER $ @corrects
  - make_it|make_that|call_it NUMBER TYPE? DAMAGE
# Leaves no doubt that the last line is to be replaced.
replaces:
  - +i_meant|meant|i_mean|instead|typo|wrong_one|make_that|make_it|that_should_be
  - NUMBER .. WAS|NOT A? NUMBER
# "Cutter 1 too"
also:
  - ^ AND|SAME? for? CREATURE too|as_well|also|LIKEWISE? $ +too|as_well|also|SAME|LIKEWISE
# Somebody does something, in words that are in no list.
unknown deed: [+PLAIN @first_person, +PLAIN @bare, +PLAIN @led, ^ CREATURE PLAIN]
# A matter of numbers or of state, whatever else it is.
no deed:
  - ^ SIGNED|half
  - ^ DETERMINED was|were ~POWER
  - ^ CONDITION WEARS_OFF
  - ^ NAMED has|have COVER|CONDITION
  - ^ NAMED RESIST
