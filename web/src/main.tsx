import { render } from "preact";
import { App } from "./App";
import { ignoreDoubleTaps } from "./lib/doubleTap";
import { watchForUpgrades } from "./lib/upgrade";

ignoreDoubleTaps();
watchForUpgrades();

const root = document.getElementById("app");
if (root) render(<App />, root);
