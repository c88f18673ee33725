import { createHmac } from 'node:crypto';
import { HmacRandom } from './hmac-random';

const SERVER_SEED = 'ab'.repeat(32);

const words = [0, 1, 2].flatMap((block) => {
  const hex = createHmac('sha256', SERVER_SEED).update(`mine:7:${block}`).digest('hex');
  return hex.match(/.{8}/g).map((word) => parseInt(word, 16));
});

function draws(bound, count) {
  const random = new HmacRandom(SERVER_SEED, 'mine', 7);
  return Array.from({ length: count }, () => random.nextInt(bound));
}

describe('HmacRandom', () => {
  it('reads big-endian words from one block after another', () => {
    expect(draws(2 ** 32, words.length)).toEqual(words);
  });

  it('reads again when a word would bias the draw', () => {
    const bound = 2 ** 31 + 1;
    const unbiased = words.filter((word) => word < bound);
    expect(unbiased.length).toBeLessThan(words.length);
    expect(draws(bound, unbiased.length)).toEqual(unbiased);
  });
});
