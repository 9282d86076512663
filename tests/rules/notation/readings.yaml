- hit: 2d6 + 4 damage.
  means: 'Hit: the target takes 2d6+4 damage'
- hit: 7 Cold and Necrotic Damage
  means: 'Hit: the target takes 7 cold and necrotic damage'
- hit: 1d8+2 damage plus 5 ﬁre damage
  means: 'Hit: the target takes 1d8+2 damage; the target takes 5 fire damage'
- hit: The troll deals 6 acid damage to the target.
  means: 'Hit: the target takes 6 acid damage'
- hit: 1d8 damage, plus 1d6 extra damage against a slowed target
  means: 'Hit: the target takes 1d8 damage; the target takes 1d6 damage (if the target is slowed)'
- hit: 1d8 cold damage, or 2d8 if the troll is bloodied
  means: 'Hit: the target takes (2d8 if you are bloodied, else 1d8) cold damage'
- hit: 1d8 damage (3d8 damage against a prone target)
  means: 'Hit: the target takes (3d8 if the target is prone, else 1d8) damage'
- hit: 1d6 damage. If you have combat advantage against it, the attack deals 4 extra damage
  means: 'Hit: the target takes 1d6 damage; the target takes 4 damage (if you have combat advantage against the target)'
- hit: 3 damage, and each enemy adjacent to the target takes 2 thunder damage
  means: 'Hit: the target takes 3 damage; each enemy adjacent to the target takes 2 thunder damage'
- hit: You push the target 2 squares.
  means: 'Hit: the target is pushed 2 squares'
- hit: The bog troll can slide the target up to three squares.
  means: 'Hit: the target is slid 3 squares'
- hit: The target is pulled 4 squares to a square adjacent to the troll
  means: 'Hit: the target is pulled 4 squares, to be adjacent to you'
- hit: The target slides 1 square and falls prone.
  means: 'Hit: the target is slid 1 square; the target gets [prone]'
- hit: The troll pushes the target 1 square and knocks it prone.
  means: 'Hit: the target is pushed 1 square; the target gets [prone]'
- hit: 4 damage, and you can shift half your speed
  means: 'Hit: the target takes 4 damage; you can shift (your speed) ÷ 2 squares'
- hit: The target is dazed (save ends).
  means: 'Hit: the target gets [dazed] (save ends)'
- hit: The target is slowed and takes ongoing 5 acid damage (save ends both).
  means: 'Hit: the target gets [slowed; ongoing 5 acid damage] (save ends)'
- hit: Ongoing 5 damage, and the target is blinded, dazed, and weakened (save ends all).
  means: 'Hit: the target gets [ongoing 5 damage; blinded; dazed; weakened] (save ends)'
- hit: Ongoing 5 damage (save ends), and the target is slowed until the end of your next turn.
  means: 'Hit: the target gets [ongoing 5 damage] (save ends); the target gets [slowed] until the end of your next turn'
- hit: The target falls prone and is dazed (save ends).
  means: 'Hit: the target gets [prone]; the target gets [dazed] (save ends)'
- hit: The target is dazed and knocked prone (save ends).
  means: 'Hit: the target gets [dazed] (save ends); the target gets [prone]'
- hit: The target is grabbed (escape DC 17).
  means: 'Hit: the target gets [grabbed (escape DC 17)]'
- hit: The troll grabs the target, and the target takes ongoing 5 damage until the grab ends.
  means: 'Hit: the target gets [grabbed; ongoing 5 damage]'
- hit: The target takes a –2 penalty to AC and Will (save ends).
  means: 'Hit: the target gets [-2 to AC and will] (save ends)'
- hit: The target gains vulnerable 5 fire and cannot shift (save ends both).
  means: 'Hit: the target gets [vulnerable 5 to fire damage; unable to shift] (save ends)'
- hit: Until the end of your next turn, the target is slowed and grants combat advantage.
  means: 'Hit: the target gets [slowed; granting combat advantage] until the end of your next turn'
- hit: If the target is bloodied, it is dazed (save ends).
  means: 'Hit: the target gets [dazed] (save ends) (if the target is bloodied)'
- hit: The target is slowed (save ends). If it is already slowed, it is instead dazed (save ends).
  means: 'Hit: the target gets [slowed] (save ends) (if the target is not slowed); the target gets [dazed] (save ends) (if the target is slowed)'
- hit: If the target is Medium or smaller, it falls prone.
  means: 'Hit: the target gets [prone] (if the target''s size is at most medium)'
- hit: If this attack reduces the target to 0 hit points, the troll regains 9 hit points.
  means: 'Hit: you regain 9 hit points (if the target is at 0 hit points)'
- hit: The target loses fire resistance (save ends).
  means: 'Hit: the target gets [no resistance to fire damage] (save ends)'
- hit: You are invisible to the target until the end of your next turn.
  means: 'Hit: the target gets [unable to see one foe] until the end of your next turn'
- hit: The target grants combat advantage to the troll (save ends).
  means: 'Hit: the target gets [granting combat advantage (while the opponent is you)] (save ends)'
- hit: 'The target is slowed (save ends). Failed Saving Throw: The target dies.'
  means: 'Hit: the target gets [slowed] (save ends), replaced on failed save 1 by [the target dies]'
- hit: The target loses a healing surge.
  means: 'Hit: the target loses 1 healing surge'
- hit: If the target moves before the end of your next turn, it takes 5 damage.
  means: 'Hit: the target gets [whenever the target moves: [the target takes 5 damage], the next time only] until the end of your next turn'
- hit: The target is slowed until the end of your next turn
  means: 'Hit: the target gets [slowed] until the end of your next turn'
- hit: The target is slowed until the end of the troll’s next turn
  means: 'Hit: the target gets [slowed] until the end of your next turn'
- hit: The target is slowed until the end of its next turn
  means: 'Hit: the target gets [slowed] until the end of its own next turn'
- hit: The troll slows the target until the start of its next turn
  means: 'Hit: the target gets [slowed] until the start of your next turn'
- hit: The target is slowed until the end of the encounter
  means: 'Hit: the target gets [slowed] until the end of the encounter'
