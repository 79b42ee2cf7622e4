const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;

/**
 * Drops the second half of a double click or tap on a button. The table answers so quickly that it would
 * otherwise land on the next question's button, and confirm something that nobody chose.
 */
export function ignoreDoubleTaps(): void {
  let touching = false;
  let last: MouseEvent | undefined;
  function onPointerDown(event: PointerEvent) {
    touching = event.pointerType === "touch";
  }
  function onClick(event: MouseEvent) {
    const before = last;
    last = (event.target as Element).closest(".btn:not(.btn--icon), .ladder button") ? event : undefined;
    if (!last || !before) return;
    // Not every browser counts taps as it counts clicks.
    const quick = event.timeStamp - before.timeStamp < DOUBLE_TAP_MS;
    const near = Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < SAME_SPOT_PX;
    const isSecondTap = touching ? quick && near : event.detail >= 2;
    if (!isSecondTap) return;
    last = before;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
}
