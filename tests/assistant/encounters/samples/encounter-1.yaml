# An encounter of format 1, with every field. Never change what is here.
version: 1
title: The eel traps
description: Fog lies on the weir.
suggestions: [I wade in]
ruleset: bands
bands:
  - towpath
  - {name: weir, description: Slick stones., difficult: true, penalty: 1}
  - {name: hut, cover: if asked, cover_height: 4}
width: 3
features: [corner, double door]
monsters: auto
options:
  opportunity_attacks: ask
  flanking: false
  difficult_penalty: 3
  blast_minimum: 2
  engulf_bonus: 1
  positions: false
  guarding: false
  spread: false
  clusters: false
templates:
  - &eel {name: Eel, side: foes, level: 2, role: lurker, rank: minion}
creatures:
  - name: Wenna
    side: party
    aliases: [reeve]
    pronouns: she
    level: 3
    role: defender
    size: small
    keywords: [undead]
    height: 4
    hp: 44
    surges: 11
    defenses: {ac: 20, fortitude: 17, reflex: 14, will: 15}
    speed: 5
    fly: 2
    shift: 2
    initiative: 3
    skills: {athletics: 9}
    ability_modifiers: {strength: 4}
    resist: {cold: 5}
    vulnerable: {fire: 2}
    immune: [poison]
    regeneration: 1
    dice: own
    band: 1
    altitude: 1
    damage_taken: 6
    conditions: [slowed]
    powers:
      - name: Gaff
        aliases: [hook]
        usage: encounter
        uses: 2
        action: standard
        range: melee 2
        target: one creature
        keywords: [weapon]
        weapon: boathook
        basic: true
        attack: +8 vs AC
        hit: 1d8+4 damage, and you pull the target 1 square
        miss: Half damage
        effect: You shift 1 square
        sustain: "Minor: The effect persists"
        crit: 1d6 damage
        requirement: You must be bloodied
        special: Once per round
        other_weapons:
          - weapon: knife
            range: melee 1
            attack: +7 vs AC
            hit: 1d4+4 damage
            miss: Half damage
            effect: You shift 2 squares
            crit: 1d4 damage
      - name: Duck
        usage: recharge 5
        action: immediate interrupt
        trigger: You are hit by an attack
        standing_order: never
        needs_card: true
    auras: [{name: Lantern, size: 2, effect: Allies in the aura gain a +1 bonus to Will.}]
    traits: [{name: Local, effect: She knows the stones.}]
  - {<<: *eel, count: 2, band: weir, hidden: true, plays: dm, spot: corner}
  - {file: ../../imports/samples/page.html, band: 3}
start:
  order: [Eel, Wenna]
  adjacent: [[Eel 1, Eel 2]]
  distance: [[Wenna, Eel, short], [Wenna, Soot Mite, 9]]
  surprised: [party]
