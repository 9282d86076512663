# Roundabout wordings, and the plain ones that the other patterns know. They are tried in order.
#
# The notation is that of patterns/statements.yaml, over a whole line before it is cut into clauses.
#   {old => new}   replaces what `old` matches by those words; either may be empty
#   BREAK          punctuation, a conjunction, or either end of the line     START, END   those ends
# POWER is anybody's power here, and nobody is an ENEMY or an ALLY yet.

an action as a slot of the turn:
  - BREAK {=> i will} POWER|DEED&!LABEL AT? CREATURE|PLACE? {will? BE MY LABEL|move|pick|choice|attack|play for_now? =>} BREAK ~WAS|favorite|favourite|NOT
  - BREAK {=> i will} POWER|DEED|CHARGE&!LABEL {BE play|plan_a|way_to_go =>} COMMA|END ~NOT
  - BREAK {my move|LABEL:move will? BE => i move} TO|FROM|BESIDE
  - BREAK {my move|LABEL:move will? BE => i} MOVE|RETREAT|DEED:stand&!FORM:past
  - BREAK {my STATE? LABEL will? BE to? => i will} MOVE|DEED|CHARGE|ATTACK&!FORM:past ~NOT
  - BREAK {my STATE? LABEL will? BE to? => i use} POWER|POTION&!FORM:past ~NOT
  - BREAK {MY? LABEL:standard|LABEL:minor go to|on|for => i will} DEED|POWER
an effect as the subject:
  - CONDITION|ONGOING TYPE|DAMAGE* on? CREATURE? {has|have =>} WEARS_OFF
  - CONDITION|ONGOING TYPE|DAMAGE* on? CREATURE? {is|has finally over|gone|done|WEARS_OFF => ends} BREAK
  - NAMED {has|have =>} CLEAR&FORM:past MY? CONDITION|ONGOING
  - BREAK {=> i sustain} POWER {BE|get DEED:sustain&FORM:past =>} END|STOP|COMMA|THEN ~?
  - BREAK {=> i sustain} POWER {BE|get DEED:sustain&FORM:past =>} AND|THEN {CARRY|send FORM:ing? => move it} ~?
  - NAMED {ATTACK|RECEIVE|POWER&FORM:s back => regains} NUMBER|ROLL HP
  - BREAK {PLAIN|PROP|PLACE heals|restores|mends => heal} NAMED for|by NUMBER|ROLL
  - NAMED {your => is} NOT CONDITION
the DM's word:
  - NAMED {should have => regains} NUMBER {MORE =>} HP ~?|IF|HEAL|GIVE
  - NAMED {should have => loses} NUMBER {fewer|less =>} HP ~?|IF|DAMAGE|SUFFER
  - BREAK {YOU CAN? take|have =>} NAMED&PLURAL {back AGAIN? => auto} BREAK ~?
  - BREAK {WITH CREATURE FATE|down|gone COMMA? =>} CREATURE
  - BREAK {I LEAD|BE* call_it|call_that => that should have been a} OUTCOME STOP|END ~?
  - BREAK {I LEAD|BE* rule|call|count THAT|it as? => that should have been a} OUTCOME STOP|END ~?
  - BREAK {that_should_be => that should have been a} OUTCOME STOP|END ~?
what is ruled out:
  - BREAK {instead_of|rather_than NAMED COMMA? =>} I|POWER
  - BREAK {skipping|forgoing !BREAK !BREAK? AND => i am} USE|CAST&FORM:ing
  - I am {skipping|forgoing !BREAK !BREAK? AND =>} USE|CAST&FORM:ing
  - NOT POWER|NAMED {as? I said|typed|wrote LATER|before? =>} BREAK
  - NAMED {COMMA? RETRACTION COMMA? do => , make_that} NAMED BREAK
  - BREAK {edit COLON => make_that} NAMED
where one ends up:
  - MOVE|RETREAT !BREAK* {SO|so_that I am_off => away_from} CREATURE
  - MOVE|RETREAT !BREAK* {SO|so_that I am NOT BESIDE => away_from} CREATURE
  - MOVE|RETREAT !BREAK* {SO|so_that I am FROM => away_from} CREATURE
  - MOVE {SO|so_that I am =>} BESIDE|IN CREATURE|PLACE
  - BREAK I {back_off|back_up|back_away|step_back|back step|square? so_they_can_not|so_he_can_not|so_it_can_not|so_she_can_not ATTACK AT? me => shift away} BREAK
  - START I {stay put COMMA|AND|SO go ahead|on => end_turn} STOP|END
  - "{get_behind SPOT:corner => take_cover} BREAK"
  - NAMED&PLURAL {MOVE|RETREAT !BREAK* COMMA|AND they? BE out_of_the_fight => flee} BREAK
  - POWER {FROM? where I am|stand stand? =>} BREAK
plans:
  - BREAK {IN NUMBER:plain|couple|few OF? rounds|turns COMMA? I LEAD|BE* => next_turn i might}
  - I {LEAD => might} !STOP* COMMA IN NUMBER:plain|couple|few OF? rounds|turns STOP|END
  - START {AGAIN hit|round|turn|crit|one OF? THAT? AND => later} I LEAD|BE
  - BREAK {my thinking|idea|thought|plan for round|turn NUMBER BE to => next_turn i might}
  - torn|choose|decide|deciding|choice|toss|undecided up? {between MY? POWER|DEED|USAGE AND !BREAK* =>}
  - START {tempted => i am tempted} to
order:
  - START I !BREAK* COMMA {after => then} I !FORM:past +first ~had|have
  - BREAK {there? MY turn_ends => end_turn} BREAK ~?|IF|WHEN|WH
  - DEED:ready {OPEN =>} POWER {STOP|COMMA trigger COLON => when}
one for each:
  - POWER BREAK NUMBER:plain {on|AT everything|everyone|all_of_them =>} BREAK
  - POWER COMMA|COLON {first WEAPON|shot|attack => on} NAMED COMMA {second WEAPON|shot|attack => and} NAMED
