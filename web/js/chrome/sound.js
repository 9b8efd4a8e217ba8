// The sounds of cards, made on the spot from filtered noise and a few tones. Nothing is downloaded.

/** @typedef {"deal" | "turn" | "place" | "refusal" | "win"} Sound */

const CHIME = [523, 659, 784, 1047, 1319]; // hertz
const IDLE = 4000; // milliseconds

/** @type {{ audio: AudioContext, noise: AudioBuffer } | undefined} */
let made;
let timer = 0;

function instruments() {
  if (!made) {
    const audio = new AudioContext();
    const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    made = { audio, noise };
  }
  return made;
}

/**
 * Swells quickly and dies away. Times are in seconds.
 * @param {AudioNode} from @param {number} start @param {number} attack @param {number} length @param {number} loudness
 */
function envelope(from, start, attack, length, loudness) {
  const volume = new GainNode(from.context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + attack)
    .exponentialRampToValueAtTime(0.001, start + length);
  from.connect(volume).connect(from.context.destination);
}

/**
 * Paper on paper: noise whose pitch slides. No two are quite alike.
 * @param {number} start @param {[number, number]} pitches @param {number} attack @param {number} length @param {number} loudness
 */
function brush(start, [from, to], attack, length, loudness) {
  const { audio, noise } = instruments();
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const detune = 400 * (Math.random() - 0.5);
  const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9, detune });
  band.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  envelope(source.connect(band), start, attack, length, loudness);
  source.start(start, Math.random() / 2, length);
}

/** @param {number} start @param {number} frequency @param {number} length @param {number} loudness */
function tone(start, frequency, length, loudness) {
  const source = new OscillatorNode(instruments().audio, { frequency });
  envelope(source, start, 0.004, length, loudness);
  source.start(start);
  source.stop(start + length);
}

/** @param {number} start @param {number} cards */
function riffle(start, cards) {
  for (let card = 0; card < cards; card++)
    brush(start + 0.04 * card + 0.01 * Math.random(), [3200, 1800], 0.003, 0.05, 0.22);
}

/** @type {Record<Sound, (start: number) => void>} */
const SOUNDS = {
  deal: (start) => riffle(start, 13),
  turn(start) {
    brush(start, [1400, 4200], 0.03, 0.09, 0.2);
    brush(start + 0.07, [2600, 1500], 0.002, 0.04, 0.3);
  },
  place(start) {
    brush(start, [1900, 700], 0.003, 0.07, 0.4);
    tone(start, 150, 0.06, 0.16);
  },
  refusal(start) {
    tone(start, 130, 0.08, 0.2);
    tone(start + 0.09, 110, 0.1, 0.2);
  },
  win(start) {
    for (const [index, frequency] of CHIME.entries()) {
      tone(start + 0.11 * index, frequency, 1.1, 0.09);
      tone(start + 0.11 * index, 2 * frequency, 0.4, 0.02);
    }
    riffle(start + 0.6, 20);
  },
};

/** @param {Sound} name @param {number} streak if there is one, a note rises with it */
export function playSound(name, streak = 0) {
  // A browser allows no sound before the first touch.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { audio } = instruments();
  audio.resume();
  SOUNDS[name](audio.currentTime);
  if (streak > 1) tone(audio.currentTime, 392 * 2 ** (Math.min(streak, 24) / 12), 0.18, 0.04);
  // A running audio context keeps the processor awake.
  clearTimeout(timer);
  timer = setTimeout(() => audio.suspend(), IDLE);
}
