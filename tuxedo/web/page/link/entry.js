// Getting in: by a link, by the short code, or back to a seat that this browser has had.

/** @import {Bye, Welcome} from "../protocol.js" */
/** @import {Connection} from "./connection.js" */
/** @import {Seat} from "./keeping.js" */
import { forgetSeat, isOpenInAnotherTab, keep, keepSeat, lastSeat, tab } from "./keeping.js";

export class Entry {
  /** `out` is the end, though somebody who was only `turnedAway` may try again.
   * @type {"opening" | "code" | "name" | "in" | "turnedAway" | "out"} */
  step = "opening";
  error = "";
  /** A seat that another tab holds, and that this one may take as well. @type {Seat | null} */
  seat = null;
  #connection;
  #changed;

  /** @param {Connection} connection @param {() => void} changed */
  constructor(connection, changed) {
    this.#connection = connection;
    this.#changed = changed;
  }

  /** Also when a link is opened in a tab that already has the page. */
  begin() {
    this.#connection.close();
    this.seat = null;
    this.#go("opening");
    const linked = location.hash.slice(1);
    if (linked && keep({ secret: linked, name: "" })) history.replaceState(null, "", location.pathname);
    if (tab.secret) this.#connection.open();
    else this.#returnOrAsk("code");
  }

  /** @param {string} secret */
  knock(secret, name = "") {
    keep({ secret, name });
    this.#go(this.step);
    this.#connection.open();
  }

  /** @param {string} name */
  join(name) {
    this.knock(tab.invitation, name);
  }

  tryAgain() {
    this.knock(tab.secret, tab.name);
  }

  /** Leave the seat to wait, as it does for anybody who is away, and come in under another name. */
  joinAfresh() {
    this.#connection.close();
    this.seat = tab.seat;
    this.#go(tab.invitation ? "name" : "code");
  }

  /** @param {Welcome} welcome */
  welcomed({ name, links }) {
    const secret = links.seat_link?.split("#")[1];
    if (secret) keepSeat({ secret, name });
    keep({ secret: secret ?? tab.secret, name: "" });
    this.seat = null;
    this.#go("in");
  }

  /** @param {Bye} bye */
  refused({ why, error }) {
    if (why === "paused" || (why === "wait" && this.step === "in")) this.#connection.retry();
    else if (why === "wait") this.#go(this.step === "opening" ? "turnedAway" : this.step, error);
    else if (why === "name" || why === "room") this.#invited(why, error);
    else if (why === "secret" || why === "message") this.#unknown(error);
    else if (why === "replaced") this.#go("turnedAway", error);
    else {
      forgetSeat(tab.secret);
      keep({ secret: "" });
      this.#go("out", error);
    }
  }

  /** The secret was good. @param {"name" | "room"} why @param {string} error */
  #invited(why, error) {
    const named = Boolean(tab.name);
    keep({ invitation: tab.secret, name: "" });
    if (named) this.#go("name", error);
    else if (why === "name") this.#returnOrAsk("name");
    else this.#returnOrAsk("turnedAway", error);
  }

  /** @param {string} error */
  #unknown(error) {
    const wasRemembered = lastSeat()?.secret === tab.secret;
    forgetSeat(tab.secret);
    this.seat = null;
    keep({ secret: "", name: "", invitation: wasRemembered ? tab.invitation : "" });
    if (tab.invitation) this.knock(tab.invitation);
    else this.#go("code", wasRemembered ? "" : error);
  }

  /** @param {Entry["step"]} question */
  async #returnOrAsk(question, error = "") {
    const seat = this.seat ? null : lastSeat();
    if (seat && (seat === tab.seat || !(await isOpenInAnotherTab(seat)))) {
      this.knock(seat.secret);
      return;
    }
    this.seat ??= seat;
    this.#go(question, error);
  }

  /** @param {Entry["step"]} step */
  #go(step, error = "") {
    this.step = step;
    this.error = error;
    this.#changed();
  }
}
