import { formatMoney, signedMoney } from './money';
import type { Parser } from './values';

export type Scalar = string | number | boolean;

/** Writes a value as our answers do, so that `5.5` and `"5.50"` compare equal. */
export type Spelling = Parser<unknown>;

/** The shape of a round in an answer, with a normaliser for each value. A list is given by one item. */
export type Outline = Spelling | readonly [Outline] | { readonly [field: string]: Outline };

/** The outline of exactly this view: a field that is added to one must be added to the other. */
export type OutlineOf<View> = [View] extends [Scalar]
  ? Spelling
  : [View] extends [readonly (infer Item)[]]
    ? readonly [OutlineOf<Item>]
    : { readonly [Field in keyof View]-?: OutlineOf<NonNullable<View[Field]>> };

export const asWritten: Spelling = (value) => value;
export const asMoney: Spelling = (value) => formatMoney(signedMoney(value));

export const TOTALS_OUTLINE = { wager: asMoney, payout: asMoney, net: asMoney };
