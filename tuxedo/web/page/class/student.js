// A student's page: the wait for the start, and then their own table.

/** @import {Offer} from "../protocol.js" */
/** @import {Desk} from "./index.js" */
/** @import {Classroom} from "./protocol.js" */
import { classes, h } from "../base/dom.js";
import { capital, DOLLAR, money, sentences } from "../base/words.js";
import { unfinishedMarks } from "../parts/board.js";
import { button, plainButton } from "../parts/button.js";
import { felt, isIntricate } from "../parts/felt.js";
import { croupier, hands } from "../parts/hands.js";
import { header } from "../parts/header.js";
import { offerButton, offerButtons } from "../parts/offers.js";
import { chosenChip, isReversing, rack } from "../parts/rack.js";
import { openForm } from "../parts/sheet.js";
import { status } from "../parts/status.js";

const BESIDE_THE_MAIN = 2;

/** @param {Desk} desk @param {Classroom} classroom */
export function waiting(desk, classroom) {
  return [
    header({ ...desk, room: { ...desk.room, phase: "open" } }),
    h(
      "main",
      { class: "door" },
      h("h2", {}, classroom.name),
      task(desk, classroom),
      h("p", { class: "note", role: "status" }, "You are in. Wait for the host to start."),
    ),
  ];
}

/** The table that has just been left stays on show, with no bets open, until the student goes on.
 * @param {Desk} desk @returns {Desk} */
function asShown(desk) {
  const { shown, room, you } = desk;
  if (!shown.left) return desk;
  const { table, layout, spots } = shown.left;
  const locked = "That was the last round at this table.";
  const offers = shown.left.offers.map((it) => ({ ...it, closed: locked }));
  const closed = { stakes: [], offers, prompt: "", locked };
  return { ...desk, room: { ...room, stakes: [] }, you: { ...you, table, layout, spots, ...closed } };
}

/** @param {Desk} now @param {Classroom} classroom */
export function student(now, classroom) {
  const desk = asShown(now);
  const { you } = desk;
  const notes = [...(you.match?.notes ?? []), ...you.layout.notes];
  const table = { ...you.table, blurb: classroom.task }; // Its own may name bets that the evening bars.
  return [
    header(desk),
    gauges(desk),
    h(
      "main",
      {
        class: classes("table alone", you.match && "match", isIntricate(desk) && "intricate"),
        vars: { felt: you.table.felt },
      },
      h("div", { class: "stage" }, hands(desk), croupier({ ...desk, you: { ...you, table } })),
      felt({ ...desk, you: { ...you, layout: { ...you.layout, notes } } }, true),
      h("div", { class: "controls" }, status(desk, nextStep(desk)), rack(desk), moves(desk, classroom)),
      h(
        "section",
        { class: "side", tabindex: 0, "aria-label": "The task" },
        h("h2", {}, classroom.name),
        task(desk, classroom),
      ),
    ),
  ];
}

/** @param {Desk} desk @param {Classroom} classroom */
function task({ you }, classroom) {
  const [chip, limit] = [you.chips[0] * DOLLAR, you.evening.limit];
  const sizes = chip < limit ? `${money(chip)} to ${money(limit)}, in steps of ${money(chip)}` : money(chip);
  const terms = you.match?.terms ?? [`Each round, make one bet of ${sizes}, or pass.`];
  return [
    h("p", { class: "task" }, classroom.task),
    [...terms, "Only your first attempt is scored."].map((it) => h("p", { class: "quiet" }, it)),
  ];
}

/** The purse against the target or the rival, and the meter. @param {Desk} desk */
function gauges({ you: { evening, match } }) {
  const { purse_cents: own, target_cents: target, rival_cents: theirs = 0 } = evening;
  /** @param {string} label @param {string} figure @param {number} share */
  const gauge = (label, figure, share) =>
    h(
      "p",
      { class: "gauge", vars: { share: Math.min(share, 1) } },
      h("span", {}, label, " "),
      h("b", {}, figure),
    );
  return h(
    "section",
    { class: "gauges", "aria-label": "How you stand", "aria-live": "polite", "aria-atomic": "true" },
    match
      ? gauge(match.title, money(theirs), theirs / (own + theirs || 1))
      : gauge("Target", `${money(own)} of ${money(target ?? 0)}`, own / (target ?? 1)),
    gauge(evening.unscored ? "Chance (no stars)" : "Chance to win", evening.likelihood, evening.chance),
  );
}

