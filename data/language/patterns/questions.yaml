# Questions that the fight can answer. With none of these, a question is table talk.
#
# statements.yaml explains the notation, and ../question_words.yaml has CUE, TERM and its kinds.
# LOOSE is one word of anybody's power, AREA a burst or a blast, and TRAIT a trait's name. A question may be @yes_no,
# @supposing (with an "if"), a @lookup ("ogre hp"), @plain (short, alone and in the game's words), or
# from one who @can_interrupt, perhaps @out_of_turn.
#
# A name is the topic, and then any terms that its answer needs. "inverse" makes a yes of what
# would be a no. A number only keeps two names apart.

help:
  - ^ TOPIC:help TOPIC:help* CREATURE:self? $

power:
  - ^ what|how BE|do CREATURE? 's? MY? TRAIT

# The rules
provoke: [^ what happen IF I .. MOVE|RETREAT +away|away_from|off ~CONDITION]
hindrance, inverse:
  - ^ AUX being? AILMENT .. CUE:stop .. DOING
hindrance:
  - ^ ASK|CAN|AUX .. DOING .. while|when|if|whilst .. AILMENT ~CUE:provoke
  - ^ ASK|CAN|AUX .. CUE:provoke&DOING .. while|when|if|whilst .. AILMENT
  - ^ CAN|ASK CREATURE? STILL? DOING AILMENT AILMENT* $
  - ^ CAN AILMENT !AT|TO|be* DOING
  - ^ do AILMENT !AT|TO|be* TERM:opportunity_attack|TERM:immediate_action
  - ^ IF I|CREATURE BE AILMENT ASK|CAN .. DOING
  - ^ ASK|CAN .. DOING .. AFTER I|YOU? TERM:charge $
  - ^ BE !CREATURE* DOING !CREATURE* COST ~POWER|OTHERS_POWER
rule, minion, inverse: [^ AUX TERM:minion .. OUTCOME:miss]
rule:
  - ^ do being? AILMENT GIVE|affect|grant|CUE:grant|mean|change
  - ^ what TERM TERM* do|mean|is $
  - ^ what do YOU|it mean .. TERM
  - ^ explain|define TERM TERM* $
  - ^ what BE|do being? TERM TERM* CUE:mean|do|AGAIN|THERE|exactly* $ ~TERM:range
  - ^ what BE|do !CREATURE* TERM !CREATURE* CUE:mean|do|GIVE CREATURE:self|YOU|TO|AGAIN|THERE|CUE:mean* $ ~POWER|OTHERS_POWER|MY
  - ^ how do|BE MY? TERM .. CUE:mean|go ~POWER|OTHERS_POWER
  - ^ how do I|YOU|WE get|make|take|use? DOING|TERM:combat_advantage|TERM:cover|TERM:saving_throw DOING|TERM* $
  - ^ what|CUE:mean BE? CUE:mean CUE:mean* !NAMED|POWER* TERM ~NAMED|POWER|OTHERS_POWER
  - ^ what|which BE? LABEL|type|sort|kind .. DOING ~POWER|OTHERS_POWER|left
  - ^ how much|long|many|big|far !CREATURE|TERM* do|BE TERM !CREATURE* $ ~POWER|OTHERS_POWER|MY|THERE|CUE:ends
  - ^ what CAN I|YOU do while|when|if I|YOU? BE? AILMENT
rule, move: [^ do I|YOU|WE MUST roll .. TERM:move|TERM:band ~PLACE]

# A power on offer
offer, inverse: [^ AUX it|THAT|CREATURE STILL OUTCOME:hit ~WAS @out_of_turn @plain]
offer:
  - ^ AUX .. CUE:help|CUE:stop|OUTCOME|SIGNED ~WAS|NAMED @out_of_turn @plain
  - ^ HEDGE I $ @out_of_turn
  - ^ AUX it|THAT|TRIGGERED STILL? CUE:help CUE:help* THERE? $ @can_interrupt
  - ^ HEDGE I use|bother it|THAT|TRIGGERED? $ @can_interrupt
offer, damage:
  - ^ how much DAMAGE? HEDGE|will|is it|THAT|I be|do|take|END @can_interrupt

