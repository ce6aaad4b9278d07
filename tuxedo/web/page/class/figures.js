// What the views of a class share: stars, counts, and the lesson with its plot.

/** @import {Overview, Pupil, Slide} from "./protocol.js" */
import { picture } from "../base/art.js";
import { classes, h } from "../base/dom.js";

const LETTERS_THAT_FIT = 210;
const STAR = "M12,2l3,6.6 7,.8 -5.2,4.9 1.4,7L12,17.8l-6.2,3.5 1.4,-7L2,9.4l7,-.8z";

/** @param {number} earned */
export function stars(earned) {
  const each = [1, 2, 3].map((it) =>
    h(
      "svg",
      { class: classes("icon", it <= earned && "earned"), viewBox: "0 0 24 24" },
      h("path", { d: STAR }),
    ),
  );
  return h("p", { class: "stars", role: "img", "aria-label": `${earned} of 3 stars` }, each);
}

/** @param {string} title @param {import("../base/dom.js").Child} beside */
export function rail(title, beside = null) {
  const name = h("div", { class: "title" }, h("h1", { tabindex: -1 }, title));
  return h("header", { class: "rail" }, picture("tie", "tie"), name, beside);
}

/** @param {Overview} now */
export function count({ phase, pupils }) {
  if (!pupils.length) return "Nobody has joined yet";
  if (phase === "gathering") return `${pupils.length} ${pupils.length === 1 ? "has" : "have"} joined`;
  const finished = pupils.filter((it) => it.finished).length;
  return `${finished} of ${pupils.length} ${finished === 1 ? "has" : "have"} finished`;
}

/** @param {Pupil} pupil @param {Overview} now */
export function stateOf(pupil, now) {
  if (pupil.finished) return pupil.won ? "Won" : "Lost";
  if (!pupil.connected) return "Away";
  return now.phase === "gathering" ? "Here" : `${pupil.round + 1}/${now.rounds}`;
}

/** @param {Slide} slide */
export function lesson({ headline, bars, note, mistake, example, plot }) {
  const bar = (/** @type {Slide["bars"][0]} */ { label, share, figure }) =>
    h("p", { class: "gauge", vars: { share } }, h("span", {}, label, " "), h("b", {}, figure));
  return [
    h(
      "section",
      { class: "panel taught" },
      h("h2", {}, headline),
      bars.map(bar),
      h("p", { class: "quiet" }, note),
      h("h3", {}, "The commonest mistake"),
      h("p", { class: "task" }, mistake),
      h(
        "p",
        { class: "example", vars: { fit: Math.min(Math.sqrt(LETTERS_THAT_FIT / example.length), 1) } },
        example,
      ),
    ),
    scatter(plot),
  ];
}

/** @param {Slide["plot"]} plot */
function scatter({ across, up, dots, labels, in_words, across_title, up_title }) {
  const key = (/** @type {string} */ how) => [h("i", { class: `dot ${how}` }), how];
  const marks = dots.map(({ x, y, pupils, won }) =>
    h(
      "span",
      { class: classes("dot", won ? "won" : "lost", pupils > 1 && "several"), vars: { x, y } },
      pupils > 1 && `${pupils}`,
    ),
  );
  return h(
    "div",
    { class: "panel plot", role: "img", "aria-label": `Luck against the cost of choices. ${in_words}` },
    h("p", { class: "key" }, h("b", {}, up_title), key("won"), key("lost")),
    h(
      "div",
      { class: "axes" },
      up.map((it) =>
        h(
          "span",
          { class: classes("up", it.label === "0" && "zero"), vars: { y: it.at } },
          h("span", {}, it.label),
        ),
      ),
      across.map((it) =>
        h(
          "span",
          { class: classes("across", !it.at && "zero"), vars: { x: it.at } },
          h("span", {}, it.label),
        ),
      ),
      marks,
      labels.map(({ x, y, text }) => h("span", { class: "names", vars: { x, y } }, text)),
    ),
    h("b", {}, across_title),
  );
}
