import fc from 'fast-check';
import { InputError } from '../../../core/input-error';
import { attempt } from '../../../core/values';
import { formatCard } from '../engine/cards';
import { card } from './card-input';

describe('a card in a request', () => {
  it.each([
    ['Td', 'Td'],
    ['10d', 'Td'],
    ['tD', 'Td'],
    ['10♦', 'Td'],
    ['2♣', '2c'],
    ['q♥\ufe0f', 'Qh'],
    [' a♠ ', 'As'],
  ])('%j is %s', (written, canonical) => {
    expect(formatCard(card(written))).toBe(canonical);
  });

  it.each([['1d'], ['11d'], ['A'], ['Ax'], ['sA'], ['AsKs'], [''], [12], [['As']]])(
    '%j is refused with an example',
    (value) => {
      expect(() => card(value)).toThrow('such as "Td"');
    },
  );

  it('reads back each of the 52', () => {
    const deck = [...Array(52).keys()];
    expect(deck.map(formatCard).map(card)).toEqual(deck);
  });

  it('is one of the 52 or an input error, for anything', () => {
    const nearCard = fc.string({ unit: fc.constantFrom(...'1029TjAcDhs♣♠ '), maxLength: 3 });
    const property = fc.property(fc.oneof(nearCard, fc.jsonValue()), (value) => {
      const read = attempt(card, value);
      return read instanceof InputError || (Number.isInteger(read) && read >= 0 && read < 52);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