- hit: You teleport the target 4 squares.
  means: 'Hit: the target is teleported 4 squares'
- hit: The target teleports 4 squares.
  means: 'Hit: the target is teleported 4 squares'
- hit: The target is pushed 3 squares away from you.
  means: 'Hit: the target is pushed 3 squares'
- hit: The troll pulls the target adjacent to it.
  means: 'Hit: the target is pulled 20 squares, to be adjacent to you'
- hit: You push the target 1 square and shift 1 square into the space that the target left.
  means: 'Hit: the target is pushed 1 square; you can shift 1 square toward the target'
- hit: The target must move half its speed away from you.
  means: 'Hit: the target must walk (the target''s speed) ÷ 2 squares away from you'
- hit: The target makes a melee basic attack against a creature of the troll's choice.
  means: 'Hit: the target uses melee basic against one of its own allies, whom you pick'
- hit: The target must make a ranged basic attack against its closest ally.
  means: 'Hit: the target uses ranged basic against its own nearest ally'
- hit: A Small or smaller target falls prone.
  means: 'Hit: the target gets [prone] (if the target''s size is at most small)'
- hit: 3d4 fire damage to undead creatures.
  means: 'Hit: the target takes 3d4 fire damage (if the target is undead)'
- hit: You slide one adjacent ally 2 squares.
  means: 'Hit: one ally adjacent to you is slid 2 squares'
- hit: The target is immobilized (save ends). You can immobilize only one enemy at a time.
  means: 'Hit: the target gets [immobilized] (save ends), ending what an earlier use imposed'
- hit: If the target is weakened by you, it falls prone.
  means: 'Hit: the target gets [prone] (if the target is weakened by you)'
- hit: 1d10+3 damage per attack.
  means: 'Hit: the target takes 1d10+3 damage'
- hit: 6 cold damage (9 on a charge).
  means: 'Hit: the target takes (9 if the attack or effect is a charge, else 6) cold damage'
- hit: Ongoing 3 acid damage, or 6 if the target is prone (save ends).
  means: 'Hit: the target gets [ongoing (6 if the target is prone, else 3) acid damage] (save ends)'
- hit: 1d4 damage plus 2 fire damage, or 3d4 damage plus 2 fire damage while bloodied.
  means: 'Hit: the target takes (3d4 if you are bloodied, else 1d4) damage; the target takes (2 if you are bloodied, else 2) fire damage'
- hit: The target cannot teleport or make opportunity attacks (save ends).
  means: 'Hit: the target gets [unable to teleport; unable to take opportunity actions] (save ends)'
- hit: The target cannot take immediate actions until the end of your next turn.
  means: 'Hit: the target gets [unable to take immediate actions] until the end of your next turn'
- hit: You gain combat advantage against the target until the end of your next turn.
  means: 'Hit: you get [combat advantage (while the opponent is the target)] until the end of your next turn'
- hit: The target takes a -3 penalty on attack rolls against you (save ends).
  means: 'Hit: the target gets [-3 to attack rolls (while the opponent is you)] (save ends)'
- hit: You grab the target if you have fewer than three creatures grabbed.
  means: 'Hit: the target gets [grabbed] (if the count of each creature (only if it is grabbed by you) is less than 3)'
- hit: You grab the target. While grabbed, the target takes ongoing 4 acid damage.
  means: 'Hit: the target gets [grabbed; ongoing 4 acid damage]'
- hit: The target is slowed (save ends). Until it saves, it takes a -1 penalty to Will.
  means: 'Hit: the target gets [slowed; -1 to will] (save ends)'
- hit: You grab the target. A grabbed target takes 4 damage at the start of your turn.
  means: 'Hit: the target gets [grabbed; whenever you start a turn: [the target takes 4 damage]]'
- hit: Each bloodied ally within 3 squares regains 4 hit points.
  means: 'Hit: each ally within 3 squares of you (only if it is bloodied) regains 4 hit points'
- hit: 'The target is slowed and takes ongoing 5 damage (save ends both). First Failed Saving Throw: The target is instead stunned (save ends).'
  means: 'Hit: the target gets [slowed; ongoing 5 damage] (save ends), replaced on failed save 1 by [the target gets [stunned] (save ends)]'
- hit: 'The target is slowed and takes ongoing 5 damage (save ends both). First Failed Saving Throw: The target is immobilized instead of slowed (save ends).'
  means: 'Hit: the target gets [slowed; ongoing 5 damage] (save ends), replaced on failed save 1 by [the target gets [ongoing 5 damage; immobilized] (save ends)]'
- hit: 'The target is slowed and takes ongoing 5 damage (save ends both). First Failed Saving Throw: The target is also dazed (save ends).'
  means: 'Hit: the target gets [slowed; ongoing 5 damage] (save ends), replaced on failed save 1 by [the target gets [slowed; ongoing 5 damage; dazed] (save ends)]'
- hit: 'The target is slowed and takes ongoing 5 damage (save ends both). First Failed Saving Throw: The ongoing damage increases to 10.'
  means: 'Hit: the target gets [slowed; ongoing 5 damage] (save ends), replaced on failed save 1 by [the target gets [slowed; ongoing 10 damage] (save ends)]'
- effect: The troll uses claw twice.
  means: 'Effect: you use Claw and Claw'
- effect: The troll makes two claw attacks and a bite attack.
  means: 'Effect: you use Claw and Claw and Bite'
- effect: The troll uses rip and rend.
  means: 'Effect: you use Rip and Rend'
- effect: It makes three claw attacks, each against a different target.
  means: 'Effect: you use Claw and Claw and Claw, each against a different creature'
- effect: The troll uses claw twice or bite once.
  means: 'Effect: your choice: [you use Claw and Claw] or [you use Bite]'
- effect: The troll uses claw twice. If both attacks hit the same creature, the troll grabs it.
  means: 'Effect: you use Claw and Claw; the target gets [grabbed] (if you have with every attack hit the target)'
- effect: The troll flies 3 squares. This movement does not provoke opportunity attacks.
  means: 'Effect: you can fly 3 squares without provoking'
