# Matched from the verb on: first past any "use my" or "cast", then with it.
# statements.yaml explains the notation.

idle:
  - ^ take|eat|risk|provoke oa|aoo|opportunity_attack|attack_of_opportunity $ +DETERMINED @before_move
  - ^ drop|lower|sheathe|throw_down|put_down|lay_down MY WEAPON|ARMS $
  - ^ lose MY nerve
  - ^ save|keep MY? POWER|USAGE|HINT for|until
  - ^ leave CREATURE alone|be|to|END ~PLACE
  - ^ PLAIN&FORM:s CREATURE:self $
  - ^ IDIOM ~POWER|ENEMY|PLACE|DEED:second_wind|ATTACK:ranged
likewise: [^ LIKEWISE $ @third_person @!alone]
ready:
  - ^ DEED:ready ~ready
  - ^ DEED:ready .. POWER|ATTACK|HINT|BASIC|USAGE|CHARGE|MOVE|IF|WHEN ~ARMS
  - ^ DEED:ready @waits ~IDIOM
  - ^ DEED:ready $ @!alone @!closes @heads
  - ^ hold MY? POWER|ATTACK @waits
  - ^ have|get|keep|prep MY? POWER|HINT|ATTACK|BASIC ready
  - ^ hold MY? POWER|HINT|ATTACK ready
  - ^ prep|prepare MY? POWER|HINT|ATTACK|BASIC
  - POWER|WEAPON BE? ready&FORM:past
  - ready&FORM:past POWER
  - ^ POWER on ready
dismiss:
  - ^ DEED:dismiss|end|cancel MY? LASTING
  - ^ let MY? LASTING drop|lapse|fade|go|end|expire
  - ^ drop MY LASTING $
sustain:
  - ^ sustain|maintain|concentrate_on|renew|prolong ~MUNDANE
  - ^ DEED:sustain|hold MY|THAT? PLAIN? LASTING
  - ^ keep it up|go|keep_going @lasting
  - ^ LASTING BE|get? DEED:sustain|stay|remain|continue
move_zone:
  - ^ move|roll|send|slide|float PLAIN&DETERMINED AT|TO @has_zone
  - ^ CARRY MY|THAT? PLAIN? LASTING ~CREATURE:self
  - ^ CARRY it|them @after_zone
  - ^ CARRY&!go AT|TO @after_zone @bare ~walk|move|shift
  - ^ drift|float|roll|slide AT|TO @after_zone
  - ^ LASTING? ENGULF @lasting
  - ^ LASTING MOVE|CARRY&!go
charge:
  - ^ CHARGE ~MUNDANE @!used
  - ^ CHARGE&FORM:base ~MUNDANE
  - ^ come CHARGE&FORM:ing
  - ^ MOVE|APPROACH|ATTACK .. WITH|IN|AS|on CHARGE
  - ^ run|MOVE:run CHARGE
  - ^ POWER|BASIC .. AS|on|WITH|OF|IN CHARGE
act_now: [^ DEED:act_now]
play_turn: [^ DEED:play_turn]
second_wind:
  - ^ breather $ @used
  - ^ MY? DEED:second_wind
total_defense:
  - ^ go|on|IN|go_on* DEED:total_defense
  - ^ dodge $ @first_person @led
action_point:
  - ^ WITH? MY? DEED:action_point
by_means:
  - ^ !MOVE|CHARGE|SKILL|STATIVE|BE|SAY|POWER|WH AT? ENEMY|ALLY .. WITH MY? USAGE|SHAPE|BREATH
  - ^ !MOVE|CHARGE|SKILL|STATIVE|BE|SAY|POWER|WH AT? ENEMY|ALLY .. WITH MY? TYPE|CONDITION|SHOVE|HEAL|HINT POWERWORD|ATTACK|THING
  - ^ mark|name|make|pick|choose|designate|declare ENEMY AS? MY CONDITION
borrowed_means:
  - ^ ATTACK|PLAIN ENEMY WITH MY? OTHERS_POWER
power:
  - ^ double|two|BOTH POWER&ATTACK
  - ^ POWER ~ARMS
  - ^ POWER @wields
  - ^ have|take POWER ~ARMS @bare @!alone
  - ^ POWER .. CREATURE
  - ^ POWER ATTACK|AGAIN|BASIC|POWER|NUMBER* $
  - ^ POWER ~GESTURE @led
  - ^ BOTH? POWER BE for CREATURE
