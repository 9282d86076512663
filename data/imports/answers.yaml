# How players answer "range or area?". All of these are regular expressions.
lead_in: >-
  i think|i believe|it'?s|it is|that'?s|oh|um+|uh+|just|only|an?|its range is|the range is|range is
about: like|about|of|is|up to
target: creature|enem|all(?:y|ies)|target|foe
half: >-
  (?:(?:it )?(?:does|deals) )?(?:half(?: damage)? on (?:a )?miss|miss(?: is)? half(?: damage)?)

# The first that fits wins. Here # is a number of squares.
ranges:
  '(?:area )?wall#,? (?:within|in|at)#': area wall \1 within \2
  '(?:area burst|area|burst|ab)#,? (?:within|in|at|w/i|range)#': area burst \1 within \2
  'ranged?#,? (?:area burst|area|burst)#': area burst \2 within \1
  '(?:close )?blast#': close blast \1
  '(?:close burst|burst|cb)#(?: (?:around|cent\w+ on) me)?': close burst \1
  'melee,? (spirit|beast)#': melee \1 \2
  '(?:melee,? (?:from |through |via )?(?:my |the )?)(spirit|beast)': melee \1 1
  '(spirit|beast),? melee(?: 1)?': melee \1 1
  'melee#,? or ranged?#': melee \1 or ranged \2
  'melee(?: weapon)? or ranged(?: weapon)?': melee or ranged weapon
  '(?:melee,? reach|melee|reach)#': melee \1
  '(?:melee )?touch': melee 1
  'melee(?: weapon| attack)?': melee weapon
  '(?:ranged?|r)#/#': ranged \1/\2
  '(?:ranged attack|ranged?|r|within)#': ranged \1
  '(\d\d?) squares?(?: away| range)?': ranged \1
  '(?:ranged? )?sight': ranged sight
  'ranged(?: weapon| attack)?': ranged weapon
  'personal|(?:on )?(?:my)?self': personal

# What else it does, turned into the words of a card.
riders:
  '\bmy\b': your
  '^(?:it |i )?(push|pull|slide)(?:e?s)?(?: them| it| him| the target)? (\d+)(?: squares?)?':
    you \1 the target \2 squares
  '\bi (?=\w)': 'you '
  "^(?:they'?re|they are|it'?s|it is|he'?s|he is|target is) ": 'the target is '
  '^(?:it )?knocks?(?: them| it| him| the target)? (?:prone|down)': the target falls prone
  '^(?:it )?(slow|daz|blind|weaken|immobiliz|mark|deafen)(?:e?s|e)?\b(?: them| it| him| the target)?':
    the target is \1ed
  '\b1 squares': 1 square
  ',? save ends$': ' (save ends)'
