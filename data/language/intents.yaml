# What a clause is for, told by its parts. In each section the first intent that fits wins.
#
#   TAG, TAG:value   a phrase with that tag     word, two_words   those words, in any inflection
#   a|b   either     x?  x*   optional; any number of     !x   any one phrase but x
#   a&b   both at once   a&!b   a but not b
#   ..    a gap      ^  $     the start; the end          +x  ~x   somewhere; nowhere
#   @flag, @!flag    about the whole clause: see `Clause.flags`
#
# Articles and fillers are left out before matching. Besides the tags of the vocabulary:
#   CREATURE, with NAMED, PLURAL, NEXT_UP, and ENEMY or ALLY of whoever acts; PLACE; NUMBER, SIGNED, ROLL (2d6+3)
#   POWER (the actor's), with ARMS (a plain weapon), LASTING or TRIGGERED; OTHERS_POWER
#   HINT (one word of a power's name); DETERMINED (after "a" or "the"); FORM:s, FORM:ing, FORM:past; PLAIN (in no list)

# Matched against the whole clause, subject and all.
statements:
  rewind:
    - ^ ASK|I|WE|YOU|CAN|LEAD|HEDGE* REWIND:undo|REWIND:redo ~YOU|OF
    - ^ ASK|YOU|CAN|HEDGE* undo|redo
    - ^ I|LEAD* REWIND:anyway
  end_fight: [^ I|WE|LEAD|THAT* END_FIGHT]
  standing_order:
    - ^ CREATURE? LEAD? ORDER USE|CAST|AT? CREATURE? 's? MY? TRIGGERED ~I
    - ^ SET|USE? CREATURE? 's? MY? TRIGGERED TO|BE? ORDER $
  choose_dice:
    - ^ CREATURE|I|WE|YOU? LEAD|BE|CAN|USE|TO|switch|go_back* DICE ~NUMBER
  choose_player:
    - ^ SET|let|have|switch? CREATURE BE|go|TO|CAN|back|play* PLAYS PLAYS* mode|AGAIN|from|THERE* $ ~I|YOU
    - ^ I|LEAD* PLAYS PLAYS* for|OF? NAMED|they AGAIN|back|from|THERE|myself|PLAYS* $ ~take_back
    - ^ I? LEAD* take over $
  reorder:
    - ^ NAMED LEAD* go_after ALLY $
    - ^ NAMED LEAD* go|act|BE|come BEFORE|AFTER CREATURE IN? INITIATIVE? $
    - ^ CREATURE LEAD* go_after CREATURE IN INITIATIVE
    - ^ move|put CREATURE BEFORE|AFTER CREATURE IN? INITIATIVE? $
    - ^ NAMED go_first|go_last|go_next $
  amend_interrupt:
    - TRIGGERED make_that|make_it|turn|turn_on|negate|stop|block|cancel
    - TRIGGERED .. make .. OUTCOME:miss
    - ^ CREATURE? HEDGE|have|LEAD* USE|CAST MY? TRIGGERED ~ENEMY @amends @history
  amend_area:
    - ^ THAT? SHAPE only? CATCH only? CREATURE @!labelled
    - ^ THAT? POWER|OTHERS_POWER|HINT|ZONE|it only? CATCH only? CREATURE @after_area
  amend:
    - ^ THAT|it LAST? ATTACK|THING|ROLLED? WAS|HEDGE|have|has_been|have_been|BE|WITH* COVER ~NOT
    - ^ NAMED had COVER @history
    - ^ CREATURE 's ATTACK|POWER|OTHERS_POWER AT? CREATURE? WAS|HEDGE|have|have_been* COVER|OUTCOME|SIGNED @history
    - ^ THAT|it LAST? ATTACK|THING|ROLLED? WAS|HEDGE|have|have_been|BE* NOT? OUTCOME|SIGNED ~NUMBER:plain @history @amends
    - ^ THAT LAST? ATTACK|THING|ROLLED? WAS|HEDGE|have_been|BE WAS|have|have_been* NOT? OUTCOME|SIGNED ~NUMBER:plain @history
    - ^ THAT LAST? ATTACK|THING? WAS|HEDGE|have|have_been* NUMBER DAMAGE @history
    - ^ make_that|make_it|call_it OUTCOME|SIGNED $ @history
    - ^ make_that|make_it NUMBER DAMAGE $ @history
    - ^ THAT? DAMAGE WAS|HEDGE|have_been|BE* NUMBER $ @history @amends
    - ^ I|WE? forget .. COVER|SIGNED @history
  remind: [^ REMIND !END|WH]
  hand_on:
    - ^ NAMED is_done|is_finished $ @own_turn
    - ^ THAT|it? BE? NEXT_UP 's LABEL:any $
    - ^ over_to|on_to NEXT_UP $
    - ^ NEXT_UP YOU? BE up|next $
    - ^ YOU BE up $ @next_named
  spawn:
    - ^ SPAWN NEWCOMER|COUNTED
    - ^ add|spawn|bring_in|bring_on|send_in CREATURE ~NUMBER
    - ^ SIGNED:+ NAMED&PLURAL IN? PLACE? $
    - ^ NEWCOMER LEAD* ARRIVE|MOVE|APPROACH|DEED:escape
    - ^ NEWCOMER IN PLACE $
    - ^ NAMED LEAD* arrive|spawn|show_up|turn_up|materialize
    - ^ COUNTED&NAMED LEAD* appear|emerge|enter|join
  ongoing:
    - +CREATURE ONGOING NUMBER ~NOT|CLEAR|POWER|THING
    - +CREATURE NUMBER TYPE|DAMAGE* ONGOING ~NOT|CLEAR|POWER
    - +CREATURE ONGOING TYPE|DAMAGE* NUMBER ~NOT|CLEAR|POWER|THING
  temp_hp:
    - +CREATURE NUMBER|ROLL TEMP ~POWER|SET|NOT @!first_person
    - ^ CREATURE GAIN NUMBER|ROLL TEMP
    - ^ TEMP NUMBER to|for|on CREATURE
  set_number:
    - ^ SET CREATURE 's? MAX? HP|DEFENSE|STAT:speed|TEMP|DEED:spend_surge|DEED:action_point? to|at|down_to|up_to|back_to NUMBER
    - ^ SET MAX? HP|DEFENSE|STAT:speed|TEMP OF|for|on CREATURE to|at NUMBER
    - ^ CREATURE 's? MAX? HP|DEFENSE|STAT:speed|TEMP HEDGE? BE|BECOME|is_at|to? NUMBER:plain $
    - ^ NAMED HEDGE? is_at|BE|is_down|is_now|have|drop|go at|on|to|down_to|up_to? NUMBER:plain MAX? HP|DEFENSE|DEED:spend_surge|DEED:action_point|STAT:speed left? $
    - ^ NAMED HEDGE? is_at|is_down|drop|go|BE at|to|down_to NUMBER:plain $
    - ^ NAMED is_at NUMBER:plain $
    - ^ NAMED have DEFENSE|STAT:speed OF? NUMBER:plain $
  modifier:
    - +CREATURE SIGNED PLAIN|POWERWORD? MODIFIER? to|on|for? ALL|MY? DEFENSE|STAT ~POWER|ROLL|NOT @!first_person
    - ^ I GAIN|SUFFER SIGNED +UNTIL
    - +CREATURE NUMBER DAMAGE? MODIFIER to|on ALL|MY? DEFENSE|STAT
    - ^ CREATURE 's? DEFENSE|STAT SIGNED
    - +CREATURE RESIST&!FORM:s TYPE|ALL? NUMBER ~NOT|POWER @!first_person
  heal:
    - ^ CREATURE LEAD* REGAIN back|for|by? NUMBER|ROLL @!first_person
    - ^ CREATURE LEAD* GAIN back? NUMBER|ROLL HP back? $ ~have @!first_person
    - ^ CREATURE LEAD* GAIN NUMBER back $
    - ^ GIVE CREATURE back? NUMBER|ROLL HP|HEAL|back
    - ^ GIVE CREATURE back NUMBER|ROLL
    - ^ heal CREATURE for|by? NUMBER|ROLL
    - ^ put NUMBER|ROLL HP? back on|to CREATURE
    - ^ GIVE|HEAL? NUMBER|ROLL HP|HEAL back? to|for|on|back_to CREATURE ~SIGNED:-
    - ^ heal NUMBER|ROLL HP? to|on|for CREATURE
    - ^ CREATURE SIGNED:+ HP? $
    - ^ SIGNED:+ HP? to|for? CREATURE $
  damage:
    - ^ NAMED ALL|BOTH? LEAD* SUFFER AGAIN|MORE? ROLL ~SQUARES
    - ^ CREATURE ALL|BOTH? LEAD* SUFFER AGAIN|MORE|ABOUT? NUMBER MORE? TYPE|DAMAGE|HP|FROM|END|ALL|PLAIN ~SQUARES|DEED|shot @!first_person
    - ^ I LEAD* SUFFER NUMBER|ROLL TYPE|DAMAGE
    - ^ NAMED GAIN NUMBER TYPE? DAMAGE FROM|END
    - ^ NUMBER TYPE|DAMAGE* for NAMED $ +TYPE|DAMAGE @!after_attack
    - ^ DEAL|THAT? BE? AGAIN? NUMBER|ROLL MORE? TYPE|DAMAGE|HP|OF|PLAIN|ALL* to|on|from|off|off_of NAMED +TYPE|DAMAGE|HP|DEAL|to @!after_attack
    - ^ DEAL NUMBER|ROLL TYPE|DAMAGE|HP* to|from|off CREATURE @!after_attack @bare
    - ^ CREATURE SIGNED:- TYPE|DAMAGE|HP* $
    - ^ CREATURE NUMBER TYPE|DAMAGE TYPE|DAMAGE|ALL|to|YOU* $ @!after_attack
    - ^ SIGNED:- HP? CREATURE $
    - ^ DEAL CREATURE for|by? NUMBER|ROLL TYPE|DAMAGE|HP|END
    - ^ GIVE CREATURE NUMBER:plain|ROLL TYPE|DAMAGE
    - ^ PLAIN|PROP|TYPE|ZONE|fall DEAL NUMBER|ROLL TYPE|DAMAGE* to CREATURE
    - ^ PLAIN|PROP|TYPE|ZONE|fall PLAIN|PROP? ATTACK|DEAL|PLAIN|CATCH|TYPE|STUNT AT? CREATURE for NUMBER|ROLL
    - ^ NAMED fall|BE|get|step|land|trip|stumble !CREATURE|POWER* for NUMBER|ROLL TYPE|DAMAGE|END
    - ^ !CREATURE|POWER PLAIN|PROP DEAL NUMBER|ROLL TYPE|DAMAGE* to CREATURE
  restore:
    - ^ GIVE CREATURE back? MY? POWER|OTHERS_POWER|USAGE|HINT|DEED:second_wind|DEED:action_point +back
    - ^ CREATURE GAIN MY? POWER|OTHERS_POWER|USAGE|HINT|DEED:second_wind|DEED:action_point back
    - ^ CREATURE? RESTORE CREATURE? 's? MY? POWER|OTHERS_POWER|USAGE|HINT|DEED:second_wind|DEED:action_point ~I
    - ^ NAMED still have MY? POWER|OTHERS_POWER|USAGE|DEED:second_wind|DEED:action_point $
    - ^ CREATURE? 's? MY? POWER|OTHERS_POWER|HINT|BREATH BE? recharge|back $ @alone
  expend:
    - ^ expend|cross_off|tick_off|mark_off CREATURE? 's? MY? POWER|OTHERS_POWER|USAGE|DEED:second_wind $
    - ^ mark CREATURE? 's? MY? POWER|OTHERS_POWER|USAGE|DEED:second_wind AS? EXPEND
    - ^ NAMED have? already_used|already_spent|has_used|has_spent MY? POWER|OTHERS_POWER|USAGE|DEED:second_wind $
    - ^ NAMED 's POWER|OTHERS_POWER|USAGE|DEED:second_wind is_spent|is_used|is_gone $
  relate:
    - ^ NAMED|WE BE NOT? BESIDE CREATURE|each_other|END ~STILL
    - ^ NAMED BE NOT? BESIDE ALL|OTHER|THING* $
    - ^ I BE NOT BESIDE NAMED
    - ^ set|make CREATURE BESIDE CREATURE
    - ^ CREATURE come|BE|attack|flank|STATE* CREATURE? OPPOSITE
    - ^ CREATURE BE|is_at|start ABOUT|maybe|at* NUMBER SQUARES APART|END ~YOU|STILL|it
    - ^ CREATURE BE|is_at|start at|IN? RANGE APART|TO|OF|END ~YOU|STILL @distances
    - ^ NAMED BE HARD_CORNER
    - ^ there BE HARD_CORNER
    - ^ CREATURE BE|stand IN_LINE $
  terrain:
    - ^ PLACE BE|is_now|have|offer|give|count|BECOME AS? NOT|NO? DIFFICULT|COVER|OPEN_GROUND
    - ^ PLACE has_cover
    - ^ SET PLACE DIFFICULT
    - ^ there BE NO? COVER|DIFFICULT IN PLACE
    - ^ PLAIN|PROP|PLACE|SPOT|PASSAGE BE ABOUT? NUMBER SQUARES? WIDE
    - ^ set? WIDE BE|to? NUMBER
    - ^ there BE SPOT:corner|SPOT:wall|SPOT:doorway|DOUBLE_DOOR THERE? $ @distances
    - ^ SPOT:doorway|it BE DOUBLE_DOOR
    - ^ SIGNED:- MODIFIER? to|on enter|leave|escape|get_into|get_in|get_out|cross
    - ^ ZONE|POWER|OTHERS_POWER|HINT|PLACE|PLAIN BE harder|hard|tougher @penalty
  place:
    - ^ NAMED HEDGE? BE|is_at|is_now|start|begin|have_been|belong|have start|begin|stand|sit|over|up|back? IN? PLACE ~STILL
    - ^ put|place|drop|set|stick CREATURE back? IN|TO|BESIDE? PLACE ~LASTING|CREATURE:self|it
    - ^ NAMED BE|is_at at? ALTITUDE NUMBER
    - ^ NAMED BE|is_at flying? NUMBER SQUARES? ALTITUDE
  end_condition:
    - ^ CREATURE BE|is_now? NOT CONDITION&!FORM:ing @settled ~POWER
    - ^ CREATURE BE? no_longer CONDITION|have|take|SUFFER|on
    - ^ CREATURE CLEAR|come_out|break_out OF|from|BE|MY|ALL|THAT* CONDITION|ONGOING|EFFECTS|MODIFIER @!first_person
    - ^ CLEAR ALL|CREATURE? 's? MY? TYPE? CONDITION|ONGOING|EFFECTS|MODIFIER|REMIND ~DEED:drop_prone +CREATURE
    - ^ take CONDITION|ONGOING off CREATURE
    - ^ drop_prone from|off|on ENEMY
    - ^ CREATURE 's CONDITION|ONGOING|MODIFIER TYPE|DAMAGE* WEARS_OFF
    - ^ CONDITION|ONGOING TYPE|DAMAGE* on CREATURE WEARS_OFF
    - ^ CONDITION|ONGOING TYPE|DAMAGE* WEARS_OFF on|for|OF|from? CREATURE
    - ^ NAMED wake|wake_up up? $
    - ^ CREATURE 's CONDITION|ONGOING HEDGE WEARS_OFF
    - ^ CREATURE BE CONDITION no_longer|no_more
    - ^ CREATURE 's CONDITION|ONGOING on CREATURE WEARS_OFF
  displace:
    - ^ CREATURE BE|get|is_knocked|get_knocked SHOVE|thrown&FORM:past
    - ^ CREATURE is_knocked|get_knocked back
    - ^ CREATURE fall NUMBER SQUARES
    - ^ SHOVE CREATURE back|away? NUMBER ~POWER|WITH @!after_attack
    - ^ SHOVE NAMED TO|FROM|IN MY? LASTING|ZONE|OTHERS_POWER @!after_attack @!first_person
    - ^ NAMED SHOVE CREATURE back|away? NUMBER ~POWER|WITH @!after_attack
  condition:
    - ^ NAMED BE|is_now dying|hiding|CONDITION:granting_combat_advantage ~STILL
    - ^ NAMED ALL|BOTH? BE|BECOME|is_now ALL|BOTH|knock? CONDITION&!FORM:ing ~STILL|DEED:drop_prone|FATE:surprise
    - ^ CREATURE ALL|BOTH? BE|BECOME|is_now knock? CONDITION&!FORM:ing @settled ~STILL|DEED:drop_prone
    - ^ NAMED CONDITION UNTIL|END ~POWER|DEED +FORM:past|prone|blind|invisible|unconscious|helpless
    - ^ NAMED has_cover|has_concealment|has_superior_cover|grant_combat_advantage|grant_ca|fall_prone
    - ^ NAMED can_not_shift|can_not_heal|can_not_attack +UNTIL
    - ^ make|mark|set CREATURE down? AS? CONDITION ~CREATURE:self
    - ^ GIVE|PUT|slap CONDITION EFFECTS? to|on CREATURE ~POWER|HINT|mark
    - ^ NAMED count AS CONDITION
    - ^ CONDITION on? CREATURE UNTIL ~POWER|HINT
    - ^ knock NAMED prone $ @!first_person
    - ^ THAT knock NAMED prone|down|over|flat $
    - ^ NAMED fall_over|fall_down $
    - ^ put NAMED prone $
    - ^ !I|POWER .. leave NAMED CONDITION
  decree:
    - ^ CREATURE ALL|BOTH? FATE:surrender @!first_person
    - ^ NAMED|PLURAL ALL|BOTH? BE? FATE:kill|FATE:knock_out|FATE:surprise|FATE:remove|FATE:reveal|FATE:conceal ~STILL|FROM|DEED:flee
    - ^ remove|delete|despawn|reveal|unhide|conceal|get_rid_of|kill_off CREATURE ~'s
    - ^ take|pull|get|hide|keep|cut|strike|drop CREATURE FATE:remove|FATE:conceal
    - ^ take NAMED off $
    - ^ mark CREATURE AS? FATE:kill
    - ^ CREATURE surprise|ambush|get_the_drop_on|get_the_jump_on CREATURE $
    - ^ kill ALLY&NAMED $ @bare
  rest:
    - ^ WE|CREATURE? LEAD|USE|have* DEED:rest|DEED:long_rest ~OF|NOT|HEDGE

