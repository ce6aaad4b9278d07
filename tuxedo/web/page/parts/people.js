// Who is here: their chips' marks, the strip of players, the standings and the podium.

/** @import {Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
/** @import {Player, Room} from "../protocol.js" */
import { check, chip, icon } from "../base/art.js";
import { classes, h } from "../base/dom.js";
import { money, signed } from "../base/words.js";

const PLACES = 3;

/** One or two characters that no other purse in the room has, since colours repeat and not all can see them.
 * @param {Room} room @param {string} name */
export function initials(room, name) {
  const taken = new Set();
  for (const other of new Set([...room.players.map((it) => it.name), ...Object.keys(room.purses), name])) {
    const [first = "?", ...rest] = other.replace(/^the /i, "").match(/[\p{L}\p{N}]/gu) ?? [];
    const tries = ["", ...rest.slice(0, 3), ...Array.from({ length: taken.size + 1 }, (_, at) => at + 2)];
    const mark = tries.map((it) => first.toUpperCase() + it).find((it) => !taken.has(it)) ?? first;
    if (other === name) return mark;
    taken.add(mark);
  }
  return "";
}

/** A purse's chip, with a label. The table's own characters have the house's plainest.
 * @param {Room} room @param {string} name */
export function chipOf(room, name, label = initials(room, name)) {
  const player = room.players.find((it) => it.name === name);
  return player ? check(player.colour, label) : chip(1, label);
}

/** @param {number | undefined} cents @param {string} unit */
export function gainPill(cents, unit) {
  return cents
    ? h("span", { class: classes("gain", cents > 0 ? "won" : "lost") }, signed(cents, unit))
    : null;
}

/** Everybody, at a glance. A tap opens the standings. @param {Table} table */
export function playerStrip({ app, room, welcome }) {
  const people = room.players.filter((it) => it.name !== welcome.name);
  const open = () => app.open((now) => ({ title: "Standings", content: standings(now, { bets: true }) }));
  const entries = people.map((it) =>
    h(
      "span",
      { class: classes("person", !it.connected && "away"), key: it.name },
      chipOf(room, it.name),
      people.length < 5 && h("bdi", {}, it.name),
      stateOf(room, it),
    ),
  );
  return h(
    "button",
    { type: "button", class: "strip", onclick: open },
    h(
      "span",
      { class: "people", "aria-hidden": "true" },
      entries.length ? entries : "Nobody else is here yet",
    ),
    h("span", { class: "place" }, "Standings"),
  );
}

/**
 * @param {Pick<Table, "room" | "shown" | "welcome"> & Partial<Table>} table
 * @param {{bets?: boolean, controls?: (player: Player) => Child}} extras
 */
export function standings({ room, shown, welcome, you }, { bets = false, controls } = {}) {
  const place = (/** @type {Player} */ it) => (room.led ? 0 : it.place); // A story has no winner.
  const inOrder = [...room.players].sort((a, b) => (place(a) || Infinity) - (place(b) || Infinity) || 0);
  const rows = inOrder.map((it) => {
    const waits = !it.seated && ["open", "playing"].includes(room.phase) && "waiting for a seat";
    const down = room.stakes
      .filter((stake) => stake.purse === it.name)
      .map((stake) => {
        const spot = you?.spots.find(({ name }) => name === stake.spot);
        const label = (stake.copper ? spot?.copper : spot?.label) ?? stake.spot;
        return `${money(stake.cents, room.unit)} on ${label}${stake.pick ? ` ${stake.pick}` : ""}`;
      });
    const note = waits || (bets && down.join(", "));
    return h(
      "li",
      { key: it.name, class: classes(it.name === welcome.name && "own", !it.connected && "away") },
      h("span", { class: "rank" }, place(it) ? `${place(it)}` : ""),
      chipOf(room, it.name),
      h(
        "span",
        { class: "who" },
        h("span", {}, h("bdi", {}, it.name), stateOf(room, it)),
        note && h("small", {}, note),
      ),
      gainPill(shown.gains.get(it.name), room.unit),
      h("span", { class: "sum" }, money(it.cents + it.staked, room.unit)),
      controls?.(it),
    );
  });
  for (const [name, cents] of Object.entries(room.purses)) {
    if (room.players.some((it) => it.name === name)) continue;
    const held = room.stakes.reduce((sum, it) => sum + (it.purse === name ? it.cents : 0), cents);
    const who = h("span", { class: "who" }, h("span", {}, h("bdi", {}, name)));
    const sum = h("span", { class: "sum" }, money(held, room.unit));
    rows.push(
      h("li", { key: name, class: "character" }, h("span", { class: "rank" }), chipOf(room, name), who, sum),
    );
  }
  if (!rows.length) return h("p", { class: "quiet" }, "Nobody has joined yet.");
  return h("ul", { class: "standings" }, rows);
}

/** @param {Table} table */
export function podium({ room }) {
  const best = room.players.filter((it) => it.place).sort((a, b) => a.place - b.place);
  const steps = best
    .slice(0, PLACES)
    .map((it, at) =>
      h(
        "li",
        { key: it.name, vars: { place: it.place, column: [2, 1, 3][at] } },
        chipOf(room, it.name),
        h("bdi", {}, it.name),
        h("span", { class: "step" }, h("b", {}, `${it.place}`), money(it.cents + it.staked, room.unit)),
      ),
    );
  return h("ul", { class: "podium", "aria-label": "The podium" }, steps);
}

/** @param {Room} room @param {Player} player */
function stateOf(room, player) {
  /** @param {Parameters<icon>[0]} sign @param {string} words */
  const state = (sign, words) =>
    h("span", { class: `state ${sign}` }, icon(sign), h("span", { class: "unseen" }, `, ${words}`));
  if (!player.connected) return state("away", "away");
  if (room.turn === player.name) return state("turn", "to play");
  return player.ready && state("tick", "ready");
}
