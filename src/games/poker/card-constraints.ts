import { invalid } from '../../core/input-error';
import { eachOf, expected } from '../../core/values';
import { constraint } from '../../platform/validation/constraints';
import { DECK_SIZE } from './engine/cards';
import { splitCards } from './engine/parse';
import { card } from './rules/card-input';

const SPELLINGS =
  'A card is a rank (2-9, T or 10, J, Q, K, A) and a suit (c d h s, or ♣ ♦ ♥ ♠), in any letter case.';

const CARDS_INPUT = { oneOf: [{ type: 'array', items: { type: 'string' } }, { type: 'string' }] };

/** Cards of one of these counts, or of any, as a list or as one text. With `each`, a list of those. */
export function IsCards(sizes?: readonly number[], { each = false } = {}): PropertyDecorator {
  const counts = sizes ? sizes.join(', ').replace(/, (\d+)$/, ' or $1') : `up to ${DECK_SIZE}`;
  const parse = (value: unknown) => {
    if (typeof value !== 'string' && !Array.isArray(value)) {
      throw expected(`${counts} cards, as a list or as a text such as "As Kd"`, value);
    }
    const written: unknown[] = typeof value === 'string' ? splitCards(value) : value;
    const miscount = () => invalid(`must be a list of ${counts} cards, but has ${written.length}`);
    const fits = sizes?.includes(written.length) ?? written.length <= DECK_SIZE;
    // A wrong card in a text hides where the next one starts, so it is named before any count.
    const isCountFirst =
      (Array.isArray(value) && sizes?.length === 1) || written.length > DECK_SIZE;
    if (!fits && isCountFirst) throw miscount();
    const cards = typeof value === 'string' ? written.map(card) : eachOf(card)(written);
    if (!fits) throw miscount();
    return cards;
  };
  const description = `${counts} cards, as a list or as one text: \`"As Kd"\` or \`"AsKd"\`.`;
  return each
    ? constraint('isCards', eachOf(parse), {
        type: 'array',
        items: CARDS_INPUT,
        description: `Each is ${description} ${SPELLINGS}`,
      })
    : constraint('isCards', parse, { ...CARDS_INPUT, description: `It is ${description}` });
}
