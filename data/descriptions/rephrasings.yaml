# What a run of marks amounts to, where the words alone do not say. The rules apply in order.
#
# A rule is a row of slots. A slot lists what fits it, with | for or and & for and: a kind of
# words.yaml, kind:value, 'its_own_words, noun, single, plural, Name (capitalized), -ing, -ed, or edge
# (of a clause). It may end in ? (or nothing), + (or several) or * (both). After that, >kind or
# >kind:value makes one such mark of what it took, and >- drops it.

# I'd rather have two ogres than the hag
- "'rather 'have>- number|amount|some|noun|level+ 'than>instead"
# can we add an ogre; I think I'll need two ogres
- "edge filler|verb:recount* 'can|'could|'should|'shall|'i|'i'd|'i'll|'we'll|'why>- 'we|'i|'you|'not|'want|'need|'rather|'to|'should|'would|'will|'do|'gonna|'try|filler*>- verb|number|amount|some"
- "edge filler* 'we>- 'should|'could|'can|'want|'also|'to|filler*>- verb:add|verb:remove"
# the ogres are shambling among the graves; we are holed up in the mill
- "is|plural -ing>- at|near|position|distance|over"
- "is -ed>aside at|near|position|distance"
- "edge|is|flag 'over|'under|'beneath|'above>at the noun"
# second is dunes, last is a tower
- "edge ordinal>band 'one?>- is"
- "edge the? 'last>position:far_end is"
# bands, just three of them
- "band_list|ruleset:bands filler* comma>- filler|verb:recount*>- number>band_count 'of_them?>- edge"
# too many ogres, cut it to 3
- "'cut|'drop|'reduce|'trim|'increase>verb:recount the? noun|them+ 'to|'down_to|'up_to>- number edge"
- "'that's?>- 'too_many>- noun+ comma>- verb:recount them?>- number"
# make the whole thing easier
- "verb>- the?>- position:everywhere|'fight|'encounter>- filler*>- stop budget"
# there should be an ogre
- "edge filler* 'there>- is|'will|'could|'might|'also+>- amount|number|some"
# make it an elite
- "'make_it|'make_that>them 'a|'an?>- rank&single|role&single|level+ edge|in_their_stead"
# a Frostfang, which is like a big wolf, level 4
- "Name comma>- filler*>- 'like>- 'a|'an>- noun|size+>aside edge"
# the party (five characters)
- "edge the?>- side:party>- '(>- number side:party"
# the group is level 6, five people
- "side:party is? level comma? number 'people>- edge"
# the ditch
- "'the|'a 'ditch|'drop|'bin|'stand>word"
# entrance, hall, vault
- "edge the? 'entrance>word edge"
# a rust monster
- "amount|number|some|the word+ 'monster|'monsters|'creature|'creatures>word"
# a hag (lurker 4); raise the ogres to 6
- "role&single number>level edge"
- "'raise|'lower|'bump|'bump_up the? noun|them+ 'to|'up_to|'down_to>- number>level edge"
# actually no door
- "verb:recount>- 'no>verb:remove noun"
# give the hag two guards
- "'give>near:beside the? word|known+ number|amount|some word* role|rank|known"
# the hag's name is Moss; a solo brute, call it Moss
- "is>verb:change 'name>called is|'to>-"
- "role|rank|level comma 'call_it>called the?>-"
# a band called the loft; another band
- "amount|more|number>- 'new?>- 'band|'zone|'area>new_band 'called|'named|'for?>-"
# far from the party; adjacent to us
- "height 'from>- the?>- side:party|them>-"
- "distance|squares|'far|'close|'near 'to|'from|'of>- the?>- side:party|them>-"
# close by the door
- "'close_by>near:beside the noun"
# ghouls near; a hag, far
- "noun|is|at|comma|level|filler 'far>position:far_end edge"
- "noun|is|at|comma|level|filler 'near>position:front edge"
- "noun|is|at|comma|level|filler 'close>distance:close edge"
- "'at|comma|is|role|rank|level 'long>distance:long edge"
- "'at|comma|is|role|rank|level 'short>distance:short edge"
- "noun|comma|is 'mid>distance:mid edge"
# spread between the road and the mill
- "'spread|'split|'scattered|'divided>- 'between|'across|'over>- the?>- noun|the|'and+>place edge"
- "'split_between|'split_across|'spread_over|'scattered_over>- the>- noun|the|'and+>place edge"
# a ford between the road and the mill
- "'between>near:ahead the?>- noun|side+>- 'and>- the|noun|side"
# a loft after the mill
- "'after|'beyond|'past>near:behind the noun"
- "'before>near:ahead the noun"
# the well should be a fountain; turn the wolves into bears
- "edge filler|verb:recount* the>- noun+>replaces 'should_be|'become|'becomes|'is_now|'is_actually>- filler?>- 'a|'an word|known|feature|size"
- "edge filler|verb:recount* the>- noun+>replaces 'should_be|'become|'are_now|'are_actually>- word? plural"
- "'change|'turn>- the>- noun+>replaces 'to|'into>- amount|number? word|known|feature"
- "'make>- the>- noun+>replaces 'a|'an word|known|feature edge|in_their_stead"
# call them Rabble; name the ogre Grukk
- "'name>verb:rename the|them"
- "verb:rename>verb:change them 'to|'as?>- noun+>renamed"
# their leader is Old Moss
- "edge filler* the?>- 'leader|'boss|'chief|'villain>- is|':>- Name|amount"
# Ana, Bo and Cy
- "'we_have|'we've_got>side:party Name edge Name"
# two of them are archers
- "number|amount 'of_them>them is|at|verb|noun|with|position|distance|near|flag|level"
# the rest of the ogres
- "the?>- 'rest>the_rest of>- the|noun"
- "the?>- 'the_other|'other|'remaining>the_rest number?>- plural|role|rank|is|at|verb"
- "the?>- 'rest|'the_others|'others>the_rest 'of_them?>- is|filler|verb* at|near|distance|position|flag|condition|role|rank|level|squares"
# half in the woods
- "edge|verb 'half>half at|is|near|position|distance"
