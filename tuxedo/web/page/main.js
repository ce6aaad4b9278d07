// Starts the page, and draws it whenever anything changes.

import { App } from "./app.js";
import { loadArt } from "./base/art.js";
import { byId, patch } from "./base/dom.js";
import { guarded, guardTaps } from "./base/guard.js";
import { speakPrompts } from "./parts/status.js";
import { sheetContent } from "./parts/sheet.js";
import { viewOf } from "./views/index.js";

const TICK_MS = 250;
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const app = new App(drawSoon);
let isDue = false;
let lastPlace = "";
let wasCovered = false;
/** @type {App["sheet"]} */
let lastSheet = null;

function drawSoon() {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

function draw() {
  isDue = false;
  const { name, content } = viewOf(app);
  const table = app.entry.step === "in" ? app.table : null;
  const sheet = table && app.sheet?.(table);
  if (!sheet) app.sheet = null;
  guarded([name, table?.room.stamp, Boolean(sheet)].join(), () => {
    document.documentElement.className = `as-${name}`;
    patch(byId("page"), content);
    if (app.sheet !== lastSheet) patch(dialog, null);
    patch(dialog, sheet && sheetContent(app, sheet));
    if (sheet && !dialog.open) dialog.showModal();
    if (!sheet && dialog.open) dialog.close();
  });
  // What had the keyboard has gone, so it is given to the start of what has come.
  const place = `${name} ${app.entry.step}`;
  if (app.sheet && app.sheet !== lastSheet) focusFirst(dialog);
  else if (place !== lastPlace && name !== "screen") focusFirst(byId("page"));
  [lastSheet, lastPlace] = [app.sheet, place];
  // A leader's desk is long, and the results come at its top.
  const isCovered = Boolean(table?.you.layout.sheets.length);
  if (isCovered !== wasCovered) scrollTo(0, 0);
  wasCovered = isCovered;
  document.title = table
    ? [table.welcome.name, table.you.table.name, "Tuxedo"].filter(Boolean).join(" · ")
    : "Tuxedo";
  if (table) speakPrompts(table);
}

/** @param {HTMLElement} within */
function focusFirst(within) {
  const first = within.querySelector("[autofocus]") ?? within.querySelector("h1, h2");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement) first.select();
}

dialog.addEventListener("close", () => dialog.open || (app.sheet && app.open(null)));
dialog.addEventListener("click", (event) => event.target === dialog && app.open(null));
addEventListener("hashchange", () => app.entry.begin());
addEventListener("resize", drawSoon);
setInterval(() => app.shown.deadline && drawSoon(), TICK_MS);
guardTaps(() => app.refuse("That had only just changed, so nothing was done. Tap again."));
loadArt();
app.entry.begin();
draw();
