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
