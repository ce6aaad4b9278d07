// What the table is waiting for, and the clock.

/** @import {Table} from "../app.js" */
import { classes, h } from "../base/dom.js";
import { speak } from "../base/voice.js";
import { capital, isolated, listed, money, sentences } from "../base/words.js";
import { unfinishedMarks } from "./board.js";
import { chipOffer, howToCarry } from "./carry.js";
import { chosenChip, isReversing } from "./rack.js";

const HURRY_SECONDS = 5;
let lastPrompt = "";

/** @param {Table} table @param {string} [words] What to say when nothing is wrong, in place of the usual. */
export function status(table, words) {
  const { app, room, welcome } = table;
  const seconds = secondsLeft(table);
  const isOwnTurn = !app.held && Boolean(welcome.name) && room.turn === welcome.name;
  const clock = { class: classes("clock", seconds <= HURRY_SECONDS && "hurry"), role: "timer" };
  return h(
    "div",
    {
      class: classes(
        "status",
        app.refusal && !app.sheet && "refused",
        !app.online && "offline",
        isOwnTurn && "own-turn",
      ),
    },
    h(
      "p",
      {},
      (!app.sheet && app.refusal) ||
        app.held ||
        words ||
        (welcome.name ? forAGuest(table) : forEverybody(table)),
    ),
    seconds < Infinity && h("span", clock, `${seconds}`, h("span", { class: "unseen" }, " seconds left")),
  );
}

/** Speak only what calls for the guest to act. @param {Table} table */
export function speakPrompts(table) {
  const { app, room, you, welcome } = table;
  const own = room.players.find((it) => it.name === welcome.name);
  if (app.held || !own) return;
  const isAsked = you.offers.some((it) => !it.closed) && (room.turn ?? own.name) === own.name;
  const hurried = !own.ready && isAsked && secondsLeft(table) <= HURRY_SECONDS;
  const asked = room.turn === own.name ? you.prompt || "Your turn." : room.led ? you.prompt : "";
  const prompt = hurried ? "Time is nearly up." : asked;
  if (prompt !== lastPrompt) speak(prompt);
  lastPrompt = prompt;
}

/** @param {Table} table */
function secondsLeft({ shown }) {
  if (shown.deadline === null || shown.dealing) return Infinity;
  return Math.max(Math.ceil((shown.deadline - performance.now()) / 1000), 0);
}

/** @param {Table} table */
function forAGuest(table) {
  const { room, you, welcome } = table;
  const own = room.players.find((it) => it.name === welcome.name);
  if (room.phase === "podium" && !own?.ready)
    return own?.place ? `You finish ${ordinal(own.place)}.` : you.locked;
  if (room.phase === "gathering" || (room.phase !== "podium" && !own?.seated)) return you.locked;
  if (chipOffer(table)) return sentences(you.prompt, howToCarry(table));
  if (own?.ready || (room.turn ?? welcome.name) !== welcome.name) return forEverybody(table);
  const ownTurn = room.turn === welcome.name && !/^Your turn/.test(you.prompt) && "Your turn";
  return sentences(ownTurn, you.prompt, nextStep(table));
}

/** @param {Table} table */
function nextStep(table) {
  const { app, room, you } = table;
  const { board } = you.layout;
  if (you.locked)
    return !you.prompt && (room.turn === null && !room.led ? "Tap Ready for the cards" : you.locked);
  if (board) {
    const marked = (app.hand.marks ?? board.marked).length > 0;
    return (
      unfinishedMarks(table) ||
      (marked ? "Tap Ready to buy this ticket" : "Tap your numbers, or take a quick pick")
    );
  }
  if (isReversing(table)) return `${capital(you.reversal)} is on: each tap bets against`;
  if (you.stakes.length > 2) return `You have ${you.stakes.length} bets down`;
  if (you.stakes.length)
    return you.stakes.map((it) => `${money(it.cents, you.unit)} on ${it.label}`).join(", ");
  if (you.spots.every((it) => it.closed)) return "";
  if (you.cents < 100 && !room.led)
    return `You have too little to bet${room.rounds ? "" : ": the host can top you up"}`;
  return sentences(
    `Tap the felt to bet ${money(chosenChip(table) * 100, you.unit)}`,
    room.secret && "Bets are secret",
  );
}

/** @param {Table} table */
function forEverybody({ room, you, welcome }) {
  if (room.phase === "gathering") return "The host starts the tournament when everybody is here.";
  const isHeldUp = you.prompt && (you.locked || welcome.role !== "guest");
  if (room.led && (isHeldUp || you.layout.sheets.length)) return sentences(you.prompt || you.locked);
  if (room.turn !== null) return `It is ${room.turn ? isolated(room.turn) : "the host"}'s turn.`;
  const isOver = room.phase === "podium";
  const late = room.players.filter((it) => it.connected && !it.ready && !it.regular && (it.seated || isOver));
  if (!room.players.some((it) => it.connected)) return "Waiting for guests.";
  if (!late.length && room.led && welcome.role !== "host") return "Waiting for the host.";
  if (!late.length) return room.led && room.players.some((it) => it.ready) ? "Everybody is ready." : "";
  return `${isOver ? "Another game? " : ""}Waiting for ${listed(late.map((it) => it.name))}.`;
}

/** @param {number} place */
function ordinal(place) {
  const ending = { one: "st", two: "nd", few: "rd" }[
    /** @type {string} */ (new Intl.PluralRules("en", { type: "ordinal" }).select(place))
  ];
  return `${place}${ending ?? "th"}`;
}