- effect: Fire breath recharges, and the troll uses it.
  means: 'Effect: you regain the use of Fire Breath; you use Fire Breath'
- effect: The troll shifts 2 squares and makes a basic attack at a -2 penalty.
  means: 'Effect: you can shift 2 squares; you use basic, with [-2 to attack rolls]'
- effect: Each ally within 3 squares of you can make a melee basic attack as a free action.
  means: 'Effect: each ally within 3 squares of you uses melee basic'
- effect: You spend a healing surge.
  means: 'Effect: you regain a surge''s worth of hit points, spending a surge'
- effect: You spend a healing surge and regain 10 hit points.
  means: 'Effect: you regain 10 hit points, spending a surge'
- effect: You regain hit points equal to your healing surge value.
  means: 'Effect: you regain your surge value hit points'
- effect: You and each ally within 2 squares gain 4 temporary hit points.
  means: 'Effect: you and each ally within 2 squares of you gains 4 temporary hit points'
- effect: One adjacent ally makes a saving throw with a +2 bonus.
  means: 'Effect: one ally adjacent to you makes a saving throw at +2'
- effect: You are no longer slowed or immobilized.
  means: 'Effect: you are rid of every effect: slowed, immobilized'
- effect: You assume the otter stance. Until the stance ends, you gain resist 5 to all damage.
  means: 'Effect: you get [the state "stance"; resist 5 to all damage] until the end of the encounter'
- effect: The troll uses claw against three targets.
  means: 'Effect: you use Claw and Claw and Claw, each against a different creature'
- effect: The troll uses bite against each adjacent enemy.
  means: 'Effect: you use Bite against each adjacent enemy'
- effect: The troll uses bite. On a hit, the target falls prone.
  means: 'Effect: you use Bite, on a hit [the target gets [prone]]'
- effect: The troll uses claw twice. If both claws hit, it uses bite against the target.
  means: 'Effect: you use Claw and Claw; you use Bite against the target (if you have with every attack hit the target)'
- effect: The troll moves 7 squares and uses bite at any point along the move. It does not provoke opportunity attacks for moving away from the target.
  means: 'Effect: you use Bite; you can walk 7 squares before or after the attack without provoking from the target'
- effect: You make a ranged basic attack with a weapon.
  means: 'Effect: you use ranged basic'
- effect: Make a ranged basic attack, ignoring cover.
  means: 'Effect: you use ranged basic, with [ignores penalties for cover]'
- effect: You make a ranged basic attack. This attack ignores concealment and cover.
  means: 'Effect: you use ranged basic, with [ignores penalties for concealment, cover]'
- effect: You make a ranged basic attack. You take a -2 penalty to the attack roll.
  means: 'Effect: you use ranged basic, with [-2 to attack rolls]'
- effect: 'You make a ranged basic attack. On a hit, the target suffers one of the following: * The target falls prone. * The target is dazed (save ends).'
  means: 'Effect: you use ranged basic, on a hit [your choice: [the target gets [prone]] or [the target gets [dazed] (save ends)]]'
- effect: You make a ranged basic attack that whistles.
  means: 'Effect: you use ranged basic; «You make a ranged basic attack that whistles.»'
- trigger: An attack hits you.
  means: 'Trigger: you are hit'
- trigger: when missed by a melee attack
  means: 'Trigger: you are missed (and the attack or effect is melee)'
- trigger: The troll is first bloodied.
  means: 'Trigger: you become bloodied'
- trigger: when reduced to 0 hit points
  means: 'Trigger: you drop to 0 hit points'
- trigger: The troll takes acid or fire damage.
  means: 'Trigger: you take damage (and the attack or effect deals acid or fire damage)'
- trigger: An enemy hits the troll while flanking it.
  means: 'Trigger: one enemy hits you (and the triggering doer flanks you)'
- trigger: An ally within 5 squares of you is hit by a ranged attack.
  means: 'Trigger: one ally within 5 squares of you is hit (and the attack or effect is ranged)'
- trigger: An adjacent enemy marked by you shifts or makes an attack that doesn't include you.
  means: 'Trigger: one enemy adjacent to you (only if it is marked by you) shifts or one enemy adjacent to you (only if it is marked by you) attacks (and the attack or effect does not include you as a target)'
- trigger: An enemy moves adjacent to the troll.
  means: 'Trigger: one enemy moves next to you'
- trigger: The troll hits with bite.
  means: 'Trigger: you hit (and the attack or effect is a use of bite)'
- trigger: You reduce an enemy to 0 hit points.
  means: 'Trigger: you reduce to 0 hit points one enemy'
- trait: The troll takes a second turn at its initiative - 10.
  means: Another turn at initiative -10
- trait: The troll rolls initiative twice and takes a turn on each result.
  means: Another turn at a second roll
- trait: The troll scores a critical hit on a roll of 19-20.
  means: +1 to critical range
- trait: The troll has threatening reach.
  means: Threatening reach
- trait: While bloodied, the troll has regeneration 5.
  means: Regeneration 5 (while the bearer is bloodied)
- trait: At the end of its turn, any dazing or stunning effect on it ends.
  means: 'Whenever you end a turn: [you are rid of every effect: dazed, stunned]'
- trait: While the troll is bloodied, it gains a +2 bonus to attack rolls and deals 3 extra damage.
  means: +2 to attack rolls (while you are bloodied); hits deal 3 extra damage (while you are bloodied)
- trait: The troll deals 1d6 extra damage against any creature granting combat advantage to it.
  means: Hits deal 1d6 extra damage (while you have combat advantage against the opponent)
- trait: Once per round, when you hit an enemy granting combat advantage to you, that enemy takes 2d6 extra damage.
  means: Hits deal 2d6 extra damage, once per round (while you have combat advantage against the opponent)
- trait: You gain a +2 bonus to AC against opportunity attacks.
  means: +2 to AC (while the attack or effect is an opportunity attack)
- trait: Any enemy that hits the troll with a melee attack takes 2 acid damage.
  means: 'Whenever any enemy hits you (and the attack or effect is melee): [the triggering doer takes 2 acid damage]'
