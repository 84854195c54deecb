import { reportNotLoaded } from "./base/files.js";
import { isApp } from "./base/site.js";
import { loadSprites } from "./dom/art.js";
import { part } from "./dom/dom.js";
import { measure } from "./dom/measure.js";
import { watchPresses } from "./input/stray-touches.js";
import { guardTaps } from "./input/tap-guard.js";
import { unlockOnFirstTap } from "./sound/sound.js";
import { lacksLanguage, language, useLanguage } from "./text/text.js";
import { route, start } from "./widgets/router.js";

route(/^$/, () => import("./screens/home/home-screen.js"));
route(/^new\/([\w-]+)(?:\/([\w-]+))?$/, () => import("./screens/setup/setup-screen.js"));
route(/^t\/([\w-]+)(\/tv)?$/, () => import("./screens/table/table-screen.js"));
route(/^(?:t\/([\w-]+)(\/tv)?\/)?replay$/, () => import("./screens/replay/replay-screen.js"));
route(/^players$/, () => import("./screens/players/players-screen.js"));
route(/^history$/, () => import("./screens/history/history-screen.js"));
route(/^history\/([\w-]+)\/replay$/, () => import("./screens/history/history-replay.js"));
route(/^rules\/([\w-]+)(?:\/([\w-]+))?$/, () => import("./screens/rules/rules-screen.js"));
route(/^print\/([\w-]+)(?:\/([\w-]+))?$/, () => import("./screens/print/print-screen.js"));
route(/^(\w+)\/([\w-]+)$/, () => import("./screens/game-page.js"));

if (part("too-old").hidden) {
  unlockOnFirstTap();
  watchPresses();
  guardTaps();
  measure(part("screen"), "screen");
  const own = isApp ? import("./app/start.js") : import("./transports/http/transport.js");
  const connected = own.then((module) => module.default());
  const worded = useLanguage(language()).catch(async (error) => {
    if (!isApp) throw error;
    await (await import("./app/kept-languages.js")).useKeptLanguage();
  });
  Promise.all([connected, worded, loadSprites("web/art/icons.svg")])
    .then(async () => {
      if (!hasStyles()) return reportNotLoaded();
      part("not-loaded").remove();
      await start();
      if (lacksLanguage())
        import("./widgets/language-choice.js").then((own) => own.default(), Boolean);
      // Only a tab of iOS has this false. An installed app has its launch screen already.
      if (Object(navigator).standalone === false) addLaunchImages().catch(() => {});
    })
    .catch(reportNotLoaded);
}

/** A style sheet that failed has no rules, or throws when asked for them. */
function hasStyles() {
  const links = [...document.getElementsByTagName("link")];
  return links.every(({ rel, sheet }) => rel !== "stylesheet" || sheet?.cssRules.length);
}

async function addLaunchImages() {
  await (await import("./widgets/launch-images.js")).default();
}
