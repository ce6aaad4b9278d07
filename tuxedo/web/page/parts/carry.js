// A chip moved from one spot to another: by a drag, or by a tap on it and then on where it goes.

/** @import {Table} from "../app.js" */
/** @import {Props} from "../base/dom.js" */
import { classes, h } from "../base/dom.js";
import { button } from "./button.js";
import { chipOf } from "./people.js";

const OFF = "off";
/** In pixels. A finger that moves less than this has tapped. */
const SLIP = 12;

/** @param {Table} table */
export function chipOffer({ you }) {
  return you.offers.find((it) => it.moves_chip && !it.closed);
}

/** @param {Table} table */
function carried({ app, room, you }) {
  const held = app.hand.carried;
  return held?.stamp === room.stamp && held.purse === you.purse ? held : null;
}

/** @param {Table} table */
export function howToCarry(table) {
  return carried(table) ? "Now tap where it goes" : "Drag a ringed chip to another spot, or tap it";
}

/** What a spot does while a chip may be moved. @param {Table} table @param {string} spot */
export function asPlaceForChip(table, spot) {
  const { app, room, you } = table;
  const from = carried(table)?.spot;
  const isSource = Boolean(chipOffer(table)?.blanks[0].choices.includes(spot));
  const chip = { spot, stamp: room.stamp, purse: you.purse };
  const does = () => {
    if (from && from !== spot) drop(table, from, spot);
    else if (isSource) app.choose({ carried: from ? null : chip });
    else app.refuse(`${howToCarry(table)}.`);
  };
  /** @type {Props} */
  const props = {
    "data-drop": spot,
    "aria-pressed": isSource && `${from === spot}`,
    onpointerdown: isSource && !app.held && ((event) => follow(table, chip, event)),
  };
  return { action: { means: `carry ${you.purse} ${spot}`, does }, props };
}

/** It takes the rack's place. @param {Table} table */
export function carryTools(table) {
  const { app, room, you } = table;
  const { action, props } = asPlaceForChip(table, OFF);
  const at = carried(table)?.at;
  return h(
    "div",
    { class: classes("carrying", at && "dragging") },
    button(app, action, props, "Off the layout"),
    at && h("span", { class: "in-hand", vars: at }, chipOf(room, you.purse, "1")),
  );
}

/** @param {Table} table @param {string} from @param {string} to */
function drop(table, from, to) {
  table.app.choose({ carried: null });
  table.app.play(`${chipOffer(table)?.verb} ${from} ${to}`, table.room.stamp);
}

/** @param {Table} table @param {{spot: string, stamp: number, purse: string}} chip @param {PointerEvent} start */
function follow(table, chip, start) {
  const { app } = table;
  const ended = new AbortController();
  let isDrag = false;
  /** @param {PointerEvent} event */
  const move = ({ clientX: x, clientY: y }) => {
    isDrag ||= Math.hypot(x - start.clientX, y - start.clientY) > SLIP;
    if (isDrag) app.choose({ carried: { ...chip, at: { x, y } } });
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    ended.abort();
    if (!isDrag) return;
    const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-drop]");
    const to = event.type === "pointerup" && under?.getAttribute("data-drop");
    if (to && to !== chip.spot && app.table && carried(app.table)) drop(table, chip.spot, to);
    else app.choose({ carried: null });
  };
  addEventListener("pointermove", move, { signal: ended.signal });
  addEventListener("pointerup", end, { signal: ended.signal });
  addEventListener("pointercancel", end, { signal: ended.signal });
}
