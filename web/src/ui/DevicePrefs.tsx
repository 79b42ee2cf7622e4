import { type Prefs, prefs } from "../lib/prefs";
import { buzz, canBuzz, chime, playSound } from "../lib/sound";
import { Toggle } from "./Controls";

/** Changes a setting, and gives a sample of any sound or buzz that it turns on. */
function set(change: Prefs): void {
  prefs.value = { ...prefs.value, ...change };
  if (change.chime) chime();
  if (change.muted === false) playSound("hit");
  if (change.noBuzz === false) buzz([40]);
}

export function DevicePrefs() {
  const { chime: chimes, muted, noBuzz, fourColours, light } = prefs.value;
  return (
    <div>
      <Toggle label="Sounds of cards and hits" value={!muted} onChange={(on) => set({ muted: !on })} />
      {canBuzz && <Toggle label="Buzz on a hit" value={!noBuzz} onChange={(on) => set({ noBuzz: !on })} />}
      <Toggle label="Chime when the table waits for me" value={chimes} onChange={(on) => set({ chime: on })} />
      <Toggle label="A colour for each suit" value={fourColours} onChange={(on) => set({ fourColours: on })} />
      <Toggle label="Light theme" value={light} onChange={(on) => set({ light: on })} />
    </div>
  );
}
