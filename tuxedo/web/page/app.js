// Everything that a view may read or do.

/** @import {Child} from "./base/dom.js" */
/** @import {Reply, Room, Welcome, You} from "./protocol.js" */
import { loadArt } from "./base/art.js";
import { download } from "./base/download.js";
import { speak } from "./base/voice.js";
import { withOwnTable } from "./class/own_table.js";
import { Connection } from "./link/connection.js";
import { Entry } from "./link/entry.js";
import { Playback } from "./playback.js";

/**
 * A sheet lies over the page. It closes itself by giving `null`, as when its offer has gone.
 * @typedef {(table: Table) => {title: string, content: Child} | null} Sheet
 *
 * What the parts of a table are drawn from.
 * @typedef {{app: App, shown: Playback, welcome: Welcome, room: Room, you: You}} Table
 */

const NOTICE_MS = 6000;

export class App {
  /** @type {Welcome | null} */
  welcome = null;
  online = false;
  /** Whether the room has failed to answer, and not merely yet to. */
  unreachable = false;
  /** Why the last thing that was tried did not happen. */
  refusal = "";
  /** @type {Sheet | null} */
  sheet = null;
  /** What the guest has chosen and not yet sent. */
  hand = {
    /** In dollars; 0 until one is chosen. */
    chip: 0,
    reversed: false,
    /** The areas that lie between the others are the ones that take a tap. */
    minor: false,
    /** Marks on a board that the room does not have yet. @type {number[] | null} */
    marks: null,
    /** A chip that has been picked up to be moved, and where a drag has it.
     * @type {{spot: string, stamp: number, purse: string, at?: {x: number, y: number}} | null} */
    carried: null,
  };
  #connection;
  #noticeTimer = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.shown = new Playback(changed);
    this.#connection = new Connection({
      welcome: (welcome) => this.#welcomed(welcome),
      state: (state) => this.shown.receive(withOwnTable(state, this.welcome?.name ?? "")),
      strayReply: (reply) => this.shown.later(() => reply.error && this.refuse(reply.error)),
      bye: (bye) => {
        this.online = this.unreachable = false;
        this.shown.later(() => this.entry.refused(bye));
      },
      lost: () => {
        if (this.online) speak("The connection is lost. Trying again.");
        Object.assign(this, { online: false, unreachable: true });
        changed();
      },
    });
    this.entry = new Entry(this.#connection, changed);
  }

  /** @returns {Table | null} */
  get table() {
    const { shown, welcome } = this;
    return welcome && shown.room && shown.you
      ? { app: this, shown, welcome, room: shown.room, you: shown.you }
      : null;
  }

  /** Why no move can be made just now, whatever the table says. */
  get held() {
    return this.online ? (this.shown.dealing ? "The cards are coming." : "") : "Reconnecting to the room…";
  }

  /** Send a line of text mode, for the round on show. @param {string} line @returns {Promise<Reply>} */
  async ask(line, stamp = this.shown.room?.stamp ?? 0) {
    this.refuse("");
    const reply = await this.#connection.send(line, stamp);
    await new Promise((resolve) => this.shown.later(() => resolve(null)));
    if (reply.error) this.refuse(reply.error);
    return reply;
  }

  /** The same for a move, whose reply is spoken unless a deal has told it already. @param {string} line */
  async play(line, stamp = this.shown.room?.stamp ?? 0) {
    this.shown.clearResult();
    const reply = await this.ask(line, stamp);
    if (reply.extra?.page) download(`${this.shown.you?.table.id}.html`, "text/html", reply.extra.page);
    if (stamp === this.shown.room?.stamp) speak(reply.text?.join(" ") ?? "");
    return reply;
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    clearTimeout(this.#noticeTimer);
    if (why && !this.sheet) {
      speak(why);
      this.#noticeTimer = setTimeout(() => this.refuse(""), NOTICE_MS + 30 * why.length);
    }
    this.changed();
  }

  /** @param {Sheet | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.refuse("");
  }

  /** @param {Partial<App["hand"]>} choices */
  choose(choices) {
    Object.assign(this.hand, choices);
    this.refuse("");
  }

  /** @param {Welcome} welcome */
  #welcomed(welcome) {
    if (this.welcome && this.unreachable) speak("Connected again.");
    if (this.entry.step !== "in") this.shown = new Playback(this.changed);
    this.shown.isSharedScreen = welcome.role === "screen";
    Object.assign(this, { welcome, online: true, unreachable: false });
    this.entry.welcomed(welcome);
    this.shown.later(loadArt);
  }
}
