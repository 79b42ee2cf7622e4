import { render } from "preact";
import { App } from "./App";
import { followTextDirection } from "./lib/direction";
import { ignoreDoubleTaps } from "./lib/doubleTap";
import { watchForUpgrades } from "./lib/upgrade";

followTextDirection();
ignoreDoubleTaps();
watchForUpgrades();

const root = document.getElementById("app");
if (root) render(<App />, root);
