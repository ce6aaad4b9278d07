// Chooses the view. Its name becomes a class of the page, for the styles in style/views.css.

/** @import {App, Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
import { door } from "./door.js";
import { guest } from "./guest.js";
import { host } from "./host.js";
import { leader } from "./leader.js";
import { screen } from "./screen.js";

/** By the kind of room, and then by the role that the link's secret gave.
 * @type {Record<string, Record<string, (table: Table) => Child>>} */
const VIEWS = { table: { guest, host: (table) => (table.room.led ? leader : host)(table), screen } };

/** @param {App} app */
export function viewOf(app) {
  const table = app.entry.step === "in" && app.table;
  if (app.entry.step === "in" && app.shown.room && !VIEWS[app.shown.room.kind]) {
    return {
      name: "door",
      content: door(app, "This kind of room has no page. Join it with: tuxedo join LINK"),
    };
  }
  if (!table) return { name: "door", content: door(app) };
  const name = table.welcome.role;
  return { name, content: VIEWS[table.room.kind][name](table) };
}
