// The host's controls. Where a game must be led, the host also has its felt and its moves.

/** @import {Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
import { h } from "../base/dom.js";
import { doorControls, gameControls, guestControls } from "../parts/controls.js";
import { felt } from "../parts/felt.js";
import { croupier, hands } from "../parts/hands.js";
import { header } from "../parts/header.js";
import { invitation, linkField } from "../parts/invitation.js";
import { everyOffer } from "../parts/offers.js";
import { standings } from "../parts/people.js";
import { rack } from "../parts/rack.js";
import { status } from "../parts/status.js";

/** @param {Table} table */
export function host(table) {
  const { room, you, welcome } = table;
  const { link = "", screen_link = "" } = welcome.links;
  return [
    header(table),
    h(
      "main",
      { class: "desk", vars: { felt: you.table.felt } },
      status(table),
      h(
        "div",
        { class: "panels" },
        h(
          "div",
          { class: "panel playing" },
          h("div", { class: "stage" }, hands(table), croupier(table)),
          room.led && [felt(table, true), rack(table), everyOffer(table)],
          gameControls(table),
        ),
        panel("Guests", standings(table, { bets: true, controls: (player) => guestControls(table, player) })),
        panel(
          "The room",
          doorControls(table),
          invitation(welcome, room.locked),
          linkField("The guests' link", link, "To play as well, open it in another tab."),
          linkField("The shared screen's link", screen_link, "For a television or a projector."),
        ),
      ),
    ),
  ];
}

/** @param {string} title @param {Child[]} content */
function panel(title, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, title), content);
}