/** @param {Desk} desk */
function nextStep(desk) {
  const { app, you } = desk;
  const { board } = you.layout;
  if (you.review) return you.evening.standing;
  if (you.locked) return sentences(you.prompt || you.locked);
  if (you.offers[0].verb === "end") return sentences(you.prompt, "End it now, or play on");
  if (board) {
    const isMarked = (app.hand.marks ?? board.marked).length > 0;
    return unfinishedMarks(desk) || (isMarked ? "Your ticket is ready." : "Tap your numbers, or pass.");
  }
  const [bet] = you.stakes;
  const open = you.spots.filter((it) => !it.closed);
  const how = isReversing(desk)
    ? `${capital(you.reversal)} is on: each tap bets against`
    : `Tap ${open.length === 1 ? open[0].label : "the felt"} to bet ${money(chosenChip(desk) * DOLLAR)}`;
  return sentences(
    you.prompt,
    bet ? `${money(bet.cents)} on ${bet.label}` : how,
    !you.prompt && `The limit is ${money(you.evening.limit)}`,
  );
}

/** The row under the thumb. @param {Desk} desk @param {Classroom} classroom */
function moves(desk, classroom) {
  const { app, shown, you } = desk;
  const look = { key: "main", class: "button gold ready" };
  if (you.review || shown.left) {
    const label = you.review ? "See the review" : `On to ${shown.you?.table.name}`;
    return h(
      "div",
      { class: "actions" },
      button(app, { means: label, does: () => shown.goOn() }, look, label),
    );
  }
  const [main, ...rest] = you.offers.filter((it) => it.verb !== you.layout.board?.verb);
  const favours = you.mid_round ? [] : rest.filter((it) => it.verb in (you.match?.effects ?? {}));
  const others = rest.filter((it) => !it.closed && !favours.includes(it));
  const few = others.length > BESIDE_THE_MAIN ? others.slice(-1) : others;
  const more = () => app.open(whileHere(desk, "Moves", offerButtons(desk, others)));
  const closed = main.closed || unfinishedMarks(desk);
  return h(
    "div",
    { class: classes("actions", you.mid_round && "choosing") },
    classroom.hints && button(app, { means: "hint", does: () => askForHint(desk) }, {}, "Hint"),
    favours.length > 0 && plainButton(() => showFavours(desk, favours), "Favours"),
    few !== others && plainButton(more, "More…"),
    few.map((it) => offerButton(desk, it)),
    offerButton(desk, { ...main, closed }, you.mid_round && others.length ? {} : look),
  );
}

/** A sheet that lasts until the next cards.
 * @param {Desk} desk @param {string} title @param {import("../base/dom.js").Child} content
 * @returns {import("../app.js").Sheet} */
function whileHere({ room }, title, content) {
  return (now) => (now.room.stamp === room.stamp && !now.shown.dealing ? { title, content } : null);
}

/** @param {Desk} desk @param {Offer[]} favours */
function showFavours(desk, favours) {
  const rows = favours.map((it) => {
    const effect = sentences(desk.you.match?.effects[it.verb], it.closed);
    return h("div", { class: "explained" }, offerButton(desk, it), h("small", {}, effect));
  });
  desk.app.open(whileHere(desk, "Your favours", rows));
}

/** @param {Desk} desk */
function askForHint(desk) {
  const { app, room, you } = desk;
  async function take() {
    const reply = await app.ask("hint", room.stamp);
    const lines = reply.text?.map((it) => h("p", {}, it));
    if (reply.ok) app.open(whileHere(desk, "A hint", lines));
    return reply;
  }
  const about = "A hint tells you the best move, but this attempt then earns no stars.";
  if (you.evening.unscored) take();
  else openForm(app, { title: "Take a hint?", about, action: "Take the hint", submit: take });
}
