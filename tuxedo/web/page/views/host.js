// The host's controls, at a table that needs no leader.

/** @import {Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
import { h } from "../base/dom.js";
import { doorControls, gameControls, guestControls } from "../parts/controls.js";
import { croupier, hands } from "../parts/hands.js";
import { header } from "../parts/header.js";
import { invitation, linkField } from "../parts/invitation.js";
import { standings } from "../parts/people.js";
import { status } from "../parts/status.js";

/** @param {Table} table */
export function host(table) {
  return [
    header(table),
    h(
      "main",
      { class: "desk", vars: { felt: table.you.table.felt } },
      status(table),
      h(
        "div",
        { class: "panels" },
        h(
          "div",
          { class: "panel playing" },
          h("div", { class: "stage" }, hands(table), croupier(table)),
          gameControls(table),
        ),
        panel("Guests", standings(table, { bets: true, controls: (player) => guestControls(table, player) })),
        panel("The room", waysIn(table)),
      ),
    ),
  ];
}

/** @param {Table} table */
export function waysIn(table) {
  const { room, welcome } = table;
  const { link = "", screen_link = "" } = welcome.links;
  const hint = room.led
    ? "Send it to a friend who is not in the room."
    : "To play as well, open it in another tab.";
  return [
    doorControls(table),
    invitation(welcome, room.locked),
    linkField("The guests' link", link, hint),
    linkField("The shared screen's link", screen_link, "For a television or a projector."),
  ];
}

/** @param {string} title @param {Child[]} content */
export function panel(title, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, title), content);
}