stand:
  - ^ DEED:stand ~stand|rise|roll_up|jump_up|climb_up|hop_up|leap_up|pop_up
  - ^ DEED:stand END|FROM|AGAIN
  - ^ up FROM PLAIN|PROP $ @before_then
  - ^ up $ @moving
  - ^ !BE|WAS|keep|stay|hold CREATURE:self? back? upright
drop_prone: [^ DEED:drop_prone, ^ prone $ @used]
escape:
  - ^ DEED:escape ~DEED:flee
  - ^ slip|break|escape|shake|shed|wrench|fight|struggle|wriggle|squirm|throw|rip|tear|get_out|DEED:escape|DEED:save .. grip|grasp|clutch|hold|grab|grapple|CONDITION:grabbed|net|web|coil ~POWER
  - ^ MOVE|RETREAT|FROM|ATTACK .. grip|grasp|clutch|CONDITION:grabbed|hold|LASTING|ZONE +FROM|get_out|leave|get_clear|get_away ~POWER|TO
  - ^ SKILL:acrobatics|SKILL:athletics .. DEED:escape
flee:
  - ^ DEED:flee ~TO|FROM|PLACE
  - ^ leave|leg_it|bolt $ @!bare @alone
  - ^ MOVE|RETREAT .. DEED:flee ~run_for_it|make_a_run_for_it
  - ^ BE out_of_the_fight @after_move
  - ^ DEED:flee from? PLAIN|FROM|ALTITUDE|PROP|DEED:flee* $
end_turn:
  - ^ THAT BE me|him|her|it $ @alone @has_acted
  - ^ over_to_you PLAIN|NAMED|PROP|PLACE $
  - ^ BE? DEED:end_turn $ ~next @third_person
  - ^ DEED:end_turn THERE|for|CREATURE:self|WITH|MY|LABEL* $ ~next|end|call_it
  - ^ end|call_it $ @closes @!purpose
  - ^ next $ @closes @!purpose @!squad
  - ^ end MY|CREATURE? 's? LABEL:any
  - ^ THAT BE ALLY 's LABEL:any DEED:end_turn? $
  - ^ THAT LEAD? BE ALL|it for|from ALLY $
  - ^ THAT BE it|me $ @closes @!alone
  - ^ WITH|THERE THAT|CREATURE* DEED:end_turn $
  - ^ over_to ALLY&NAMED $ @closes @after_attack @then
  - ^ DEED:end_turn FROM|for me|THAT LABEL|go? $
save:
  - ^ DEED:save ~POWER|MUNDANE|CREATURE|for|THAT|USAGE
  - ^ DEED:save AT|END @used
  - ^ DEED:save AT
  - ^ my DEED:save $ @!alone
  - ^ DEED:save for MY? CONDITION|ONGOING
spend_surge:
  - ^ DEED:spend_surge up|back|TO @over
  - ^ heal_up|heal|patch_up up? $ @over
  - ^ HEAL|THING? OF? MY? DEED:spend_surge @used
  - ^ DEED:spend_surge $ @!bare
delay:
  - ^ DEED:delay ~wait|hold|hold_off|POWER
  - ^ wait|hold|hold_off END|until|for|AFTER|TO ~MUNDANE|POWER @!bare
  - ^ hold $ @alone
  - ^ hold $ @first_person
  - ^ go_after ALLY&NAMED @first_person
  - ^ act|go AFTER|later|LAST ~ENEMY @first_person
check:
  - ^ THAT? BE? NUMBER? SKILL CHECK? $
  - ^ SKILL ~MUNDANE|POWER
  - ^ heal to|CHECK @used
  - SKILL CHECK
  - ^ CHECK for|MY? SKILL
coup_de_grace: [^ DEED:coup_de_grace]
bull_rush:
  - ^ bull_rush|bullrush
  - ^ DEED:bull_rush|push ENEMY ~POWER|HINT|WITH|in|into
  - ^ DEED:bull_rush into ENEMY
  - ^ DEED:bull_rush|push ENEMY&NAMED ~POWER|HINT|WITH
  - WITH|AS bull_rush|bullrush
release: [^ DEED:release ~release|let_it_go, ^ let_it_go @alone, ^ release CREATURE|MY ~POWER]
grab:
  - ^ DEED:grab AT|OF|for? ENEMY ~'s|POWER|MUNDANE
  - ^ grab|grapple ATTACK|CHECK|LEAD? $
  - ^ get|put|take|wrap|catch up? ENEMY up? IN DEED:grab
