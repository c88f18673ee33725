import { Type } from 'class-transformer';
import { ArrayMaxSize, ArrayMinSize, IsOptional, IsString, ValidateNested } from 'class-validator';
import { invalid, invalidParameter, pointer } from '../../core/input-error';
import { attempt, integerText, nameOf, oneOf } from '../../core/values';
import { IsIntFrom } from './constraints';
import { mustBe } from './is-parsed';
import { readDto } from './read-dto';
import { RequestPipe } from './request.pipe';

const SOME_BETS = mustBe('a list of 1 to 2 bets');

class BetDto {
  @IsIntFrom(0, 3) hand;
}

class NamedDto {
  @IsString() name;
}

class EntryDto extends NamedDto {
  @IsOptional() @IsIntFrom(1, 20) laps = 1;

  @IsOptional()
  @ArrayMinSize(1, SOME_BETS)
  @ArrayMaxSize(2, SOME_BETS)
  @ValidateNested({ each: true })
  @Type(() => BetDto)
  bets?: BetDto[];

  @IsOptional() @ValidateNested() @Type(() => BetDto) side?: BetDto;
}

const entry = (value) => readDto(EntryDto, value);

const throughPipe = (value) =>
  new RequestPipe().transform(value, { type: 'body', metatype: EntryDto });

const pointers = (value) => attempt(entry, value).faults.map(({ path }) => pointer(path));

describe('an object', () => {
  it('takes null as absent', () => {
    expect(entry({ name: 'a', laps: null, bets: null })).toStrictEqual({ name: 'a', laps: 1 });
  });

  it.each([
    [{}, 'name is required: send a string.'],
    [{ name: 'a', lap: 2 }, 'lap is not a known field: use name, laps, bets, side.'],
    [{ name: 'a', laps: '2' }, 'laps must be a whole number from 1 to 20, not "2".'],
    [{ name: 'a', bets: {} }, 'bets must be a list of 1 to 2 bets, not an object.'],
    [{ name: 'a', bets: [] }, 'bets must be a list of 1 to 2 bets, but has 0.'],
    [{ name: 'a', bets: [{ hand: 4 }] }, 'bets[0].hand must be a whole number from 0 to 3, not 4.'],
    [{ name: 'a', bets: [[]] }, 'bets[0] must be an object with hand, not a list.'],
    [{ name: 'a', bets: [[{ hand: 9 }]] }, 'bets[0] must be an object with hand, not a list.'],
    [{ name: 'a', bets: [null] }, 'bets[0] is required: send an object with hand.'],
    [{ name: 'a', bets: [{ hand: 0, x: 1 }] }, 'bets[0].x is not a known field: use hand.'],
    [{ name: 'a', side: [] }, 'side must be an object with hand, not a list.'],
    [{ name: 'a', side: [{ hand: 0 }] }, 'side must be an object with hand, not a list.'],
    [{ name: 'a', side: '$value' }, 'side must be an object with hand, not "$value".'],
    [{ name: 'a', side: { hand: 0, toString: 1 } }, 'side.toString is not a known field.'],
    [{ name: { constructor: 1 } }, 'name.constructor is not a known field.'],
    [{ name: JSON.parse('['.repeat(5000) + ']'.repeat(5000)) }, 'name is nested too deeply.'],
    [[], 'The body must be an object with name, laps, bets, side, not a list.'],
  ])('refuses case %#, naming the field and what would be right', async (value, message) => {
    const refusal = { code: 'invalid_request', message };
    expect(attempt(entry, value)).toMatchObject(refusal);
    await expect(throughPipe(value)).rejects.toMatchObject(refusal);
  });

  it('is refused in a request once it has more values than any could need', async () => {
    await expect(throughPipe({ name: 'a', bets: Array(1000).fill({}) })).rejects.toThrow(
      'bets is too much: a request holds at most 1000 values.',
    );
  });

  it('has its fields in one order, inherited ones first, however they were written', () => {
    expect(Object.keys(entry({ bets: [{ hand: 0 }], laps: 2, name: 'a' }))).toEqual([
      'name',
      'laps',
      'bets',
    ]);
  });

  it('says so when it takes no field', () => {
    expect(() => readDto(class {}, { seed: 1 })).toThrow(
      'seed is not a known field: none is taken',
    );
    expect(() => readDto(class {}, 1)).toThrow('an object with no fields');
  });

  it('points at every wrong field', () => {
    expect(pointers({ 'a/~b': 1, laps: 1.5, bets: [{ hand: 0 }, {}] })).toEqual([
      '/a~1~0b',
      '/name',
      '/laps',
      '/bets/1/hand',
    ]);
  });

  it('knows no inherited field', () => {
    const value = JSON.parse('{"name": "a", "__proto__": {"laps": 2}, "constructor": 1}');
    expect(pointers(value)).toEqual(['/__proto__', '/constructor']);
  });

  it('keeps its complaint short, however large the input', () => {
    const long = 'x'.repeat(10_000);
    const fields = Array.from({ length: 500 }, (_, index) => [long + index, 1]);
    expect(attempt(entry, Object.fromEntries(fields)).message.length).toBeLessThan(2000);
    expect(attempt(entry, { name: 'a', laps: long }).message.length).toBeLessThan(100);
  });

  it('never shortens a text to half a character', () => {
    const horses = `a${'🐎'.repeat(40)}`;
    const { message } = attempt(entry, { [horses]: 1, name: 'a', laps: horses });
    expect(message.match(/🐎…/g)).toHaveLength(2);
  });
});

describe('a whole number', () => {
  it('is read from digits where everything is text', () => {
    expect(integerText(1, 100)('025')).toBe(25);
    for (const value of ['0', '101', '1e1', '0x10', ' 5', '', ['5']]) {
      expect(() => integerText(1, 100)(value)).toThrow('a whole number from 1 to 100');
    }
  });
});

describe('a choice', () => {
  it('is exact, but a name takes any letter case', () => {
    expect(() => oneOf(['oval'])('Oval')).toThrow('must be one of oval, not "Oval"');
    expect(nameOf(['White', 'Blue'])(' bLUE ')).toBe('Blue');
    expect(() => nameOf(['White', 'Blue'])(1)).toThrow('one of White, Blue');
  });
});

describe('an input error', () => {
  it('remembers whether it came from the body or a parameter', () => {
    expect(invalid('is wrong', 'wager').under('actions', 0).source).toBe('body');
    expect(invalidParameter('limit', 'is wrong').under(0).source).toBe('parameter');
  });

  it('is the only error that attempt gives back', () => {
    const broken = () => {
      throw new TypeError('a bug');
    };
    expect(() => attempt(broken, 1)).toThrow(TypeError);
  });
});
