import { render } from "preact";
import { App } from "./App";
import { ignoreDoubleTaps } from "./lib/doubleTap";

ignoreDoubleTaps();

const root = document.getElementById("app");
if (root) render(<App />, root);
