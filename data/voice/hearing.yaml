# How heard words are matched to a scene. Lists of phrases are written with commas.

# The game's own words, which a recogniser mishears as it does names.
game words: >-
  shift, close burst, second wind, action point, total defense, bull rush, save ends, saving throw,
  coup de grace, hit points, healing surge, prone, dazed, slowed, immobilized, bloodied, centered on
# Whisper is shown this as what was said last, with the scene's names or else the stand-ins.
example: >-
  I shift away from {kinds[0]} 1 and use {powers[0]} on {kinds[1]} 2. {kinds[2]} 3 attacks
  {named[1]}, who is knocked prone and dazed, save ends. I spend an action point and take my
  second wind.
example stand-ins: {kinds: guard, named: the wizard, powers: my daily}
# What one word by itself is likely to be. Offered names instead, Whisper hears "yes" as one.
single words: yes, no, one, two, three, four, five, done, undo, cancel, both, hit, miss
# These never stand for the name that they are in.
small words: the and his her its their for with
# A comma beside one of these is the recogniser's, not the speaker's.
joining words: on at against with uses use from

# Everyday words, as patterns, and the game's words that sound the same. Both ways are read.
sound-alikes:
  days|daze: dazed
  games|gaines: gains
  role: roll
  roles: rolls
  heel: heal
  heels: heals
  mist: missed
  stunt(?=\W*(?:$|save|until)): stunned
  week end|weekend: weakened
  not(?= prone): knocked
  had(?= (?:for|to|towards?) the): head
  ^(?:eye|my|at)(?= (?:bull rush|cast|charge|drop|grab|help|shoot|take|throw|use)): I
  (?<=^I )charged: charge
  (?<=and )and(?= my turn): end
  ^and(?= (?:my |of )?turn): end
  banned(?= \d): band
  eye(?= (?:mean|meant)): I
  app: AP
  serge: surge
  (?<=second )wend|(?<=second )win: wind

# Spelling to rough sound, applied in order.
respellings:
  - ['^(k|g|p)n', n]
  - ['^wr', r]
  - ['^ps', s]
  - ['^y(?=[^aeiou])', i]
  - ['^x', z]
  - ['mb$', m]
  - ['al(?=[mk])', a]
  - ['(?<=[aeiou][^aeiou])e(?=s?$)', '']
  - ['(?<=[^aeioul])le(?=s?$)', el]
  - ['(?<=[a-z]{2}[^aeioutd])ed$', d]
  - ['igh', ai]
  - ['(?<=[aeiou])gh', '']
  - ['tion|sion', Sen]
  - ['t?ch', C]
  - ['[sz]h', S]
  - ['th', T]
  - ['ph', f]
  - ['wh', w]
  - ['dge?', j]
  - ['c(?=[eiy])', s]
  - ['^q$', kyu]
  - ['qu', kw]
  - ['ck|c|q', k]
  - ['x', ks]
  - ['ew', yu]
  - ['ee|ea|ie|ey$|(?<=[^aeiou])y', i]
  - ['oo|ou|ue', u]
  - ['aw|au|oa|ow', o]
  - ['ai|ay|ei', e]
  - ['(?<=[aeiou])h(?![aeiou])', '']
# Sounds that are easily taken for one another, then those that are only of a kind.
close sounds: [aeiou, pb, td, kg, fvT, sz, SCj, mn]
like sounds: [aeiouhy, pbtdkg, fvTszSCj, mn, lrw]

# Words that a number is heard as.
numbers: {won: 1, wan: 1, too: 2, to: 2, ii: 2, tu: 2, tree: 3, free: 3, iii: 3, for: 4, fore: 4, iv: 4, sicks: 6, ate: 8}
# These are usually themselves, so the words around them must call for a number.
ordinary: to for free tree ate
# A number follows these, as it does the name of a numbered creature.
before numbers: band burst blast number option takes take regains gains heals ongoing plus minus rolled natural
# Nothing that follows "to" or "for" starts with these.
no objects: and then with on at to for from is are was has takes gets gains regains uses attacks
  charges moves shifts hits throws shoots casts again instead using but or until
