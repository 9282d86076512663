// The field as a picture: bands with their melees, or distances from one creature.

import { button, groupBy, h } from "./dom.js";

const DISTANCES = {
  adjacent: "",
  close: "1–3",
  short: "4–6",
  "short-mid": "7–10",
  mid: "11–13",
  "mid-long": "14–17",
  long: "18–22",
  "very-long": "23+",
};

export function drawField(state, mention) {
  const { view } = state;
  const creatures = new Map(view.creatures.map((one) => [one.name, one]));
  const scene = {
    view,
    mention,
    heroes: state.heroes,
    named: (names) => names.map((name) => creatures.get(name)).filter((one) => one?.fate === "fighting"),
  };
  const zones = view.zones.filter((zone) => zone.band === null);
  return [
    order(scene),
    view.bands.length ? h("ol.bands", {}, view.bands.map((one) => band(one, scene))) : distances(scene),
    zones.map(zoneLabel),
  ];
}

function order({ view, named }) {
  const runs = [];
  for (const one of named(view.order)) {
    if (runs.at(-1)?.[0].kind === one.kind) runs.at(-1).push(one);
    else runs.push([one]);
  }
  const slot = (run) =>
    h(
      `li.${run[0].side}`,
      { "aria-current": run.some((one) => one.name === view.turn) && "true" },
      run.length > 1 ? `${run[0].kind} ×${run.length}` : run[0].name,
    );
  return h("ol.order", { "aria-label": "Order of turns" }, runs.map(slot));
}

function band(place, scene) {
  const melees = scene.view.melees.filter((one) => one.band === place.number);
  const engaged = melees.flatMap((one) => [...one.party, ...one.foes]);
  const terrain = ["difficult", "cover"].filter((kind) => place[kind]);
  const label = place.name ?? `band ${place.number}`;
  return h(
    `li.strip.${terrain.join(".")}`,
    {},
    h(
      "div.place",
      {},
      button("", { "data-id": `band ${place.number}`, title: place.description, click: () => scene.mention(label) },
        h("b", {}, String(place.number)), " ", place.name),
      terrain.length > 0 && h("small", {}, terrain.join(", ")),
    ),
    h(
      "div.crowd",
      {},
      melees.map((one) => melee(one, scene)),
      tokens(place.creatures.filter((name) => !engaged.includes(name)), scene),
      scene.view.zones.filter((zone) => zone.band === place.number).map(zoneLabel),
    ),
  );
}

function distances(scene) {
  const { view, heroes, named } = scene;
  const up = heroes.length && !heroes.includes(view.turn) ? [] : [view.turn];
  const [centre] = named([...up, ...heroes, ...view.order]);
  if (!centre) return null;
  const others = Object.entries(centre.distance ?? {});
  const rings = Object.keys(DISTANCES).map((name) => [name, others.filter((one) => one[1] === name).map((one) => one[0])]);
  const farthest = rings.findLastIndex(([, names]) => names.length);
  const ring = ([name, names]) =>
    h("li.strip", {},
      h("div.place", {}, h("b", {}, name), h("small", {}, DISTANCES[name])),
      h("div.crowd", {}, tokens(names, scene)));
  const ground = [view.width && `${view.width} squares wide`, ...view.features].filter(Boolean);
  return [
    h("p.centre", {}, "From ", tokens([centre.name], scene), h("small", {}, ground.join(" · "))),
    h("ol.rings", {}, rings.slice(0, farthest + 1).map(ring)),
    view.melees.length > 0 && [h("h2", {}, "In melee"), h("div.crowd", {}, view.melees.map((one) => melee(one, scene)))],
  ];
}

const melee = ({ party, foes }, scene) =>
  h("div.melee", { role: "group", "aria-label": "In melee" },
    tokens(party, scene), h("span.clash", { "aria-hidden": "true" }, "vs"), tokens(foes, scene));

const zoneLabel = (zone) => h("p.zone", {}, h("b", {}, zone.power), zone.inside.length > 0 && `: ${zone.inside.join(", ")}`);

// Creatures of one kind share a label, so that thirty of them still fit a phone.
function tokens(names, scene) {
  return groupBy(scene.named(names), (one) => one.kind).map(([kind, group]) =>
    group.length > 1
      ? h(`span.squad.${group[0].side}`, {}, h("span", { "aria-hidden": "true" }, kind), group.map((one) => token(one, scene, true)))
      : token(group[0], scene, false),
  );
}

function token(creature, { view, heroes, mention }, isBrief) {
  const { name, kind, conditions, altitude, spot } = creature;
  const marks = [...conditions, creature.covered && "in cover", spot, altitude && `${altitude} up`, creature.hidden && "hidden"].filter(Boolean);
  const states = {
    bloodied: creature.bloodied,
    dying: creature.dying,
    unseen: creature.hidden,
    acting: name === view.turn,
    mine: heroes.includes(name),
  };
  const label = [name, creature.bloodied && "bloodied", ...marks].filter(Boolean).join(", ");
  return button(
    `.token.${creature.side}.${Object.keys(states).filter((one) => states[one]).join(".")}`,
    { "data-id": `token ${name}`, "aria-label": label, title: label, click: () => mention(name) },
    (isBrief && name.startsWith(kind) && name.slice(kind.length).trim()) || name,
    marks.length > 0 && h("small", {}, marks.join(", ")),
  );
}
