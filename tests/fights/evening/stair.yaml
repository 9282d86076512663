title: Looters on the stair
ruleset: distances
width: 3
features: [wall, doorway]
monsters: dm
creatures:
  - {name: Stand-in, side: party, level: 6}
  - {name: Looter, side: foes, count: 2, level: 5, role: brute, pronouns: he}
  - {name: Lookout, side: foes, level: 5, role: artillery, pronouns: she}
  - {name: Cutthroat, side: foes, level: 6, role: lurker, hidden: true}
start:
  distance: [[party, foes, short]]
