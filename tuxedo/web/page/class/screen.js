// A class's shared screen, as a page. It only watches, and is read from across a room.

/** @import {Table} from "../app.js" */
/** @import {Overview} from "./protocol.js" */
import { classes, h } from "../base/dom.js";
import { money } from "../base/words.js";
import { invitation } from "../parts/invitation.js";
import { count, lesson, rail, stateOf } from "./figures.js";

/** @param {Table} table @param {Overview} now */
export function screen({ app, room, welcome }, now) {
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", { "aria-live": "polite" }, count(now)),
    h("p", { class: "task" }, now.task),
    now.phase === "gathering" && now.shows_names && tiles(now),
  );
  return [
    rail(
      now.name,
      h(
        "p",
        { class: "purse", role: "status" },
        app.held || h("span", { class: "unseen" }, now.slide?.headline),
      ),
    ),
    now.slide
      ? h("main", { class: "class lesson" }, lesson(now.slide), h("p", { class: "idea" }, now.idea))
      : h(
          "main",
          { class: classes("class", now.phase === "gathering" ? "arriving" : "progress") },
          heading,
          invitation(welcome, room.locked),
          now.phase !== "gathering" && tiles(now),
        ),
  ];
}

/** @param {Overview} now */
function tiles(now) {
  const columns = Math.max(Math.ceil(Math.sqrt(now.pupils.length * 0.6)), 2);
  const rows = Math.ceil(now.pupils.length / columns);
  const each = now.pupils.map((it) =>
    h(
      "li",
      {
        class: classes("tile", it.finished && (it.won ? "won" : "lost")),
        vars: { share: it.round / now.rounds },
      },
      h("bdi", {}, it.name || money(it.purse)),
      now.phase !== "gathering" && h("b", {}, stateOf(it, now)),
    ),
  );
  return h("ul", { class: "tiles", vars: { columns, rows: Math.max(rows, 5) } }, each);
}