# A number comes before these.
counted: squares surges bands points temporary
# And before these, in "takes for fire".
amounts of: damage hit hp acid cold fire force lightning necrotic poison psychic radiant thunder

# Words that people say in a fight. One of these is taken for a name only if it sounds just like it.
table words: >-
  'cause 'em 'im 's 'til a aaand aand abandon abilities ability able about above absolutely abt ac according acid
  acidic acro acrobatics across act action actions activate actual actually add additional adj adjacency adjacent
  adjust adn adopt advance advantage adventurer adversary affect affecting afk after afterward afterwards again
  against ago agree ah ahead aid aight aim ain't aint air airborne ale alive all allies allow allowed ally almost
  alone along alongside already alright also altar although altitude altogether always am amble ambush amd amid among
  amongst an analyze anchor and andd anf anger animal ankle annihilate announce another ans answer antler anvil any
  anybody anymore anyone anyway anyways aoe aoo ap apart apiece apologize apparate appear apply approach approximately
  aps arcana archer archway are area aren't arent argh arise arm armor armour arms army around arrive arrow arrows
  arse artillery as ascend ash ask asking asleep ass assailant assault asshole assist assistance assume assuming at
  athletics atk atks atop att attack attacker attacks attempt atwill aura auto automate automatic automatically
  autopilot autoplay autoroll avail avoid award away awesome awfully awning ax axe aye baby babysit babysitter back
  backflip backhand backpedal backside backstab backward backwards bad baddie baddies badly bag bail balance balcony
  bale bam bamf band bandage bands banged banish banished banner bar barge barrel barricade base bash basic basically
  bastard bathroom batter battered battery battle battleaxe battlefield bbeg bc be bead beak beam bean bear beast beat
  because beckon become bed beehive beeline been beer before beforehand beg began begin beginning behead behind being
  bejesus belay believe bell bellow belly below belt bench berth beside besides best bet better between bid bide biff
  big bigger biggest bin bind bit bitch bite bitten blade blanket blast blaze bleed bleeding blew blighter blind
  blinded blindness blink block bloke bloodied bloody blow blowgun blows bludgeon bluff bma board boards boat bodily
  body bodyguard boil bolt bomb bonfire bonk bonus bonuses book bookcase bookshelf boom boomy boost boot bop borrow
  boss both bother bothering bottle boulder bounce bound bow bowl bowman box boy boyfriend bozo bra brace brain branch
  brandish brazier brb break breakdown breath breathe breather breathing brew brick bridge bring bro broadsword broke
  broken brother brought browbeat bruh bruiser brute btw bucket bucks buddy buff bug bugger bull bulldoze bullet
  bullrush bum bump bunch bung burger burn burned burning burny burrow burst bus bust bustle but butt button by ca
  cackle cage call caltrops came camp campaign campfire can can't cancel candle cane cannot cant canter cantrip
  capitulate car card care careen careful carefully carpet carry cart cartwheel carve case cash cask cast caster cat
  catch caught cauldron cause cautiously cb cdg ceiling center centre centred centring chain chair challenge chance
  chances chandelier change changed channel chant chap character charge charger charisma chase cheap check cheer
  cheers chest chew chg chief chieftain chill chilly chips chokehold chomp choose chop chuck chuckle chug chunk cinder
  circle clamber clank clap class claw claws claymore clear cleave cleaver cleaving clench cliff climb clinch cloak
  clobber clock clockwise clomp close closer closest cloud clout clown club cluster clutch clutches coal coffee coffin
  coils coke cold collapse colleague column combat come comes command commander commands companion complete computer
  comrade con conceal concealed concealment concentrate concludes condition conditions cone confront conjuration
  conjure connects consider constitution constrict contact continue control controller converge cookie cool cop corner
  correct corrected correction corridor corrosive cos cost cough could could've coulda couldn't couldnt count counter
  counterclockwise coup couple course cover cow coz cozy crack craghammer cram crane crank crap crate crawl creak
  cream create creature credit creep crept crest crisps crit critical critted critter crone cross crossbow crouch
  crowd crush cry crystal ctrl cudgel cuff cur cure cured curse cursed curtain customer cut cutlass cuz d da dad
  dagger dailies daily dam damage damaged dammit damn dance dark dart dash day days daze dazed dc de dead deaf deafen
  deafened deal death debate debuff decapitate deception decide deck declare decline deduct deep def defence defences
  defend defender defending defense defenses defensive defensively defer definitely defs delay delayed delaying delete
  deliver delivery demand demoralize depart depend descend describe desert deserve despawn destroy destroyed dex
  dexterity dice dick did didn't didnt die different difficult difficulty dig digital ding dinged dinner dip diplomacy
  direct direction directly dirk dirt dirty disable disappear disarm discord discovered disengage disentangle dishes
  dislodge dismiss dispatch dispel displace display disregard distance distances distant distract ditto dive divine dm
  dmg do dock dodge does doesn't doesnt dog dogpile doing dokey dollars dominate dominated domination don't done dont
  door doorbell doorframe doors doorway double doubt douchebag douse dove down downed dozen drag drain drank draught
  draw drawn drench drew drift drink drinks drip drive drop dropkick dropping drove duck dude due duel duff dump
  dungeoneering dunk dunno duplicate dust dying e each ear earlier earn ease easy eat edge edition effect effects
  effort eh either elbow elect electric electrical electricity electrocute elite elixir else em email ember emerge
  employ encircle encounter encounters end endeavor endeavour ending ends endurance enemies enemy engage engaged
  engulf enjoy enormous enough entangled enter entire entrance entry envelop eoe eomnt eont eot eoynt er erase eraser
  erm err errata error erupt esc escape even eventually ever every everybody everyone everything evocation evoke
  examples excellent except exclaim exclude excuse execute exist exit expect expend expended expire explain explode
  exploding exploit explosion explosive extend extended extinguish extra extreme extricate eye eyeball f face
  faceplant fade fail failed failure faint falchion fall fallen falls fancy fang fangs far farther farthest fast fat
  fault feather feel feet feint fell fella fellow felt fence few fewest ffs field fiend fiery fight figure file fin
  final finally find fine finger finish finished finishes finishing finna fire firearm fires first fist five fix flail
  flame flamethrower flaming flank flanked flanking flap flask flat flatten flattened fled flee flees flew flex flick
  flies flight flinch fling flip flit float flood floor floored flop flounce flounder flour flourish flung fly flying
  focus fodder foe foes fog folks follow followed following food foot footed footing for force forced forego foregoing
  forge forget forgetting forgo forgoing forgot forgotten form formation fort forth forthwith fortitude forward
  forwards found fr fray freak freaking free freeze fresh fresher freshest friday fridge friend friendlies friends
  fries frigging frm fro from front frost frosty frown froze frozen fry ft fuck fucker fucking full fullblade fully
  fumble fun furniture further furthest fury fwd gain gal gallop game gang gank gap gash gasp gate gateway gave gaze
  geez gentleman gesture get getaway giant giggle gimme girl girlfriend git give given glaive glance glare glide glom
  glowy glued gm gnaw go god goddamn goes going gon gona gone gong gonna good goodnight goon gore got gotcha gotta
  gotten grab grabbed grace grain grant granted grapple grappled gras grasp grass grate great greataxe greatbow
  greatclub greatspear greatsword grey grin grip grips grit groan groggy groin ground group growl grr grunt gtfo gtg
  guard guess gulp gun gunna gusto gut guy guys gym ha hack had hadn't hag hah haha hail halberd half hall hallway ham
  hammer hand handaxe handbook handle handling hands hang happen happened happens harass hard harpoon has hasn't hasnt
  hasten hatch hatchet hate haul have haven't havent having hay he he'd he'll he's head headbutt heading headlock heal
  healed healer healing heals health healthier healthiest healthy heap hear heard heart heave heck heels heft heh
  height held hell helmet help helpless hem her herd here here's hero heroes herself hes hew hex hey hid hidden hide
  hiding high highest hightail hills him himself hip his hiss history hit hitpoint hits hitting hive hm hmm hmmm
  hobble hoist hold holding holler holy home homework honcho hoof hook hop hope hopes hoping horde horn horse hostile
  hot hotfoot hound house hover hovering how how'd how's however howl hows hp hps hte huck huddle hug huge hulking hum
  hunker hurl hurry hurt hurting husband hustle i i'd i'll i'm i'ma i'mma i've ic ice icicle icy idea idk idol if ig
  ight ignite ignore ignoring ii ill im ima imbibe imm imma immediate immediately immediates immob immobile immobilise
  immobilised immobilization immobilize immobilized imo impale in inch incinerate include individual inferno inflict
  info inform init initiative inits injured ink innit inside insight instant instead instructions insubstantial int
  intelligence intend intercept internet interpose interrupt intimidate intimidation into intone investigation invis
  invisibility invisible invocation invoke iphone ir irl is isn't isnt it it'd it'll it's its itself ive jab jam jaunt
  javelin jaw jaws jeez jerk jesus jk job jog join jot jump just k katana katar keep keg kept kettle key khopesh kick
  kid kidding kill killed killing kind kinda kip kiss kitchen kite kk knee kneecap kneel knees knew knife knit knives
  knock knockback knockdown knocked know knowing knuckles ko kod kukri lad ladder lady laid lamp lance land lands lane
  lantern lapse laptop large larger largest laser lash lasso last lastly latch late later laugh launch laundry lay
  layout lazer lead leader leak lean leap leapt learn least leave ledge left leg legs lemme lend less let let's lethal
  lethally lets level lever liberate lid lie lied life lift light lightning like likelihood likely likewise limp
  limping line lined link list listen literally little littlest lives lmao load lob lock locked log lol lollop long
  longbow longer longspear longsword loo look loop loose loosen lope lose loser lost lot loud love low lowest lowkey
  lucky lumber lunch lunge lurch lure lurker lvl lying m ma mace made mage magic maim main maintain make making mallet
  malus man manage mandible mangle manifest manual manually many map marbles march mark marked massive mast mate
  materialize math maths matter maul maw max maximum may maybe mba me mean meander meant meanwhile measure mechanics
  medic medicine medium meet meeting meh melee melt member men menace mend mental merc mercy mess methinks mf mi mic
  mid middle midst might might've migrate min mind minds mini minion minis minor minute minutes mirror misery misread
  miss missed misses mistake mnr mob modified modifiers mods module mofo moi mom moment monday money monster monsters
  mook mordenkrad more morning morningstar mosey most motherfucker motion motive mound mount mouth mov move movement
  movie moving much mud mug mule mulligan multi multiattack mum munch murder murmur muscle musket must must've mustn't
  mutter mv my myself n nachos nad nah nail nap napkin nat natural naturally nature nd near nearby nearer nearest
  nearly neck necro necrotic need needn't needs negotiate neighboring neighbouring neither net netflix never nevermind
  new next ngl nibble nice night nip nix no nobody nock nocked nod noisy non nonlethal nonlethally nope nor normal
  normally nose not note nothing notice noticed now nudge nuke num number numbers nvm nxt o'clock oa oar oas objection
  obliterate obv obviously obvs odds of ofc off offer offering office og oh oi oil ok okay okey ol old omg on once one
  ones ongoing only onto onward ooc oof ooh oops ooze op open opp opponent opportunity opposed opposite opposition
  oppy opt options or orb order ordinary other others otherwise ought our ourselves out outflank outta over overnight
  override overrule overturn overview overwatch owe own p pace paces pack pad pain pains pair pal pants pardon park
  parking parley parry partial partner party pass passage passageway passed passing past paste pat patch pause paw pc
  pcs peace peaky pebble peck peek peel peer peg pelt pen penalty pencil peon people pepper per perc perception
  perform perhaps perish permission persist persistent person persuasion pester petrified petrify pew phase phb
  philter phone physical pick pickaxe pickpocket pierce pike pile pillar pin pincer pincushion ping pinned pipe pistol
  pit pitch pitchfork pizza place plain plan plank plant plaster play player players playlist please plink plod plop
  plough plow pls plug plunge plus plz pm pnt pocket podcast point points poison poisonous poke pole polearm poof
  pootle pop port portcullis pos position positions possible possibly post postpone pot potion potshot pounce pound
  pour powder power powerful powers prance pray prayer preceded prefer prep prepare presently press pretend pretzels
  previous prick pries print printer prior prise probability probably problem proc proceed prod prolong prompt
  promptly prone prop prostrate protect protection provided provoke prowl pry pseudopod psychic pt pts pull pulley
  pulling pummel punch punk pure purely pursue push pushback pushing pushy put quaff quarrel quarried quarry
  quarterstaff queue quick quickly quip quit quote race rack radiant rafter railing rain raise rake ram ran range
  ranged ranks rapier rather raw rba rd re reach react reaction reactions read readied ready real realise realize
  really reappear reapply rear reason recap receive recenter recharge recite reckon recoil recover red redirect redo
  reel reeling reenter ref refill refl reflection reflex reflexes refresh refund refuse refusing regain regardless
  regen regenerate regeneration regens regret regrets regroup regular reinforce reinforcements rejoin release religion
  reload relocate remain remainder remaining remember remind reminder remove removed rend renew repair repeat reply
  reposition require reroll reset resist resistance resistant resolve resolved resort respond rest restore restrain
  restrained restroom retarget retcon retrain retreat return reveal revealed reverse revert revive revolver rewind rib
  rid ride rifle rig rigging right righty ring ringleader rinse rip rise rnd roam roar roast rock rode rofl roll
  rollback rolled rolling rolls roof room root rooted rope rose roster rotate rough roughly round rout row rub rubble
  rug rule rulebook ruling run rune runner running runt rush s sa saber sabre sack safe said sail salt salute same
  sand sandwich sang sank sarcophagus sashay saturday saunter sav savage save saved saves saving saw say says scaffold
  scaffolding scale scales scamper scan scare scarper scatter scene scimitar scooch scoop scoot scootch scorch scourge
  scowl scrabble scram scramble scrap scrape scratch scratched scream screech screen screw scrub scumbag scurry
  scuttle scythe se sear search sec second secondary secret see seeing seek seem seen seize self send sense sent
  session set settle sever several shadow shadows shake shaken shall shamble shan't shank shant shape shatter she
  she'd she'll she's sheathe sheet shelf shelter shelving shes shield shift shimmy shiny shirt shit shiv shock shocked
  shoo shook shoot shooter short shortbow shortsword shot should should've shoulda shoulder shouldn't shouldnt shout
  shove show shows shriek shrink shrug shudder shuffle shuriken shut shutter sickle side sides sidestep sideways
  sidewind sidle sigh sight simple simply since sing singed single sink sip sister sit sitrep situation size skedaddle
  skewer skill skip skipping skirmisher skirt skitter skulk skull slab slain slam slap slash slay sledge sleep sleepy
  sleet sleight slew slice slices slid slide sliding slightly sling slingshot slink slip slit slither slog slot slow
  slowed slug sluice slung slushie smack small smallest smash smear smell smile smirk smite smoke smote smother snack
  snap snare snarl snatch sneak sneaky sneer snicker sniff snipe sniper snow snuck snuff so soak soar sock sod soda
  soldier solo some somebody someday someone somersault something sometimes son song sonic sont soon sorcerer sorry
  sort sorta sot soul sound soz space spam spare spark sparky spat spawn speaking spear specimen speed spell
  spellcaster spells spend spent sphere spike spill spin spine spit splash spook spot spotify spotted sprawled spray
  spread spreadsheet spring sprinkle sprint spun sq sqr sqs squad square squares squeeze squint squirm squishiest sry
  st stab stabilise stabilize stack staff stagger stairs stalactite stalk stan stance stand standard standing star
  stare stars start stat state static station stats statue status staves stay std stdrd steady steal stealth
  stealthily stealthy steel steer step steps stick stiletto still stilt sting stinger stir stnd stomach stomp stone
  stood stool stop storm story straight straw streak stream streetwise strength stretch strew stride strike striker
  string strip strive strode stroll strongest struck struggle strut stuck study stuff stumble stun stunned subdual
  subdue subtract succeed success suck sucker suddenly suffer suit summary summon sunday super superior support
  suppose supposed supposing sure surf surface surge surges surprise surprised surrender surround survival suspect
  sust sustain sustaining svt sw swagger swallow swap swarm swat swear sweep sweet swept swift swig swim swing swipe
  switch swoop sword swung ta table tablet tackle tag tail take taken takeout talk tall talon talons tangle tangled
  tank tap tapestry target targets tarp taste taunt taxi tbh td tea teammate tear technically technique teeth teh tehn
  tele teleport telescope tell temp temporary temps tempted tend tendril tent tentacle tentacles teont terrain
  terribly test th than thank thanks that that'd that'll that's thats the their them themself themselves then there
  there's theres these they they'd they'll they're they've theyre thick thievery thing thingie things thingy think
  thinking this this'll thn tho those though thought thoughts thp thrash threaten three threshold threw thrice throat
  through throw throwing thrown thru thrust thug thump thunder thunderous thursday thwack thx tick tie tied tight
  tightrope til tile till tilt time times tiny tip tiptoe tis to toast toddle toe together toilet told tomahawk
  tomorrow tongue tonic tonight tonk too took top topple torch tore torn torso toss tot total totally totter touch
  touched toughest toward towards town toxic tp track tracker tracks trade traffic traipse tramp trample transfer trap
  trapdoor traps travel tray tree tremble trick trident tries trigger triggers trio trip trn tromp trot trouble
  troubles trough truck trudge truly trundle trusty try tryna tuck tuesday tug tumble tunnel turd turn turned turtle
  tusk tv twang twas twat twerp twice twin twirl twist two ty tying type typo tyvm u uber ueont ugh uh um un unable
  unarmed unbloodied unconscious uncork undamaged undelay under underbelly understand undid undo ungrabbed unhand
  unharmed unhide unhitch unhook unhurt uninjured unknown unleash unless unload unlock unmodified unplug unprone
  unscathed unseen unsheathe unspend unstuck unsure untie until untouched unwounded up upend upon upp uppercut upright
  ur urn us use used user using usont usual usually utility v valve vanilla vanish vase vault veer venmo venom
  venomous verily versus vertical very via vial view villain vine vines virtual volley vs vuln vulnerability
  vulnerable w waddle wade waft wagon wail wait waiting wake wale walk wall wallop waltz wander wang wanna want wanta
  waraxe warhammer warn warp was wasn't wasnt waste watch water wave wax way we we'd we'll we're we've weak weaken
  weakened weaker weakest weapon weapons wear weave web webcam wedge wednesday wee week weekend weigh weight well welp
  went were weren't whack whale wham what what'd what're what's whatever whats wheel wheelbarrow when when's whenever
  where where's wheres whether which whichever whichever's whiff while whilst whip whirl whiskey whisper whistle whiz
  who who'd who'll who's whoa whoever whoever's whole whom whomp whoops whop whos whose why why'd wide width wife wifi
  wiggle wiht will wills win wince winch wind window wine wing wink wintry wipe wisdom wish witch with withdraw within
  without wizard woman women won't wonder wondering wont woo woozy words wore work works worm worn worries worry worse
  worst would would've woulda wouldn't wouldnt wounded wounds wow wrap wraps wreck wrench wrestle wretch wriggle wrist
  write writhe wrong wrote x xbow y y'all ya yank yay ye yeah yeet yell yep yer yes yesterday yet yield yikes yo yolo
  yon you you'd you'll you're you've your youre yours yup z zap zapped zappy zero zip zone zoom
