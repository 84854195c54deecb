// What a party tells or asks on any screen.

import { icon } from "../dom/art.js";
import { fill, h } from "../dom/dom.js";
import { holdBriefly } from "../input/tap-guard.js";
import { t } from "../text/text.js";
import { partyEvents } from "../transports/party/transport.js";
import { python } from "../transports/worker/python.js";
import { button, buttonRow } from "../widgets/controls.js";
import { confirm, dialog, explain, toast } from "../widgets/notices.js";
import { go } from "../widgets/router.js";
import { warnOnceAtTable } from "./notices.js";
import { newerRelease, updateNow } from "./release.js";

const ASK_AGAIN_MS = 30_000;
/** not-loaded.js notes its own tries under the same name. */
const TRIED = "crocgames.release";

const waiting = h("div", { class: "starting party-wait", role: "status" });
let checkedAt = -Infinity;

export function watchParties() {
  python.addEventListener("refused", () => toast(t("party.no_room")));
  /** @type {Record<string, (detail: Json) => unknown>} */
  const handlers = {
    wait: showWait,
    release: bringInLine,
    code: askAboutCode,
    unsaved: warnOnceAtTable,
  };
  for (const [type, handle] of Object.entries(handlers)) {
    partyEvents.addEventListener(type, (event) => handle(/** @type {Json} */ (event).detail));
  }
}

/** For a guest who has nothing of the party to look at yet. @param {Trouble | null} trouble */
function showWait(trouble) {
  if (!trouble) return waiting.remove();
  if (waiting.isConnected && waiting.dataset.trouble === trouble) return;
  waiting.dataset.trouble = trouble;
  const panel = h(
    "div",
    { class: "panel column" },
    h("h1", {}, t("party.searching")),
    h("progress", { "aria-label": t("party.searching") }),
    trouble !== "searching" &&
      h("p", { class: "line" }, icon("offline"), t(`party.wait.${trouble}`)),
    button("home", t("home"), () => go("")),
  );
  document.body.append(fill(waiting, panel));
  // An older release may have other relays.
  if (trouble === "host_away") bringInLine("guest");
}

/**
 * Whichever side is behind the site follows it. A host is asked, since her guests are waiting.
 * @param {"host" | "guest"} side
 */
async function bringInLine(side) {
  if (performance.now() - checkedAt < ASK_AGAIN_MS) return;
  checkedAt = performance.now();
  const newer = await newerRelease();
  if (!newer || document.querySelector(".party-update")) return;
  const words = {
    title: t("party.update.title"),
    text: t("party.update.text"),
    yes: t("party.update.yes"),
  };
  const agrees = side === "host" ? confirm(words, { className: "party-update" }) : isUntried(newer);
  if (await agrees) updateNow().catch(() => toast(explain({ code: "not_loaded" })));
}

/** A host's caches may disagree for a while, and the page must not reload for ever. */
function isUntried(/** @type {string} */ release) {
  try {
    if (sessionStorage[TRIED] === release) return false;
    sessionStorage[TRIED] = release;
    return true;
  } catch {
    return false;
  }
}

/** @param {import("../transports/party/short-code.js").CodeQuestion} question */
async function askAboutCode({ number, decide, withdrawn }) {
  const answer = await dialog(t("party.code.title"), (close) => {
    withdrawn.addEventListener("abort", () => close());
    const actions = buttonRow(
      button("tv", t("party.code.big_screen"), () => close("big_screen"), { class: "primary" }),
      button("person", t("party.code.player"), () => close("player")),
      button("close", t("party.code.refuse"), () => close(), { autofocus: true }),
    );
    // It may come up under a finger that was about to play a card.
    holdBriefly(actions);
    return [h("p", {}, t("party.code.check")), h("b", { class: "check-number" }, number), actions];
  });
  decide(/** @type {Parameters<typeof decide>[0]} */ (answer));
}