# Opportunity attacks
reaction:
  - ^ AUX NOT CREATURE .. CUE:answer|TRIGGERED ~IF
  - ^ did|HEDGE&should CREATURE .. CUE:answer ~IF|TERM:move
  - ^ AUX CREATURE .. CUE:answer .. for|on|from|off|AT THAT $
  - ^ why .. NOT|NO .. CUE:answer|TRIGGERED
  - ^ why .. NOT|NO .. POWER|OTHERS_POWER|LOOSE CUE:answer
  - ^ did|AUX NOT? THAT CUE:answer +did|not
rule, opportunity attack: [^ do I get .. CUE:answer .. when|if CREATURE&!I]
reaction, able:
  - ^ CAN|do NAMED STILL? CUE:strike ~IF|when
provoke, inverse:
  - +safe|safely +DOING|POWER|MOVE ~safe_from|AREA @yes_no
  - ^ ASK|CAN .. without .. CUE:provoke
provoke 2:
  - +CUE:provoke +DOING|POWER|OTHERS_POWER|MOVE|RETREAT|THAT|it +provoke|provoking|CUE:answer ~why|did|MY|YOUR|want|know
  - +CUE:provoke +IF ~YOUR|want|know
  - ^ who|anyone|anybody .. CUE:provoke
  - ^ AUX they|NAMED|anyone|anybody CUE:provoke .. CREATURE:self
  - ^ AUX I provoke
  - ^ IF I .. MOVE|RETREAT|DOING|POWER .. AUX ENEMY !CREATURE !CREATURE* CREATURE:self $
  - ^ AUX I CUE:struck .. IF|for|when .. DOING|MOVE|RETREAT

# Combat advantage
past_advantage, why: [^ why .. CUE:advantage ~NOT|NO, ^ where .. CUE:advantage]
past_advantage: [^ WAS .. CUE:advantage|CUE:flank]
flank:
  - ^ ASK|CAN|HEDGE|who|how .. CUE:flank ~you|flanked|surrounded|CUE:mean|is|POWER|AND
flank, now:
  - ^ BE CREATURE&!YOU|PLURAL STILL? flanking
  - ^ do CREATURE&!YOU STILL? have|get? CUE:flank
advantage: [^ AUX|WH|ASK|anyone|anybody .. CUE:advantage ~CHECK|SKILL|SAY|up|how|take]
adjacent, flanking:
  - +flanked|surrounded
  - ^ BE? who|anyone|anybody|PLURAL .. flanking

# What has happened
saves:
  - ^ who|anyone|anybody .. DEED:save ~WAS|FORM:past
  - ^ AUX|what .. MUST|need|have|get .. DEED:save ~WAS|ABILITY|DEFENSE|POWER|OTHERS_POWER
  - ^ what .. DEED:save .. MUST|need|have
why, saving throw: [^ WAS .. DEED:save|shake|saved]
uses, healing, inverse, any: [^ WAS|have NAMED .. CUE:heal +use|anyone|anybody|cast ~get]
healing: [^ WAS|has|how|who .. CUE:heal +WAS|healed ~CUE:left|CAN|HEDGE|use|cast]
why, margin: [^ how much .. OUTCOME by, ^ how close was it|THAT $]
why, critical:
  - ^ WAS|BE|has CREATURE|THAT STILL? OUTCOME:critical
why, miss:
  - ^ WAS CREATURE|THAT|OF|POWER|MY* OUTCOME:miss CREATURE? $
why, hit:
  - ^ WAS CREATURE|THAT|OF|POWER|OTHERS_POWER|MY|attack* STILL|get|manage_to? OUTCOME:hit CREATURE? $
  - ^ AUX THAT|it OUTCOME:hit $ ~HEDGE
harm:
  - ^ how much .. WAS .. SUFFER|DEAL|lose|hit ~CUE:heal|pay
  - ^ who|what hit|hurt|kill|got|drop|shot|damaged CREATURE $
  - ^ WAS CREATURE SUFFER DAMAGE
  - ^ how WAS NAMED die|drop|go_down
  - ^ what happen TO NAMED $