# Matched from the verb on: first past any "use my" or "cast", then with it.
deeds:
  idle:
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
    - ^ MY? DEED:second_wind
  total_defense: [^ go|on|IN|go_on* DEED:total_defense]
  action_point:
    - ^ WITH? MY? DEED:action_point
  by_means:
    - ^ !MOVE|CHARGE|SKILL|STATIVE|BE|SAY|POWER|WH AT? ENEMY|ALLY .. WITH MY? USAGE|SHAPE|BREATH
    - ^ !MOVE|CHARGE|SKILL|STATIVE|BE|SAY|POWER|WH AT? ENEMY|ALLY .. WITH MY? TYPE|CONDITION|SHOVE|HEAL|HINT POWERWORD|ATTACK|THING
    - ^ mark|name|make|pick|choose|designate|declare ENEMY AS? MY CONDITION
  borrowed_means:
    - ^ ATTACK|PLAIN ENEMY WITH MY? OTHERS_POWER
  power:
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
    - ^ BE? DEED:end_turn $ @third_person
    - ^ DEED:end_turn THERE|for|CREATURE:self|WITH|MY|LABEL* $ ~next|end|call_it
    - ^ next|end|call_it $ @closes @!purpose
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
    - ^ HEAL AT|for? CREATURE ~me
    - ^ HEAL END|POWERWORD|THING @!bare
    - ^ HEAL POWERWORD|THING
    - ^ GIVE|ATTACK:thrown .. HEAL ~me
  hinted:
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
  stunt_on_thing:
    - ^ STUNT AT|down|up|out|off|open|MY|THAT|PLAIN|STATE|NUMBER|TYPE|OF|WEAPON:rock* PROP ~POWER|MUNDANE|ARMS
    - ^ ATTACK|PLAIN AT|down|up|out|off|open? MY|THAT|PLAIN|STATE? PROP ~POWER|MUNDANE|ARMS|GESTURE|STATIVE|FORM:past @consequence
    - ^ STUNT down|up|out|off|open|over? PLAIN&DETERMINED ~POWER|MUNDANE|ARMS|WEAPON|USE|ATTACK:ranged|ATTACK:any|HINT @!bare @foe_named
  attack:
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
    - ^ STUNT .. PROP|PLACE|NAMED ~MUNDANE|YOUR|POWER|USE @!bare
    - ^ STUNT|USE .. PROP ~MUNDANE|YOUR|POWER @!bare
    - ^ PLAIN .. PROP .. ENEMY&NAMED ~MUNDANE|YOUR|POWER @!bare
    - ^ STUNT down|up|out|off|open|over? PLAIN&DETERMINED ~POWER|MUNDANE|USE|YOUR @first_person
    - ^ STUNT !END ~MUNDANE|YOUR|POWER|USE @tries

