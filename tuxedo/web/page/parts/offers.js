// The game's own moves, and Ready.

/** @import {Table} from "../app.js" */
/** @import {Blank, Offer} from "../protocol.js" */
/** @import {Field} from "./sheet.js" */
import { icon } from "../base/art.js";
import { classes, h } from "../base/dom.js";
import { capital, money } from "../base/words.js";
import { unfinishedMarks } from "./board.js";
import { button, plainButton } from "./button.js";
import { records } from "./notes.js";
import { openForm } from "./sheet.js";

const BESIDE_READY = 3;

/** The row under the thumb. @param {Table} table */
export function actions(table) {
  const ready = table.you.offers.find((offer) => offer.verb === "ready");
  const others = openOffers(table).filter((offer) => !offer.quiet);
  const isSly = Boolean(ready) && (others.length < openOffers(table).length || table.you.secrets.length > 0);
  const room = BESIDE_READY - Number(isSly);
  const few = others.length > room ? others.slice(0, room - 1) : others;
  const more = () =>
    table.app.open((now) => ({ title: "Moves", content: offerButtons(now, openOffers(now)) }));
  return h(
    "div",
    { class: classes("actions", !ready && "choosing") },
    isSly && plainButton(() => openSecrets(table), "In secret"),
    few.map((offer) => offerButton(table, offer)),
    few !== others && plainButton(more, "More…"),
    ready && readyToggle(table, ready),
  );
}

/** @param {Table} table @param {Offer[]} offers */
export function offerButtons(table, offers) {
  return (
    offers.length > 0 &&
    h(
      "div",
      { class: "buttons" },
      offers.map((offer) => offerButton(table, offer)),
    )
  );
}

/** The moves that the others are not told of, and what came of them. It gives way to the next cards.
 * @param {Table} table */
function openSecrets({ app, room: { stamp } }) {
  app.open((now) => {
    const quiet = now.you.offers
      .filter((offer) => offer.quiet)
      .map((it) => h("div", { class: "explained" }, offerButton(now, it), h("small", {}, it.hint)));
    const about = h("p", { class: "quiet" }, "Only you and the host see this.");
    const content = [about, quiet, records(now.you.secrets)];
    return now.room.stamp === stamp && !now.shown.dealing ? { title: "In secret", content } : null;
  });
}

/** Make an offer's move, by way of a form if it has blanks or a slip would cost.
 * @param {Table} table @param {Offer} offer */
export function take({ app, room }, offer) {
  if (!offer.blanks.length && !offer.deliberate) {
    if (!offer.quiet) app.open(null);
    app.play(offer.verb);
    return;
  }
  openForm(app, {
    title: offer.label,
    about: offer.terms || (!offer.blanks.length && "This cannot be taken back."),
    fields: offer.blanks.map(asField),
    action: offer.label,
    submit: (values) => app.play([offer.verb, ...values].join(" ").trim(), room.stamp),
    lasts: (now) =>
      now.room.stamp === room.stamp && now.you.offers.some((it) => it.verb === offer.verb && !it.closed),
  });
}

/** @param {Table} table */
function openOffers({ you }) {
  const elsewhere = ["ready", "wait", you.layout.board?.verb];
  const hasReady = you.offers.some((offer) => offer.verb === "ready");
  return you.offers.filter((offer) => !offer.closed && !(hasReady && elsewhere.includes(offer.verb)));
}

/** @param {Table} table @param {Offer} offer */
export function offerButton(table, offer, props = {}) {
  const means = `${offer.verb}: ${offer.label}`;
  return button(
    table.app,
    { means, closed: offer.closed, does: () => take(table, offer) },
    props,
    offer.label,
  );
}

/** @param {Table} table @param {Offer} offer */
function readyToggle(table, offer) {
  const { app, room, you, welcome } = table;
  const isReady = room.players.some((it) => it.name === welcome.name && it.ready);
  const wait = you.offers.find((it) => it.verb === "wait");
  const closed = isReady ? (wait?.closed ?? "You are ready.") : offer.closed || unfinishedMarks(table);
  const staked = you.stakes.reduce((sum, it) => sum + it.cents, 0);
  const marks = app.hand.marks ?? you.layout.board?.marked ?? [];
  let detail = staked ? `${money(staked, you.unit)} down` : marks.length ? "buys this ticket" : "with no bet";
  if (isReady) detail = "tap to take it back";
  else if (you.locked) detail = "";
  const verb = isReady ? "wait" : "ready";
  return button(
    app,
    { means: `${verb}: ${offer.label}`, closed, does: () => app.play(verb) },
    { key: "ready", class: "button gold ready", "aria-pressed": `${isReady}` },
    h("span", {}, isReady && icon("tick"), offer.label),
    !(closed || app.held) && h("small", {}, detail),
  );
}

/** @param {Blank} blank @returns {Field} */
function asField(blank) {
  return {
    label: capital(blank.name),
    value: blank.default,
    hint: blank.hint,
    choices: blank.choices.map((it, at) => [it, it, blank.meanings[at]]),
    several: blank.secret,
    secret: blank.secret,
    numeric: /^\d+$/.test(blank.default),
    optional: !blank.required,
  };
}
