# What `mapless host` says, in the terminal and in answer to a request. The pages are in data/web/.
terminal:
  dm_link: "The DM's page, with every secret: {link}"
  players_link: "The players' page: {link}"
  trusted_network: This is plain HTTP, for a network that you trust. Anyone who has a link can use it.
  farewell_host: "The fight is saved. To serve it again at the same links: mapless host {save}"
  flags_of_a_new_fight: "{save} is a saved fight, and --seed, --save and --party are for a new one."

table:
  web_403: Only this fight's own pages can ask for that.
  web_404: Nothing is here. Ask your DM for the link.
  web_413: "A request may be {size|thousands} bytes at most, and must give its length."
  web_429: "That is too fast: the limit is {lines} lines in {seconds} seconds. Wait a moment."
  web_malformed: That request is not one that this host knows.
  web_dm_only: Only the DM can do that.
  web_no_seat: Pick a hero first.
  web_taken: That hero is taken. The DM can free the seat.
  web_other_fight: That line was for the last fight, so it was not played.
  web_no_next_fight: The next fight can start once this one is over, from an encounter on the list.
  web_cannot_listen: "Cannot listen on {address}{% if port %}, port {port}{% endif %}: {cause}."