- trait: Whenever an enemy marked by you shifts, you make a melee basic attack against it.
  means: 'Whenever one enemy (only if it is marked by you) shifts: [you use melee basic against the triggering creature]'
- aura: Enemies in the aura take a -2 penalty to all defenses.
  means: Each enemy inside has [-2 to all defenses]
- aura: While the troll is bloodied, any creature that enters the aura takes 2 damage.
  means: 'Each creature inside has [whenever the bearer enters it: [the triggering doer takes 2 damage] (while you are bloodied)]'
- aura: Allies gain resist 5 fire while in the aura.
  means: Each ally inside has [resist 5 to fire damage]
- aura: Any enemy that ends its turn within the aura is slowed until the end of its next turn.
  means: 'Each enemy inside has [whenever the bearer ends a turn: [the triggering doer gets [slowed] until the end of its own next turn]]'
- hit: 2 damage, and the target takes a -3 penalty to all defenses against your attacks (save ends).
  means: 'Hit: the target takes 2 damage; the target gets [-3 to all defenses (while the triggering doer is you)] (save ends)'
- range: close burst 2
  target: You and each bloodied ally in the burst
  effect: Each target gains 4 temporary hit points.
  means: 'Range: close burst 2 / Target: you and each ally in the area (only if (it is you, or it is bloodied)) / Effect: the target gains 4 temporary hit points'
- range: close blast 2
  target: One enemy in the blast
  hit: You deal 4 damage to the target, and each other enemy in the blast falls prone.
  means: 'Range: close blast 2 / Target: one enemy / Hit: the target takes 4 damage; each other enemy in the area gets [prone]'
- effect: Until the end of the encounter, whenever an enemy misses an ally, the target of the attack can shift 1 square.
  means: 'Effect: you get [whenever one enemy misses one ally: [the triggering victim can shift 1 square]] until the end of the encounter'
- hit: 4 damage, and one ally adjacent to you or the target can shift 1 square.
  means: 'Hit: the target takes 4 damage; one ally adjacent to you or the target can shift 1 square'
- hit: You push the target 2 squares. If the target is then adjacent to an ally, it falls prone.
  means: 'Hit: the target is pushed 2 squares; [the target gets [prone]] (if the target is adjacent to one ally)'
- effect: You regain 5 hit points.
  special: You can use this power twice per encounter, but only once per round. At 16th level, you can use this power three times per encounter.
  means: 'Effect: you regain 5 hit points / Special: (3 if your level is at least 16, else 2) uses; once per round'
- attack: 'Strength + 2 vs. Reflex

    Level 11: Strength + 4 vs. Reflex

    Level 21: Strength + 6 vs. Reflex'
  hit: 1d6 damage
  means: 'Attack: your Strength modifier + (4 if your level is at least 21, else (2 if your level is at least 11, else 0)) +2 vs Reflex / Hit: the target takes 1d6 damage'
- hit: 3 damage.
  augments: 'Augment 1

    Hit: As above, and the target falls prone.

    Augment 2

    Hit: As above, but 9 damage.'
  means: 'Hit: the target takes 3 damage / Augment 1, Hit: the target takes 3 damage; the target gets [prone] / Augment 2, Hit: the target takes 9 damage'
- hit: '3 damage.

    Rune of Destruction: The attack deals 2 extra damage.

    Rune of Protection: You gain 2 temporary hit points.'
  means: 'Before: your choice: [you get [the state "rune of destruction"] until the end of the encounter] or [you get [the state "rune of protection"] until the end of the encounter] / Hit: the target takes
    3 damage; your choice: [the target takes 2 damage] or [you gain 2 temporary hit points]'
- trigger: An enemy hits you.
  effect: You gain a +2 bonus to attack rolls against the triggering enemy until the end of your next turn.
  means: 'Trigger: one enemy hits you / Effect: with the triggering enemy as the target [you get [+2 to attack rolls (while the opponent is the target)] until the end of your next turn]'
- trait: 'Resist: 10 variable (2/encounter)'
  means: 'Whenever you take damage (and the attack or effect deals acid or cold or fire or lightning or thunder damage and the count of adaptations on you is less than 2), for your free action: [you are rid of every effect: variable resistance; you get [the state "variable resistance"; resist 10 to triggering damage] until the end of the encounter; you get [the state "adaptations", up to 2 times] until the end of the encounter]'
- trait: The troll deals 2 extra damage against an enemy that has none of its allies adjacent to it.
  means: 'Hits deal 2 extra damage (while the count of each enemy adjacent to the opponent is less than 1)'
- effect: You gain a bonus to AC until the end of the encounter. The bonus equals your Wisdom modifier.
  means: 'Effect: you get [+your Wisdom modifier to AC] until the end of the encounter'
- target: One or two creatures
  hit: You deal damage equal to the number of targets to the target.
  means: 'Target: up to 2 of creature / Hit: the target takes the number of targets damage'
- hit: The next ally to attack the target before the end of your next turn gains a +2 bonus to the attack roll.
  means: 'Hit: the target gets [whenever any ally attacks the target: [the triggering roll changes by 2], the next time only] until the end of your next turn'
- hit: 'You push the target 1 square.

    Iron Oath: You push the target 3 squares.'
  means: 'Hit: the target is pushed 1 square (if you do not have iron oath); the target is pushed 3 squares (if you have iron oath)'
- hit: '4 damage. Secondary Attack: Close burst 1 (enemies in the burst); +3 vs Will; the target falls prone.'
  means: 'Hit: the target takes 4 damage; attack each enemy in the area in a close burst 1, +3 vs Will: hit [the target gets [prone]], miss [nothing]'
- hit: If the target ends its next turn adjacent to you, it takes 4 damage.
  means: 'Hit: the target gets [whenever the target ends a turn (and the triggering doer is adjacent to you): [the target takes 4 damage], the next time only] until the end of its own next turn'
- range: close burst 2
  effect: The burst creates a zone that lasts until the end of the encounter. You and each bloodied ally in the zone gain a +1 bonus to AC.
  means: 'Range: close burst 2 / Target: each creature in the area / Effect: a zone stays until the end of the encounter; you and each ally inside has [+1 to AC (while (the bearer is you, or the bearer
    is bloodied))]'
