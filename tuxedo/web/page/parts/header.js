// The rail along the top of a table.

/** @import {Table} from "../app.js" */
import { icon, picture } from "../base/art.js";
import { h } from "../base/dom.js";
import { money } from "../base/words.js";
import { menu } from "./menu.js";
import { chipOf } from "./people.js";

/** @param {Table} table */
export function header(table) {
  const { app, room, you, welcome } = table;
  const purse = h("span", {}, h("bdi", {}, welcome.name), h("b", {}, money(you.cents, you.unit)));
  const open = { type: "button", class: "round", "aria-label": "Menu", onclick: () => app.open(menu) };
  return h(
    "header",
    { class: "rail" },
    picture("tie", "tie"),
    h("div", { class: "title" }, h("h1", { tabindex: -1 }, you.table.name), h("span", {}, progress(table))),
    welcome.role === "guest" && h("p", { class: "purse" }, purse, chipOf(room, welcome.name)),
    welcome.role === "host" && h("p", { class: "purse" }, "Host"),
    welcome.role !== "screen" && h("button", open, icon("menu")),
  );
}

/** @param {Table} table */
function progress({ room }) {
  if (room.phase === "playing") return `Round ${room.played + 1} of ${room.rounds}`;
  if (room.phase === "gathering")
    return `A tournament of ${room.rounds} round${room.rounds === 1 ? "" : "s"}`;
  return room.phase === "podium" ? "The tournament is over" : "";
}
