// The window's own cards and chips, which the room serves as one sheet of symbols.

import { byId, classes, h } from "./dom.js";

export const DENOMINATIONS = [1, 5, 25, 100, 500];
const PLAYER_COLOURS = 12;
const PATIENCE_MS = 15_000;
const ICONS = {
  menu: "M4,7H20M4,12H20M4,17H20",
  close: "M6,6L18,18M18,6L6,18",
  tick: "M5,13L10,18L19,7",
  away: "M9,6V18M15,6V18",
  turn: "M5,12H19M13,6L19,12L13,18",
};

/** @type {Promise<void> | null} */
let loading = null;

/** It never fails. If the room is out of reach, the next call tries again. */
export function loadArt() {
  loading ??= fetchSheet().catch(() => {
    loading = null;
  });
  return loading;
}

/** The sheet goes into the page itself, since not every browser finds the gradients of another file's symbol. */
async function fetchSheet() {
  const response = await fetch("art.svg", { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`The room answered ${response.status}.`);
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  byId("art").replaceChildren(sheet.documentElement);
}

/** @param {string} symbol @param {string} kind */
export function picture(symbol, kind) {
  return h("svg", { class: kind, "aria-hidden": "true" }, h("use", { href: `#${symbol}` }));
}

/** @param {string | null} name `KS`, or `null` for its back. */
export function card(name) {
  return picture(`card-${name ?? "back"}`, "card");
}

/** @param {number} dollars @param {string} label */
export function chip(dollars, label) {
  return token(`chip-${DENOMINATIONS.findLast((it) => it <= dollars) ?? 1}`, "", label);
}

/** One player's chip. @param {number} colour @param {string} label */
export function check(colour, label) {
  return token(`check-${colour % PLAYER_COLOURS}`, "check", label);
}

/** @param {keyof ICONS} name */
export function icon(name) {
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: ICONS[name] }),
  );
}

/** @param {string} symbol @param {string} kind @param {string} label */
function token(symbol, kind, label) {
  const props = {
    class: classes("token", kind),
    "aria-hidden": "true",
    vars: { letters: [...label].length },
  };
  return h("span", props, picture(symbol, "clay"), h("bdi", {}, label));
}
