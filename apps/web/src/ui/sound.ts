// Every sound is made here from oscillators and noise, so there are no files to load.
import { useSession } from "../shell/session.ts";

interface Note {
  /** Seconds after the sound starts. */
  readonly at?: number;
  readonly seconds: number;
  readonly volume: number;
  /** The pitch in hertz; for noise, the centre of its band. */
  readonly from: number;
  readonly to?: number;
  readonly wave: OscillatorType | "noise";
}

const tune = (pitches: readonly number[], gap: number): Note[] =>
  pitches.map((from, index) => ({ at: index * gap, seconds: 0.45, volume: 0.12, from, wave: "triangle" }));

const SOUNDS = {
  fire: [
    { seconds: 0.28, volume: 0.35, from: 150, to: 42, wave: "sine" },
    { seconds: 0.2, volume: 0.3, from: 1400, to: 250, wave: "noise" },
  ],
  bounce: [{ seconds: 0.14, volume: 0.16, from: 330, to: 240, wave: "triangle" }],
  exit: [{ seconds: 0.22, volume: 0.1, from: 560, to: 840, wave: "sine" }],
  mark: [{ seconds: 0.05, volume: 0.08, from: 620, to: 480, wave: "triangle" }],
  tile: [
    { seconds: 0.08, volume: 0.22, from: 210, to: 130, wave: "triangle" },
    { seconds: 0.04, volume: 0.2, from: 900, wave: "noise" },
  ],
  dice: [0, 0.08, 0.19, 0.26, 0.38].map((at) => ({
    at,
    seconds: 0.04,
    volume: 0.3 - at / 2,
    from: 2600 - 2000 * at,
    wave: "noise",
  })),
  win: tune([523, 659, 784, 1047], 0.11),
  loss: tune([330, 262, 196], 0.17),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

/** A sound that has waited this long no longer goes with what is on the screen. */
const STALE_MILLISECONDS = 300;

let context: AudioContext | undefined;

function noise(audio: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}

function playNote(
  audio: AudioContext,
  { at = 0, seconds, volume, from, to = from, wave }: Note,
  delay: number,
): void {
  const start = audio.currentTime + delay + at;
  const voice =
    wave === "noise"
      ? new BiquadFilterNode(audio, { type: "bandpass" })
      : new OscillatorNode(audio, { type: wave });
  const source = voice instanceof OscillatorNode ? voice : noise(audio, seconds);
  const loudness = new GainNode(audio);
  if (source !== voice) source.connect(voice);
  voice.connect(loudness).connect(audio.destination);
  voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  source.start(start);
  source.stop(start + seconds);
}

/** Plays a sound after `delay` seconds, unless the player has muted them. */
export function useSound(): (sound: Sound, delay?: number) => void {
  const { settings } = useSession();
  return (sound, delay = 0) => {
    if (!settings.getSnapshot().sound || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    const audio = context;
    const askedAt = performance.now();
    // It is suspended until the first tap, and in the background. Sounds from then must not all start together.
    void audio.resume().then(() => {
      if (performance.now() - askedAt > STALE_MILLISECONDS) return;
      for (const note of SOUNDS[sound]) playNote(audio, note, delay);
    });
  };
}
