import { render } from "preact";
import { Logo } from "./art";

const root = document.getElementById("app");
if (root) {
  render(
    <h1 class="brand">
      <Logo />
      Deckhand
    </h1>,
    root,
  );
}
