import { printable } from './printable';

it.each([
  ['Persian', 'علی\u200cرضا'],
  ['Sinhala', 'ශ්\u200dරී'],
  ['Malayalam', 'രാമന്\u200d'],
  ['emoji', '👩🏽\u200d🎓 ❤️\u200d🔥'],
])('prints the joiners of %s as they are', (_, name) => {
  expect(printable(name)).toBe(name);
});

it.each([
  ['Wo\u200cn', 'Wo\\u{200c}n'],
  ['\u200d5\u200d', '\\u{200d}5\\u{200d}'],
  ['🍒\u200d', '🍒\\u{200d}'],
  ['ی\u200c\u200c\u202e', 'ی\u200c\\u{200c}\\u{202e}'],
])('shows a joiner that only hides (%#)', (text, shown) => {
  expect(printable(text)).toBe(shown);
});
