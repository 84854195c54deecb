import { loadSprites } from "./shared/art.js";
import { route, start } from "./shared/router.js";
import { unlockOnFirstTap } from "./shared/sound.js";
import { watchPresses } from "./shared/taps.js";
import { loadText } from "./shared/text.js";

route(/^$/, () => import("./screens/home.js"));
route(/^new\/([\w-]+)$/, () => import("./screens/setup.js"));
route(/^t\/([\w-]+)(\/tv)?$/, () => import("./screens/table.js"));
route(/^(?:t\/([\w-]+)\/)?replay$/, () => import("./screens/replay.js"));

unlockOnFirstTap();
watchPresses();
await Promise.all([loadText("web/"), loadSprites("web/art/icons.svg")]);
start();