aid:
  - ^ DEED:aid AT|TO? ALLY ~CREATURE:self|POWER|HEAL
  - ^ GIVE|lend ALLY hand|boost|leg|assist|help ~me
  - ^ aid|aid_another|aid_attack|aid_defense
mark:
  - ^ mark AT? ENEMY ~POWER
  - ^ mark everyone|everybody|everything
  - ^ PUT|USE|GIVE|ATTACK:thrown MY? mark AT ENEMY ~POWER|HINT
  - ^ mark AS|ALL|CREATURE ~POWER @!third_person
  - ^ mark $ @!alone
  - ^ DEED:mark ENEMY ~HINT
position:
  - ^ back_to_the_wall $ @distances
  - ^ SPOT:line
  - ^ over|back? TO SPOT:corner|SPOT:wall|SPOT:doorway $ @chained @distances
  - ^ SPOT:corner|SPOT:wall|SPOT:doorway $ @moving @distances
  - ^ SPOT:encircle @distances
  - ^ SPOT:guard ALLY|SPOT|PLAIN|PROP|PASSAGE|END ~MUNDANE|ENEMY|POWER @distances
  - ^ SPOT:guard ALLY|SPOT|END|PASSAGE|bridge ~MUNDANE|POWER
  - ^ RETREAT|MOVE TO|IN? SPOT:corner $
  - ^ MOVE|RETREAT|APPROACH|hold|take|get|put|plant|stand|press|keep|stay|hug|fill|occupy|wedge|tuck|BE .. SPOT:corner|SPOT:wall|SPOT:doorway ~FROM|through|PLACE|around|round|toward|up_to|over_to @distances
  - ^ SPOT:corner|SPOT:wall|SPOT:doorway @used @distances
take_cover:
  - ^ DEED:take_cover
  - ^ MOVE|RETREAT|GESTURE .. DEED:take_cover|CONDITION:in_cover
  - ^ cover $ @labelled
  - +PROP|PLAIN|PLACE AS|for cover @used
  - ^ cover WITH|AS MY move|LABEL
potion:
  - ^ DRINK|USE|GIVE|feed|administer|pour .. POTION
  - ^ POTION
  - ^ DRINK|USE MY? pot $
heal_someone:
  - ^ get|bring|pick ALLY&NAMED back? up $ ~PLURAL @ally_down
  - ^ OTHER|AGAIN|ORDINAL|LAST HEAL PLAIN|POWERWORD? AT|for WHO? ALLY
  - ^ HEAL&FORM:ing PLAIN AT? ALLY&NAMED $
  - ^ HEAL AT|for? CREATURE ~me
  - ^ HEAL END|POWERWORD|THING @!bare
  - ^ HEAL POWERWORD|THING
  - ^ GIVE|ATTACK:thrown .. HEAL ~me
hinted:
  - ^ switch|change|swap STANCE? TO HINT
  - ^ HINT HINT? STANCE $
  - ^ AGAIN HINT AT? CREATURE? $ @after_action_point
  - ^ HINT AT UNKNOWN $
  - ^ HINT AT|WITH|for? CREATURE ~me|MOVE|ATTACK:any
  - ^ HINT @used
  - ^ HINT&FORM:s $ @third_person
  - ^ slap|PUT|GIVE HINT&DETERMINED AT CREATURE
  - ^ HINT END|AT|TYPE|HINT|POWERWORD|THING|AGAIN @led ~MOVE
  - ^ HINT END|AT|TYPE|HINT|POWERWORD|THING|AGAIN @first_person ~MOVE|GESTURE|STATIVE
  - ^ HINT END @labelled ~MOVE
  - ^ GIVE CREATURE .. HINT ~me
  - ^ HINT @labelled ~MOVE
  - ^ DRINK|USE|GIVE MY? PLAIN? HINT END|AT|TO @!bare
  - ^ PLAIN HINT&DETERMINED ~ARMS|WEAPON|BODY|PROP @first_person
  - ^ click|activate|rev|tap|kick HINT
  - ^ DRINK MY? HINT $
  - ^ PLAIN|USE|GESTURE MY HINT PLAIN|HINT|END ~ARMS|WEAPON|BODY @first_person
  - ^ PUT|ATTACK:thrown MY? HINT|ZONE .. CREATURE|PLACE ~PROP
  - ^ STUNT HINT&DETERMINED $ ~ATTACK|WEAPON
