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
spawn: [+CREATURE +NEWCOMER|COUNTED|SPAWN|ARRIVE|MORE|AGAIN|SIGNED]
remove: [+NAMED +FATE|CLEAR|DROPS|DEED:flee|FROM|APART|NOT|over|gone|delete|scratch|cut ~POWER|TYPE|POWERWORD|HINT|USAGE]
place: [+CREATURE +PLACE]
rest: [+DEED:rest|DEED:long_rest]
ready: [+DEED:ready|DEED:delay|IF|WHEN, "@waits"]
position: [+SPOT]
check: [+SKILL]
move_zone: ["@lasting"]
move: [+MOVE|RETREAT|APPROACH|DIRECTION|PLACE|FROM|BESIDE|FORWARD|THERE|SQUARES|TO|WADE|CHARGE|keep_going|down|up]
charge: [+CHARGE|run|rush|barrel|storm|pounce]
grab: [+DEED:grab|CONDITION:grabbed|HOLDS]
bull_rush: [+DEED:bull_rush|SHOVE]
aid: [+DEED:aid|hand]
mark: [+mark|DEED:mark|CONDITION:marked]
total_defense: [+DEED:total_defense|STAT:defenses|SPOT:guard|dodge|parry|shield]
save: [+DEED:save|shake|CLEAR]
end_turn: [+DEED:end_turn|LABEL:any|go|ALL|it|me]
action_point: [+DEED:action_point]
second_wind: [+DEED:second_wind|DEED:spend_surge|DEED:rest|HEAL|BREATH|wind]
take_cover: [+DEED:take_cover|COVER|BESIDE|PROP|PLACE|SKILL:stealth|duck]
