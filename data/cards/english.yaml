# The words in which a card's tree is printed back. What has no line is printed as its own name.
roles:
  user: you
  target: the target
  bearer: the bearer
  it: it
  doer: the triggering doer
  victim: the triggering victim
  opponent: the opponent
  chosen: the chosen one
  made: the conjured one
  companion: your companion
  primary: the primary target
  secondary: the secondary target
facts:
  dropped: is at 0 hit points
  acting: is taking its turn
  moved: has moved this turn
  vulnerable: "is vulnerable to {}"
  resistant: "resists {}"
  underwater: is under water
  endowed: "has {}"
  yet to act: has not yet acted
  kind: "is {}"
  build: "has {}"
  trained: "is trained in {}"
  wielding: "wields {}"
  ongoing: "takes ongoing {} damage"
  spent: "has used up {}"
  saving: is under an effect that a save ends
  under: "is under your {}"
  in region: "is in {}"
unnamed:
  under: effect of this power
  in region: the zone or aura
relations:
  same: is
  ally: is an ally of
  enemy: is an enemy of
  flanks: flanks
  rides: rides
  advantage: has combat advantage against
  sees: can see
  hit: has hit
  attacked: has this turn attacked
  missed: has missed
  nearer: has come nearer to
  farther: has gone farther from
  hit twice: has at least twice hit
  always hit: has with every attack hit
deeds:
  attack: is an attack
  hit: hits
  miss: misses
  critical: is a critical hit
  charge: is a charge
  opportunity: is an opportunity attack
  basic: is a basic attack
  granted: "is granted by the power {}"
  shape: "is {}"
  defense: "is against {}"
  keyword: "has the {} keyword"
  power: "is a use of {}"
  weapon: "is made with {}"
  type: "deals {} damage"
  ongoing: is ongoing damage
  condition: "imposes {}"
  how: "is {}"
  augmented: is augmented
  off hand: is made with the off hand
  untyped: deals untyped damage
  even: has an even die
events:
  crits: crits
  drops: reduces to 0 hit points
  approaches: moves next to
  leaves: moves away from
  forces: pushes, pulls or slides
  stands: stands up
  struggles: tries to escape from
  escapes: escapes from
  enters: enters it
  exits: leaves it
  starts_turn: starts a turn
  ends_turn: ends a turn
  starts_fight: rolls initiative
  saves: succeeds on a save
  afflicts: imposes an effect on
  fails_save: fails a save
  checks: makes a check
  spends_surge: spends a healing surge
  second_wind: takes a second wind
  total_defense: takes total defense
  action_point: spends an action point
  uses: uses a power
rules:
  has advantage: combat advantage
  denies advantage: grants no combat advantage
  rolls twice: rolls attacks twice and takes the higher
  ignores: ignores penalties for
  larger dice: "the dice are larger for:"
  eases: takes no worse than -2 for
  deals: damage dealt becomes
  half damage: takes half damage
  no action: "cannot take:"
  no provoking: provokes no opportunity attacks
  quick second wind: "second wind takes the action:"
  no powers: cannot use a power
  no targeting: cannot attack
  untargetable: cannot be attacked
  exposed: "has no benefit of being:"
  sees through: "sees others though they are:"
  sees dimly: "treats others as:"
  senses: has
  no approaching: cannot come nearer to you
  half healing: regains half the hit points
  no saves: makes no saving throw
  no immunity: "is not immune to:"
  always hits: hits without a roll
  rationed: can use the power inside this one once per
  unhindered: "ignores the effects of being:"
  tows: takes those that it has grabbed along
  no recharge: recharges no power
  no advantage: cannot gain combat advantage
numbers:
  attack: attack rolls
  damage: damage rolls
  ac: AC
  defenses: all defenses
  saves: saving throws
  attacks against: attacks against it
  saves against: saving throws against its effects
  swayed rolls: the roll that the power changes
  forcing: the squares that it forces
  fly: fly speed
  escape: checks to escape
aims:
  any: ""
  target: " against the target"
  triggering: " against the triggering creature"
  other: " against another creature"
  different: ", each against a different creature"
  each: " against each enemy in reach"
  each adjacent: " against each adjacent enemy"
  each named: " against each creature named"
  ally: " against one of its own allies, whom you pick"
  nearest ally: " against its own nearest ally"
comparisons:
  "<": is less than
  "<=": is at most
  "==": is
  "!=": is not
  ">=": is at least
  ">": is more than
agreeing:
  is: are
  has: have
  does: do
  dies: die
  was: were
befalls:
  hits: is hit
  misses: is missed
  attacks: is attacked
  crits: is critically hit
  damages: takes damage
  bloodies: becomes bloodied
  drops: drops to 0 hit points
  forces: is pushed, pulled or slid
  afflicts: comes under an effect
  heals: regains hit points
