// A tap must never land on something that has just changed under the thumb. A control that can move money
// says what it does in `data-means`. For a moment after that changes, or the control appears, moves or
// opens, it is marked `data-fresh` and takes no tap.

const SETTLING_MS = 350;
/** @type {WeakMap<Element, number>} */
const changedAt = new WeakMap();
let pressedAt = 0;
let lastScene = "";

/**
 * Redraw the page, and note which controls have changed.
 * @param {string} scene When this changes, as it does with the round, every control counts as changed.
 * @param {() => void} redraw
 */
export function guarded(scene, redraw) {
  const before = scene === lastScene ? meanings() : new Map();
  lastScene = scene;
  redraw();
  const now = performance.now();
  for (const [control, meaning] of meanings()) {
    if (before.get(control) === meaning) continue;
    changedAt.set(control, now);
    control.setAttribute("data-fresh", "");
    setTimeout(
      () => changedAt.get(control) === now && control.removeAttribute("data-fresh"),
      SETTLING_MS + 20,
    );
  }
}

/** @param {() => void} onIgnored */
export function guardTaps(onIgnored) {
  addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
  // A held Enter would otherwise place a bet thirty times a second.
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    true,
  );
  addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element && event.target.closest("[data-means]");
      const began = event.detail ? pressedAt : performance.now();
      if (!control || began - (changedAt.get(control) ?? -Infinity) >= SETTLING_MS) return;
      event.preventDefault();
      event.stopPropagation();
      onIgnored();
    },
    true,
  );
}

function meanings() {
  return new Map(
    [...document.querySelectorAll("[data-means]")].map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const said = ["data-means", "aria-disabled"].map((name) => control.getAttribute(name));
      return [control, [...said, ...[x, y, width, height].map((length) => Math.round(length / 6))].join()];
    }),
  );
}
