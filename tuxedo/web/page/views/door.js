// Before somebody is in, and after they are out.

/** @import {App} from "../app.js" */
/** @import {Props} from "../base/dom.js" */
import { picture } from "../base/art.js";
import { h } from "../base/dom.js";
import { plainButton } from "../parts/button.js";
import { standings } from "../parts/people.js";

const CANNOT_CONNECT =
  "The room is not answering. Check that you are on the host's Wi-Fi. This page keeps trying.";

/** @param {App} app */
export function door(app, meanwhile = "Opening the room…") {
  const { entry, table } = app;
  const { step, seat } = entry;
  const code = { autocapitalize: "characters", autocomplete: "off", maxlength: 12, class: "code" };
  const name = { autocapitalize: "words", autocomplete: "nickname", maxlength: 60, dir: "auto" };
  return h(
    "main",
    { class: "door" },
    picture("jacket", "jacket"),
    h("h1", { tabindex: -1 }, "Tuxedo"),
    (step === "opening" || step === "in") && h("p", { class: "quiet" }, meanwhile),
    seat && plainButton(() => entry.knock(seat.secret), "Carry on as ", h("bdi", {}, seat.name)),
    step === "code" &&
      question("The code on the shared screen", code, "Go in", (typed) => entry.knock(typed)),
    step === "name" && question("Your name", name, "Take a seat", (typed) => entry.join(typed)),
    h(
      "p",
      { class: step === "out" ? "farewell" : "refusal", role: "alert" },
      app.unreachable ? CANNOT_CONNECT : entry.error,
    ),
    step === "turnedAway" && plainButton(() => entry.tryAgain(), "Try again"),
    step === "out" && table?.room.kind === "table" && standings(table),
    h("p", { class: "quiet small" }, "Play money only. Nothing to install, and nothing to buy."),
  );
}

/** @param {string} label @param {Props} input @param {string} action @param {(typed: string) => void} answer */
function question(label, input, action, answer) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    answer(`${new FormData(event.target).get("answer")}`);
  }
  const field = {
    name: "answer",
    required: true,
    autofocus: true,
    spellcheck: "false",
    enterkeyhint: "go",
    ...input,
  };
  return h(
    "form",
    { key: label, onsubmit },
    h("label", { class: "field" }, label, h("input", field)),
    h("button", { class: "button gold" }, action),
  );
}
