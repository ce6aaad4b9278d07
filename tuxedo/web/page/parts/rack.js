// The chips to bet with, and the tools for bets that are down.

/** @import {Table} from "../app.js" */
import { chip, DENOMINATIONS, picture } from "../base/art.js";
import { h } from "../base/dom.js";
import { capital, DOLLAR, money, worth } from "../base/words.js";
import { boardTools } from "./board.js";
import { button } from "./button.js";
import { carryTools, chipOffer } from "./carry.js";
import { openForm } from "./sheet.js";

const USUAL_CHIP = 25;
const roomy = matchMedia("(min-width: 900px) and (min-height: 600px)");

/** Whether the screen is large enough for the areas between the others to take a tap at all times. */
export function hasRoomForAll() {
  return roomy.matches;
}

/** In dollars. Checks come in far smaller numbers than dollars do. @param {Table} table */
export function chosenChip({ app, you }) {
  if (you.chips) return app.hand.chip % you.chips[0] ? you.chips[0] : app.hand.chip || you.chips[0];
  return app.hand.chip || (you.unit ? 1 : USUAL_CHIP);
}

/** @param {Table} table */
export function isReversing({ app, you }) {
  return app.hand.reversed && you.spots.some((spot) => spot.copper);
}

/** @param {Table} table */
export function rack(table) {
  const { board, areas } = table.you.layout;
  if (table.room.phase === "podium") return null;
  if (chipOffer(table)) return carryTools(table);
  return [board && boardTools(table, board), areas.length > 0 && [chipRack(table), betTools(table)]];
}

/** @param {Table} table */
function chipRack(table) {
  const { app, you } = table;
  const chosen = chosenChip(table);
  const sizes = you.chips ?? DENOMINATIONS;
  const isOther = !sizes.includes(chosen);
  /** @param {string} label @param {boolean} pressed @param {() => void} onclick @param {import("../base/dom.js").Child} face */
  const piece = (label, pressed, onclick, face) =>
    h(
      "button",
      {
        type: "button",
        class: "piece",
        title: label,
        "aria-label": label,
        "aria-pressed": `${pressed}`,
        onclick,
      },
      face,
    );
  const other = h("span", { class: "any-sum" }, isOther ? worth(chosen * DOLLAR) : "…");
  const reverse = () => app.choose({ reversed: !app.hand.reversed });
  return h(
    "div",
    { class: "rack", role: "group", "aria-label": "The chip to bet" },
    sizes.map((it) =>
      piece(money(it * DOLLAR, you.unit), it === chosen, () => app.choose({ chip: it }), chip(it, `${it}`)),
    ),
    sizes.length > 1 &&
      piece(`Another amount${isOther ? `: ${chosen}` : ""}`, isOther, () => askForAmount(table), other),
    you.spots.some((it) => it.copper) &&
      piece(capital(you.reversal), isReversing(table), reverse, picture("copper", "copper")),
  );
}

/** @param {Table} table */
function askForAmount(table) {
  const { app } = table;
  openForm(app, {
    title: "Another amount",
    fields: [{ label: "Each tap bets", value: `${chosenChip(table)}`, numeric: true }],
    action: "Use this chip",
    submit: ([typed]) => {
      const [chip, step] = [Number(typed.replace("$", "")), table.you.chips?.[0] ?? 1];
      const ok = /^\$?[1-9]\d{0,6}$/.test(typed) && chip % step === 0;
      if (ok) app.choose({ chip });
      else app.refuse(step > 1 ? `Bets go in steps of ${step}.` : "Give a whole number, such as 40.");
      return { ok };
    },
  });
}

/** @param {Table} table */
function betTools({ app, you }) {
  const noBet = you.locked || (!you.stakes.length && "You have no bet down.");
  const minor = !hasRoomForAll() && you.layout.areas.find((it) => it.minor);
  const family = minor && (you.spots.find((it) => it.name === minor.spot)?.family ?? "other bet");
  const toggle = { type: "button", class: "button switch", "aria-pressed": `${app.hand.minor}` };
  return h(
    "div",
    { class: "tools" },
    !you.evening &&
      !you.offers.some((it) => it.verb === "undo") &&
      button(
        app,
        { means: "undo", closed: you.locked || (!you.can_undo && "There is no change of bets to undo.") },
        {},
        "Undo",
      ),
    button(app, { means: "clear", closed: noBet }, {}, "Clear"),
    button(
      app,
      { means: "again", closed: you.locked || (!you.can_rebet && "There is no bet to make again.") },
      {},
      "Again",
    ),
    button(app, { means: "double", closed: noBet }, {}, "Double"),
    family &&
      h(
        "button",
        { ...toggle, onclick: () => app.choose({ minor: !app.hand.minor }) },
        `${capital(family)}s`,
      ),
  );
}
