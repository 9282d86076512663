# By a word in the weapon's name; the longest wins.
reach: [glaive, halberd, longspear, greatspear, pike, spiked chain, whip, lance, kusari]
shot:
  bow: 15/30
  longbow: 20/40
  greatbow: 25/50
  crossbow: 15/30
  hand crossbow: 10/20
  repeating crossbow: 10/20
  superior crossbow: 20/40
  sling: 10/20
  shuriken: 6/12
  blowgun: 5/10
  dejada: 10/20
  chatkcha: 6/12
  bola: 4/8
  boomerang: 10/20
thrown:
  dagger: 5/10
  handaxe: 5/10
  throwing hammer: 5/10
  javelin: 10/20
  tratnyr: 10/20
  trident: 3/6
  net: 2/5
  long knife: 5/10
  widow's knife: 5/10
improvised: 5/10
