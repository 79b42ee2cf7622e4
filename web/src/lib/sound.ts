// Sounds, which are all synthesised, and vibration. Each kind has its own switch in the device's settings.
import { prefs } from "./prefs";

/** One voice of a sound: a tone, or with no `wave` a band of noise. Times are in seconds, and pitches in hertz. */
interface Voice {
  wave?: OscillatorType;
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  after?: number;
  length: number;
  volume: number;
}

const THUD: Voice = { wave: "sine", pitch: 170, to: 50, length: 0.2, volume: 0.3 };
const CRACK: Voice = { pitch: 1300, to: 400, length: 0.09, volume: 0.2 };

const SOUNDS = {
  chime: [
    { wave: "sine", pitch: 660, length: 0.5, volume: 0.15 },
    { wave: "sine", pitch: 880, after: 0.14, length: 0.5, volume: 0.15 },
  ],
  cards: [
    { pitch: 2400, to: 4200, length: 0.12, volume: 0.05 },
    { pitch: 3200, after: 0.2, length: 0.04, volume: 0.09 },
  ],
  hit: [THUD, CRACK],
  fall: [THUD, CRACK, { wave: "triangle", pitch: 260, to: 60, after: 0.12, length: 0.45, volume: 0.14 }],
  miss: [{ wave: "triangle", pitch: 300, to: 220, length: 0.14, volume: 0.08 }],
  success: [
    { wave: "triangle", pitch: 523, length: 0.16, volume: 0.06 },
    { wave: "triangle", pitch: 784, after: 0.08, length: 0.26, volume: 0.06 },
  ],
} satisfies Record<string, Voice[]>;

/** Starting audio for the first time holds up a slow phone, so the tap is drawn before that. */
const FIRST_START_DELAY_MS = 100;

let audio: AudioContext | undefined;

// Browsers let audio start only during a tap or a key press, so each one resumes it for the next sound.
for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, onGesture);

function onGesture(): void {
  const wanted = prefs.value.chime || !prefs.value.muted;
  if (!wanted) return;
  if (audio) resumeAudio();
  else setTimeout(resumeAudio, FIRST_START_DELAY_MS);
}

function resumeAudio(): void {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  // A device with no speaker refuses, and simply stays silent.
  audio.resume().catch(() => {});
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(context, { buffer });
}

function playVoice(context: AudioContext, { wave, pitch, to = pitch, after = 0, length, volume }: Voice): void {
  const start = context.currentTime + after;
  const source = wave ? new OscillatorNode(context, { type: wave }) : noise(context, length);
  const filter = new BiquadFilterNode(context, { type: wave ? "allpass" : "bandpass" });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  const loudness = new GainNode(context);
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  source.connect(filter).connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function play(voices: Voice[]): void {
  if (!audio) return;
  for (const voice of voices) playVoice(audio, voice);
}

/** Plays two soft notes, if the chime is turned on in this browser. */
export function chime(): void {
  if (!prefs.value.chime) return;
  resumeAudio();
  play(SOUNDS.chime);
}

/** Plays a sound of the game, unless they are turned off or nobody is looking at this tab. */
export function playSound(name: keyof typeof SOUNDS): void {
  // Sounds given to a suspended context would all come at once when it resumed.
  const audible = audio?.state === "running" && !document.hidden;
  if (audible && !prefs.value.muted) play(SOUNDS[name]);
}

export const canBuzz = "vibrate" in navigator;

/** Vibrates the device, unless that is turned off. Browsers refuse until the page has been touched. */
export function buzz(pattern: number[]): void {
  const allowed = canBuzz && navigator.userActivation?.hasBeenActive;
  if (allowed && !prefs.value.noBuzz) navigator.vibrate(pattern);
}
