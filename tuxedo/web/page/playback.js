// Turns the room's messages into what is on show. A deal is played out card by card, and everything that
// came with it or after it waits, so that no sum or reply gives the result away.

/** @import {Beat, Block, News, Piles, Room, Said, State, You} from "./protocol.js" */
/** @import {Classroom, Overview} from "./class/protocol.js" */
import { cardInWords, sentences } from "./base/words.js";
import { speak } from "./base/voice.js";

const BEAT_MS = 420;
/** The shared screen's deal takes this share of a guest's, so that it always ends first. */
const SCREENS_SHARE = 0.85;
const RESULT_STAYS_MS = 8000;
const LOG_LENGTH = 40;

export class Playback {
  /** @type {Room | null} */
  room = null;
  /** @type {You | null} */
  you = null;
  /** In an evening, the table that the last deal ended, until its cards have been seen. @type {You | null} */
  left = null;
  /** @type {Classroom | null} */
  classroom = null;
  /** A whole class, for its teacher and its shared screen. @type {Overview | null} */
  overview = null;
  /** @type {Block[]} */
  rules = [];
  /** @type {Piles} */
  piles = {};
  /** The balls of the deal on show. @type {number[]} */
  drawn = [];
  /** For each of those, the sides of its die, or 0 if it is a ball. @type {number[]} */
  sides = [];
  dealing = false;
  /** The croupier's line. @type {Said | null} */
  said = null;
  /** The last round's result, until the viewer does something new. @type {Said | null} */
  result = null;
  /** What each player gained by that round. @type {Map<string, number>} */
  gains = new Map();
  /** @type {Said[]} */
  log = [];
  /** When the betting clock runs out, by `performance.now`. @type {number | null} */
  deadline = null;
  isSharedScreen = false;

  #queue = Promise.resolve();
  #mirroring = false;
  #resultAt = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {State} state */
  receive(state) {
    const arrived = performance.now();
    this.later(() => this.#show(state, arrived));
  }

  /** Do something once all that came before it has been shown. @param {() => unknown} action */
  later(action) {
    this.#queue = this.#queue.then(action).then(this.#changed, reportError);
  }

  clearResult() {
    this.result = null;
    this.drawn = [];
    this.sides = [];
    this.#resultAt = 0;
  }

  /** The viewer has seen how a table's last round ended. */
  goOn() {
    this.#clear();
    [this.left, this.piles] = [null, this.you?.piles ?? {}];
    this.#changed();
  }

  /** @param {State} state @param {number} arrived */
  async #show(state, arrived) {
    const news = state.news ?? [];
    const beats = news.flatMap((it) => (it.kind === "deal" ? it.beats : []));
    const [room, you] = [state.room ?? this.room, state.you ?? this.you];
    const movedOn = room?.stamp !== this.room?.stamp || you?.table.id !== this.you?.table.id || !this.you;
    if (movedOn || beats.length) this.#clear();
    if (beats.length) await this.#play(news, arrived, this.#mirroring ? 0 : this.#length(beats));
    else if (movedOn) this.piles = you?.piles ?? {};
    if (movedOn && room && this.room && room.played > this.room.played) this.#countGains(this.room, room);
    if (movedOn) this.left = beats.length && you?.table.id !== this.you?.table.id ? this.you : null;
    this.#tell(news, movedOn);
    if (state.room) this.deadline = room?.seconds_left ? arrived + room.seconds_left * 1000 : null;
    Object.assign(this, { room, you, rules: state.rules ?? this.rules });
    Object.assign(this, {
      classroom: state.classroom ?? this.classroom,
      overview: state.class ?? this.overview,
    });
    if (state.dealing !== undefined) this.#mirror(state.dealing);
    this.dealing = this.#mirroring;
  }

