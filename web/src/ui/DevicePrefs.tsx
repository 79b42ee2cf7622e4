import { chime } from "../lib/chime";
import { type Prefs, prefs } from "../lib/prefs";
import { Toggle } from "./Controls";

function set(change: Prefs): void {
  prefs.value = { ...prefs.value, ...change };
  if (change.chime) chime();
}

export function DevicePrefs() {
  const { chime: sound, fourColours, light } = prefs.value;
  return (
    <div>
      <Toggle label="Chime when the table waits for me" value={sound} onChange={(on) => set({ chime: on })} />
      <Toggle label="A colour for each suit" value={fourColours} onChange={(on) => set({ fourColours: on })} />
      <Toggle label="Light theme" value={light} onChange={(on) => set({ light: on })} />
    </div>
  );
}
