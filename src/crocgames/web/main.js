import { loadSprites } from "./common/art.js";
import { part } from "./common/dom.js";
import { reportNotLoaded } from "./common/files.js";
import { measure } from "./common/measure.js";
import { route, start } from "./common/router.js";
import { unlockOnFirstTap } from "./common/sound.js";
import { watchPresses } from "./common/stray-touches.js";
import { guardTaps } from "./common/tap-guard.js";
import { loadText } from "./common/text.js";

route(/^$/, () => import("./screens/home/home-screen.js"));
route(/^new\/([\w-]+)(?:\/([\w-]+))?$/, () => import("./screens/setup/setup-screen.js"));
route(/^t\/([\w-]+)(\/tv)?$/, () => import("./screens/table/table-screen.js"));
route(/^(?:t\/([\w-]+)(\/tv)?\/)?replay$/, () => import("./screens/replay/replay-screen.js"));
route(/^history$/, () => import("./screens/history/history-screen.js"));
route(/^history\/([\w-]+)\/replay$/, () => import("./screens/history/history-replay.js"));
route(/^rules\/([\w-]+)$/, () => import("./screens/rules/rules-screen.js"));
route(/^print\/([\w-]+)$/, () => import("./screens/print/print-screen.js"));
route(/^(\w+)\/([\w-]+)$/, () => import("./screens/game-page.js"));

if (part("too-old").hidden) {
  unlockOnFirstTap();
  watchPresses();
  guardTaps();
  measure(part("screen"), "screen");
  Promise.all([loadText("web/"), loadSprites("web/art/icons.svg")])
    .then(() => {
      if (!hasStyles()) return reportNotLoaded();
      part("not-loaded").remove();
      start();
    })
    .catch(reportNotLoaded);
}

/** A style sheet that failed has no rules, or throws when asked for them. */
function hasStyles() {
  const links = [...document.getElementsByTagName("link")];
  return links.every(({ rel, sheet }) => rel !== "stylesheet" || sheet?.cssRules.length);
}
