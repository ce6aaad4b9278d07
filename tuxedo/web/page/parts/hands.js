// The cards on the table, and what the croupier says of them.

/** @import {Table} from "../app.js" */
/** @import {Hand} from "../protocol.js" */
import { card, picture } from "../base/art.js";
import { classes, h } from "../base/dom.js";
import { capital, cardInWords, RANKS, rankInWords, rankOf } from "../base/words.js";
import { gainPill } from "./people.js";

/** @param {Table} table */
export function hands({ shown, you }) {
  const placed = you.layout.hands.map((hand) => hand.pile);
  const others = Object.keys(shown.piles).filter((pile) => !placed.includes(pile));
  const all = [
    ...others.map((pile) => ({ pile, label: capital(pile), values: [], wraps_at: 0 })),
    ...you.layout.hands,
  ];
  const figures = all.map((hand) => {
    const cards = shown.piles[hand.pile] ?? [];
    const [won, lost] = [shown.result?.won, shown.result?.lost].map((it) => it?.includes(hand.pile));
    const points = total(hand, cards);
    const told = [cards.map(cardInWords).join(", ") || "no cards", points && `total ${points}`, won && "won"];
    const look = classes("hand", won && "won", lost && "lost", others.includes(hand.pile) && "aside");
    return h(
      "div",
      {
        class: look,
        key: hand.pile,
        vars: { cards: Math.max(cards.length, 1) },
        role: "img",
        "aria-label": `${hand.label}: ${told.filter(Boolean).join("; ")}`,
      },
      h("span", { class: "hand-label" }, hand.label, points && h("b", {}, points)),
      h(
        "span",
        { class: "cards" },
        cards.map((it, at) => h("span", { key: `${at} ${it}` }, card(it))),
      ),
    );
  });
  return (
    !you.layout.board && h("div", { class: "hands", vars: { hands: all.length } }, figures, numbers(shown))
  );
}

/** The dice that were rolled, and any balls that have no board to go on. @param {Table["shown"]} shown */
function numbers({ drawn, sides }) {
  const each = drawn.map((number, at) =>
    h(
      "span",
      { class: sides[at] ? "die" : "ball" },
      sides[at] > 0 && picture(`die-${sides[at] === 6 ? number : "bare"}`, "ivory"),
      sides[at] !== 6 && h("b", {}, `${number}`),
    ),
  );
  const told = `${sides.every(Boolean) ? "Rolled" : "Drawn"}: ${drawn.join(", ")}`;
  return (
    each.length > 0 &&
    h("div", { class: "numbers", role: "img", "aria-label": told, vars: { count: each.length } }, each)
  );
}

/** @param {Table} table */
export function croupier({ shown, you }) {
  const resting = shown.dealing
    ? { headline: "", sentence: "" }
    : { headline: you.table.name, sentence: you.table.blurb };
  const { headline, sentence } = shown.said ?? resting;
  const gain = shown.said?.kind === "result" ? shown.said.gain : 0;
  return h(
    "div",
    { class: classes("croupier", shown.dealing ? "dealing" : shown.said?.kind) },
    h("p", { class: "headline" }, h("span", {}, headline), gainPill(gain, you.unit)),
    h("p", { class: "sentence" }, sentence),
  );
}

/** How many of each rank are unseen. @param {number[]} count */
export function cardcount(count) {
  const told = RANKS.map((rank, at) => `${rankInWords(rank)}, ${count[at]}`).join("; ");
  const ranks = RANKS.map((rank, at) => h("span", {}, rank, h("b", {}, `${count[at]}`)));
  return h("div", { class: "count", role: "img", "aria-label": `Cards left: ${told}` }, ranks);
}

/** Empty while any card is face down. @param {Hand} hand @param {(string | null)[]} cards */
function total({ values, wraps_at }, cards) {
  if (!values.length || !cards.length || cards.includes(null)) return "";
  const sum = cards.reduce((points, it) => points + (values[rankOf(it ?? "")] ?? 0), 0);
  return `${wraps_at ? sum % wraps_at : sum}`;
}