stunt_on_thing:
  - ^ STUNT AT|down|up|out|off|open|MY|THAT|PLAIN|STATE|NUMBER|TYPE|OF|WEAPON:rock* PROP ~POWER|MUNDANE|ARMS
  - ^ ATTACK|PLAIN AT|down|up|out|off|open? MY|THAT|PLAIN|STATE? PROP ~POWER|MUNDANE|ARMS|GESTURE|STATIVE|FORM:past @consequence
  - ^ STUNT down|up|out|off|open|over? PLAIN&DETERMINED ~POWER|MUNDANE|ARMS|WEAPON|USE|ATTACK:ranged|ATTACK:any|HINT @!bare @foe_named
attack:
  - ^ OUTCOME:critical&FORM:s ENEMY @third_person
  - ^ ATTACK AT|for|out|down|away|back|in* ENEMY ~get|end|blow|YOUR|THING
  - ^ ATTACK AT|for|out|down|away|back|in* ENEMY WITH
  - ^ go_for ENEMY WITH
  - ^ knock ENEMY out|unconscious
  - ^ knock_out|knock out? ENEMY +knock_out|out
  - ^ ATTACK:melee|ATTACK:ranged|attack !PLAIN|MY|PROP|CREATURE|THING ~MUNDANE|YOUR|me|us|PROP|STUNT|GESTURE|MOVE|PUT @!bare
  - ^ ATTACK:melee it|them IN|AT CREATURE|MY|BODY @first_person
  - ^ shove|jam|drive|ram|sink|bury|plunge it|them|WEAPON|MY WEAPON? IN|AT CREATURE|MY|BODY @!bare
  - ^ ATTACK .. POWER|BASIC|USAGE|SHAPE|HINT ~get|end|YOUR
  - ^ ATTACK .. WEAPON ~get|end|blow|YOUR|MOVE
  - ^ ATTACK:melee|ATTACK:ranged|ATTACK:thrown|attack|strike|hit !THING* AT|for ENEMY ~YOUR
  - ^ ATTACK:melee|ATTACK:ranged|attack|strike|multi_attack|multiattack AGAIN|TIMES|THERE|BASIC|NUMBER|back|out|away|ROLLED|AT* $ ~kick @!bare
  - ^ hit AGAIN|TIMES|back* $ @first_person @led
  - ^ ATTACK:thrown AGAIN|NUMBER|THING|next|DEED:end_turn|OTHER|ORDINAL|MY|LAST* $ @!bare
  - ^ PLAIN|STATE|FILLER|NUMBER|TYPE* attack|shot|swing|stab|multi_attack|strike AT|TO|END @used
  - ^ ATTACK:melee|ATTACK:ranged|attack|strike|multi_attack AGAIN|TIMES|BASIC|NUMBER* $ @used
  - ^ attack|shoot|fire|swing|stab AGAIN|TIMES? $ @closes
  - ^ ATTACK:melee|ATTACK:ranged|attack|strike|hit !THING* CREATURE|BODY|UNKNOWN ~MUNDANE|YOUR|me|us|PROP @!bare
  - ^ ATTACK:melee|ATTACK:ranged|attack|strike|hit AT? ALLY ~me|us|YOU +NAMED
  - ^ attack|shoot|stab|hit|strike AT? THAT|RANKED|STATE|OTHER* UNKNOWN
  - ^ PUT|sink|bury|drive|bring|ram|shove|jam .. WEAPON|ARMS .. AT|IN ENEMY
  - ^ WEAPON ATTACK|BASIC? AT|TO|IN? ENEMY
  - ^ GIVE ENEMY AGAIN|PLAIN|STATE* ATTACK:melee|WEAPON&DETERMINED
  - ^ WEAPON @wields
  - ^ ORDINAL|AGAIN|OTHER|NUMBER WEAPON|ATTACK AT|TO ENEMY
  - ^ NUMBER|AGAIN|ORDINAL MORE? shot|attack|swing|stab|arrow|beam END|AT
  - ^ go|come ATTACK:melee|ATTACK:ranged|hit|attack ENEMY
  - ^ AT CREATURE @squad
