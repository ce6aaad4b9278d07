// What a screen reader says unasked. It is only what the guest would miss: never another guest's bet.

import { byId } from "./dom.js";

const KEPT = 3;

/** @param {string} words */
export function speak(words) {
  if (!words) return;
  const voice = byId("voice");
  voice.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (voice.children.length > KEPT) voice.firstChild?.remove();
}
