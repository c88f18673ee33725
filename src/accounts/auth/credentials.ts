import { invalid } from '../../core/input-error';
import { isAbsent, type Parser, text } from '../../core/values';
import { constraint } from '../../platform/validation/constraints';

const NAME_LENGTH = { minLength: 2, maxLength: 32 };
const PASSWORD_LENGTH = { minLength: 8, maxLength: 256 };

/** Controls, line breaks, and the controls that turn the text around a name backwards. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const LONE_SURROGATE = /\p{Cs}/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** What two spellings of one name share: no letter case, no Unicode form, nothing invisible. */
export function nameKey(name: string): string {
  const plain = name.replace(INVISIBLE, '').normalize('NFKD');
  // Down, up and down again folds ß, ẞ and ss, and both forms of sigma.
  const folded = plain.toLowerCase().toUpperCase().toLowerCase();
  // The capital of a Turkish i is İ, whose dot outlives the folding.
  return folded.replaceAll('i\u0307', 'i').normalize('NFKC').trim();
}

const nameOfLength =
  (length: typeof NAME_LENGTH): Parser<string> =>
  (value) => {
    const name = text(value);
    if (CONTROLS.test(name)) throw invalid('must not hold a control character');
    refuseLoneSurrogates(name);
    refuseLength(name.normalize('NFC'), length);
    if (name !== name.trim()) throw invalid('must not start or end with a space');
    if (nameKey(name) === '') throw invalid('must have a character that can be seen');
    return name;
  };

export function IsName(length = NAME_LENGTH): PropertyDecorator {
  const description = 'In any script. Letter case and Unicode form do not matter.';
  return constraint('isName', nameOfLength(length), { ...length, description });
}

/** A guess that is too short is merely wrong. */
export function IsPassword({ isGuess = false } = {}): PropertyDecorator {
  const length = isGuess ? { ...PASSWORD_LENGTH, minLength: 1 } : PASSWORD_LENGTH;
  return constraint('isPassword', password(length), { ...length, format: 'password' });
}

/** No complaint quotes the value. */
function password(length: typeof PASSWORD_LENGTH): Parser<string> {
  return (value) => {
    if (typeof value !== 'string') {
      throw invalid(isAbsent(value) ? 'is required: send a string' : 'must be a string');
    }
    refuseLoneSurrogates(value);
    refuseLength(value, length);
    // Keyboards differ in how they compose an accent.
    return value.normalize('NFC');
  };
}

function refuseLoneSurrogates(written: string): void {
  if (LONE_SURROGATE.test(written)) throw invalid('must not hold a lone surrogate');
}

function refuseLength(written: string, { minLength, maxLength }: typeof NAME_LENGTH): void {
  const { length } = Array.from(written);
  if (length < minLength || length > maxLength) {
    throw invalid(`must be ${minLength} to ${maxLength} characters long`);
  }
}
