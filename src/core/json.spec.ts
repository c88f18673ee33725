import fc from 'fast-check';
import { InputError } from './input-error';
import { parseJsonObject } from './json';
import { attempt, isObject } from './values';

const FUZZ = { seed: 1, numRuns: 500 };
const nested = (depth) => `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
const objects = fc
  .dictionary(fc.string(), fc.jsonValue({ maxDepth: 4 }))
  .map((object) => JSON.stringify(object));

describe('parseJsonObject', () => {
  it.each(['', ' \r\n', '\ufeff'])('reads %j as an empty object', (source) => {
    expect(parseJsonObject(source)).toEqual({});
  });

  it('skips a byte-order mark', () => {
    expect(parseJsonObject('\ufeff{"wager":5}')).toEqual({ wager: 5 });
  });

  it('tells a form to send JSON', () => {
    expect(() => parseJsonObject('wager=5')).toThrow('send a JSON object');
  });

  it.each(['[]', '5', '"five"', 'null'])('refuses %s, which is no object', (source) => {
    expect(() => parseJsonObject(source)).toThrow(/^The body .* a JSON object/);
  });

  it.each([
    ['{"a":1,}', 8],
    ['\n  {"a":1,}', 11],
    ['{} {}', 4],
  ])('finds the fault in %j at character %i', (source, character) => {
    expect(() => parseJsonObject(source)).toThrow(`at character ${character}:`);
  });

  it.each(['{"password": hunter2}', 'at position 1234'])('repeats nothing of %s', (source) => {
    expect(() => parseJsonObject(source)).toThrow(/^The body is not valid JSON: [^12]*$/);
  });

  it('goes 16 levels deep and no deeper', () => {
    expect(parseJsonObject(nested(16))).toHaveProperty('a');
    expect(() => parseJsonObject(nested(17))).toThrow('nested too deeply');
  });

  it('takes 50,000 different fields and 600,000 objects, and no more', () => {
    const fields = (count) => `{${Array.from({ length: count }, (_, n) => `"${n}":0`)}}`;
    const list = (count) => `{"a":[${Array(count - 2).fill('{}')}]}`;
    expect(parseJsonObject(fields(50_000))).toHaveProperty('999');
    expect(() => parseJsonObject(fields(50_001))).toThrow('more than 50000 different');
    expect(parseJsonObject(list(600_000)).a.length).toBe(599_998);
    expect(() => parseJsonObject(list(600_001))).toThrow('more than 600000 objects');
  });

  it('counts no bracket inside a string', () => {
    const object = { a: `\\"${'['.repeat(20)}\\`, b: '{'.repeat(20) };
    expect(parseJsonObject(JSON.stringify(object))).toEqual(object);
  });

  it('reads back any object', () => {
    fc.assert(
      fc.property(objects, (json) => JSON.stringify(parseJsonObject(json)) === json),
      FUZZ,
    );
  });

  it('gives an object or an input error, however the JSON is damaged', () => {
    const property = fc.property(objects, fc.nat(), fc.string(), (json, place, junk) => {
      const cut = place % json.length;
      const read = attempt(parseJsonObject, json.slice(0, cut) + junk + json.slice(cut + 1));
      return read instanceof InputError || isObject(read);
    });
    fc.assert(property, FUZZ);
  });
});
