// A board of numbers to mark, as at keno.

/** @import {Table} from "../app.js" */
/** @import {Board} from "../protocol.js" */
import { classes, h } from "../base/dom.js";
import { button } from "./button.js";

const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);
/** The one number that Tab stops at. The arrows go from there. */
let tabStop = 1;

/** @param {Table} table @param {Board} board @param {boolean} playable */
export function numberBoard(table, board, playable) {
  const { app, shown, you } = table;
  const marks = playable ? (app.hand.marks ?? board.marked) : [];
  const drawn = latestDraw(shown.drawn, board);
  const cells = Array.from({ length: board.highest }, (_, at) => {
    const number = at + 1;
    const [marked, out] = [marks.includes(number), drawn.includes(number)];
    const latest = shown.dealing && drawn.at(-1) === number;
    const look = classes("number", marked && "marked", out && "drawn", latest && "latest");
    if (!playable)
      return h("span", { class: look }, `${number}`, out && h("span", { class: "unseen" }, " drawn"));
    const closed = you.offers.find((it) => it.verb === board.verb)?.closed;
    const others = marks.filter((it) => it !== number);
    const does = () => mark(table, board, marked ? others : [...others, number]);
    const said = { "aria-pressed": `${marked}`, "aria-label": `${number}${out ? ", drawn" : ""}` };
    const keys = {
      tabindex: number === Math.min(tabStop, board.highest) ? 0 : -1,
      onfocus: () => (tabStop = number),
    };
    return button(
      app,
      { means: `mark ${number}`, closed, does },
      { class: look, ...said, ...keys },
      `${number}`,
    );
  });
  /** @param {KeyboardEvent & {currentTarget: Element}} event */
  function onkeydown(event) {
    const [across, down] = ARROWS.get(event.key) ?? [0, 0];
    const next = event.currentTarget.children[tabStop - 1 + across + down * board.columns];
    if (!((across || down) && next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    app.changed();
  }
  const props = {
    class: "board",
    role: "group",
    "aria-label": "The numbers",
    vars: { columns: board.columns },
  };
  return h("div", { ...props, onkeydown }, cells);
}

/** @param {Table} table @param {Board} board */
export function boardTools(table, board) {
  const { app, you } = table;
  const closed = you.offers.find((it) => it.verb === board.verb)?.closed;
  const marks = app.hand.marks ?? board.marked;
  const drawn = latestDraw(table.shown.drawn, board);
  const caught = `${marks.filter((it) => drawn.includes(it)).length} of ${marks.length} drawn`;
  const tally =
    drawn.length && marks.length ? caught : `${marks.length} of ${Math.max(...board.sizes)} marked`;
  const line = `${board.verb} ${board.quick}`;
  const quick = () => {
    app.choose({ marks: null });
    app.play(line);
  };
  const clear = {
    means: "unmark",
    closed: closed || (!marks.length && "Nothing is marked."),
    does: () => mark(table, board, []),
  };
  return h(
    "div",
    { class: "tools" },
    board.quick && button(app, { means: line, closed, does: quick }, {}, "Quick pick"),
    button(app, clear, {}, "Clear"),
    h("span", { class: "tally" }, tally),
  );
}

/** @param {number[]} balls @param {Board} board */
function latestDraw(balls, board) {
  return balls.slice(Math.floor((balls.length - 1) / board.balls) * board.balls);
}

/** Why the marks on show are not the ticket that the room has; empty if they are. @param {Table} table */
export function unfinishedMarks({ app, you }) {
  const [marks, board] = [app.hand.marks, you.layout.board];
  if (!marks || !board || board.sizes.includes(marks.length)) return "";
  const more = Math.min(...board.sizes.filter((size) => size > marks.length)) - marks.length;
  return `Mark ${more} more${board.quick ? ", or take a quick pick" : ""}.`;
}

/** @param {Table} table @param {Board} board @param {number[]} marks */
async function mark({ app, shown, you }, board, marks) {
  const most = Math.max(...board.sizes);
  if (marks.length > most) {
    app.refuse(`A ticket marks ${most} numbers at most. Tap one of yours to free it.`);
    return;
  }
  shown.clearResult();
  app.choose({ marks });
  if (board.sizes.includes(marks.length)) {
    await app.play(`${board.verb} ${marks.join(" ")}`);
    if (app.hand.marks === marks) app.hand.marks = null;
    app.changed();
  } else if (you.stakes.length) {
    app.play("clear"); // The ticket that was bought is no longer the one on show.
  }
}
