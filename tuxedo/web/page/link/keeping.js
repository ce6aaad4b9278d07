// What is remembered. A tab keeps its own way in, so that two tabs can be two guests. The browser keeps the
// seat that was last taken, for when the QR code is scanned again and opens a new tab.

/**
 * @typedef {{secret: string, name: string}} Seat
 * @typedef {{type: "line", n: number, stamp: number, line: string}} Command
 * @typedef {object} Tab
 * @property {string} secret What it says hello with.
 * @property {string} name The name that it has asked for, until it is welcomed.
 * @property {string} invitation The link's secret or the code that last let it in.
 * @property {Seat | null} seat
 * @property {string} device
 * @property {{secret: string, commands: Command[]}} unanswered
 */

const KEY = "tuxedo";
const ANSWER_MS = 250;
const tabs = new BroadcastChannel(KEY);

/** @type {Tab} */
export const tab = {
  ...{
    secret: "",
    name: "",
    invitation: "",
    seat: null,
    device: "",
    unanswered: { secret: "", commands: [] },
  },
  ...read("sessionStorage"),
};
// A duplicated tab copies all of this, and two tabs must not number their commands as one device. So the
// device is kept only while something that it sent may have to be sent again.
if (!(tab.device && (tab.name || tab.unanswered.commands.length))) tab.device = newDevice();

tabs.addEventListener("message", ({ data }) => {
  if (data.asks === tab.secret) tabs.postMessage({ holds: tab.secret });
});

/** @param {Partial<Tab>} changes @returns {boolean} Whether they will outlast a reload. */
export function keep(changes) {
  return write("sessionStorage", Object.assign(tab, changes));
}

/** @returns {Seat | null} */
export function lastSeat() {
  return tab.seat ?? read("localStorage");
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  keep({ seat });
  write("localStorage", seat);
}

/** @param {string} secret */
export function forgetSeat(secret) {
  if (tab.seat?.secret === secret) keep({ seat: null });
  if (read("localStorage")?.secret === secret) write("localStorage", null);
}

/** @param {Seat} seat @returns {Promise<boolean>} */
export function isOpenInAnotherTab(seat) {
  return new Promise((resolve) => {
    tabs.addEventListener("message", ({ data }) => data.holds === seat.secret && resolve(true));
    tabs.postMessage({ asks: seat.secret });
    setTimeout(resolve, ANSWER_MS, false);
  });
}

function newDevice() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (it) =>
    it.toString(16).padStart(8, "0"),
  ).join("");
}

/** A browser that blocks cookies refuses storage too. @param {"sessionStorage" | "localStorage"} store */
function read(store) {
  try {
    return JSON.parse(window[store].getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"sessionStorage" | "localStorage"} store @param {unknown} value */
function write(store, value) {
  try {
    window[store].setItem(KEY, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
