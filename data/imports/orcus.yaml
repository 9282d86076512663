# Orcus's terms as 4th Edition has them: regular expressions, applied in order.
roles:
  Archer: Artillery
  Blocker: Soldier
  Skulker|Stalker: Lurker
  Spoiler: Controller
  Striker: Skirmisher
  Wrecker: Brute
  Boss: Solo
  Mook: Minion
keywords:
  focus: implement
  consistent: reliable
  automaton: animate
  monstrosity: magical beast
  cosmic: aberrant
terms:
  '(\d)dW\b': '\1[W]'
  '\bswift\b(?= action|[,)]|:|\*)': minor
  '\bcounter(?: action)?\b(?=[,)*])|immediate \(counter\)(?: action)?': immediate interrupt
  '(?<!immediate )\breaction(?: action)?\b(?=[,)*])|immediate \(react\)(?: action)?': immediate reaction
  '\brefresh(?= \d| powers?| when| if)': recharge
  '\brefreshe([sd])': 'recharge\1'
  '\bmaintain(?= (?:minor|move|standard|free|this|the power))': sustain
  '\bnear (?:arc|blast)\b': close blast
  '\bnear (?=burst|wall)': 'close '
  '\bfar (?=burst|wall)': 'area '
  '\bwithin range (?=\d)': 'within '
  '\bspends? a recovery (?:to|and) heals? (?:their|your|its) recovery value\b(?! plus| \+)': spend a healing surge
  '\brecovery value': healing surge value
  '\brecoveries': healing surges
  '\brecovery\b': healing surge
  '\bheal(s?) (\d+(?:d\d+)?)(?: damage| hit points| hp)?\b': 'regain\1 \2 hit points'
  '\bheal(s?)(?= hit points)': 'regain\1'
  '\bstaggered\b': bloodied
  '\b(\d+) persistent\b': 'ongoing \1'
  '\bpersistent(?= (?:\d+ )?(?:\w+ (?:and \w+ )?)?damage)': ongoing
  '\bimmobile\b': immobilized
  '(?<=is )controlled\b': dominated
  '\bgrappled\b': grabbed
  '\bgrappling\b': grabbing
  '\bshunted\b': slid
  '\bshunt(s?)\b': 'slide\1'
  '\b(pushed|pulled|slid|shifts?|teleports?) (\d+)\b(?: spaces?)?(?! ?squares?| spaces?|d| ?\+)': '\1 \2 squares'
  '\b1 squares': 1 square
  '\bis rattled\b': takes a -2 penalty to attack rolls
  '\bbasic (melee|ranged) attack': '\1 basic attack'
  '\bincorporeal\b': insubstantial
  '\bwall-climber\b': spider climb
  '\bmook(s?)\b': 'minion\1'
