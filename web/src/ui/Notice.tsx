import type { ComponentChildren } from "preact";
import { Logo } from "../art";

/** A full-screen message. With no title it is the loading screen. */
export function Notice({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <main class="notice table-surface" aria-busy={!title}>
      <Logo />
      <h1>{title ?? "Shuffling…"}</h1>
      {children && <p>{children}</p>}
      {title && (
        <a class="btn" href="#/">
          Home
        </a>
      )}
    </main>
  );
}
