// The teacher's page. It has every name, so it is not for the projector.

/** @import {Table} from "../app.js" */
/** @import {Overview} from "./protocol.js" */
import { h } from "../base/dom.js";
import { isolated, money } from "../base/words.js";
import { button } from "../parts/button.js";
import { downloadCsv, formButton } from "../parts/controls.js";
import { status } from "../parts/status.js";
import { panel, waysIn } from "../views/host.js";
import { count, lesson, rail, stateOf } from "./figures.js";

const MAIN = { class: "button gold wide" };

/** @param {Table} table @param {Overview} now */
export function teacher(table, now) {
  const { app } = table;
  const choices = { means: "choices", does: () => downloadCsv(app, "choices", "tuxedo-choices.csv") };
  const results = { means: "results", does: () => downloadCsv(app, "results", "tuxedo-results.csv") };
  return [
    rail(now.name, h("p", { class: "purse" }, "Host")),
    h(
      "main",
      { class: "desk teaching" },
      status(table, `${count(now)}.`),
      h(
        "div",
        { class: "panels" },
        h(
          "div",
          { class: "column" },
          panel("The class", h("p", {}, now.task), controls(table, now)),
          panel(
            "Results",
            register(table, now),
            h(
              "div",
              { class: "buttons" },
              button(app, results, {}, "Download results"),
              button(app, choices, {}, "Download choices"),
            ),
          ),
        ),
        h("div", { class: "column" }, now.slide && lesson(now.slide), panel("The room", waysIn(table))),
      ),
    ),
  ];
}

/** @param {Table} table @param {Overview} now */
function controls({ app }, now) {
  /** @param {string} verb @param {boolean} isOn @param {string} label */
  const toggle = (verb, isOn, label) =>
    button(app, { means: `${verb} ${isOn ? "off" : "on"}` }, { key: verb, "aria-pressed": `${isOn}` }, label);
  const left = now.pupils.filter((it) => !it.finished).length;
  const unfinished = left ? `${left} ${left === 1 ? "has" : "have"} not finished. ` : "";
  const next = {
    title: `Next evening: ${now.next_name}`,
    about: `${unfinished}${now.name} ends for everybody. Its results stay on the host's computer, but this page can download them only until you go on.`,
    action: "Go on",
  };
  const nobody = left === now.pupils.length && "Nobody has finished yet, so there is no lesson to show.";
  return h(
    "div",
    { class: "buttons" },
    now.phase === "gathering" && button(app, { means: "start" }, MAIN, "Start"),
    now.phase === "playing" && button(app, { means: "lesson", closed: nobody }, MAIN, "Show the lesson"),
    now.phase === "lesson" && button(app, { means: "progress" }, { class: "button wide" }, "Show progress"),
    toggle("names", now.shows_names, "Show names"),
    toggle("hints", now.hints, "Allow hints"),
    now.next_name && now.phase !== "gathering" && formButton(app, "Next evening", "next", next),
  );
}

/** In the order of the alphabet, so that no row moves under a thumb. @param {Table} table @param {Overview} now */
function register({ app }, now) {
  if (!now.pupils.length) return h("p", { class: "quiet" }, "Nobody has joined yet.");
  const points = (/** @type {number} */ chance) => (100 * chance).toFixed(1).replace(/^-(0\.0)$/, "$1");
  const about = "They are taken off the results. Lock the room to keep them from coming back.";
  const rows = [...now.pupils]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((it) => {
      const stars = it.hinted ? "hint" : it.finished ? `${it.stars}` : "";
      const form = { title: `Put out ${isolated(it.name)}`, about, action: "Put out" };
      return h(
        "tr",
        { key: it.name },
        h("th", { scope: "row" }, h("bdi", {}, it.name)),
        [stateOf(it, now), money(it.purse), points(it.cost), points(it.luck), stars].map((cell) =>
          h("td", {}, cell),
        ),
        h("td", { class: "row-controls" }, formButton(app, "Put out", `kick ${it.name}`, form)),
      );
    });
  const columns = ["Name", "Round", "Purse", "Cost", "Luck", "Stars"].map((it) =>
    h("th", { scope: "col" }, it),
  );
  return h(
    "div",
    { class: "register", tabindex: 0, role: "group", "aria-label": "Each student's first attempt" },
    h("table", {}, h("thead", {}, h("tr", {}, columns, h("td"))), h("tbody", {}, rows)),
  );
}
