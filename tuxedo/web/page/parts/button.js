// A button that does something in the room.

/** @import {App} from "../app.js" */
/** @import {Child, Props} from "../base/dom.js" */
import { h } from "../base/dom.js";

/**
 * One that is closed keeps its place and the keyboard's focus, and a tap on it is told why.
 * @param {App} app
 * @param {{means: string, closed?: string | false, does?: () => unknown}} action `means` is what the guard
 *   watches, and the line that is sent unless it `does` something else.
 * @param {Props} props
 * @param {Child[]} content
 */
export function button(app, { means, closed, does = () => app.play(means) }, props, ...content) {
  const why = app.held || closed;
  const onclick = () => (why ? app.refuse(why) : does());
  const state = { "data-means": means, "aria-disabled": Boolean(why) && "true" };
  return h("button", { type: "button", class: "button", key: means, onclick, ...state, ...props }, content);
}

/** One that only changes what this page shows. @param {() => unknown} does @param {Child[]} content */
export function plainButton(does, ...content) {
  return h("button", { type: "button", class: "button", onclick: does }, content);
}