described:
  - ^ USAGE|SHAPE|BASIC|BREATH @used
  - ^ USAGE|SHAPE|BASIC|BREATH @!bare
  - ^ USAGE|SHAPE|BASIC|BREATH .. CREATURE|PLACE
  - ^ MY? USAGE|SHAPE|BASIC|TYPE|BREATH USAGE|SHAPE|BASIC|TYPE|NUMBER|POWERWORD|ATTACK|THING|BREATH* $ +USAGE|SHAPE|BASIC|THING|POWERWORD
  - ^ MY|THAT? PLAIN|STATE? TYPE|CONDITION|SHOVE|HINT|HEAL|SHAPE|USAGE|TEMP THING|POWERWORD|USAGE|SHAPE|ATTACK:any
  - ^ MY? THING|POWERWORD|ATTACK|HINT|USAGE|SHAPE|LABEL WHO|where|WITH .. TYPE|CONDITION|SHOVE|HINT|HEAL|SHAPE|DEFENSE|TEMP|BASIC|MOVE:teleport
  - +TYPE|CONDITION|SHOVE|HINT|HEAL|SHAPE|USAGE|TEMP|DEFENSE|MOVE:teleport +THING|POWERWORD @used
  - ^ TYPE .. CREATURE @cast
  - ^ SHAPE OF TYPE
  - ^ BREATH $
  - ^ MY? THING|POWERWORD|ATTACK AT DEFENSE
  - ^ whichever|whatever POWERWORD|USAGE|ATTACK|THING
  - ^ GIVE ENEMY TYPE
  - ^ ONGOING DAMAGE? THING|POWERWORD
  - ^ REROLL|BOOST|LABEL:immediate @used
  - ^ GIVE ALLY DEED:save
  - ^ CONDITION&DETERMINED move|THING|POWERWORD? AT|END
  - ^ TYPE PLAIN|WEAPON|HINT|SHAPE ENEMY
  - ^ CONDITION:quarry|CONDITION:cursed AT? ENEMY
  - ^ TYPE|ZONE|TEMP WEAPON|ATTACK|HINT? AT|for CREATURE
  - ^ ZONE AT|IN PLACE
  - ^ SHOVE|CONDITION|STUNT|PLAIN ENEMY .. WITH MY? TYPE|HINT|USAGE|SHAPE|SHOVE
  - ^ pull|slide ENEMY ~PROP @shoves
  - ^ knock ENEMY down|over|prone|flat $ @trips @first_person
  - ^ MOVE:shift|MOVE:teleport NUMBER? POWERWORD|THING @used
  - ^ CONDITION ENEMY ~mark|grab|FORM:past|FORM:ing|STUNT
again:
  - ^ AGAIN AT? CREATURE? $ @history
  - ^ it|THAT? AGAIN AT? CREATURE? $ @after_action_point
  - ^ it|THAT AGAIN AT? CREATURE? $ @used @history
  - ^ SAME THING|ATTACK|POWERWORD? AT|TO CREATURE @history
move:
  - ^ get|MOVE to? within NUMBER SQUARES? OF CREATURE
  - ^ RETREAT&!back|away|leave|flee|escape back|away $ @!alone
  - ^ run_away FORM:ing $
  - ^ MOVE&!go|come back|away NUMBER $
  - ^ NUMBER? MOVE:shift|MOVE:teleport|MOVE:crawl ~MUNDANE|MY
  - ^ BE? off TO PLACE|NAMED
  - ^ MOVE|APPROACH|RETREAT&!back|away .. NAMED|PLACE|SQUARES|BAND ~MUNDANE|YOUR|us|POWER
  - ^ MOVE|APPROACH|RETREAT&!back|away !AT* CREATURE&!me|YOU ~MUNDANE|YOUR|us|POWER
  - ^ back|away TO|FROM|NUMBER&!at .. PLACE|NAMED|SQUARES|BAND ~MUNDANE
  - ^ MOVE|APPROACH|RETREAT&!go|come|press|reach|follow|join|back|away|close|duck|storm|take_off|get_in|leave|get_out|get_off|get_over ~MUNDANE|YOUR|us|POWER @!bare
  - ^ back out|through @first_person
  - ^ go|come|press|duck|close DIRECTION|TO|BESIDE|FROM|FORWARD|RETREAT|THERE|AT|around|round|down|out|left ~MUNDANE|POWER @!bare
  - ^ MOVE|APPROACH|RETREAT ~MUNDANE|POWER @labelled
  - ^ go next_to|beside|toward|go_for CREATURE
  - ^ go_for ENEMY $
  - ^ RETREAT BAND|NUMBER|some|MORE|AGAIN ~back|away|leave|MUNDANE
  - ^ WADE
  - ^ go_into PLAIN|PROP|PLACE|place @first_person
  - ^ back_out|back_up|back_off|back_away|fall_back|retreat $ @!alone
  - ^ MOVE RETREAT|FORWARD|DIRECTION RETREAT|FORWARD|NUMBER|SQUARES* $ ~go|come @!alone
  - ^ get CREATURE:self TO|IN PLACE
  - ^ take NUMBER|PLAIN|MORE* step
  - ^ PLACE for|AS|WITH MY move|LABEL:move
  - ^ on|over|up|down|back|off|across? TO|up? PLACE $ @chained
  - ^ LAST? I? MOVE .. PLACE
  - ^ off|up|over|back|down|out|away|TO* TO|up|down|BESIDE PLAIN* PLACE PLAIN* $ @alone
  - ^ PLAIN|NUMBER|roll|slide|tuck|spin|pop|swing|stay|work down|up|out|off? DIRECTION ~MUNDANE|POWER|SAY|FORM:past|stay @first_person
  - ^ get|keep|stay FROM|closer_to|as_close_to CREATURE
  - ^ MOVE:fly .. ALTITUDE
  - ^ move|shift|retreat|advance|back_up|back_off|back_away|fall_back|withdraw|move_in|step_back|move_back|move_away|walk FORWARD|RETREAT|NUMBER? $
  - ^ TO|BESIDE|FROM|PLACE|NUMBER|FORWARD ~MUNDANE @moving
  - ^ come|go MOVE&FORM:ing @!bare
  - ^ PLAIN|GESTURE|STUNT RETREAT|FORWARD? toward|away_from|over_to|up_to|next_to|closer_to CREATURE|PLACE ~look|turn|motion|point|gesture|glance|reach @!bare
  - ^ PLAIN|roll RETREAT|FORWARD? TO PLACE
  - ^ LAND $