  #clear() {
    this.clearResult();
    this.said = null;
    this.gains = new Map();
  }

  /** @param {Beat[]} beats */
  #length(beats) {
    const count = beats.filter((beat) => beat.new).length;
    return Math.min((count + 1) * BEAT_MS, 4000 + count * 15) * (this.isSharedScreen ? SCREENS_SHARE : 1);
  }

  /** It is timed from the message's arrival, so a page that was held up catches up.
   * @param {News[]} news @param {number} arrived @param {number} length */
  async #play(news, arrived, length) {
    const count = news.reduce((sum, it) => sum + (it.kind === "deal" ? it.beats.length : 0), 0);
    let played = 0;
    this.dealing = true;
    for (const item of news) {
      if (item.kind === "remark") this.said = item;
      for (const beat of item.kind === "deal" ? item.beats : []) {
        if (beat.kind === "cards") this.piles = beat.piles;
        else
          [this.drawn, this.sides] = [
            [...this.drawn, beat.number],
            [...this.sides, beat.sides],
          ];
        // The last card lies for two beats before the result is told.
        played += 1;
        const wait = arrived + length * (played === count ? 1 : played / (count + 1)) - performance.now();
        if (wait <= 0) continue;
        this.#changed();
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }

  /** The window is dealing, and this is what it shows so far. @param {State["dealing"]} dealing */
  #mirror(dealing) {
    this.#mirroring = Boolean(dealing);
    if (!dealing) return;
    this.#clear();
    this.drawn = dealing.drawn;
    this.sides = dealing.sides;
    const own = this.you?.mid_round ? this.you.piles : {};
    const piles = Object.entries(dealing.piles);
    const known = piles.map(([pile, cards]) => [pile, cards.map((it, at) => it ?? own[pile]?.[at] ?? null)]);
    this.piles = piles.length ? Object.fromEntries(known) : own;
  }

  /** @param {Room} before @param {Room} now */
  #countGains(before, now) {
    const nets = new Map(before.players.map((it) => [it.name, it.net]));
    this.gains = new Map(now.players.map((it) => [it.name, it.net - (nets.get(it.name) ?? it.net)]));
  }

  /** @param {News[]} news @param {boolean} movedOn */
  #tell(news, movedOn) {
    const told = news.filter((it) => it.kind !== "deal");
    const at = told.findLastIndex((it) => it.kind === "result");
    this.log = [...this.log, ...told].slice(-LOG_LENGTH);
    if (at >= 0) {
      const after = told.slice(at + 1).flatMap((it) => [it.headline, it.sentence]);
      const dealtOver = news.slice(news.indexOf(told[at])).some((it) => isDealtTo(it, told[at], news));
      this.result = dealtOver ? { ...told[at], won: [], lost: [] } : told[at];
      this.said = { ...told[at], sentence: sentences(told[at].sentence, ...after) };
      this.#resultAt = performance.now();
    } else if (told.length && this.room?.led) {
      this.said = told[told.length - 1]; // Here a remark is part of the story, and may be a secret.
    } else if (told.length && !(this.result && performance.now() - this.#resultAt < RESULT_STAYS_MS)) {
      this.said = told[told.length - 1];
    }
    if (!(movedOn && news.length)) return;
    const piles = Object.entries(this.piles).map(
      ([pile, cards]) => `${pile}: ${cards.map(cardInWords).join(", ")}`,
    );
    const dealt = news.some((it) => it.kind === "deal");
    speak(sentences(...(dealt ? piles : []), ...told.flatMap((it) => [it.headline, it.sentence])));
  }
}

/** Whether an item brings new cards to the hands that a result lit, as when regulars play straight on.
 * @param {News} item @param {Said} result @param {News[]} news */
function isDealtTo(item, result, news) {
  const lit = (/** @type {News | undefined} */ deal) => {
    const last = deal?.kind === "deal" ? deal.beats.findLast((beat) => beat.kind === "cards") : undefined;
    return JSON.stringify([...(result.won ?? []), ...(result.lost ?? [])].map((pile) => last?.piles[pile]));
  };
  const decided = news.slice(0, news.indexOf(result)).findLast((it) => it.kind === "deal");
  return item.kind === "deal" && lit(item) !== lit(decided);
}
