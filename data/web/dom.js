// Every string becomes a text node, so that what people type is never read as markup.

export const byId = (id) => document.getElementById(id);

export function h(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, value);
  }
  element.append(...shown(children));
  return element;
}

export const button = (spec, attributes, ...children) =>
  h(`button${spec}`, { type: "button", ...attributes }, ...children);

// Replaces what a panel holds. Parts with a data-id stay open, and keep the keyboard's focus.
export function redraw(panel, ...children) {
  const focused = panel.contains(document.activeElement) && document.activeElement.dataset.id;
  const folds = [...panel.querySelectorAll("details[data-id]")];
  const wasOpen = new Map(folds.map((one) => [one.dataset.id, one.open]));
  panel.replaceChildren(...shown(children));
  for (const one of panel.querySelectorAll("[data-id]")) {
    if (wasOpen.has(one.dataset.id)) one.open = wasOpen.get(one.dataset.id);
    if (one.dataset.id === focused) one.focus({ preventScroll: true });
  }
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

const shown = (children) => children.flat(Infinity).filter(Boolean);