why, caught:
  - ^ why CREATURE $
  - ^ why AUX CREATURE get? CATCH|IN|OUTCOME:hit|caught $
why:
  - +TOPIC:why +OUTCOME|THAT|it|ROLLED|DAMAGE ~CAN|AILMENT
  - ^ TOPIC:why $
  - ^ what WAS CREATURE roll|get $
  - ^ who WAS CREATURE ATTACK LATER? $

# What might happen
catch, allies:
  - ^ AUX MY|THAT? AREA|CUE:area .. CUE:allies
catch, inverse: [^ BE CREATURE safe FROM AREA]
catch:
  - ^ AUX AREA .. CREATURE&!I ~IF|TOPIC:reach|CUE:provoke|AILMENT @plain
  - ^ AUX CREATURE be? CATCH|IN .. AREA ~IF|TOPIC:reach @plain
  - ^ how many .. CATCH|get|get_in|hit .. AREA|CUE:area ~IF
  - ^ how many .. AREA|CUE:area .. CATCH ~IF
  - ^ AUX AREA CATCH|hurt CREATURE ~IF
  - ^ who|where .. AREA|CUE:area +CATCH|best|put|drop|aim|center ~IF|range|reach
odds:
  - TOPIC:odds
  - ^ WH|how_many .. CATCH|in @supposing
  - ^ IF .. who|how_many .. CATCH
  - ^ AUX .. CATCH @supposing
  - ^ WH HEDGE .. POWER|HINT|SHAPE CATCH
  - ^ what|do .. roll .. PLACE ~WAS
  - ^ AUX|WH .. MODIFIER|CUE:to_hit .. NAMED&ENEMY +I|my ~POWER|enough @plain
  - ^ how hard .. PLACE|hit
recap: [TOPIC:recap, ^ what happen $, ^ WH|how_much .. xp|experience]
charge: [+ASK|CAN|AUX|WH +CHARGE ~YOU|provoke|POWER|round]

# Powers
uses, recharge: [+recharge ~POWER|OTHERS_POWER|LOOSE|NUMBER @yes_no]
uses:
  - +POWER|OTHERS_POWER|LOOSE +CUE:back ~AT|TO|FROM|NUMBER|ASK|CAN @yes_no
  - ^ have|do|BE|how|ASK|CAN .. POWER|OTHERS_POWER|USAGE|TERM:second_wind +CUE:left|up ~CUE:spent|TOPIC:reach|AT|DAMAGE|OUTCOME|WITH
  - ^ have|do CREATURE STILL? have|got .. POWER|OTHERS_POWER|LOOSE|USAGE|TERM:second_wind|TERM:immediate_action CUE:left|THING? $
  - ^ how many POWER|OTHERS_POWER|LOOSE|USAGE|use +CUE:left|have|get
  - ^ when .. POWER|OTHERS_POWER|LOOSE .. CUE:back
uses, healing: [+heals|heal +CUE:left ~TOPIC:surges|CAN|ASK|YOU]
uses, inverse, any:
  - ^ WAS|have NAMED STILL? CUE:spent MY !END THING $
  - ^ WAS|have CREATURE STILL? CUE:spent MY? POWER|OTHERS_POWER|LOOSE|USAGE|TERM:second_wind THING|STILL* $
uses, inverse:
  - ^ BE MY|CREATURE? 's? POWER|OTHERS_POWER|USAGE|TERM:second_wind STILL? CUE:spent
reach:
  - +POWER|OTHERS_POWER +TOPIC:reach +CREATURE
power 2:
  - ^ WH AUX CREATURE? 's? MY? POWER|OTHERS_POWER|HINT
  - ^ SHOW|TOPIC:why|read SHOW* about? CREATURE? 's? MY? POWER|OTHERS_POWER $
  - ^ AUX|WH .. POWER|OTHERS_POWER ~TOPIC:reach|OR|better|did|could|you
  - ^ what .. CUE:to_hit|DAMAGE|TERM:range .. WITH|for|on|OF MY? LOOSE|HINT
  - ^ what BE|do CREATURE? 's? MY? LOOSE THING? do
  - ^ BE it|THAT USAGE|COST $ @can_interrupt

