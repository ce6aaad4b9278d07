// A guest's place at a shared table.

/** @import {Table} from "../app.js" */
import { classes, h } from "../base/dom.js";
import { felt, isIntricate } from "../parts/felt.js";
import { croupier, hands } from "../parts/hands.js";
import { header } from "../parts/header.js";
import { actions } from "../parts/offers.js";
import { playerStrip, standings } from "../parts/people.js";
import { rack } from "../parts/rack.js";
import { status } from "../parts/status.js";

/** @param {Table} table */
export function guest(table) {
  return [
    header(table),
    h(
      "main",
      { class: classes("table", isIntricate(table) && "intricate"), vars: { felt: table.you.table.felt } },
      playerStrip(table),
      h("div", { class: "stage" }, hands(table), croupier(table)),
      felt(table, true),
      h("div", { class: "controls" }, status(table), rack(table), actions(table)),
      h(
        "section",
        { class: "side", tabindex: 0, "aria-label": "Standings" },
        h("h2", {}, "Standings"),
        standings(table, { bets: true }),
      ),
    ),
  ];
}