power_inside:
  - ^ !STATIVE|BE|WAS|SAY|AUX|WH|THAT|it|there|hold|keep .. POWER ~ARMS|YOUR @!bare
  - ^ get|have POWER ~ARMS @asks +AT|for
  - ^ get|catch CREATURE IN|WITH MY? POWER ~ARMS @first_person
  - ^ !STATIVE|BE|WAS|SAY|AUX|WH|THAT|it|there|STILL .. POWER +CREATURE|PLACE ~ARMS|YOUR
  - ^ MY|AGAIN|WITH|ORDINAL|NUMBER|level|PLAIN|STATE|BASIC MY|AGAIN|level|PLAIN|ORDINAL|STATE* POWER $ ~ARMS
  - ^ !STATIVE|BE|WAS|SAY|AUX|WH|GESTURE|MOVE .. ARMS +ENEMY ~YOUR
  - ^ PLAIN .. WITH MY? WEAPON +ENEMY ~YOUR
  - ^ !STATIVE|BE|WAS|SAY|AUX|WH .. WITH MY? USAGE|BASIC ~YOUR
  - ^ THAT|it? BE|LEAD* be PLAIN|AGAIN|NUMBER? POWER|ATTACK|WEAPON .. against|at|on CREATURE
  - ^ get BASIC .. AT CREATURE @third_person
borrowed:
  - ^ OTHERS_POWER @used
  - ^ OTHERS_POWER @first_person
  - ^ OTHERS_POWER AT? CREATURE
  - ^ OTHERS_POWER $ +TRIGGERED
unknown_power:
  - ^ PLAIN|THING|POWERWORD|TYPE ~MUNDANE|PROP @cast
  - ^ PLAIN|THING|POWERWORD .. AT ENEMY ~MUNDANE|PROP @used
  - ^ MY? PLAIN|ATTACK THING|POWERWORD AT ENEMY
  - ^ THING|POWERWORD $ @used @first_person
  - ^ usual
  - ^ CREATURE:self? OTHER|STATE|PLAIN THING @used @!asks
  - ^ PLAIN PLAIN|BODY|TYPE|THING|GESTURE? PLAIN|BODY? on|at|vs|against? ENEMY $ +NAMED ~FORM:past|FORM:ing
  - ^ PLAIN|TYPE @labelled ~none|nothing|unused|n|na
  - ^ CAST $ @!bare
stunt:
  - ^ trip|disarm|blind|distract|lure|trick|scare ENEMY $ ~FORM:past
  - ^ STUNT .. PROP|PLACE|NAMED ~MUNDANE|YOUR|POWER|USE @!bare
  - ^ STUNT|USE .. PROP ~MUNDANE|YOUR|POWER @!bare
  - ^ PLAIN .. PROP .. ENEMY&NAMED ~MUNDANE|YOUR|POWER @!bare
  - ^ STUNT down|up|out|off|open|over? PLAIN&DETERMINED ~POWER|MUNDANE|USE|YOUR @first_person
  - ^ STUNT !END ~MUNDANE|YOUR|POWER|USE @tries
