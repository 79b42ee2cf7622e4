import { render } from "preact";
import { App } from "./App";
import { followTextDirection } from "./lib/direction";
import { ignoreDoubleTaps } from "./lib/doubleTap";
import { registerWorkerAfterLoad } from "./lib/serviceWorker";
import { watchForUpgrades } from "./lib/upgrade";

followTextDirection();
ignoreDoubleTaps();
watchForUpgrades();
registerWorkerAfterLoad();

const root = document.getElementById("app");
if (root) render(<App />, root);
