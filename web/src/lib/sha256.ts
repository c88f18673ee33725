// SHA-256 (FIPS 180-4), for origins on which the browser withholds its own.
const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((p) => n % p !== 0)) PRIMES.push(n);

const fractionBits = (root: number) => ((root % 1) * 2 ** 32) | 0;
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const INITIAL_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));

const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

export function plainSha256(message: Uint8Array): Uint8Array {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  padded.set(message);
  padded[message.length] = 0x80;
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(message.length * 8));

  let state = INITIAL_STATE;
  for (let offset = 0; offset < padded.length; offset += 64) {
    state = compress(state, new DataView(padded.buffer, offset, 64));
  }
  const digest = new DataView(new ArrayBuffer(32));
  state.forEach((word, index) => digest.setInt32(index * 4, word));
  return new Uint8Array(digest.buffer);
}

function compress(state: number[], block: DataView): number[] {
  const words: number[] = [];
  const back = (steps: number) => words.at(-steps) ?? 0;
  const mix = (x: number, p: number, q: number, r: number) =>
    rotate(x, p) ^ rotate(x, q) ^ (x >>> r);
  const nextWord = () => back(16) + mix(back(15), 7, 18, 3) + back(7) + mix(back(2), 17, 19, 10);

  const mixed = ROUND_CONSTANTS.reduce(
    ([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], constant, round) => {
      words.push(round < 16 ? block.getInt32(round * 4) : nextWord() | 0);
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + constant + back(1);
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      return [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    },
    state,
  );
  return state.map((word, index) => (word + (mixed[index] ?? 0)) | 0);
}
