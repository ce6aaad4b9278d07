// The socket to the room. It comes back by itself, and sends again whatever was not answered.

/** @import {Bye, Message, Reply, State, Welcome} from "../protocol.js" */
import { keep, tab } from "./keeping.js";

const PING_MS = 3000;
const PATIENCE_MS = 8000;
/** While the window deals, a room lets nobody in and answers no hello. */
const WELCOME_PATIENCE_MS = 50_000;
const RETRIES_MS = [200, 500, 1000, 2000];

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcome
 * @property {(state: State) => void} state
 * @property {(reply: Reply) => void} strayReply One that nobody awaits, such as after a reload.
 * @property {(bye: Bye) => void} bye The connection has ended, and stays so until `open` or `retry`.
 * @property {() => void} lost
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply) => void>} */
  #awaited = new Map();
  #listener;
  #wanted = false;
  #welcomed = false;
  #failures = 0;
  #number = 0;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Say hello with the tab's secret and name. */
  open() {
    this.close();
    this.#wanted = true;
    const socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    this.#socket = socket;
    socket.onopen = () => {
      this.#write({ type: "hello", secret: tab.secret, device: tab.device, name: tab.name });
      this.#after(WELCOME_PATIENCE_MS, () => this.retry());
    };
    socket.onmessage = ({ data }) => this.#read(JSON.parse(data));
    socket.onclose = () => this.retry();
    this.#after(PATIENCE_MS, () => this.retry());
  }

  retry() {
    this.close();
    this.#wanted = true;
    this.#after(RETRIES_MS[Math.min(this.#failures++, RETRIES_MS.length - 1)], () => this.open());
    this.#listener.lost();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#wanted = this.#welcomed = false;
  }

  /** @param {string} line @param {number} stamp The round that it is meant for. @returns {Promise<Reply>} */
  send(line, stamp) {
    const command = { type: /** @type {const} */ ("line"), n: ++this.#number, stamp, line };
    keep({ unanswered: { secret: tab.secret, commands: [...tab.unanswered.commands, command] } });
    if (this.#welcomed) this.#write(command);
    return new Promise((resolve) => this.#awaited.set(command.n, resolve));
  }

  /** @param {Message} message */
  #read(message) {
    if (message.type === "bye") {
      this.close();
      this.#listener.bye(message);
      return;
    }
    this.#after(PING_MS, () => this.#ping());
    if (message.type === "welcome") this.#resume(message);
    else if (message.type === "state") this.#listener.state(message);
    else if (message.type === "reply") this.#answer(message);
  }

  /** @param {Welcome} welcome */
  #resume(welcome) {
    this.#welcomed = true;
    this.#failures = 0;
    this.#listener.welcome(welcome);
    const commands = tab.unanswered.secret === tab.secret ? tab.unanswered.commands : [];
    keep({ unanswered: { secret: tab.secret, commands } });
    this.#number = Math.max(this.#number, welcome.last, ...commands.map((it) => it.n));
    for (const command of commands) {
      if (command.n > welcome.last) this.#write(command);
      else this.#answer({ type: "reply", n: command.n, ok: true });
    }
  }

  /** @param {Reply} reply */
  #answer(reply) {
    keep({
      unanswered: { ...tab.unanswered, commands: tab.unanswered.commands.filter((it) => it.n !== reply.n) },
    });
    (this.#awaited.get(reply.n ?? 0) ?? this.#listener.strayReply)(reply);
    this.#awaited.delete(reply.n ?? 0);
  }

  /** A phone that was locked may hold a socket that is dead and has not said so. */
  #wake() {
    if (this.#welcomed) this.#ping();
    else if (this.#wanted) this.open();
  }

  #ping() {
    this.#write({ type: "ping" });
    this.#after(PATIENCE_MS, () => this.retry());
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {object} message */
  #write(message) {
    this.#socket?.send(JSON.stringify(message));
  }
}
