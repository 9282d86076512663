# Each weapon's damage die, proficiency bonus, range, groups and properties, for character files
# that give only its name. The longest of these that the name contains is meant.
alhulak: 1d8, +3, flail, versatile
bastard sword: 1d10, +3, heavy blade, versatile
battleaxe: 1d10, +2, axe, versatile
blade of annihilation: 1d12, +2, heavy blade
blade of chaos: 2d4, +3, heavy blade, high crit
blade of winter's mourning: 1d10, +3, light blade
blowgun: 1d4, +3, 5/10, two-handed, ranged, blowgun
bola: 1d4, +3, 4/8, ranged, flail, light thrown
bow: 1d8, +2, 15/30, two-handed, ranged, bow
broadsword: 1d10, +2, heavy blade, versatile
cahulaks: 1d8, +2, 3/6, double, flail, heavy thrown, reach
carrikal: 1d8, +2, axe, brutal 2
chatkcha: 1d6, +2, 6/12, ranged, light blade, light thrown
club: 1d6, +2, mace
craghammer: 1d10, +2, hammer, versatile, brutal 2
crossbow: 1d8, +2, 15/30, two-handed, ranged, crossbow, load minor
cutting wheel: 1d6, +2, light blade, off-hand
dagger: 1d4, +3, 5/10, light blade, light thrown, off-hand
dejada: 1d8, +2, 10/20, ranged, sling
double axe: 1d10, +2, double, axe
double flail: 1d8, +2, double, flail
double scimitar: 1d6, +2, double, heavy blade, high crit
double sword: 1d6, +3, double, light blade, off-hand
dragon paw: 1d8, +2, double, heavy blade
drow long knife: 1d6, +3, 5/10, heavy blade, heavy thrown, off-hand
execution axe: 1d12, +2, two-handed, axe, high crit, brutal 2
falchion: 2d4, +3, two-handed, heavy blade, high crit
flail: 1d10, +2, flail, versatile
fullblade: 1d12, +3, two-handed, heavy blade, high crit
garrote: 1d4, +3, two-handed, garrote, high crit
gauntlet axe: 1d8, +2, axe, off-hand
glaive: 2d4, +2, two-handed, heavy blade, polearm, reach
gouge: 2d6, +2, two-handed, axe, spear, brutal 1
greataxe: 1d12, +2, two-handed, axe, high crit
greatbow: 1d12, +2, 25/50, two-handed, ranged, bow
greatclub: 2d4, +2, two-handed, mace
greatspear: 1d10, +3, two-handed, polearm, spear, reach
greatsword: 1d10, +3, two-handed, heavy blade
gythka: 1d8, +2, 5/10, double, spear, heavy thrown
halberd: 1d10, +2, two-handed, axe, polearm, reach
hand crossbow: 1d6, +2, 10/20, ranged, crossbow
handaxe: 1d6, +2, 5/10, axe, off-hand, heavy thrown
heavy flail: 2d6, +2, two-handed, flail
heavy war pick: 1d12, +2, two-handed, pick, high crit
javelin: 1d6, +2, 10/20, spear, heavy thrown
katar: 1d6, +3, light blade, high crit, off-hand
khopesh: 1d8, +2, axe, heavy blade, versatile, brutal 1
kukri: 1d6, +2, light blade, off-hand, brutal 1
kusari-gama: 1d10, +2, double, flail, reach
lance: 1d10, +2, spear, reach
light mace: 1d6, +2, mace, off-hand
light war pick: 1d6, +2, pick, high crit, off-hand
longbow: 1d10, +2, 20/40, two-handed, ranged, bow
longspear: 1d10, +2, two-handed, polearm, spear, reach
longsword: 1d8, +3, heavy blade, versatile
lotulis: 1d10, +2, double, heavy blade
mace: 1d8, +2, mace, versatile
maul: 2d6, +2, two-handed, hammer
monk unarmed strike: 1d8, +3, unarmed, off-hand
mordenkrad: 2d6, +2, two-handed, hammer, brutal 1
morningstar: 1d10, +2, two-handed, mace
net: 1d4, +2, 2/5, flail, heavy thrown
parrying dagger: 1d4, +2, light blade, off-hand
pike: 1d10, +2, two-handed, polearm, spear, reach
puchik: 1d6, +3, light blade, off-hand, high crit
quarterstaff: 1d8, +2, two-handed, staff
rapier: 1d8, +3, light blade
repeating crossbow: 1d8, +2, 10/20, two-handed, ranged, crossbow
scimitar: 1d8, +2, heavy blade, high crit
scourge: 1d8, +2, flail, off-hand
scourge of exquisite agony: 1d10, +2, flail, reach
scythe: 2d4, +2, two-handed, heavy blade
serrated pick: 1d10, +2, pick, high crit
short spear: 1d6, +2, 5/10, spear, light thrown, off-hand
short sword: 1d6, +3, light blade, off-hand
shortbow: 1d8, +2, 15/30, two-handed, ranged, bow
shuriken: 1d4, +3, 6/12, ranged, light blade, light thrown
sickle: 1d6, +2, light blade, off-hand
singing stick: 1d6, +3, mace, off-hand
sling: 1d6, +2, 10/20, ranged, sling
spear: 1d8, +2, spear, versatile
spiked chain: 2d4, +3, two-handed, flail, reach
spiked gauntlet: 1d6, +2, unarmed, off-hand
spiked shield: 1d6, +2, light blade, off-hand
staff: 1d8, +2, two-handed, staff
starshadow blade: 1d10, +3, heavy blade
superior crossbow: 1d10, +3, 20/40, two-handed, ranged, crossbow, load minor
talenta boomerang: 1d4, +2, 10/20, ranged, light blade, light thrown
talenta sharrash: 1d8, +3, two-handed, heavy blade, polearm, high crit
talenta tangat: 1d8, +2, heavy blade, high crit, versatile
talid: 1d6, +2, unarmed, off-hand
throwing hammer: 1d6, +2, 5/10, hammer, off-hand, heavy thrown
tratnyr: 1d8, +2, 10/20, spear, heavy thrown, versatile
trident: 1d8, +2, 3/6, spear, heavy thrown, versatile
trikal: 1d10, +2, two-handed, axe, polearm, reach
triple-headed flail: 1d10, +3, flail, versatile
unarmed: 1d4, unarmed
urgrosh: 1d12, +2, double, axe
war pick: 1d8, +2, pick, versatile, high crit
waraxe: 1d12, +2, axe, versatile
warhammer: 1d10, +2, hammer, versatile
whip: 1d4, +3, whip, reach
widow's knife: 1d4, +3, 5/10, light blade, off-hand, light thrown
wrist razors: 1d4, +3, light blade, off-hand
xen'drik boomerang: 1d6, +2, 6/12, ranged, light blade, light thrown
zadatl: 1d8, +2, two-handed, polearm, spear, high crit, reach
zulaat: 2d4, +2, double, heavy blade
