// A student's review: how it went, what was luck, and the choices that cost most.

/** @import {Desk} from "./index.js" */
/** @import {Review} from "./protocol.js" */
import { h } from "../base/dom.js";
import { capital } from "../base/words.js";
import { button } from "../parts/button.js";
import { header } from "../parts/header.js";
import { status } from "../parts/status.js";
import { panel } from "../views/host.js";
import { stars } from "./figures.js";

/** @param {Desk} desk @param {Review} review */
export function review(desk, { won, stars: earned, verdict, idea, chances, figures, dearest }) {
  const { app, you } = desk;
  /** @param {string} name @param {string} figure @param {string} meaning */
  const row = (name, figure, meaning) =>
    h("li", {}, h("b", {}, `${name}: ${figure}`), h("span", { class: "quiet" }, meaning));
  const choices = dearest.map((it, at) =>
    panel(
      `Round ${it.round} cost ${(100 * it.cost).toFixed(1)} points`,
      h("p", {}, `${capital(it.made)}. Better: `, h("b", {}, it.better), "."),
      [it.reason, ...it.leads].map((line) => h("p", { class: "quiet" }, line)),
      button(app, { means: `retry ${at + 1}` }, {}, `Try round ${it.round} again`),
    ),
  );
  return [
    header(desk),
    h(
      "main",
      { class: "review" },
      h(
        "section",
        { class: "outcome" },
        h("h2", { tabindex: -1, autofocus: true }, won ? "You won" : "You lost"),
        h("p", {}, you.evening.standing),
        you.evening.unscored ? h("p", { class: "note" }, you.evening.unscored) : stars(earned),
        h("p", { class: "task" }, verdict),
      ),
      panel(
        "Luck and choices",
        h(
          "ul",
          { class: "lines" },
          row("Par", figures.par, "Your chance at the start, with perfect play."),
          row("Cost", `${figures.cost} points`, "The chance that your choices gave away."),
          row("Luck", `${figures.luck} points`, "The chance that the cards gave you, or took."),
          row("Accuracy", figures.accuracy, "The share of par that you kept. The stars go by this."),
        ),
      ),
      choices,
      panel("Your chance, round by round", course(chances)),
      idea && panel("The idea", h("p", {}, idea)),
      h(
        "div",
        { class: "controls" },
        status(desk, "Your first attempt is with the host."),
        button(app, { means: "new" }, {}, "Play again for practice"),
      ),
    ),
  ];
}

/** @param {number[]} chances */
function course(chances) {
  const told = chances.map((it) => `${Math.round(100 * it)}%`);
  return [
    h(
      "div",
      { class: "course", role: "img", "aria-label": told.join(", ") },
      chances.map((share) => h("span", { vars: { share } })),
    ),
    h("p", { class: "ends quiet" }, h("span", {}, `Start: ${told[0]}`), h("span", {}, `End: ${told.at(-1)}`)),
  ];
}
