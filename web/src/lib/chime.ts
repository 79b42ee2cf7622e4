import { prefs } from "./prefs";

let audio: AudioContext | undefined;

// Browsers let audio start only during a tap, so every tap resumes it for the next chime.
addEventListener("pointerup", () => {
  if (prefs.value.chime) resumeAudio();
});

function resumeAudio(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** Plays two soft notes, if the chime is turned on in this browser. */
export function chime(): void {
  if (!prefs.value.chime) return;
  const context = resumeAudio();
  [660, 880].forEach((frequency, i) => {
    const start = context.currentTime + i * 0.14;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}
