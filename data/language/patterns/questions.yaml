# Questions that the fight can answer, by topic. With none of these, a question is table talk.
# statements.yaml explains the notation.

help:
  - ^ TOPIC:help TOPIC:help* CREATURE:self? $
why: [+TOPIC:why +OUTCOME|THAT|it|ROLLED|DAMAGE, ^ TOPIC:why $]
odds:
  - TOPIC:odds
  - ^ WH|how_many .. CATCH|in @supposing
  - ^ IF .. who|how_many .. CATCH
  - ^ AUX .. CATCH @supposing
  - ^ WH HEDGE .. POWER|HINT|SHAPE CATCH
recap: [TOPIC:recap, ^ what happen $, ^ WH|how_much .. xp|experience]
charge: [+ASK|CAN|AUX|WH +CHARGE ~YOU|provoke|POWER|round]
power:
  - ^ WH AUX CREATURE? 's? MY? POWER|OTHERS_POWER|HINT
  - ^ SHOW|TOPIC:why|read SHOW* about? CREATURE? 's? MY? POWER|OTHERS_POWER $
  - ^ AUX|WH .. POWER|OTHERS_POWER ~TOPIC:reach|OR|better
turn: [TOPIC:turn]
order: [TOPIC:order ~BESIDE]
actions:
  - TOPIC:actions ~OF
  - ^ AUX I STILL? have .. LABEL|move
distance: [TOPIC:distance, +round +CHARGE|reach, ^ where BE CREATURE&!everybody|everyone, ^ WH BAND]
surges: [TOPIC:surges]
defenses: [TOPIC:defenses, ^ WH BE .. will]
powers: [TOPIC:powers, ^ what CAN NAMED do $, ^ which|what .. USAGE|POWERWORD, ^ WH .. USAGE|POWERWORD, ^ AUX I .. USAGE]
reach: [TOPIC:reach, ^ ASK ATTACK .. from THERE, ^ WH ASK ATTACK]
adjacent: [TOPIC:adjacent]
health:
  - TOPIC:health ~doing|look
  - ^ WH .. STATE:bloodied|STATE:hurt
  - ^ how BE|do CREATURE
  - ^ how .. CREATURE look|do $
  - ^ BE CREATURE STILL? up|standing
conditions: [TOPIC:conditions, ^ AUX|WH .. CONDITION|ONGOING]
field: [^ where BE everybody|everyone, TOPIC:field ~where|look, ^ look|where $]
status: [TOPIC:status, ^ WH .. left|standing|alive, ^ AUX|WH .. NAMED ~YOU|WE|HEDGE|I, ^ SHOW SHOW* CREATURE $, ^ WH BE .. left]
