// The felt: a game's layout, with everybody's chips on it.

/** @import {Table} from "../app.js" */
/** @import {Area, Spot, Stake} from "../protocol.js" */
import { card, picture } from "../base/art.js";
import { classes, h } from "../base/dom.js";
import { capital, DOLLAR, isolated, money, worth } from "../base/words.js";
import { numberBoard } from "./board.js";
import { button } from "./button.js";
import { asPlaceForChip, chipOffer } from "./carry.js";
import { cardcount } from "./hands.js";
import { sheetOf } from "./notes.js";
import { take } from "./offers.js";
import { chipOf, gainPill, initials, podium } from "./people.js";
import { chosenChip, hasRoomForAll, isReversing } from "./rack.js";

const MOST_PLAIN_AREAS = 8;

/** Whether the bets need most of the screen, and the cards must be small. @param {Table} table */
export function isIntricate({ you }) {
  return you.layout.areas.length > MOST_PLAIN_AREAS || you.layout.sheets.length > 0;
}

/** @param {Table} table @param {boolean} playable Whether it takes bets, or is only looked at. */
export function felt(table, playable) {
  const { room, you } = table;
  const { board, notes, counted, sheets } = you.layout;
  if (room.phase === "podium") return h("div", { class: "felt" }, podium(table));
  if (sheets.length) {
    const props = { class: "sheets", tabindex: 0, role: "group", "aria-label": sheets[0].heading };
    return h("div", { class: "felt covered" }, h("div", props, sheets.map(sheetOf)));
  }
  const printed = {
    class: "notes",
    tabindex: playable && 0,
    role: "group",
    "aria-label": "Notes on the table",
  };
  return h(
    "div",
    {
      class: classes("felt", counted && "counted", playable && isReversing(table) && "reversing"),
      key: you.table.id,
    },
    h(
      "div",
      printed,
      notes.map((line) => h("p", {}, line)),
      counted && you.count && cardcount(you.count),
    ),
    board && numberBoard(table, board, playable),
    you.layout.areas.length > 0 && areas(table, playable),
  );
}

/** @param {Table} table @param {boolean} playable */
function areas(table, playable) {
  const all = table.you.layout.areas;
  const [left, top] = [0, 1].map((axis) => Math.min(...all.map(({ box }) => box[axis])));
  const wide = Math.max(...all.map(({ box }) => box[0] + box[2])) - left;
  const high = Math.max(...all.map(({ box }) => box[1] + box[3])) - top;
  const switched = playable && !hasRoomForAll() && all.some((it) => it.minor);
  const minorsOnly = switched && table.app.hand.minor && !chipOffer(table);
  const drawn = all.map((it) => {
    const [x, y, w, t] = it.box;
    const vars = { x: (x - left + w / 2) / wide, y: (y - top + t / 2) / high, w: w / wide, h: t / high };
    return area(table, it, { vars, playable, hidden: switched && Boolean(it.minor) !== minorsOnly });
  });
  const props = { role: "group", "aria-label": "The layout", vars: { shape: wide / high } };
  return h("div", { class: classes("areas", minorsOnly && "minors"), ...props }, drawn);
}

/**
 * @param {Table} table
 * @param {Area} area
 * @param {{vars: Record<string, number>, playable: boolean, hidden: boolean}} how `hidden` is for an area
 *   that the switch has put out of reach.
 */
function area(table, area, { vars, playable, hidden }) {
  const { app, shown, room, you } = table;
  const spot = you.spots.find((it) => it.name === area.spot);
  const isOwn = (/** @type {Stake} */ it) => playable && (it.purse ?? "") === you.purse;
  const stakes = [...you.stakes.filter(isOwn), ...room.stakes.filter((it) => !isOwn(it))].filter(
    (it) => it.spot === area.spot,
  );
  if (!spot || (hidden && area.minor && !stakes.length)) return null;
  const label = capital(spot.label);
  const bets = stakes.map((it) => {
    const whose = isOwn(it) ? "yours" : isolated(it.purse ?? "the host");
    return [whose, money(it.cents, you.unit), it.copper && `on ${spot.copper}`, it.pick]
      .filter(Boolean)
      .join(" ");
  });
  const props = {
    class: classes(
      "area",
      area.card ? "as-card" : area.minor ? "minor" : "plain",
      area.spent && "spent",
      stakes.length > 0 && "staked",
    ),
    key: area.spot,
    vars,
    title: area.minor && label,
  };
  const face = area.card
    ? card(area.card)
    : h(
        "span",
        { class: "area-label" },
        area.minor ? area.spot.split("-").map((it) => h("span", {}, it)) : label,
      );
  const content = [
    face,
    area.note && h("small", {}, area.note),
    chips(table, stakes, isOwn, area.card || area.minor ? 3 : playable ? 6 : 12),
    gainPill(shown.result?.gains?.[area.spot], you.unit),
  ];
  const told = [label, area.note, ...bets].filter(Boolean).join(", ");
  if (!playable) return h("div", { ...props, role: "img", "aria-label": told }, content);
  const place = chipOffer(table) && asPlaceForChip(table, area.spot);
  const offer = you.offers.find((it) => it.verb === area.offer);
  const action = offer
    ? { means: `${offer.verb} ${area.spot}`, closed: offer.closed, does: () => take(table, offer) }
    : { means: `bet ${area.spot}`, closed: you.locked || spot.closed, does: () => bet(table, spot) };
  return button(
    app,
    place?.action ?? action,
    { ...props, inert: hidden && !area.minor, ...place?.props },
    h("span", { class: "unseen" }, told),
    h("span", { class: "face", "aria-hidden": "true" }, content),
  );
}

/** @param {Table} table @param {Stake[]} stakes @param {(stake: Stake) => boolean} isOwn @param {number} most */
function chips({ room }, stakes, isOwn, most) {
  const seen = stakes.length > most ? stakes.slice(0, most - 1) : stakes;
  const piles = seen.map((it) =>
    h(
      "span",
      { class: classes("stake", isOwn(it) ? "own" : "other"), key: `${it.purse} ${it.cents}` },
      chipOf(room, it.purse ?? "", worth(it.cents)),
      !isOwn(it) && h("bdi", { class: "tag" }, initials(room, it.purse ?? "")),
      it.copper && picture("copper", "copper"),
      it.pick && h("span", { class: "pick" }, it.pick),
    ),
  );
  const rest = seen !== stakes && h("span", { class: "rest" }, `+${stakes.length - seen.length}`);
  const count = Math.min(stakes.length, most);
  const rows = count > 8 ? 3 : count > 3 ? 2 : 1;
  return h("span", { class: "chips", vars: { stakes: count, rows } }, piles, rest);
}

/** A chip that is more than the spot takes, or than the guest has, puts down as much as can go.
 * @param {Table} table @param {Spot} spot */
function bet(table, spot) {
  const { app, room, you } = table;
  const held = room.purses[you.purse] ?? you.cents;
  const step = you.chips?.[0] ?? 1;
  const most =
    step *
    Math.max(
      Math.floor(Math.min(spot.limit ?? Infinity, held >= DOLLAR ? held : Infinity) / DOLLAR / step),
      1,
    );
  const reversal = isReversing(table) ? ` ${you.reversal}` : "";
  app.play(`bet ${spot.name} ${Math.min(chosenChip(table), most)}${reversal}`);
}
