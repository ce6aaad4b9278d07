// The sheet that lies over the page, and the forms that go in it.

/** @import {App, Sheet, Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
import { icon } from "../base/art.js";
import { h } from "../base/dom.js";

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} [value]
 * @property {string} [hint]
 * @property {[value: string, label: string, meaning?: string][]} [choices]
 * @property {boolean} [several] Any of the choices may be picked, and they come with spaces between.
 * @property {boolean} [numeric]
 * @property {boolean} [optional]
 * @property {boolean} [secret]
 *
 * @typedef {object} Form
 * @property {string} title
 * @property {Child} [about]
 * @property {Field[]} [fields]
 * @property {string} action The label of its button.
 * @property {(values: string[]) => Promise<{ok: boolean}> | {ok: boolean}} submit
 * @property {(table: Table) => boolean} [lasts] It closes once this is false.
 */

/** @param {App} app @param {{title: string, content: Child}} sheet */
export function sheetContent(app, { title, content }) {
  const close = { type: "button", class: "round", "aria-label": "Close", onclick: () => app.open(null) };
  return h(
    "div",
    { class: "sheet" },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { id: "sheet-title", tabindex: -1 }, title),
      h("button", close, icon("close")),
    ),
    h("p", { class: "refusal", role: "alert" }, app.refusal),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, content),
  );
}

/** A refusal leaves it open, with what was typed. @param {App} app @param {Form} form */
export function openForm(app, { title, about, fields = [], action, submit, lasts = () => true }) {
  let sending = false;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (sending) return;
    const entered = new FormData(event.target);
    sending = true;
    const { ok } = await submit(fields.map((_, at) => entered.getAll(`field-${at}`).join(" ").trim()));
    sending = false;
    if (ok && app.sheet === sheet) app.open(null);
  }
  const send = h("button", { class: "button gold", "data-means": action }, action);
  const content = h("form", { onsubmit }, about && h("p", {}, about), fields.map(field), send);
  /** @type {Sheet} */
  const sheet = (table) => (lasts(table) && !(sending && table.shown.dealing) ? { title, content } : null);
  app.open(sheet);
}

/** @param {Field} field @param {number} at */
function field({ label, value = "", hint, choices, several, numeric, optional, secret }, at) {
  const name = `field-${at}`;
  const help = hint && h("small", {}, hint);
  if (choices?.length) {
    const options = choices.map(([choice, text, meaning]) => {
      const checked = several ? value.split(" ").includes(choice) : choice === value;
      const input = {
        type: several ? "checkbox" : "radio",
        name,
        value: choice,
        checked,
        required: !several,
      };
      const words = [h("bdi", {}, text), meaning && h("small", {}, meaning)];
      return h("label", { class: "choice" }, h("input", input), words);
    });
    return h("fieldset", {}, h("legend", {}, label), help, h("div", { class: "choices" }, options));
  }
  const typing = {
    type: secret ? "password" : "text",
    inputmode: numeric && "numeric",
    dir: "auto",
    maxlength: 200,
  };
  const input = { name, value, required: !optional, autocomplete: "off", autofocus: !at, ...typing };
  return h("label", { class: "field" }, label, help, h("input", input));
}