- effect: 'You spend a healing surge.

    Level 6: You regain 1d6 extra hit points.

    Level 11: You regain 2d6 extra hit points.'
  means: 'Effect: you regain a surge''s worth of + (2d6 if your level is at least 11, else (1d6 if your level is at least 6, else 0)) hit points, spending a surge'
- range: ranged 5
  attack: +3 vs AC. This attack does not provoke opportunity attacks.
  hit: 2 damage
  means: 'Range: ranged 5 / Attack: +3 vs AC / Hit: the target takes 2 damage / Special: provokes nothing'
- trigger: An enemy hits you.
  effect: The troll uses claw twice against the triggering enemy. If both attacks hit, the enemy falls prone.
  means: 'Trigger: one enemy hits you / Effect: you use Claw and Claw against the triggering creature; the triggering enemy gets [prone] (if you have with every attack hit the triggering enemy)'
- trigger: An enemy hits you while you are adjacent to an ally or a prone creature.
  effect: You shift 1 square.
  means: 'Trigger: one enemy hits you (and (you are adjacent to one ally, or you are adjacent to one creature (only if it is prone))) / Effect: you can shift 1 square'
- hit: You push the target and each enemy adjacent to you 1 square.
  means: 'Hit: the target is pushed 1 square; each other enemy adjacent to you is pushed 1 square'
- range: ranged 5
  effect: Choose one ally. Until the end of your next turn, whenever the target hits the chosen ally, it takes 3 damage.
  means: 'Range: ranged 5 / Effect: choose one ally; the target gets [whenever the target hits the chosen one: [the target takes 3 damage]] until the end of your next turn'
- hit: 1d8 damage, plus 1d6 cold damage if the troll has combat advantage.
  means: 'Hit: the target takes 1d8 damage; the target takes 1d6 cold damage (if you have combat advantage against the target)'
- effect: The troll uses claw twice. If it is bloodied, it uses claw three times.
  means: 'Effect: you use Claw and Claw; «If it is bloodied, it uses claw three times» (if you are bloodied)'
- hit: 2 damage.
  effect: 'Each ally within 2 squares can make a saving throw.

    Bold Presence: Your allies gain a +2 bonus to the saving throw.'
  means: 'Hit: the target takes 2 damage / Effect: each ally within 2 squares of you makes a saving throw; «Bold Presence: Your allies gain a +2 bonus to the saving throw.» (if you have bold presence)'
- hit: 2 damage.
  special: 'You gain a +1 bonus to the attack roll and the damage roll.

    Level 11: The bonus to the damage roll increases to +2.'
  means: 'Attack: +7 vs AC, with [+1 to attack rolls and damage rolls] / Hit: the target takes 2 damage / Effect: «Level 11: The bonus to the damage roll increases to +2.» (if your level is at least 11)'
- trigger: An enemy attacks the troll during his turn.
  effect: The troll shifts 1 square.
  means: 'Trigger: one enemy attacks you (and you are taking its turn) / Effect: you can shift 1 square'
- trait: The troll ignores difficult terrain whenever it shifts.
  means: Ignores difficult terrain (while the attack or effect is shift)
- hit: 2 damage. While the troll is bloodied, the target also takes ongoing 5 fire damage (save ends).
  means: 'Hit: the target takes 2 damage; the target gets [ongoing 5 fire damage] (save ends) (if you are bloodied)'
- hit: 'Ongoing 5 damage (save ends). First Failed Saving Throw: The target is weakened (save ends).'
  means: 'Hit: the target gets [ongoing 5 damage] (save ends), replaced on failed save 1 by [the target gets [ongoing 5 damage; weakened] (save ends)]'
- aura: Any enemy that starts its turn in the aura chooses either to fall prone or to take 5 damage.
  means: "Each enemy inside has [whenever the bearer starts a turn: [the target's choice, with the triggering doer as the target: [the target gets [prone]] or [the target takes 5 damage]]]"
- hit: The target grants combat advantage to one ally within 5 squares (save ends).
  means: 'Hit: choose one ally within 5 squares of you; the target gets [granting combat advantage (while the opponent is the chosen one)] (save ends)'
- trigger: A marked target shifts.
  effect: The troll shifts 1 square.
  means: 'Trigger: one creature (only if it is marked by you) shifts / Effect: you can shift 1 square'
- hit: The target makes a basic attack against a creature of your choice. If the target misses, it falls prone.
  means: 'Hit: the target uses basic against one of its own allies, whom you pick; the target gets [prone] (if «the target misses»)'
- effect: Until the stance ends, you gain resist 2 fire. You can end this stance as a free action.
  means: 'Effect: you get [resist 2 to fire damage] until the end of the encounter; it is told: "You can end this stance as a free action."'
- effect: 'You regain 2 hit points.

    Level 11: Strength + 4 vs. Reflex'
  means: 'Effect: you regain 2 hit points / For the DM: «Strength + 4 vs. Reflex.»'
- hit: '2 damage. Make a secondary attack.

    Secondary Attack: +2 vs. Will

    Special: If you are bloodied, you gain a +4 bonus to the attack roll.

    Hit: The target falls prone.'
  means: 'Hit: the target takes 2 damage; attack the target, +2 vs Will, with [+4 to attack rolls (while you are bloodied)]: hit [the target gets [prone]], miss [nothing]'
- hit: 2 damage
  special: 'Prerequisite: Iron Oath

    You can use this power as a melee basic attack.'
  means: 'Hit: the target takes 2 damage / Special: counts as a basic attack'
- hit: Until the end of the encounter, each enemy other than the target takes a -2 penalty to AC while within 5 squares of it. You shift 1 square.
  means: 'Hit: each enemy, other than the target, gets [-2 to AC (while the bearer is within 5 squares of the target)] until the end of the encounter; you can shift 1 square'
- effect: Until the end of your next turn, you gain concealment, as do your allies while they are adjacent to you.
  means: 'Effect: you get [concealed; an aura 1 where each ally inside has [concealed]] until the end of your next turn'
