/** SHA-256 (FIPS 180-4). Browsers withhold `crypto.subtle` from a plain-HTTP address, such as one on a LAN. */

const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter(isPrime);
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * The digest of the text's UTF-8, in hex.
 * @param {string} text
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let hash = START;
  for (let at = 0; at < message.byteLength; at += 64) hash = compress(hash, schedule(message, at));
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const message = new DataView(blocks.buffer);
  message.setUint32(blocks.length - 4, bytes.length * 8);
  return message;
}

/**
 * @param {DataView} message
 * @param {number} at Where a block begins.
 */
function schedule(message, at) {
  const w = Array.from({ length: 16 }, (_, t) => message.getUint32(at + 4 * t));
  for (let t = 16; t < 64; t++) {
    const s0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >>> 3);
    const s1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >>> 10);
    w.push((w[t - 16] + s0 + w[t - 7] + s1) >>> 0);
  }
  return w;
}

/**
 * @param {number[]} hash
 * @param {number[]} words
 */
function compress(hash, words) {
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, t) => {
    const t1 =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[t] + word;
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(t1 + t2) >>> 0, a, b, c, (d + t1) >>> 0, e, f, g];
  }, hash);
  return hash.map((word, place) => (word + mixed[place]) >>> 0);
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} root */
function fractionBits(root) {
  return Math.floor((root % 1) * 2 ** 32);
}

/** @param {number} number */
function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false;
  return true;
}
