// Chooses the view. Its name becomes a class of the page, for the styles in style/views.css.

/** @import {App} from "../app.js" */
import { door } from "./door.js";
import { guest } from "./guest.js";
import { host } from "./host.js";
import { screen } from "./screen.js";

/** By the kind of room, and then by the role that the link's secret gave. */
const VIEWS = { table: { guest, host, screen } };

/** @param {App} app */
export function viewOf(app) {
  const table = app.entry.step === "in" && app.table;
  if (!table) return { name: "door", content: door(app) };
  const name = table.welcome.role;
  return { name, content: VIEWS[table.room.kind][name](table) };
}
