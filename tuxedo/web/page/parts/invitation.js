// The ways into the room, for the host and the shared screen to show.

/** @import {Welcome} from "../protocol.js" */
import { h } from "../base/dom.js";

/** The white border that a scanner needs, in squares. */
const MARGIN = 4;

/** @param {Welcome} welcome @param {boolean} locked */
export function invitation({ qr = [], links }, locked) {
  if (locked) return h("div", { class: "invitation" }, h("p", {}, "The room is locked."));
  const address = (links.link ?? "").replace(/^http:\/\/|\/?#.*/g, "");
  return h(
    "div",
    { class: "invitation" },
    qrCode(qr, "The QR code to join"),
    h(
      "p",
      {},
      "Scan to join, or go to ",
      h("b", { class: "address" }, address),
      " and type ",
      h("b", { class: "code" }, links.code),
    ),
  );
}

/** The host's own link, to carry it to another device. @param {Welcome} welcome */
export function ownLink({ own_qr = [] }) {
  const warning = "Whoever scans this has your controls and sees your secrets, so keep it out of sight.";
  return h(
    "div",
    { class: "invitation" },
    h("p", {}, warning),
    qrCode(own_qr, "The QR code of your own link"),
  );
}

/** @param {string[]} rows @param {string} label */
function qrCode(rows, label) {
  const squares = rows.flatMap((row, y) => [...row].map((it, x) => (it === "1" ? `M${x},${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * MARGIN;
  const code = {
    class: "qr",
    viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`,
    role: "img",
    "aria-label": label,
  };
  return h("svg", code, h("path", { d: squares.join("") }));
}

/** A page that is not served over https has no clipboard, so a tap selects the link for copying.
 * @param {string} label @param {string} link @param {string} hint */
export function linkField(label, link, hint) {
  const select = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
  return h(
    "label",
    { class: "field" },
    label,
    h("small", {}, hint),
    h("input", { readonly: true, value: link, onclick: select }),
  );
}