# Turns
order, gone:
  - ^ have|did|who|anyone|anybody CREATURE|have|BE|NOT|STILL* CUE:gone CUE:gone|STILL|MY* $
  - ^ who STILL MUST CUE:go $
order, before: [^ AUX|who .. CUE:go|BE .. BEFORE CREATURE $ ~CAN|ASK|HEDGE]
order, after: [^ AUX|who .. CUE:go|BE|go_after .. CREATURE $ +AFTER|go_after ~CAN|ASK|HEDGE]
standing: [^ who|which .. STILL|left CUE:up, ^ who BE left|alive|standing $]
turn: [TOPIC:turn ~long]
order:
  - TOPIC:order ~BESIDE
  - ^ how long .. TOPIC:turn
  - ^ when AUX CREATURE 's? get_to|get? CUE:go AGAIN? $
actions, move action, inverse:
  - ^ have|did I STILL? move STILL? $
actions, standard action, inverse:
  - ^ have|did I STILL? attack STILL? $
actions, inverse:
  - ^ have|did I STILL? CUE:spent MY? COST
actions:
  - TOPIC:actions ~OF
  - ^ AUX I STILL? have|got .. LABEL|move
  - ^ ASK STILL use|take|do? MY? COST|move $
  - ^ what CAN|ASK|do .. COST ~DOING

# Creatures
numbers:
  - ^ how far ASK|CAN|do CREATURE? MOVE|go CREATURE? $
  - ^ how many SQUARES ASK|CAN|do CREATURE? MOVE|go $
  - ^ what BE MY|CREATURE 's? CUE:numbers
  - ^ what|how CUE:numbers* BE|do CREATURE have? $ +CUE:numbers
  - ^ what BE MY|CREATURE 's? SKILL
  - ^ BE CREATURE TERM:minion|TERM:elite|TERM:solo $
health: [+CUE:dying_soon +CREATURE]
standing, dead: [^ did|have anyone|anybody CUE:dead]
standing, down:
  - ^ who|anyone|anybody BE? CUE:down STILL? $
  - ^ BE anyone|anybody CUE:down STILL? $
standing 2:
  - ^ how many OF? CREATURE? BE|do|have? WE|STILL|THERE|kill|got* CUE:left|CUE:up|CUE:down|THERE|kill CUE:left|CUE:up|THERE* $
  - ^ how many CREATURE $
health, hurt:
  - ^ who|anyone|anybody|AUX anyone|anybody? BE? CUE:hurt CUE:hurt* $ ~RANKED
health, dead:
  - ^ BE|did? CREATURE STILL? CUE:dead STILL? $
health, bloodied:
  - ^ NAMED STILL? TERM:bloodied STILL? $
health, alive:
  - ^ BE CREATURE STILL? alive
health, down:
  - ^ BE CREATURE STILL? down $
health, up:
  - ^ BE CREATURE STILL? up|standing|conscious $
health, hurt 2:
  - ^ BE CREATURE STILL? STATE:hurt $
defenses, lowest: [+CUE:lowest +STAT:defenses|nad|nads]
defenses: [+TERM:resistance|TERM:vulnerability|TERM:immunity +CREATURE ~YOU]

# The place
terrain, guarding: [^ who|anyone|anybody .. TERM:guarding, ^ ASK|CAN|BE .. CUE:past .. NAMED $ ~AND]
terrain:
  - ^ AUX|ASK|anyone|anybody|where|which .. TERM:cover|TERM:difficult_terrain ~DEED|YOU|POWER|OTHERS_POWER|FORM:past
  - ^ BE THERE .. TERM:corner|TERM:doorway|TERM:wall|TERM:cover
  - ^ how TERM:width BE THAT|it|PASSAGE|room|place
reach, melee attack:
  - ^ ASK|CAN|HEDGE CREATURE? CUE:get_to CUE:get_to* TO? CREATURE $
distance:
  - TOPIC:distance
  - +round +CHARGE|reach
  - ^ where BE CREATURE&!everybody|everyone ~CUE:source|DAMAGE
  - ^ WH BAND
  - ^ who|what|which .. CUE:nearest
surges, inverse:
  - ^ WAS|have CREATURE STILL? CUE:spent MY? TOPIC:surges
