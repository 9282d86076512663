# A foe takes "the" when a word of its name is a common noun, unless the name starts with a title.
titles: >-
  baron baroness brother count countess dame duchess duke father king lady lord mister mother old
  prince princess queen saint sir sister
# These are titles only before a proper name: Captain Voss, but the Chief Cultist.
offices: >-
  captain chief chieftain commander doctor elder lieutenant marshal overlord sergeant warden warlord
common_nouns: >-
  abishai aboleth abomination acolyte adept advisor agent angel ankheg ant ape apprentice arcanist
  archer archon assassin attendant automaton azer bandit banshee barbarian bard barlgura basilisk
  bat bear beast beetle behemoth behir beholder berserker blackguard boar bodak bodyguard boss
  brigand brute bugbear bulette bull bully bullywug cambion camel corsair captain cat centaur centipede champion
  changeling chief chieftain chimera chuul cleric cobra colossus commander companion conjuration
  consort construct corpse crab crawler creeper crocodile crodlu crossbowman crow cube cultist
  cutter cutthroat cyclops demilich demon derro deva devil disciple djinn doctor dog doppelganger
  dracolich draconian dragon dragonborn drake dreadnought drider drone drow drudge druid dryad
  duelist duergar dwarf eagle eel efreet eidolon eladrin elder elemental elf emissary ettercap
  ettin exarch fanatic farmer felldrake fiend fighter firbolg flameskull fomorian fox frog fungus
  gargoyle gauth genasi ghast ghost ghoul giant githyanki githzerai gladiator gnoll gnome goblin
  golem goliath gorgon goristro grell grick griffon grimlock grunt guard guardian hag halfling
  harbinger harpy hatchling haunt hawk herald hexer hierophant hippogriff hobgoblin homunculus
  horror horse hound hulk human hunter hydra hyena imp initiate inquisitor invoker jelly
  juggernaut kenku knight kobold kraken kruthik lackey lamia larva leader leech legionnaire
  leviathan lich lieutenant lion lizard lizardfolk lurker lynx mage magus manticore marauder
  marshal marut mastermind mastiff medusa mephit mercenary merchant militant mimic minion minotaur
  mob mold monk monster mote mummy myconid myrmidon mystic naga necromancer nightmare noble norker
  nothic nymph octopus ogre oni ooze oracle orc otyugh overlord owlbear paladin panther peasant
  phantom pikeman pirate plant priest priestess prisoner psion pudding rabble raider rakshasa ram
  ranger rat raven recruit remnant revenant roc rogue roper ruffian sage sahuagin sailor
  salamander satyr savage scarab scarecrow scion scorpion scout seer sentinel sentry sergeant
  serpent servant servitor shade shadow shaman shambler shark skeleton skirmisher skulk slaad
  slave slime slinger smith snake sneak sniper soldier sorcerer spawn specter spectre sphere
  sphinx spider spirit spriggan sprite spy stalker statue steed stirge succubus swarm templar
  tentacle terror thief thrall thug tiefling tiger titan toad trap treant tree trickster
  troglodyte troll tyrant unicorn vampire vanguard vassal vestige veteran villager vine viper
  warden warlock warlord warrior wasp weapon weasel wererat werewolf whelp widow wight wisp witch
  wizard wolf worg worm wraith wretch wyrm wyrmling wyvern xorn yeti zealot zombie
# The last word of a longer name is a common noun too if it ends so: the Aarakocra Darter.
noun_endings: >-
  beast demon er guard ist knight ling lord mage master priest smith spawn
# A first word that is no given name, besides those above.
epithets: >-
  aunt bel big black blind bloody blue dark doctor dread fat fire flaming frost general golden
  gray great green grey high ice iron little long lucky mad master mistress one red shadow silver
  stone storm tall the two uncle van von white wild young
singulars:
  {wolves: wolf, elves: elf, dwarves: dwarf, thieves: thief, men: man, women: woman, mice: mouse,
   heroes: hero, zombies: zombie, pixies: pixie, faeries: faerie, children: child, geese: goose,
   cyclopes: cyclops, cyclops: cyclops, chaos: chaos, succubi: succubus, oxen: ox, larvae: larva,
   yetis: yeti, onis: oni, magi: mage, valkyries: valkyrie, brownies: brownie, baddies: baddie,
   its: its}
