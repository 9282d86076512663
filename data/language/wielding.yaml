# Changing weapons, as regular expressions.
switch_words: >-
  (?:switch(?:es)?|swaps?|changes?|go(?:es)? back)(?: weapons?)?(?: back| over)? to|draws?|wields?
  |equips?|unsheathes?|(?:pulls?|takes?|gets?|whips?) out|readies|picks? up|grabs?(?= (?:my|his|her|their) )
stowing_words: drops?|sheathes?|stows?|puts? away|puts? down|slings?
using_words: with|using|uses?
owning_words: my|his|her|their
article_words: my|his|her|their|its|the|an?
joining_words: and then|and|then|to
