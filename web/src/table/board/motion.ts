// The movements that depend on where things are on the screen. The others are in the style sheets.
import { isMotionReduced } from "../../lib/screen";

const REEL_MS = 420;
const LUNGE_MS = 260;
const LUNGE_PX = 14;

/** A character's portrait on the felt. A phone shows its own hero with the hand instead. */
function portraitOf(id: number): HTMLElement | null {
  return (
    document.querySelector(`[data-character="${id}"] .token`) ?? document.querySelector(`[data-hand="${id}"] .face`)
  );
}

/** How far one element's centre is from another's, in the pixels of the first, which may be zoomed. */
function offset(from: HTMLElement, to: HTMLElement): { x: number; y: number } {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const zoom = a.width / from.offsetWidth || 1;
  return { x: (b.x + b.width / 2 - a.x - a.width / 2) / zoom, y: (b.y + b.height / 2 - a.y - a.height / 2) / zoom };
}

/** Moves a card from its owner's portrait to its place. A card of the GM's comes from above. */
export function travel(card: HTMLElement, owner: number, timing: KeyframeAnimationOptions): void {
  const portrait = portraitOf(owner);
  const { x, y } = portrait ? offset(card, portrait) : { x: 0, y: -90 };
  const start = { translate: `${x}px ${y}px`, scale: 0.4, rotate: x < 0 ? "-24deg" : "24deg", opacity: 0, offset: 0 };
  card.animate([start, { opacity: 1, offset: 0.2 }], { ...timing, easing: "ease-out", fill: "backwards" });
}

/** Keeps a card face down until its delay is over, and then turns it up. */
export function turnOver(card: HTMLElement, { delay, duration }: { delay: number; duration: number }): void {
  card.animate({ transform: ["none", "scale(0, 1.15)", "none"] }, { delay, duration });
  card.animate({ visibility: ["visible", "visible"] }, { duration: delay + duration / 2, pseudoElement: "::before" });
}

export function lunge(attacker: number, victim: number): void {
  const [from, to] = [portraitOf(attacker), portraitOf(victim)];
  if (!from || !to || isMotionReduced()) return;
  const { x, y } = offset(from, to);
  const scale = LUNGE_PX / (Math.hypot(x, y) || 1);
  from.animate([{ translate: `${x * scale}px ${y * scale}px`, offset: 0.25 }], LUNGE_MS);
}

export function reel(id: number): void {
  if (isMotionReduced()) return;
  const flash = "brightness(1.9) drop-shadow(0 0 10px #ff5a3c)";
  const frames = [
    { transform: "translate(-8%, -6%) rotate(-14deg) scale(0.9)", filter: flash, offset: 0.12 },
    { transform: "translate(6%, 0) rotate(9deg)", offset: 0.4 },
    { transform: "translate(-2%, 0) rotate(-4deg)", offset: 0.7 },
  ];
  portraitOf(id)?.animate(frames, REEL_MS);
}
