import { invalid } from '../../core/input-error';
import { eachOf, expected } from '../../core/values';
import { constraint } from '../../platform/validation/constraints';
import { DECK_SIZE } from './engine/cards';
import { card } from './rules/card-input';

const SPELLINGS =
  'A card is a rank (2-9, T or 10, J, Q, K, A) and a suit (c d h s, or ♣ ♦ ♥ ♠), in any letter case.';

/** A list of cards of one of these sizes, or of any size. With `each`, a list of such lists. */
export function IsCards(sizes?: readonly number[], { each = false } = {}): PropertyDecorator {
  const counts = sizes ? sizes.join(', ').replace(/, (\d+)$/, ' or $1') : `0 to ${DECK_SIZE}`;
  const parse = (value: unknown) => {
    if (!Array.isArray(value)) throw expected(`a list of ${counts} cards`, value);
    const fits = sizes?.includes(value.length) ?? value.length <= DECK_SIZE;
    if (!fits) throw invalid(`must be a list of ${counts} cards, but has ${value.length}`);
    return eachOf(card)(value);
  };
  const cards = { type: 'array', items: { type: 'string' } } as const;
  return each
    ? constraint('isCards', eachOf(parse), {
        type: 'array',
        items: cards,
        description: `Each is ${counts} cards. ${SPELLINGS}`,
      })
    : constraint('isCards', parse, { ...cards, description: `${counts} cards.` });
}
