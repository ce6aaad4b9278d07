// In a class nobody shares a table. Each viewer is given one of their own, which the usual parts can draw.

/** @import {Room, State, You} from "../protocol.js" */
/** @import {Attempt, Classroom} from "./protocol.js" */

/** @param {State} state @param {string} name Empty for the teacher and the shared screen. @returns {State} */
export function withOwnTable(state, name) {
  const { room, you } = state;
  if (room?.kind !== "class" && !you?.evening) return state;
  const classroom = /** @type {Classroom | undefined} */ (/** @type {unknown} */ (room));
  if (!name && classroom) {
    return { ...state, classroom, room: { ...EMPTY, locked: classroom.locked }, you: noTable(classroom) };
  }
  return { ...state, classroom, room: you && tableForOne(/** @type {You & Attempt} */ (you), name) };
}

/** @type {Room} */
const EMPTY = {
  kind: "class",
  phase: "open",
  stamp: 0,
  played: 0,
  rounds: 0,
  players: [],
  turn: null,
  secret: false,
  clock: 0,
  seconds_left: null,
  regulars: false,
  led: false,
  unit: "",
  stakes: [],
  purses: {},
  locked: false,
};

/** @param {You & Attempt} you @param {string} name @returns {Room} */
function tableForOne({ stamp, evening, match, review, cents, net, prompt }, name) {
  const flags = { ready: false, connected: true, seated: true, regular: false };
  return {
    ...EMPTY,
    phase: review ? "open" : "playing",
    stamp,
    played: evening.round,
    rounds: evening.rounds,
    players: [{ name, colour: 0, cents, staked: 0, net, place: 0, ...flags }],
    turn: prompt ? name : null,
    stakes: match && evening.rival_bet ? [{ ...evening.rival_bet, purse: match.title }] : [],
  };
}

/** @param {Classroom} classroom @returns {You} */
function noTable({ name }) {
  return {
    table: { id: "", name, blurb: "", felt: "" },
    layout: { hands: [], areas: [], board: null, notes: [], counted: false, sheets: [] },
    ...{ cents: 0, net: 0, purse: "", unit: "", prompt: "", locked: "", reversal: "" },
    ...{ stakes: [], piles: {}, count: null, description: [], spots: [], offers: [] },
    ...{ mid_round: false, can_rebet: false, can_undo: false, for_purse: [], notes: [], secrets: [] },
  };
}
