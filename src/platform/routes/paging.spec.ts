import 'reflect-metadata';
import fc from 'fast-check';
import { InputError } from '../../core/input-error';
import { attempt } from '../../core/values';
import { Cursors } from './paging';

const cursors = Cursors.counting('rounds', 2000);
const same = (value) => value;
const cursorAfter = (number) => cursors.page([number, 0], { limit: 1 }, same, same).nextCursor;

test('every cursor that is written is read back', () => {
  for (let number = 1; number <= 2000; number++) {
    expect(cursors.read({ cursor: cursorAfter(number) })).toBe(number);
  }
});

test('anything else is refused', () => {
  const encoded = fc
    .tuple(
      fc.constantFrom('rounds:', 'ledger:', 'rounds:0', ''),
      fc.oneof(fc.string(), fc.bigInt(), fc.double(), fc.nat(3000)),
    )
    .map((parts) => Buffer.from(parts.join('')).toString('base64url'));
  const padded = fc
    .tuple(fc.nat(2000), fc.string())
    .map(([number, more]) => cursorAfter(number) + more);
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), encoded, padded), (cursor) => {
      const read = attempt(() => cursors.read({ cursor }), cursor);
      return (
        read instanceof InputError || (read >= 1 && read <= 2000 && cursorAfter(read) === cursor)
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});
