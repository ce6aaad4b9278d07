// Chooses the view in a class.

/** @import {Table} from "../app.js" */
/** @import {You} from "../protocol.js" */
/** @import {Attempt} from "./protocol.js" */
import { review } from "./review.js";
import { screen } from "./screen.js";
import { student, waiting } from "./student.js";
import { teacher } from "./teacher.js";

/** @typedef {Table & {you: You & Attempt}} Desk A student's table. */

/** `null` until all that the view needs has come. @param {Table} table */
export function classView(table) {
  const { classroom, overview, result, dealing } = table.shown;
  const { role } = table.welcome;
  if (role !== "guest")
    return overview && { name: role, content: (role === "host" ? teacher : screen)(table, overview) };
  const desk = /** @type {Desk} */ (table);
  if (!classroom) return null;
  if (classroom.phase === "gathering") return { name: "waiting", content: waiting(desk, classroom) };
  // The last round's cards stay until the student has seen them.
  if (desk.you.review && !result && !dealing)
    return { name: "review", content: review(desk, desk.you.review) };
  return { name: "guest", content: student(desk, classroom) };
}
