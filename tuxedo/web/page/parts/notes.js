// A game's own words under headings: its results, its story, and one viewer's secrets.

/** @import {Section} from "../protocol.js" */
import { h } from "../base/dom.js";

/** @param {Section} section */
export function sheetOf({ heading, lines, rows: [columns, ...rows] }) {
  const row = (/** @type {string[]} */ cells, tag = "td") =>
    h(
      "tr",
      {},
      cells.map((it) => h(tag, { dir: "auto" }, it)),
    );
  return [
    h("h2", {}, heading),
    lines.map((line) => h("p", {}, line)),
    columns &&
      h(
        "table",
        {},
        row(columns, "th"),
        rows.map((it) => row(it)),
      ),
  ];
}

/** A record that grows, with its newest line on top. @param {Section} section */
export function newestFirst({ lines }, most = Infinity) {
  const shown = lines.slice(-most).reverse();
  return h(
    "ul",
    { class: "lines" },
    shown.map((line) => h("li", {}, line)),
  );
}

/** @param {Section[]} sections */
export function records(sections, most = Infinity) {
  return sections.map((it) => [h("h3", {}, it.heading), newestFirst(it, most)]);
}