- hit: 4 damage, and the troll grabs the target if it does not have a creature grabbed.
  means: 'Hit: the target takes 4 damage; the target gets [grabbed] (if the count of each creature (only if it is grabbed by you) is less than 1)'
- hit: The target falls prone if it has a creature grabbed.
  means: 'Hit: the target gets [prone] (if «it has a creature grabbed»)'
- trait: Enemies marked by the troll are slowed while they are adjacent to the creature.
  means: «Enemies marked by the troll are slowed while they are adjacent to the creature.»
- trait: If the troll is adjacent to an enemy, all other creatures have combat advantage against that enemy.
  means: «If the troll is adjacent to an enemy, all other creatures have combat advantage against that enemy»
- trait: While an enemy grants combat advantage to you, each ally adjacent to you gains a +1 bonus to attack rolls against that enemy.
  means: «While an enemy grants combat advantage to you, each ally adjacent to you gains a +1 bonus to attack rolls against that enemy.»
- hit: 'The target is slowed (save ends). First Failed Saving Throw: The target is weakened until the end of its next turn.'
  means: 'Hit: the target gets [slowed] (save ends), replaced on failed save 1 by [the target gets [slowed] (save ends); «First Failed Saving Throw: The target is weakened until the end of its next turn.»]'
- hit: 'The target is slowed and takes ongoing 3 fire damage (save ends both). First Failed Saving Throw: The target is dazed instead of slowed and takes ongoing 6 fire damage (save ends both).'
  means: 'Hit: the target gets [slowed; ongoing 3 fire damage] (save ends), replaced on failed save 1 by [the target gets [dazed; ongoing 6 fire damage] (save ends)]'
- effect: The troll uses bite or claw twice.
  means: 'Effect: «The troll uses bite or claw twice.»'
- effect: The troll uses bite once or claw twice.
  means: 'Effect: your choice: [you use Bite] or [you use Claw and Claw]'
- effect: The troll makes two claw attacks and a bite attack against a single target.
  means: 'Effect: you use Claw and Claw and Bite against the target'
- hit: The target is dazed (save ends).
  miss: The target is dazed until the end of your next turn.
  special: If you are bloodied, the target is stunned instead of dazed.
  means: 'Hit: the target gets [dazed] (save ends) / Miss: the target gets [dazed] until the end of your next turn / For the DM: «Special: If you are bloodied, the target is stunned instead of dazed.»'
- range: Close burst 1
  effect: The burst creates a zone of difficult terrain that lasts until the end of the encounter or until the troll uses this power again.
  means: 'Range: close burst 1 / Target: each creature in the area / Effect: a zone stays until the end of the encounter or the power''s next use; you and each creature inside has [in difficult terrain]'
- hit: The target falls prone. If two or more enemies are knocked prone, the troll gains 5 temporary hit points.
  means: 'Hit: the target gets [prone]; you gain 5 temporary hit points (if «two or more enemies are knocked prone»)'
- hit: 5 damage, and ongoing 3 acid damage.
  means: 'Hit: the target takes 5 damage; the target gets [ongoing 3 acid damage] (save ends)'
- hit: The target is slowed and takes ongoing 3 damage (save ends both). If the target is already slowed, it is dazed instead.
  means: 'Hit: the target gets [slowed; ongoing 3 damage] (save ends) (if the target is not slowed); the target gets [ongoing 3 damage; dazed] (save ends) (if the target is slowed)'
- hit: The target is dazed (save ends, with a -2 penalty to the saving throw).
  means: 'Hit: the target gets [dazed; -2 to saving throws (while the attack or effect is a use of test)] (save ends)'
- hit: 4 damage, and ongoing 3 damage (save ends) or ongoing 6 damage (save ends) if the troll is bloodied.
  means: 'Hit: the target takes 4 damage; the target gets [ongoing (6 if you are bloodied, else 3) damage] (save ends)'
- hit: 4 damage, and the target cannot see more than 2 squares away (save ends).
  means: 'Hit: the target takes 4 damage; the target gets [treats others as: invisible (while the opponent is not within 2 squares of the bearer)] (save ends)'
- hit: 1d8 damage. On a critical hit, the target takes 2d6 extra damage.
  means: 'Hit: the target takes 1d8 damage / Critical: 2d6 extra damage'
- hit: 4 damage, and the troll can shift 2 squares before or after the attack.
  means: 'Hit: the target takes 4 damage / Effect: you can shift 2 squares before or after the attack'
- range: close burst 2
  hit: 4 damage, and the troll shifts 3 squares.
  means: 'Range: close burst 2 / Target: each creature in the area / Hit: the target takes 4 damage / Effect: you can shift 3 squares (if the number of hits is not 0)'
- range: close burst 2
  hit: 4 damage. Marked targets take 3 fire damage.
  means: 'Range: close burst 2 / Target: each creature in the area / Hit: the target takes 4 damage; the target takes 3 fire damage (if the target is marked)'
- hit: 4 damage.
  special: The troll breathes a reek of old ponds. Close blast 3.
  means: 'Range: close blast 3 / Target: each creature in the area / Hit: the target takes 4 damage / Effect: it is told: "The troll breathes a reek of old ponds."'
- hit: 4 damage.
  requirement: usable only when charging
  means: 'Hit: the target takes 4 damage / Special: is a charge'
- effect: The troll uses claw twice and can shift 2 squares between the attacks.
  means: 'Effect: you use Claw; you can shift 2 squares; you use Claw'
- effect: The troll teleports 5 squares. Each enemy adjacent to it before the teleport takes 4 cold damage.
  means: 'Effect: each enemy adjacent to you takes 4 cold damage; you can teleport 5 squares'
- effect: The troll makes two attacks, choosing any combination of claw and bite.
  means: 'Effect: your choice: [you use Claw] or [you use Bite]; your choice: [you use Claw] or [you use Bite]'
- range: close burst 1
  effect: The burst creates a zone that lasts until the end of the encounter. The zone is difficult terrain for creatures without swamp walk.
  means: 'Range: close burst 1 / Target: each creature in the area / Effect: a zone stays until the end of the encounter; you and each creature inside has [in difficult terrain (while the bearer does not have swamp walk)]'
