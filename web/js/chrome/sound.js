// A few quiet tones, made on the spot.

const TUNES = { move: [330], refusal: [165, 147], win: [523, 659, 784, 1047] };

/** @type {AudioContext | undefined} */
let context;
let timer = 0;

/** @param {keyof typeof TUNES} name @param {number} rise in semitones */
export function playSound(name, rise = 0) {
  const audio = context ?? new AudioContext();
  context = audio;
  audio.resume();
  const length = name === "win" ? 0.3 : 0.07;
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * length * 0.5;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency, detune: 100 * rise });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  });
  // A running audio context keeps the processor awake.
  clearTimeout(timer);
  timer = setTimeout(() => audio.suspend(), 3000);
}
