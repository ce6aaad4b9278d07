// The host's commands, as buttons and forms.

/** @import {App, Table} from "../app.js" */
/** @import {Player} from "../protocol.js" */
/** @import {Field} from "./sheet.js" */
import { h } from "../base/dom.js";
import { download } from "../base/download.js";
import { isolated } from "../base/words.js";
import { button } from "./button.js";
import { openForm } from "./sheet.js";

/** @param {Table} table */
export function gameControls(table) {
  const { app, room, you } = table;
  const main = { class: "button gold wide" };
  const isOn = room.phase === "open" || room.phase === "playing";
  const midGame =
    room.phase === "playing" && "A tournament is being played. Wait for its end, or call it off.";
  const afresh = "Everybody begins again with a fresh purse. The results so far are kept.";
  const clock = { label: "Seconds after the first bet", value: `${room.clock || 30}`, numeric: true };
  const rounds = { label: "Rounds", value: `${room.rounds || 10}`, numeric: true };
  const regulars = { means: `regulars ${room.regulars ? "off" : "on"}`, closed: midGame };
  return h(
    "div",
    { class: "buttons" },
    isOn && !room.led && button(app, { means: "deal" }, main, "Deal now"),
    !isOn &&
      button(
        app,
        { means: "start" },
        main,
        room.phase === "podium" ? "Another game" : "Start the tournament",
      ),
    formButton(app, room.clock ? `Clock: ${room.clock} seconds` : "Set a clock", "clock", {
      fields: [clock],
      action: "Set the clock",
    }),
    room.clock > 0 && button(app, { means: "clock off" }, {}, "Turn the clock off"),
    !room.led && [
      button(
        app,
        { means: "table", closed: midGame, does: () => chooseTable(app, you.table.id) },
        {},
        "Change the table",
      ),
      formButton(app, "New tournament", "rounds", {
        about: afresh,
        fields: [rounds],
        action: "Set it up",
        closed: midGame,
      }),
    ],
    room.rounds > 0 && [
      formButton(app, "Back to open play", "rounds off", { about: afresh, action: "End the tournament" }),
      button(app, regulars, { "aria-pressed": `${room.regulars}` }, "Regulars fill seats"),
    ],
  );
}

/** @param {Table} table @param {Player} player */
export function guestControls({ app, room }, { name, regular }) {
  const amount = { label: "Dollars", value: "500", numeric: true };
  const about =
    "They lose their seat, and are taken off the results. Lock the room to keep them from coming back.";
  const topUp = { title: `Top up ${isolated(name)}`, fields: [amount], action: "Top up" };
  return h(
    "span",
    { class: "row-controls" },
    !regular && !room.rounds && !room.led && formButton(app, "Top up", `topup ${name}`, topUp),
    !regular &&
      formButton(app, "Put out", `kick ${name}`, {
        title: `Put out ${isolated(name)}`,
        about,
        action: "Put out",
      }),
  );
}

/** @param {Table} table */
export function doorControls({ app, room }) {
  const about = "This ends the room for everybody, for good. Its results stay on the host's computer.";
  return h(
    "div",
    { class: "buttons" },
    button(
      app,
      { means: room.locked ? "unlock" : "lock" },
      { key: "lock" },
      room.locked ? "Unlock the room" : "Lock the room",
    ),
    room.kind === "table" &&
      button(
        app,
        { means: "results", does: () => downloadCsv(app, "results", "tuxedo-results.csv") },
        {},
        "Download results",
      ),
    formButton(app, "Close the room", "close", { about, action: "Close the room" }),
  );
}

/**
 * A button that opens a form, whose answers follow `command`.
 * @param {App} app @param {string} label @param {string} command
 * @param {{title?: string, about?: string, fields?: Field[], action: string, closed?: string | false}} form
 */
export function formButton(app, label, command, { title = label, closed, ...form }) {
  const submit = (/** @type {string[]} */ values) => app.play([command, ...values].join(" "));
  const does = () => openForm(app, { title, submit, ...form });
  return button(app, { means: command, closed, does }, { "aria-label": title }, label);
}

/** @param {App} app @param {string} current */
async function chooseTable(app, current) {
  const tables = (await app.ask("tables")).extra?.tables;
  if (!tables) return;
  openForm(app, {
    title: "Change the table",
    about: "Everybody takes their money along, and bets that are down come back.",
    fields: [{ label: "Table", value: current, choices: Object.entries(tables) }],
    action: "Go there",
    submit: ([id]) => app.play(`table ${id}`),
  });
}

/** @param {App} app @param {string} command @param {string} name */
export async function downloadCsv(app, command, name) {
  const csv = (await app.ask(command)).extra?.csv;
  if (csv === undefined) return;
  // Without the byte order mark, Excel garbles any name that is not plain ASCII.
  download(name, "text/csv", "\ufeff", csv);
}
