// The menu, and the pages that it leads to.

/** @import {Sheet, Table} from "../app.js" */
/** @import {Block} from "../protocol.js" */
import { h } from "../base/dom.js";
import { money, sentences } from "../base/words.js";
import { button, plainButton } from "./button.js";
import { cardcount } from "./hands.js";
import { linkField } from "./invitation.js";
import { newestFirst } from "./notes.js";
import { standings } from "./people.js";

/** @type {Sheet} */
export function menu({ app, room, you, welcome }) {
  /** @param {string} title @param {(table: Table) => import("../base/dom.js").Child} content */
  const page = (title, content) =>
    plainButton(() => app.open((now) => ({ title, content: content(now) })), title);
  const link = welcome.links.seat_link;
  const pages = h(
    "div",
    { class: "buttons" },
    page("Rules", (now) => now.shown.rules.map(block)),
    plainButton(() => showOdds(app), "Odds"),
    room.kind === "table" && page("Standings", (now) => standings(now, { bets: true })),
    page("The table", theTable),
    you.notes.map(({ heading }) =>
      page(heading, (now) =>
        now.you.notes.filter((it) => it.heading === heading).map((it) => newestFirst(it)),
      ),
    ),
    page("What was said", whatWasSaid),
    [...you.notes, ...you.secrets].map(({ heading }) => page(heading, (now) => section(now, heading))),
    link && plainButton(() => app.entry.joinAfresh(), "Join as somebody else"),
  );
  const hint = "Open it on any device to come back as you are. Keep it to yourself.";
  return { title: "Menu", content: [pages, link && linkField("The link to your seat", link, hint)] };
}

/** @param {Table["app"]} app */
async function showOdds(app) {
  /** @type {string[] | undefined} */
  let lines = ["Working them out…"];
  const about = h(
    "p",
    { class: "quiet" },
    "What each bet gains or loses on average, as a share of its stake.",
  );
  app.open(() => ({
    title: "Odds",
    content: lines && [about, h("ul", { class: "lines" }, lines.filter(Boolean).map(odds))],
  }));
  lines = (await app.ask("odds")).text;
  app.changed();
}

/** @param {string} line */
function odds(line) {
  const [, bets, figures] = line.match(/^(.*): (.*%.*)$/) ?? [];
  return h("li", {}, bets ? [h("b", {}, bets), figures] : line);
}

/** @param {Table} table */
function theTable({ app, you }) {
  const own = you.stakes.filter((it) => (it.purse ?? "") === you.purse);
  const bets = own.map((it) => {
    const told = `${money(it.cents, you.unit)} on ${it.label}`;
    const takeBack = { means: `remove ${it.spot}`, closed: you.locked };
    return h(
      "li",
      { class: "bet" },
      told,
      button(app, takeBack, { "aria-label": `Take back ${told}` }, "Take back"),
    );
  });
  return [
    h("p", {}, you.table.blurb),
    you.description.map((line) => h("p", {}, line)),
    bets.length > 0 && [h("h3", {}, "Your bets"), h("ul", { class: "lines" }, bets)],
    you.count && [h("h3", {}, "Cards left"), cardcount(you.count)],
  ];
}

/** @param {Table} table */
function whatWasSaid({ shown }) {
  const lines = shown.log.map((it) => h("li", {}, h("b", {}, it.headline), sentences(it.sentence))).reverse();
  return lines.length ? h("ul", { class: "lines" }, lines) : h("p", { class: "quiet" }, "Nothing yet.");
}

/** @param {Table} table @param {string} heading */
function section({ you }, heading) {
  const found = [...you.notes, ...you.secrets].find((it) => it.heading === heading);
  if (!found) return null;
  return [
    you.secrets.includes(found) && h("p", { class: "quiet" }, "The shared screen does not show this."),
    found.lines.map((line) => h("p", {}, line)),
    found.rows.length > 0 && block({ kind: "table", rows: found.rows }),
  ];
}

/** @param {Block} block */
function block({ kind, rows }) {
  if (kind === "list")
    return h(
      rows[0][0] ? "ol" : "ul",
      {},
      rows.map(([, item]) => h("li", {}, item)),
    );
  if (kind !== "table") return h(kind === "heading" ? "h3" : "p", {}, rows[0][0]);
  const cells = rows.map((row, at) =>
    h(
      "tr",
      {},
      row.map((cell) => h(at || !cell ? "td" : "th", {}, cell)),
    ),
  );
  return h("table", {}, h("tbody", {}, cells));
}
