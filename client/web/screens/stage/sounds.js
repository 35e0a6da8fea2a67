/** The stage's sounds, made from noise and oscillators. Each plays into `out` at the time `at`. */

/** @typedef {(out: AudioNode, at: number) => void} Sound */
/** @typedef {{level: number, seconds: number, attack?: number, hold?: number}} Shape */

const SILENCE = 0.0005;
const NOISE_SECONDS = 2;
const STROKES_A_SECOND = 22;

/** @satisfies {Record<string, Sound>} */
export const SOUNDS = {
  /** Two riffles, each squared up with a knock. */
  shuffle(out, at) {
    for (const start of [at, at + 0.8]) {
      for (let card = 0; card < 24; card++)
        noise(out, start + 0.55 * (card / 24) ** 0.8, 2200 + card * 70, { level: 0.5, seconds: 0.06 });
      noise(out, start + 0.63, 700, { level: 0.9, seconds: 0.14 });
    }
  },

  /** One card slides, and lands. */
  card(out, at) {
    noise(out, at, 3200, { level: 0.3, seconds: 0.16, attack: 0.05 });
    noise(out, at + 0.06, 900, { level: 1, seconds: 0.14 });
  },

  seal(out, at) {
    noise(out, at + 0.3, 400, { level: 0.9, seconds: 0.25 });
    glide(tone(out, at + 0.3, "sine", 190, { level: 0.4, seconds: 0.4 }), 70, at + 0.5);
  },

  /** Under the call. It dies away, since the turn may be long in coming. */
  roll(out, at) {
    drumRoll(out, at, 3, (along) => 0.12 + 0.4 * Math.sin(Math.PI * along));
  },

  /** While the card turns. */
  swell(out, at) {
    drumRoll(out, at, 1.6, (along) => 0.2 + 0.5 * along ** 2);
  },

  /** A cymbal, and a bright major chord. */
  hit(out, at) {
    noise(out, at, 7000, { level: 0.22, seconds: 2.2 });
    for (const note of [60, 64, 67, 72]) brass(out, at, note, 0.55);
    for (const [place, note] of [84, 88, 91, 96].entries()) bell(out, at + 0.12 + place * 0.08, note, 0.08);
  },

  /** Three notes that sigh, and do not mock. */
  miss(out, at) {
    for (const [place, note] of [67, 66, 64].entries()) {
      const shape = { level: 0.27, seconds: place < 2 ? 0.5 : 1.2, attack: 0.03, hold: 0.18 };
      tone(out, at + place * 0.3, "triangle", pitch(note), shape);
    }
  },

  chime(out, at) {
    for (const [place, note] of [72, 79, 84].entries()) bell(out, at + place * 0.13, note, 0.2);
  },

  /** A right answer, among many. */
  ting(out, at) {
    for (const [place, note] of [88, 91].entries()) bell(out, at + place * 0.07, note, 0.17);
  },

  /** Its last chord comes as the winner's name does. */
  fanfare(out, at) {
    const tune = [
      [0, 0.09, 67, 64],
      [0.16, 0.09, 67, 64],
      [0.32, 0.09, 67, 64],
      [0.48, 0.36, 72, 67, 64],
      [0.96, 0.2, 69, 65, 60],
      [1.28, 0.36, 74, 71, 67],
      [1.8, 1.1, 76, 72, 67, 48],
    ];
    for (const [start, held, ...notes] of tune) for (const note of notes) brass(out, at + start, note, held);
    noise(out, at + 1.8, 7000, { level: 0.18, seconds: 2 });
  },

  /** Two hundred claps, which thin out. */
  applause(out, at) {
    for (let clap = 0; clap < 200; clap++) {
      const along = (clap + scatter(clap) * 3) / 203;
      const level = (0.2 + 0.3 * scatter(clap + 0.3)) * (1 - 0.7 * along);
      noise(out, at + 4 * along ** 1.4, 900 + 1500 * scatter(clap + 0.6), { level, seconds: 0.1 });
    }
  },
};

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} seconds
 * @param {(along: number) => number} loudness From 0, the first stroke, to 1.
 */
function drumRoll(out, at, seconds, loudness) {
  const strokes = Math.round(seconds * STROKES_A_SECOND);
  for (let stroke = 0; stroke < strokes; stroke++) {
    const level = loudness(stroke / strokes) * (stroke % 2 ? 0.8 : 1);
    const when = at + stroke / STROKES_A_SECOND;
    noise(out, when, 2600, { level, seconds: 0.2 });
    tone(out, when, "triangle", 185, { level: level * 0.3, seconds: 0.1 });
  }
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} note
 * @param {number} hold
 */
function brass(out, at, note, hold) {
  const mute = new BiquadFilterNode(out.context, { type: "lowpass", frequency: 2200 });
  mute.connect(out);
  tone(mute, at, "sawtooth", pitch(note), { level: 0.11, seconds: hold * 2 + 0.1, attack: 0.025, hold });
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} note
 * @param {number} level
 */
function bell(out, at, note, level) {
  tone(out, at, "sine", pitch(note), { level, seconds: 1.4 });
  tone(out, at, "sine", pitch(note) * 2.76, { level: level / 5, seconds: 0.5 });
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {OscillatorType} type
 * @param {number} frequency
 * @param {Shape} shape
 */
function tone(out, at, type, frequency, shape) {
  const source = new OscillatorNode(out.context, { type, frequency });
  source.frequency.setValueAtTime(frequency, at);
  source.connect(envelope(out, at, shape));
  source.start(at);
  source.stop(at + shape.seconds);
  return source;
}

/**
 * @param {OscillatorNode} source
 * @param {number} frequency
 * @param {number} by
 */
function glide(source, frequency, by) {
  source.frequency.exponentialRampToValueAtTime(frequency, by);
}

/**
 * A burst of noise about one frequency.
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} frequency
 * @param {Shape} shape
 */
function noise(out, at, frequency, shape) {
  const source = new AudioBufferSourceNode(out.context, { buffer: hiss(out.context), loop: true });
  const band = new BiquadFilterNode(out.context, { type: "bandpass", frequency, Q: 0.7 });
  source.connect(band).connect(envelope(out, at, shape));
  source.start(at, scatter(at) * NOISE_SECONDS);
  source.stop(at + shape.seconds);
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {Shape} shape
 */
function envelope(out, at, { level, seconds, attack = 0.004, hold = 0 }) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(level, at + attack)
    .setValueAtTime(level, at + attack + hold)
    .exponentialRampToValueAtTime(SILENCE, at + seconds);
  node.connect(out);
  return node;
}

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hisses = new WeakMap();

/** @param {BaseAudioContext} context */
function hiss(context) {
  let buffer = hisses.get(context);
  if (!buffer) {
    const { sampleRate } = context;
    buffer = context.createBuffer(1, NOISE_SECONDS * sampleRate, sampleRate);
    const samples = buffer.getChannelData(0);
    samples.set(samples.map((_, place) => scatter(place) * 2 - 1));
    hisses.set(context, buffer);
  }
  return buffer;
}

/**
 * A number from 0 to 1 that seems random and is not, so a sound's level can be measured once and for all.
 * @param {number} seed
 */
function scatter(seed) {
  return Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
}

/** @param {number} note As MIDI numbers them: 69 is concert A. */
function pitch(note) {
  return 440 * 2 ** ((note - 69) / 12);
}
