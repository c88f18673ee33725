import { vectors } from '../../test/support/vectors';
import { JavaRandom } from './java-random';

describe('JavaRandom', () => {
  it('draws what the JDK draws, for every seed and bound', () => {
    for (const { seed, bound, draws } of vectors('java-random.jsonl')) {
      const random = JavaRandom.fromSeed(seed);
      expect({ seed, bound, draws: draws.map(() => random.nextInt(bound)) }).toEqual({
        seed,
        bound,
        draws,
      });
    }
  });

  it('carries on from a saved state', () => {
    const random = JavaRandom.fromSeed(-7);
    random.nextInt(52);
    const resumed = new JavaRandom(random.state);
    expect(resumed.nextInt(1e9)).toBe(random.nextInt(1e9));
  });
});
