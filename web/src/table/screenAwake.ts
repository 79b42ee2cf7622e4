import { useEffect } from "preact/hooks";
import { useTable } from "./context";

/** Keeps the screen from sleeping during a fight, unless the table plays by post, where a fight lasts for days. */
export function useScreenAwake(): void {
  const { view, room } = useTable();
  const wanted = !!view.round && room.settings.flow !== "post";
  useEffect(() => (wanted ? keepScreenAwake() : undefined), [wanted]);
}

/** Holds a wake lock until the returned function is called. A browser drops the lock whenever the page is hidden. */
function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function release() {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
  function take() {
    release();
    // A page on plain HTTP has no wake lock, and a phone that is saving power refuses one.
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  // Safari may refuse a page that has not been tapped, so a tap tries again.
  async function takeIfRefused() {
    const asked = lock;
    const held = await asked;
    const isRefused = !held || held.released;
    if (asked && asked === lock && isRefused) take();
  }
  take();
  document.addEventListener("visibilitychange", take);
  document.addEventListener("click", takeIfRefused);
  return () => {
    document.removeEventListener("visibilitychange", take);
    document.removeEventListener("click", takeIfRefused);
    release();
  };
}