# Questions that the fight can answer, by topic. With none of these, a question is table talk.
questions:
  help:
    - ^ TOPIC:help TOPIC:help* CREATURE:self? $
  why: [+TOPIC:why +OUTCOME|THAT|it|ROLLED|DAMAGE, ^ TOPIC:why $]
  odds:
    - TOPIC:odds
    - ^ WH|how_many .. CATCH|in @supposing
    - ^ IF .. who|how_many .. CATCH
    - ^ AUX .. CATCH @supposing
    - ^ WH HEDGE .. POWER|HINT|SHAPE CATCH
  recap: [TOPIC:recap, ^ what happen $, ^ WH|how_much .. xp|experience]
  charge: [+ASK|CAN|AUX|WH +CHARGE ~YOU|provoke|POWER|round]
  power:
    - ^ WH AUX CREATURE? 's? MY? POWER|OTHERS_POWER|HINT
    - ^ SHOW|TOPIC:why|read SHOW* about? CREATURE? 's? MY? POWER|OTHERS_POWER $
    - ^ AUX|WH .. POWER|OTHERS_POWER ~TOPIC:reach|OR|better
  turn: [TOPIC:turn]
  order: [TOPIC:order ~BESIDE]
  actions:
    - TOPIC:actions ~OF
    - ^ AUX I STILL? have .. LABEL|move
  distance: [TOPIC:distance, +round +CHARGE|reach, ^ where BE CREATURE&!everybody|everyone, ^ WH BAND]
  surges: [TOPIC:surges]
  defenses: [TOPIC:defenses, ^ WH BE .. will]
  powers: [TOPIC:powers, ^ what CAN NAMED do $, ^ which|what .. USAGE|POWERWORD, ^ WH .. USAGE|POWERWORD, ^ AUX I .. USAGE]
  reach: [TOPIC:reach, ^ ASK ATTACK .. from THERE, ^ WH ASK ATTACK]
  adjacent: [TOPIC:adjacent]
  health:
    - TOPIC:health ~doing|look
    - ^ WH .. STATE:bloodied|STATE:hurt
    - ^ how BE|do CREATURE
    - ^ how .. CREATURE look|do $
    - ^ BE CREATURE STILL? up|standing
  conditions: [TOPIC:conditions, ^ AUX|WH .. CONDITION|ONGOING]
  field: [^ where BE everybody|everyone, TOPIC:field ~where|look, ^ look|where $]
  status: [TOPIC:status, ^ WH .. left|standing|alive, ^ AUX|WH .. NAMED ~YOU|WE|HEDGE|I, ^ SHOW SHOW* CREATURE $, ^ WH BE .. left]

# Other things worth noticing in a clause.
signs:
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

# The learned tagger may give a clause a role that no pattern found, but only if it has these parts.
parts:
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