surges: [TOPIC:surges]
defenses 2: [TOPIC:defenses ~TOPIC:powers, ^ WH BE .. will, ^ WH .. STAT:defenses]
sheet:
  - +CUE:sheet +CREATURE|MY ~YOU|where
  - ^ what BE|do|have NAMED got|have CUE:left? $
  - ^ SHOW SHOW* about? NAMED $ ~what_about|check
powers:
  - TOPIC:powers ~CUE:provoke
  - ^ what CAN NAMED do $
  - ^ WH .. USAGE|POWERWORD
  - ^ AUX I .. USAGE
  - ^ what BE MY CUE:to_hit
reach 2:
  - TOPIC:reach
  - ^ ASK|CAN CREATURE? ATTACK|HEAL .. from THERE
  - ^ WH ASK ATTACK
adjacent: [TOPIC:adjacent, ^ who BE HARRIES&FORM:ing CREATURE $, ^ BE CREATURE .. CUE:bunched]
health 2:
  - TOPIC:health ~doing|look|want
  - ^ WH .. STATE:bloodied|STATE:hurt
  - ^ how BE|do CREATURE
  - ^ how .. CREATURE look|do $
  - ^ BE NAMED ok|okay|all_right? $
conditions:
  - TOPIC:conditions ~want
  - ^ AUX|WH .. CONDITION|ONGOING +CREATURE|who|which ~want|you @!supposing
  - ^ AUX|who|anyone|anybody .. AILMENT STILL? $ +CREATURE|who ~want|you
  - ^ when|how .. AILMENT +CUE:ends
  - ^ NAMED STILL? AILMENT $
field: [^ where BE everybody|everyone, TOPIC:field ~where|look, ^ look|where $]
status:
  - ^ what .. shape|condition|nick BE CREATURE IN $
  - TOPIC:status
  - ^ WH .. left|standing|alive +who|which|CREATURE
  - ^ which|who .. BE CREATURE $
  - ^ SHOW SHOW* CREATURE $
  - ^ what BE left $

# With no better fit, a plain question goes by its most telling word.
why, critical 2: [+WAS +OUTCOME:critical @plain]
why, miss 2: [+WAS +OUTCOME:miss @plain]
why, hit 2: [+WAS|which +CUE:landed @plain, +who +CUE:landed +WAS @plain]
harm 2: [+WAS +DAMAGE @plain]
harm, dead: [^ did THAT kill|drop @plain]
why, margin 2: [^ how much $ @can_interrupt @out_of_turn]
why 2:
  - +WAS +CUE:roll ~AILMENT|recharge|TOPIC:order @plain
  - ^ what BE total $
  - ^ why SIGNED
saves 2: [^ AUX|WH CREATURE .. DEED:save ~ABILITY|WAS|it @plain]
conditions 2:
  - +CUE:source +CREATURE @plain
  - +AILMENT +CREATURE|DETERMINED ~DOING|CAN|ASK|IF|mean @plain
uses, healing 2: [^ do|have CREATURE have|got CUE:heal $]
status 2: [^ what BE CUE:wrong .. CREATURE $, ^ how WE do @plain]
health 3: [^ how .. WE +TOPIC:health @plain, ^ what BE NAMED at|on $]
adjacent 2: [^ how many .. AT|HARRIES NAMED $ ~WAS|DAMAGE|ASK|CAN @plain]
defenses, lowest 2: [^ what|which +CUE:lowest +NAMED ~HP @plain]
terrain 2: [^ TERM:cover|TERM:wall|TERM:corner|TERM:doorway|TERM:difficult_terrain @any @plain]
field 2:
  - ^ who|what BE .. PLACE|BAND|TERM:band $ @plain
  - ^ BE I IN TERM:doorway|TERM:corner $
rule 2:
  - +AILMENT|TERM:guarding|TERM:band|TERM:saving_throw|TERM:death_save ~ASK|CAN|NUMBER|how|NAMED @plain
  - +TERM:guarding ~ASK|CAN @plain
  - +TERM:move +BAND +roll @plain
  - ^ what .. TERM:distance_class $ @plain
  - ^ what|how .. cost|action .. DOING ~POWER @plain
