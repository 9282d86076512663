# A foe takes "the" when a word of its name is a common noun, unless the name starts with a title.
titles: >-
  baron baroness brother count countess dame duchess duke father king lady lord mister mother old
  prince princess queen saint sir sister
# These are titles only before a proper name: Captain Voss, but the Chief Cultist.
offices: >-
  captain chief chieftain commander doctor elder lieutenant marshal overlord sergeant warden warlord
common_nouns: >-
  abishai aboleth abomination acolyte adept adherent advisor agent angel ankheg ant ape apprentice
  arcanist archer archon aspect assassin attendant automaton avatar azer baboon badger ballista
  bandit banshee barbarian bard barlgura basilisk bat bear beast beetle behemoth behir beholder
  berserker blackguard blight blob boar bodak bodyguard boss brigand brute bugbear bulette bull
  bully bullywug cactus cambion camel captain cat cauldron centaur centipede champion changeling
  chief chieftain chimera chuul citizen cleric cluster cobra colony colossus commander commoner
  companion condor conjuration consort construct corpse corsair coyote crab crawler creeper
  crocodile crodlu crossbowman crow crowd cube cultist cutter cutthroat cyclops deer defender
  demilich demon derro dervish deva devil dinosaur disciple djinn doctor dog doppelganger
  dracolich draconian dragon dragonborn drake dreadnought drider drone drow drudge druid dryad
  duelist duergar dwarf eagle eel effigy efreet eidolon eladrin elder elemental elephant elf elk
  emissary envoy ettercap ettin exarch executioner fanatic farmer felldrake fiend fighter firbolg
  flameskull flock fomorian fox frog fungus gang gargoyle gauth genasi ghast ghost ghoul giant
  githyanki githzerai gladiator gnoll gnome goblin golem goliath gorgon gorilla goristro grell
  gremlin grick griffon grimlock grub grunt guard guardian hag halfling harbinger harpy harrier
  hatchling haunt hawk herald herd heretic hexer hierophant hippogriff hobgoblin homunculus horde
  horror horse hound hulk human hunter hydra hyena idol imp incubus initiate inquisitor invoker
  jackal jaguar jelly juggernaut kenku knight kobold kraken kruthik lackey lamia larva leader
  leech legionnaire leopard leviathan lich lieutenant lion lizard lizardfolk lobster locust lurker
  lynx mage maggot magus mammoth manticore mantis marauder marshal marut mass mastermind mastiff
  maw medusa mephit mercenary merchant militant mimic minion minotaur mob mold monk monkey monster
  mote moth mule mummy mutant myconid myrmidon mystic naga necromancer nightmare noble nomad
  norker nothic nymph obelisk octopus ogre oni ooze oracle orc otyugh outlaw overlord owl owlbear
  outrider overseer pack paladin panther peasant pegasus phantom pikeman pile pillar pirate pixie plant pony portal
  priest priestess prisoner protector psion pudding rabble raider rakshasa ram ranger raptor rat
  raven recruit remnant revenant rhinoceros rider roc rogue roper ruffian sage sahuagin sailor
  salamander satyr savage scarab scarecrow scion scorpion scout seer sentinel sentry sergeant
  serpent servant servitor shade shadow shaman shambler shark skeleton skirmisher skulk slaad
  slave slime slinger slug smith snake sneak sniper soldier sorcerer spawn specter spectre sphere
  sphinx spider spirit spore spriggan sprite spy squad squid squire stalker statue steed steward
  stirge succubus swarm tempest templar tentacle terror thief thrall throng thug tick tiefling
  tiger titan toad trap treant tree trickster troglodyte troll turtle tyrant unicorn vampire
  vanguard vassal vermin vestige veteran victim villager vine viper vortex vulture walrus warden
  warlock warlord warrior wasp watchman weapon weasel weed wererat werewolf whale whelp widow
  wight wisp witch wizard wolf wolverine worg worm wraith wretch wyrm wyrmling wyvern xorn yeti
  zealot zombie
# The last word of a longer name is a common noun too if it ends so: the Aarakocra Darter.
noun_endings: >-
  bat beast brute demon devil drake er fiend guard hound hulk ist knight ling lord mage master mote
  priest shard smith spawn spirit swarm wight worm wraith wyrm
# And so it is after a word that ends as adjectives do: the Festering Heap.
adjective_endings: >-
  arcane ed ern ful ial ical ing less ous ral sal tal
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
