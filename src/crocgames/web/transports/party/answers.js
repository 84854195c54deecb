// Holds what a host sends to the API's own types. To a guest, a host is as much a stranger.

import { Validator } from "./libraries.js";

/**
 * @param {{$defs: object, answers: Record<string, object>}} schemas from the app's build. Answers
 *   are named by the last part of their request's path.
 * @returns {(path: string, answer: Json, table: string) => boolean}
 */
export function answerChecker({ $defs, answers }) {
  const validators = new Map(
    Object.entries(answers).map(([name, schema]) => [
      name,
      new Validator({ $defs, ...schema }, "2020-12"),
    ]),
  );
  return (path, answer, table) => {
    const name = path.replace(table, "{table_id}").split("/").pop() ?? "";
    if (!validators.get(name)?.validate(answer ?? null).valid) return false;
    // Another id would turn this device's next requests to a table of its own.
    if (name === "missed") return answer.every((/** @type {Json} */ each) => each.table === table);
    return !("seats" in answer || "version" in answer) || name === "hint" || answer.id === table;
  };
}
