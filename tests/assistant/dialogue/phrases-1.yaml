# Words that your table has taught mapless: on the left what you say, on the right the power
# or creature that it means. Edit this file freely.
version: 1
phrases:
  bonky thing: Anvil Drop
  ugly: Hyena Slinger
  mutts: Gnoll
