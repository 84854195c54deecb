import { loadSprites } from "./common/art.js";
import { route, start } from "./common/router.js";
import { unlockOnFirstTap } from "./common/sound.js";
import { watchPresses } from "./common/taps.js";
import { loadText } from "./common/text.js";

route(/^$/, () => import("./screens/home.js"));
route(/^new\/([\w-]+)$/, () => import("./screens/setup.js"));
route(/^t\/([\w-]+)(\/tv)?$/, () => import("./screens/table.js"));
route(/^(?:t\/([\w-]+)(\/tv)?\/)?replay$/, () => import("./screens/replay.js"));

unlockOnFirstTap();
watchPresses();
await Promise.all([loadText("web/"), loadSprites("web/art/icons.svg")]);
start();
