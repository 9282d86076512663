// A player's own heroes; for the DM, everyone, and the seats.

import { button, groupBy, h } from "./dom.js";

const DEFENSES = { ac: "AC", fortitude: "Fort", reflex: "Ref", will: "Will" };
const ACTIONS = ["standard", "move", "minor"];

export function drawSheets(state, { mention, reseat }) {
  const { view, heroes } = state;
  const own = view.creatures.filter((one) => heroes.includes(one.name));
  const rest = view.creatures.filter((one) => !own.includes(one) && one.hp !== null);
  const row = (one) =>
    h(`details.creature.${one.fate === "fighting" ? "" : "gone"}`, { "data-id": `sheet ${one.name}` },
      h("summary", { "data-id": `summary ${one.name}` }, health(one)),
      body(one, view, mention));
  return [
    own.map((one) => h("div.creature.own", {}, health(one), body(one, view, mention))),
    groupBy(rest, (one) => one.side).map(([side, group]) => [h("h2", {}, side === "party" ? "Party" : "Foes"), group.map(row)]),
    state.role === "dm" && seats(state.party, reseat),
  ];
}

function health(one) {
  const notes = [one.hidden && "hidden", one.fate === "fighting" ? one.bloodied && "bloodied" : one.fate, ...one.conditions];
  return h(`span.health.${one.side}.${one.bloodied ? "bloodied" : ""}`, {},
    h("b", {}, one.name),
    h("span.hp", {}, `${one.hp}/${one.max_hp}`, one.temp_hp > 0 && ` +${one.temp_hp}`),
    h("progress", { max: one.max_hp, value: Math.max(one.hp, 0), "aria-label": "Hit points" }),
    h("small", {}, notes.filter(Boolean).join(", ")));
}

function body(one, view, mention) {
  const numbers = [
    ...Object.entries(DEFENSES).map(([key, label]) => [label, one.defenses[key]]),
    ["Speed", one.speed],
    ...(one.side === "party" ? [["Surges", one.surges]] : []),
    ["AP", one.action_points],
  ];
  const action = (kind) => {
    const isLeft = view.actions_left.includes(kind);
    return h(`li.${isLeft ? "left" : ""}`, { "aria-label": `${kind} ${isLeft ? "left" : "spent"}` }, kind);
  };
  return [
    h("dl.numbers", {}, numbers.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, String(value))))),
    view.turn === one.name && h("ul.actions", { "aria-label": "Actions" }, ACTIONS.map(action)),
    one.effects.length > 0 && h("ul.effects", {}, one.effects.map((effect) => h("li", {}, effect.text))),
    one.powers.map((power) => powerCard(one, power, mention)),
    one.traits.length > 0 &&
      h("details.traits", { "data-id": `traits ${one.name}` },
        h("summary", { "data-id": `traits summary ${one.name}` }, "Traits"),
        one.traits.map((trait) => h("p", {}, h("b", {}, trait.name), " ", trait.text))),
  ];
}

function powerCard(owner, power, mention) {
  const id = `${owner.name} ${power.name}`;
  const attack = power.attack_bonus !== null && `${power.attack_bonus < 0 ? "" : "+"}${power.attack_bonus} vs ${DEFENSES[power.defense]}`;
  const left = power.uses_left === 0 ? "spent" : power.uses_left > 1 && `${power.uses_left} left`;
  const gist = [power.usage, left, power.action, power.range, attack, power.damage].filter(Boolean).join(" · ");
  return h(`div.power.${power.usage.split(" ")[0]}.${power.uses_left === 0 ? "spent" : ""}`, {},
    button("", { "data-id": `use ${id}`, click: () => mention(power.name) }, power.name),
    h("details", { "data-id": `card ${id}` },
      h("summary", { "data-id": `gist ${id}` }, gist),
      power.keywords.length > 0 && h("p", {}, h("i", {}, power.keywords.join(", "))),
      power.card.map((line) => h("p", {}, h("b", {}, `${line.label}: `), line.text))));
}

function seats(party, reseat) {
  const players = [...new Set(party.map((one) => one.seat?.[0]).filter(Boolean))];
  const row = ({ hero, seat }) =>
    h("label.seat", {}, hero,
      h("select", { "data-id": `seat ${hero}`, change: (event) => reseat(hero, event.target.value || null) },
        new Option("free", ""),
        players.map((player) => h("option", { value: player, selected: seat?.[0] === player }, `${player}'s player`))));
  return [h("h2", {}, "Seats"), party.map(row)];
}
