import { itemAt } from './random';

describe('itemAt', () => {
  it('gives any item, and throws where there is none', () => {
    expect(itemAt([0], 0)).toBe(0);
    expect(() => itemAt([0], 1)).toThrow('There is no item 1 among 1.');
  });
});
