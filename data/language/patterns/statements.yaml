# What a clause is for, told by its parts. In each file here the first intent that fits wins.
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
#
# These are matched against the whole clause, subject and all.

rewind:
  - ^ let he|she|they|him|her|them $ @ruled
  - ^ CREATURE? go back $ @missed_out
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
  - ^ THAT LAST? ATTACK|THING|ROLLED? WAS|HEDGE|have_been|BE WAS|have|have_been* NOT? OUTCOME|SIGNED ~NUMBER:plain @history @!admires
  - ^ THAT LAST? ATTACK|THING? WAS|HEDGE|have|have_been* NUMBER DAMAGE @history
  - ^ make_that|make_it|call_it OUTCOME|SIGNED $ @history
  - ^ make_that|make_it NUMBER DAMAGE $ @history
  - ^ THAT? DAMAGE WAS|HEDGE|have_been|BE* NUMBER $ @history @amends
  - ^ I|WE? forget .. COVER|SIGNED @history
remind: [^ REMIND !END|WH]
hand_on:
  - ^ your_turn|your_go|over_to_you NEXT_UP $
  - ^ NEXT_UP your_turn|your_go $
  - ^ your_turn|your_go ALLY&NAMED $ @has_acted
  - ^ go NEXT_UP $ @has_acted
  - ^ NEXT_UP next $
  - ^ NEXT_UP $ @alone @has_acted @okayed
  - ^ NEXT_UP 's up $
  - ^ NAMED is_done|is_finished $ @own_turn
  - ^ THAT|it? BE? NEXT_UP 's LABEL:any $
  - ^ over_to|on_to NEXT_UP $
  - ^ NEXT_UP YOU? BE up|next $
  - ^ YOU BE up $ @next_named
skip:
  - ^ skip NAMED|me 's? LABEL:any? $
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
  - ^ NAMED 's|BE|is_now|heal|go back? up? to|at|up_to|back_to full|STATE:unhurt HP? $
  - ^ heal|SET NAMED back? to|at|up_to|back_to full|STATE:unhurt HP? $ @!can_heal
  - ^ NAMED 's|BE back|back_up|back_to up_to|up|at|on|to* NUMBER:plain HP? $
  - ^ SET CREATURE 's? MAX? HP|DEFENSE|STAT:speed|TEMP|DEED:spend_surge|DEED:action_point? to|at|down_to|up_to|back_to NUMBER
  - ^ SET MAX? HP|DEFENSE|STAT:speed|TEMP OF|for|on CREATURE to|at NUMBER
  - ^ CREATURE 's? MAX? HP|DEFENSE|STAT:speed|TEMP HEDGE? BE|BECOME|is_at|to? NUMBER:plain $
  - ^ NAMED HEDGE? is_at|BE|is_down|is_now|have|drop|go at|on|to|down_to|up_to? NUMBER:plain MAX? HP|DEFENSE|DEED:spend_surge|DEED:action_point|STAT:speed left? $
  - ^ NAMED HEDGE? is_at|is_down|drop|go|BE at|to|down_to|on NUMBER:plain HP? NOT? NUMBER? $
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
  - ^ NAMED should have SUFFER NUMBER TYPE|DAMAGE* $
  - ^ CREATURE&!I ALL|BOTH? LEAD* SUFFER AGAIN|MORE? ROLL ~SQUARES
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
extra_damage:
  - ^ add|plus NUMBER|ROLL MORE? TYPE|DAMAGE|ATTACK|CONDITION|POWER|HINT* to|for|from|END ~CREATURE|OUTCOME|DEFENSE|roll|INITIATIVE|SQUARES +DAMAGE|ROLL|TYPE @history @has_focus @opens
  - ^ SIGNED:+|ROLL MORE? TYPE|DAMAGE|sneak_attack|CONDITION:quarry|CONDITION:cursed ~CREATURE|UNTIL @history @has_focus @opens
  - ^ NUMBER|ROLL MORE TYPE|DAMAGE* for|from|END ~CREATURE|SQUARES|UNTIL @history @has_focus @opens @forgot
  - ^ NUMBER|ROLL extra TYPE|DAMAGE* for|from|END ~CREATURE|SQUARES|UNTIL @history @has_focus @opens