- trait: The troll gains a +2 bonus to AC while adjacent to another bog troll.
  means: '+2 to AC (while you are adjacent to one ally (only if it is bog and it is troll))'
- trait: It gains a +2 bonus to speed while charging.
  means: +2 to speed (while the attack or effect is a charge)
- trait: On an initiative of 10 + its initiative check, the troll uses claw. If the troll cannot use a free action to make this attack due to a dominating or stunning effect, then that effect ends instead of the troll making the attack.
  means: '[[you are rid of every effect: dominated, stunned], or else [you use Claw] (if you are dominated or stunned)] at initiative +10'
- hit: 2d6+3 damage (crit 2d6+14).
  means: 'Hit: the target takes 2d6+3 damage / Critical: 2d6-1 extra damage'
- hit: 4 damage plus 2 fire damage against a prone target.
  means: 'Hit: the target takes 4 damage; the target takes 2 fire damage (if the target is prone)'
- hit: The target is slowed (save ends). If the target is already slowed, it takes 9 cold damage instead.
  means: 'Hit: the target gets [slowed] (save ends) (if the target is not slowed); the target takes 9 cold damage (if the target is slowed)'
- hit: 4 damage, and the target cannot move closer to the troll on its next turn.
  means: 'Hit: the target takes 4 damage; the target gets [cannot come nearer to you] until the end of its own next turn'
- hit: 4 damage, and the target is befuddled (save ends). While befuddled, the target is dazed.
  means: 'Hit: the target takes 4 damage; the target gets [the state "befuddled"; dazed] (save ends)'
- hit: Ongoing 5 acid damage (save ends), and the target falls prone. Each time the target takes ongoing damage from this attack, the troll gains 3 temporary hit points.
  means: 'Hit: the target gets [ongoing 5 acid damage; whenever the target takes damage (and the attack or effect is ongoing damage and the attack or effect is a use of test): [you gain 3 temporary hit points]] (save ends); the target gets [prone]'
- hit: The target is weakened until the grab ends.
  target: one creature grabbed by the troll
  means: 'Target: one creature (only if it is grabbed by you) / Hit: the target gets [weakened] until the end of the encounter (only as long as the target is grabbed by you)'
- hit: 4 damage. The troll can choose to deal cold damage instead.
  means: 'Hit: your choice: [the target takes 4 damage] or [the target takes 4 cold damage]'
- hit: 4 damage, and the troll or its mount can shift 1 square.
  means: 'Hit: the target takes 4 damage; you or one ally (only if (it is you, or you ride it)) can shift 1 square'
- hit: 4 damage, and the target loses a healing surge. The troll regains 3 hit points for each healing surge lost.
  means: 'Hit: the target takes 4 damage; the target loses 1 healing surge; you regain 3 hit points (if the target''s surges is at least 1)'
- hit: 4 damage.
  special: 'The troll makes a separate attack against 2 different targets: Ranged 5.'
  means: 'Range: ranged 5 / Target: up to 2 of creature / Hit: the target takes 4 damage'
- hit: 4 damage.
  special: Reeds writhe and hiss all around.
  means: 'Hit: the target takes 4 damage / Effect: it is told: "Reeds writhe and hiss all around."'
- hit: 4 damage.
  special: Reeds writhe only at night.
  means: 'Hit: the target takes 4 damage / For the DM: «Special: Reeds writhe only at night.»'
- hit: '4 damage. Secondary Attack: Close burst 2; targets enemies; +5 vs Will; 2 damage.'
  means: 'Hit: the target takes 4 damage; attack each enemy in the area in a close burst 2, +5 vs Will: hit [the target takes 2 damage], miss [nothing]'
- effect: The troll gains a +1 bonus to attack rolls and a +3 bonus to damage rolls against prone creatures until the end of its next turn.
  means: 'Effect: you get [+1 to attack rolls (while the opponent is prone); +3 to damage rolls (while the opponent is prone)] until the end of your next turn'
- effect: The troll uses claw twice. If either claw attack hits, the target is slowed (save ends).
  means: 'Effect: you use Claw and Claw, on a hit [the target gets [slowed] (save ends)]'
- effect: The troll uses claw twice and bite once. If both claws hit, the target falls prone.
  means: 'Effect: you use Claw and Claw and Bite; the target gets [prone] (if «both claws hit»)'
- effect: One marsh newt within 5 squares of the troll can make a basic attack as a free action.
  means: 'Effect: one ally within 5 squares of you (only if it is marsh and it is newt) uses basic'
- effect: The troll turns invisible and shifts 2 squares. It remains invisible until the end of its next turn.
  means: 'Effect: you get [invisible] until the end of your next turn; you can shift 2 squares'
- trigger: The troll takes cold or acid damage.
  effect: Each adjacent enemy takes 4 damage of the triggering type.
  means: 'Trigger: you take damage (and the attack or effect deals cold or acid damage) / Effect: each enemy adjacent to you takes 4 cold damage (if the triggering attack or effect deals cold damage); each enemy adjacent to you takes 4 acid damage (if the triggering attack or effect deals acid damage and the triggering attack or effect does not deal cold damage)'
- trait: It gains a +2 bonus to saving throws against fear effects, dazed, and slowed.
  means: +2 to saving throws (while (the attack or effect has the fear keyword, or the attack or effect imposes dazed, or the attack or effect imposes slowed))
- aura: Troll and goblin allies in the aura gain a +1 bonus to attack rolls.
  means: Each ally inside has [+1 to attack rolls (while the bearer is troll or goblin)]
- hit: The target is slowed (save ends). If the target is already slowed, it is dazed instead. If the target is already dazed, it is stunned instead.
  means: 'Hit: the target gets [slowed] (save ends) (if the target is not dazed and the target is not slowed); the target gets [dazed] (save ends) (if the target is not dazed and the target is slowed); the target gets [stunned] (save ends) (if the target is dazed)'
