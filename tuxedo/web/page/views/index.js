// Chooses the view. Its name becomes a class of the page, for the styles in style/views.css.

/** @import {App, Table} from "../app.js" */
/** @import {Child} from "../base/dom.js" */
import { classView } from "../class/index.js";
import { door } from "./door.js";
import { guest } from "./guest.js";
import { host } from "./host.js";
import { leader } from "./leader.js";
import { screen } from "./screen.js";

/** By the role that the link's secret gave.
 * @type {Record<string, (table: Table) => Child>} */
const VIEWS = { guest, host: (table) => (table.room.led ? leader : host)(table), screen };

/** @param {App} app */
export function viewOf(app) {
  const table = app.entry.step === "in" && app.table;
  const outside = () => ({ name: "door", content: door(app) });
  if (!table) return outside();
  if (table.room.kind === "class") return classView(table) ?? outside();
  const name = table.welcome.role;
  return { name, content: VIEWS[name](table) };
}
