import { invalid } from '../../core/input-error';
import { isAbsent, type Parser, text } from '../../core/values';
import { IsFormat } from '../../platform/validation/constraints';

const NAME_LENGTH = { minLength: 2, maxLength: 32 };
const PASSWORD_LENGTH = { minLength: 8, maxLength: 256 };

/** Controls, line breaks, and the controls that turn the text around a name backwards. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const LONE_SURROGATE = /\p{Cs}/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Spaces, and the symbols that are drawn as one, such as the empty Braille pattern. */
const BLANKS = /[\s\u2800\ufff9-\ufffc\u{13441}\u{13442}\u{1d159}]+/gu;
/** An accent or a formatting character needs something else to be seen on. */
const VISIBLE = /[^\s\p{M}\p{Cf}]/u;

const NAME = {
  type: String,
  description:
    'In any script, with no control character. Letter case and Unicode form do not matter.',
};

/** What two spellings of one name share: no letter case, no Unicode form, single spaces, nothing invisible. */
export function nameKey(name: string): string {
  return spacedNameKey(name).replace(BLANKS, ' ').trim();
}

/** The key with its inner blanks as they were typed. Accounts from releases up to 1.2 are stored under it. */
export function spacedNameKey(name: string): string {
  const plain = name.replace(INVISIBLE, '').normalize('NFKD');
  // Lower, upper and then lower case makes ß, ẞ and ss equal, and both forms of sigma.
  const folded = plain.toLowerCase().toUpperCase().toLowerCase();
  // The Turkish capital İ becomes an i with a separate dot, which is removed.
  return folded.replaceAll('i\u0307', 'i').normalize('NFKC').trim();
}

const withSingleSpaces = (name: string) => name.replace(/\p{Zs}+/gu, ' ');

function trimmedName(value: unknown, length: typeof NAME_LENGTH): string {
  const name = text(value).trim();
  if (CONTROLS.test(name)) throw invalid('must not hold a control character');
  refuseLoneSurrogates(name);
  refuseLength(withSingleSpaces(name).normalize('NFC'), length);
  return name;
}

/** A name that is to be stored. */
export function IsName(length = NAME_LENGTH): PropertyDecorator {
  const parse: Parser<string> = (value) => {
    const name = withSingleSpaces(trimmedName(value, length));
    if (!VISIBLE.test(name.replace(INVISIBLE, '').replace(BLANKS, '')))
      throw invalid('must have a character that can be seen');
    return name;
  };
  return IsFormat(parse, { ...length, ...NAME });
}

/** The name of an account that exists, which `IsName` might change or refuse. */
export function IsStoredName(): PropertyDecorator {
  const parse: Parser<string> = (value) => trimmedName(value, NAME_LENGTH);
  return IsFormat(parse, { ...NAME_LENGTH, ...NAME });
}

/** At a login, a short password is refused as wrong, and not as invalid. */
export function IsPassword({ isGuess = false } = {}): PropertyDecorator {
  const length = isGuess ? { ...PASSWORD_LENGTH, minLength: 1 } : PASSWORD_LENGTH;
  // Its errors never repeat the password, since clients show and log them.
  const parse: Parser<string> = (value) => {
    if (typeof value !== 'string') {
      throw invalid(isAbsent(value) ? 'is required: send a string' : 'must be a string');
    }
    refuseLoneSurrogates(value);
    refuseLength(value, length);
    // Keyboards differ in how they compose an accent.
    return value.normalize('NFC');
  };
  return IsFormat(parse, { ...length, format: 'password' });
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
