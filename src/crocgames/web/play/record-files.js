// Saving a record to a file, and opening one again.

import { h } from "../dom/dom.js";
import { tabValue } from "../storage/local-value.js";
import { t, today } from "../text/text.js";
import { api } from "../transports/api.js";
import { button } from "../widgets/controls.js";
import { attempt, toast } from "../widgets/notices.js";
import { go } from "../widgets/router.js";

export const BACKUP_KIND = "crocgames-history";
const HEAD = 200;
/** It has a character for each byte, since a file need not be UTF-8. */
const opened = tabValue("crocgames.opened-file");

/** The file that the replay screen is to show, also after a reload. */
export function openedFile() {
  const kept = opened.read();
  return kept ? new Blob([Uint8Array.from(kept, (byte) => byte.charCodeAt(0))]) : undefined;
}

/** @param {string} table */
export async function recordOf(table) {
  const rounds = [await api.record(table)].flat();
  return { file: recordFile(rounds), rounds: rounds.length };
}

/** @param {unknown[]} rounds a record for each */
export function recordFile(rounds) {
  const text = JSON.stringify(rounds.length === 1 ? rounds[0] : rounds, null, 1);
  return new Blob([text], { type: "application/json" });
}

/**
 * @param {Blob} file
 * @param {string} name to which today's date is added
 */
export function download(file, name, ending = "json") {
  const href = URL.createObjectURL(file);
  h("a", { href, download: `${name}-${today()}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const saveRecord = attempt(async (/** @type {Snapshot} */ table) =>
  download((await recordOf(table.id)).file, table.game),
);

/**
 * @param {string} key
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} open
 */
export function filePicker(key, label, open) {
  const input = h("input", {
    type: "file",
    accept: ".json,application/json",
    name: key,
    hidden: true,
  });
  const chosen = attempt(async () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) await open(file);
  });
  input.addEventListener("change", chosen);
  return [input, button("open", label, () => input.click(), { "data-key": key })];
}

/** @param {string} text */
export function startsAsBackup(text) {
  return text.slice(0, HEAD).includes(`"${BACKUP_KIND}"`);
}

export function recordPicker() {
  return filePicker("open-game", t("history.open"), async (file) => {
    if (startsAsBackup(await file.slice(0, HEAD).text())) return toast(t("history.open.backup"));
    await api.replay(file);
    const bytes = new Uint8Array(await file.arrayBuffer());
    opened.write(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    await go("replay");
  });
}
