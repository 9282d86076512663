version: 1
phrases:
  jazz hands: Cinder Spray
  brain freeze: Hoarfrost
  mossy: Moss Troll
  her ladyship: Captain Kal'thas
  grandpa: Lich of another evening
