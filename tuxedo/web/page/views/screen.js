// The shared screen of a room that has no window. It only watches, and is read from across a room.

/** @import {Table} from "../app.js" */
import { classes, h } from "../base/dom.js";
import { felt, isIntricate } from "../parts/felt.js";
import { croupier, hands } from "../parts/hands.js";
import { header } from "../parts/header.js";
import { invitation } from "../parts/invitation.js";
import { standings } from "../parts/people.js";
import { status } from "../parts/status.js";

/** @param {Table} table */
export function screen(table) {
  const { room, you, welcome } = table;
  const isGathering = room.phase === "gathering" || !room.players.length;
  const rows = new Set([...room.players.map((it) => it.name), ...Object.keys(room.purses)]).size;
  const crowd = rows > 13 ? "throng" : rows > 6 && "crowd";
  const ways = invitation(welcome, room.locked);
  return [
    header(table),
    h(
      "main",
      {
        class: classes(
          "table",
          isIntricate(table) && "intricate",
          isGathering && "gathering",
          room.led && "led",
          crowd,
        ),
        vars: { felt: you.table.felt },
      },
      isGathering
        ? h("div", { class: "felt" }, ways)
        : [h("div", { class: "stage" }, hands(table), croupier(table)), felt(table, false)],
      h("div", { class: "controls" }, status(table)),
      h(
        "section",
        { class: "side" },
        !isGathering && ways,
        h("h2", {}, isGathering ? "Who is in" : "Standings"),
        standings(table),
      ),
    ),
  ];
}