- hit: 'The target is slowed (save ends), and each ally gains a +1 bonus to speed until the end of the troll''s next turn. Aftereffect: The target falls prone.'
  means: 'Hit: the target gets [slowed] (save ends), with the aftereffect [the target gets [prone]]; each ally gets [+1 to speed] until the end of your next turn'
- aura: Each ally in the aura deals 2 extra damage with its melee attacks.
  means: Each ally inside has [hits deal 2 extra damage (while the attack or effect is melee)]
- hit: The target takes ongoing 5 cold damage and its cold resistance is negated (save ends both).
  means: 'Hit: the target gets [ongoing 5 cold damage; no resistance to cold damage] (save ends)'
- trigger: The troll is hit by an enemy that has combat advantage against it.
  effect: The troll shifts 1 square.
  means: 'Trigger: one enemy (only if it has combat advantage against you) hits you / Effect: you can shift 1 square'
- hit: '3 damage, and the troll makes a secondary attack against the same target. Secondary Attack: Melee 2 (one creature); +9 vs. Will. Hit: The target falls prone.'
  means: 'Hit: the target takes 3 damage; attack the target in a melee 2, +9 vs Will: hit [the target gets [prone]], miss [nothing]'
- hit: 2 damage, and you then immediately push the target up to 2 squares.
  means: 'Hit: the target takes 2 damage; the target is pushed 2 squares'
- hit: 2 damage, and the target is slowed (save ends). As a standard action, you can end the slowed effect and deal 5 damage to the target.
  means: 'Hit: the target takes 2 damage; the target gets [slowed] (save ends); «As a standard action, you can end the slowed effect and deal 5 damage to the target.»'
- hit: One ally can make a melee basic attack or a ranged basic attack against the target.
  means: 'Hit: your choice: [one ally uses melee basic against the target] or [one ally uses ranged basic against the target]'
- hit: 2 damage
  special: If you are hidden when you attack, you remain hidden.
  means: 'Attack: +7 vs AC, with [stays hidden] / Hit: the target takes 2 damage'
- aura: Any enemy that willingly leaves the aura takes 4 cold damage.
  means: 'Each enemy inside has [whenever the bearer leaves it (and the triggering doer is taking its turn): [the triggering doer takes 4 cold damage]]'
- hit: Until the end of your next turn, you have combat advantage against the target and gain a +1 bonus to AC against its attacks.
  means: 'Hit: you get [combat advantage (while the opponent is the target); +1 to AC (while the triggering doer is the target)] until the end of your next turn'
- hit: You have concealment against the target (save ends).
  means: 'Hit: «You have concealment against the target (save ends).»'
- hit: 'The target is stunned (save ends). Aftereffect: The target is dazed (save ends). Aftereffect: The target is slowed (save ends).'
  means: 'Hit: the target gets [stunned] (save ends), with the aftereffect [the target gets [dazed] (save ends)]; «Aftereffect: The target is slowed (save ends).»'
- hit: 'Each ally adjacent to you makes a saving throw. Bravura Presence: Each ally gains a bonus to the saving throw equal to your Charisma modifier.'
  means: 'Hit: each ally adjacent to you makes a saving throw at +(your Charisma modifier if you have bravura presence, else 0)'
- effect: The troll shifts 1 square, spends a healing surge, and regains 20 hit points.
  means: 'Effect: you can shift 1 square; you regain 20 hit points, spending a surge'
- hit: The target is dazed until the troll or one of its allies attacks the target.
  means: 'Hit: the target gets [dazed] until the end of the encounter, ending when you or one ally attacks the target'
- special: Recharges if the troll is prone.
  means: 'Special: recharges when you come under an effect (and the attack or effect imposes prone) or you start a turn (and you are prone)'
- special: Recharges when the troll has full hit points.
  means: 'Special: recharges when you regain hit points (and your hit points is at least your max hit points) or you start a turn (and your hit points is at least your max hit points)'
- special: Recharges when the target saves against the effect.
  means: 'Special: recharges when one creature succeeds on a save (and the attack or effect is a use of test)'
- effect: If you have used fire breath during this encounter, you shift 1 square.
  means: 'Effect: you can shift 1 square (if you have used fire breath in this encounter)'
- target: One enemy that can see and hear you
  hit: 4 damage
  means: 'Target: one enemy (only if it can see you and it is not deafened) / Hit: the target takes 4 damage'
- target: One enemy that you can see or hear
  hit: 4 damage
  means: 'Target: one enemy (only if (you can see it, or you are not deafened)) / Hit: the target takes 4 damage'
- hit: 4 damage
  effect: 'Make a secondary attack. This attack does not provoke opportunity attacks. Secondary Attack: +7 vs Will. Hit: 3 damage.'
  means: 'Hit: the target takes 4 damage / Effect: attack the target, +7 vs Will: hit [the target takes 3 damage], miss [nothing]'
- effect: You gain temporary hit points equal to 3 + 2 for each enemy adjacent to you.
  means: 'Effect: you gain 3 + (2) × the count of each enemy adjacent to you temporary hit points'
- hit: Until the end of your next turn, while the target is flanked, you and your allies gain a +2 bonus to damage rolls against it.
  means: 'Hit: you and each ally gets [+2 to damage rolls (while you and each creature flanks the target and the opponent is the target)] until the end of your next turn'
- trait: When an ally hits an enemy, you gain 2 temporary hit points for each ally adjacent to that target.
  means: 'Whenever one ally hits one enemy: [you gain (2) × the count of each ally adjacent to the triggering victim temporary hit points]'
- hit: 'The target is slowed (save ends). First Failed Saving Throw: The target falls prone.'
  means: 'Hit: the target gets [slowed] (save ends), replaced on failed save 1 by [the target gets [slowed] (save ends); the target gets [prone]]'
- hit: 4 damage
  effect: "Make a secondary attack.\nSecondary Attack: +7 vs Will\nHit: 3 damage.\nYou gain 2 temporary hit points."
  means: 'Hit: the target takes 4 damage / Effect: attack the target, +7 vs Will: hit [the target takes 3 damage], miss [nothing]; you gain 2 temporary hit points'