restore:
  - ^ GIVE NAMED AGAIN|MORE? DEED:action_point $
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
  - ^ put|place NAMED BESIDE NAMED $
  - ^ NAMED|WE BE NOT? BESIDE CREATURE|each_other|END ~STILL
  - ^ NAMED BE NOT? BESIDE ALL|OTHER|THING* $
  - ^ I BE NOT BESIDE NAMED
  - ^ set|make CREATURE BESIDE CREATURE
  - ^ CREATURE come|BE|attack|flank|STATE* CREATURE? OPPOSITE
  - ^ CREATURE BE|is_at|start ABOUT|maybe|at* NUMBER SQUARES APART|END ~YOU|STILL|it
  - ^ CREATURE BE|is_at|start ALL|BOTH? at|IN? RANGE APART|TO|OF|END ~YOU|STILL @distances
  - ^ NAMED BE HARD_CORNER
  - ^ there BE HARD_CORNER
  - ^ CREATURE BE|stand IN_LINE $
flank:
  - ^ CREATURE BE flanking ENEMY WITH? NAMED? $ @ruled
  - ^ NAMED BE flanking ENEMY WITH? NAMED? $ ~STILL
combat_advantage:
  - ^ NAMED has|have|gets|get COVER:combat_advantage AT NAMED UNTIL? $ @alone
  - ^ NAMED BE flanked UNTIL? $ @alone
  - ^ GIVE CREATURE COVER:combat_advantage AT NAMED UNTIL? $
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
  - ^ PLURAL HEDGE ALL|BOTH? BE back? IN PLACE @amends
  - ^ NAMED HEDGE? BE|is_at|is_now|start|begin|have_been|belong|have start|begin|stand|sit|over|up|back? IN? PLACE ~STILL
  - ^ put|place|drop|set|stick CREATURE back? IN|TO|BESIDE? PLACE ~LASTING|CREATURE:self|it
  - ^ NAMED BE|is_at at? ALTITUDE NUMBER
  - ^ NAMED BE|is_at flying? NUMBER SQUARES? ALTITUDE
end_condition:
  - ^ CONDITION WEARS_OFF $ @alone @history
  - ^ NAMED BE awake $
  - ^ THAT wake CREATURE up? $
  - ^ wake NAMED up $ @ruled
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
  - ^ NAMED turn CONDITION:invisible $
  - ^ NAMED BE|is_now dying|hiding|CONDITION:granting_combat_advantage ~STILL
  - ^ NAMED ALL|BOTH? BE|BECOME|is_now ALL|BOTH|knock? CONDITION&!FORM:ing ~STILL|DEED:drop_prone|FATE:surprise|WEARS_OFF
  - ^ CREATURE ALL|BOTH? BE|BECOME|is_now knock? CONDITION&!FORM:ing @settled ~STILL|DEED:drop_prone|WEARS_OFF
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
  - ^ THAT kill|drop|finish CREATURE:pronoun off? $ @history @has_focus
  - ^ CREATURE:pronoun BE? FATE:kill $ @history @has_focus
  - ^ WE|I? LEAD* call|rule CREATURE FATE:kill $ @history @has_focus
  - ^ NAMED bleed_out|bleed out? $ +out|bleed_out
  - ^ they|WE|party spot|notice ENEMY&NAMED $ @unseen_named
  - ^ NAMED go down $
  - ^ knock ALLY&NAMED out $ @bare
  - ^ scrap|nix|bin|ditch|scratch|erase|scrub NAMED $
  - ^ take PLURAL off $ @!first_person @!after_attack
  - ^ CREATURE ALL|BOTH? FATE:surrender @!first_person
  - ^ NAMED|PLURAL ALL|BOTH? BE? FATE:kill|FATE:knock_out|FATE:surprise|FATE:remove|FATE:reveal|FATE:conceal ~STILL|FROM|DEED:flee
  - ^ remove|delete|despawn|reveal|unhide|conceal|get_rid_of|kill_off CREATURE ~'s
  - ^ take|pull|get|hide|keep|cut|strike|drop CREATURE FATE:remove|FATE:conceal
  - ^ take NAMED off $
  - ^ mark CREATURE AS? FATE:kill
  - ^ CREATURE surprise|ambush|get_the_drop_on|get_the_jump_on CREATURE $
  - ^ kill ALLY&NAMED $ @bare
rest:
  - ^ WE|CREATURE? LEAD|USE|have* DEED:rest|DEED:long_rest ~OF|NOT|HEDGE @over
  - ^ WE|CREATURE? LEAD|USE|have* DEED:rest|DEED:long_rest ~OF|NOT|HEDGE|breather
  - ^ WE|PLURAL LEAD|USE|have* breather ~OF|NOT|HEDGE
  - ^ WE|PLURAL? LEAD* take five|5|ten|10 $ @over
