// The desk of a host who leads the game, as a game master does. Nobody else sees it.

/** @import {Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
/** @import {Offer} from "../protocol.js" */
import { classes, h } from "../base/dom.js";
import { button, plainButton } from "../parts/button.js";
import { gameControls, guestControls } from "../parts/controls.js";
import { felt } from "../parts/felt.js";
import { croupier, hands } from "../parts/hands.js";
import { header } from "../parts/header.js";
import { ownLink } from "../parts/invitation.js";
import { newestFirst, records } from "../parts/notes.js";
import { offerButton, offerButtons } from "../parts/offers.js";
import { standings } from "../parts/people.js";
import { rack } from "../parts/rack.js";
import { status } from "../parts/status.js";
import { panel, waysIn } from "./host.js";

/** How many of a record's lines are on the desk. A button opens them all. */
const LATEST = 3;
/** These have places of their own. `turn` and `next` choose whom the host acts for. */
const PLACED = ["undo", "turn", "next"];

/** @param {Table} table */
export function leader(table) {
  const { room, you } = table;
  const [main, ...rest] = you.mid_round ? [undefined, ...you.offers] : you.offers;
  const open = /** @type {Offer[]} */ (rest).filter((it) => !it.closed && !PLACED.includes(it.verb));
  const atHand = open.filter((it) => !it.group);
  const forPurse = atHand.filter((it) => you.for_purse.includes(it.verb) && !you.mid_round);
  const own = atHand.filter((it) => !forPurse.includes(it));
  const isCovered = you.layout.sheets.length > 0;
  const column = (/** @type {Child[]} */ ...content) => h("div", { class: "column" }, content);
  return [
    header(table),
    h(
      "main",
      { class: "desk leading", vars: { felt: you.table.felt } },
      h(
        "div",
        { class: "panels" },
        column(
          h(
            "div",
            { class: "panel playing" },
            you.layout.hands.length > 0 && h("div", { class: "stage" }, hands(table)),
            !you.mid_round && offerButtons(table, own),
            isCovered && felt(table, false),
          ),
          !isCovered && panel("At the table", standings(table, { bets: true })),
          secrets(table),
        ),
        !isCovered && column(actingFor(table, forPurse)),
        column(
          you.notes.map((it) => record(table, it.heading)),
          [...new Set(open.flatMap((it) => it.group ?? []))].map((group) => {
            const offers = open.filter((it) => it.group === group);
            return folded(group, false, offerButtons(table, offers));
          }),
          folded(
            "The room",
            room.players.every((it) => it.regular),
            waysIn(table),
            gameControls(table),
            guests(table),
          ),
          folded("This desk on your phone", false, ownLink(table.welcome)),
        ),
      ),
      bar(table, main, you.mid_round ? own : []),
    ),
  ];
}

/** It stays under the thumb. No answer within a round ever takes the place of the main button.
 * @param {Table} table @param {Offer | undefined} main @param {Offer[]} answers */
function bar(table, main, answers) {
  const undo = table.you.offers.find((it) => it.verb === "undo");
  const look = { key: "main", class: classes("button main", !main?.deliberate && "gold") };
  const waiting = { means: "", closed: "This round is not over." };
  return h(
    "div",
    { class: "controls" },
    answers.length > 0 &&
      h(
        "div",
        { class: "actions choosing" },
        answers.map((it) => offerButton(table, it)),
      ),
    croupier(table),
    status(table),
    h(
      "div",
      { class: "actions" },
      undo && offerButton(table, undo),
      main ? offerButton(table, main, look) : button(table.app, waiting, look, "The cards are out"),
    ),
  );
}

/** @param {Table} table */
function secrets({ app, you }) {
  const all = () => app.open((now) => ({ title: "Secrets", content: records(now.you.secrets) }));
  const hasMore = you.secrets.some((it) => it.lines.length > LATEST);
  return (
    you.secrets.length > 0 &&
    panel("Only you see this", records(you.secrets, LATEST), hasMore && plainButton(all, "All the secrets"))
  );
}

/** @param {Table} table @param {string} heading */
function record({ app, you }, heading) {
  /** @param {Table["you"]} viewer */
  const lines = (viewer, most = Infinity) =>
    viewer.notes.filter((it) => it.heading === heading).map((it) => newestFirst(it, most));
  const all = () => app.open((now) => ({ title: heading, content: lines(now.you) }));
  return panel(heading, lines(you, LATEST), plainButton(all, "Read it all"));
}

/** The felt, and the moves that the host makes for a character. @param {Table} table @param {Offer[]} offers */
function actingFor(table, offers) {
  const { app, room, you } = table;
  const others = you.offers.find((it) => it.verb === "turn")?.blanks[0].choices ?? [];
  const isActing = !you.locked || you.offers.some((it) => it.moves_chip);
  const locked = others.length ? "Choose a character first." : you.locked;
  const names = Object.keys(room.purses).map((name) => {
    const isChosen = isActing && name === you.purse;
    const closed = !(isChosen || others.includes(name)) && "You cannot act for them just now.";
    const does = () => isChosen || app.play(`turn ${name}`);
    const props = { "aria-pressed": `${isChosen}` };
    return button(app, { means: `turn ${name}`, closed, does }, props, h("bdi", {}, name));
  });
  return panel(
    "Act for a character",
    h("div", { class: "characters" }, names),
    felt(isActing ? table : { ...table, you: { ...you, purse: "", locked } }, true),
    (isActing || you.mid_round) && [rack(table), offerButtons(table, offers)],
  );
}

/** @param {Table} table */
function guests(table) {
  const { room } = table;
  return room.players.length > 0 && standings(table, { controls: (it) => guestControls(table, it) });
}

/** @param {string} title @param {boolean} open @param {Child[]} content */
function folded(title, open, ...content) {
  const summary = h("summary", {}, title);
  return h("details", { class: "panel", key: title, open }, summary, h("div", { class: "column" }, content));
}
