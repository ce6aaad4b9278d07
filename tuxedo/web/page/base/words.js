// Sums, cards and lists in words, as the rest of Tuxedo writes them.

export const DOLLAR = 100;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/** @type {Record<string, string>} */
const NAMES = {
  A: "ace",
  J: "jack",
  Q: "queen",
  K: "king",
  S: "spades",
  H: "hearts",
  D: "diamonds",
  C: "clubs",
};

/** `$1,250` or `$12.50`; with a unit, `3 checks`. @param {number} cents */
export function money(cents, unit = "") {
  const digits = cents % DOLLAR ? 2 : 0;
  const sum = (Math.abs(cents) / DOLLAR).toLocaleString("en-US", { minimumFractionDigits: digits });
  return (cents < 0 ? "−" : "") + (unit ? `${sum} ${unit}${sum === "1" ? "" : "s"}` : `$${sum}`);
}

/** @param {number} cents */
export function signed(cents, unit = "") {
  return (cents > 0 ? "+" : "") + money(cents, unit);
}

/** What a chip says, in five characters at most. @param {number} cents */
export function worth(cents) {
  const dollars = cents / DOLLAR;
  if (dollars >= 1e6) return `${Number((dollars / 1e6).toPrecision(3))}M`;
  if (dollars >= 1e4) return `${Number((dollars / 1e3).toPrecision(3))}K`;
  return cents % DOLLAR && dollars < 100 ? dollars.toFixed(2) : `${Math.floor(dollars)}`;
}

/** From 0 for an ace; -1 for a joker. @param {string} card */
export function rankOf(card) {
  return RANKS.indexOf(card.slice(0, -1));
}

/** @param {string} rank */
export function rankInWords(rank) {
  return NAMES[rank] ?? rank;
}

/** @param {string | null} card */
export function cardInWords(card) {
  if (!card) return "a card face down";
  return rankOf(card) < 0 ? "a joker" : `${rankInWords(card.slice(0, -1))} of ${NAMES[card.slice(-1)]}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Join the parts that are not empty, each with its full stop. @param {(string | false | undefined)[]} parts */
export function sentences(...parts) {
  return parts.flatMap((part) => (part ? [/[.?!]$/.test(part) ? part : `${part}.`] : [])).join(" ");
}

/** A name inside a sentence, which it must not turn round if it is written from right to left.
 * @param {string} name */
export function isolated(name) {
  return /^[ -\u058f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** @param {string[]} names */
export function listed(names) {
  const told = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return new Intl.ListFormat("en-GB").format(told.map(isolated));
}
