# The learned tagger may give a clause a role that no pattern found, but only if it has these parts.
# statements.yaml explains the notation.

use:
  - +ATTACK|WEAPON|ARMS|BASIC|ENEMY|UNKNOWN|AGAIN|THING|CAST|LABEL:immediate
  - +REROLL|BOOST|CONDITION|SHOVE|POWER|HINT|USAGE|SHAPE|TYPE|POWERWORD|HEAL|POTION|BREATH|ZONE|TEMP|OTHERS_POWER
damage: [+CREATURE +NUMBER|ROLL]
heal: [+CREATURE +NUMBER|ROLL]
temp_hp: [+CREATURE +NUMBER|ROLL]
ongoing: [+CREATURE +NUMBER +ONGOING]
condition: [+CREATURE +CONDITION]
end_condition: [+CREATURE +CONDITION|ONGOING|EFFECTS|MODIFIER|TYPE]
modifier: [+CREATURE +NUMBER +DEFENSE|STAT|RESIST]
spawn: [+CREATURE]
remove: [+NAMED ~POWER|TYPE|POWERWORD|HINT|USAGE]
place: [+CREATURE +PLACE]
position: [+SPOT]
check: [+SKILL]
move_zone: ["@lasting"]
