import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RIGHT_PROGRAM, scratchFolders, SLOTS_FIXTURES } from '../support/commands';
import {
  RIGHT_SLOTS,
  slots,
  solution,
  WRONG_API,
  WRONG_POKER,
  WRONG_SLOTS,
} from '../support/corpus';
import {
  CLASS_TIMEOUT_MS,
  classFiles,
  describeWithSandbox,
  gradeClass,
  lostUnder,
} from '../support/grading';

const scratch = scratchFolders();
const each = (bugs, make) =>
  Object.fromEntries(Object.entries(bugs).map(([id, bug]) => [id, make(...bug)]));

/** Marks the students as one class, once for the whole `describe`. */
function marked(students, ...args) {
  const result = {};
  beforeAll(async () => {
    Object.assign(result, await gradeClass(scratch, scratch(classFiles(students)), args));
  }, CLASS_TIMEOUT_MS);
  result.page = (id) => readFileSync(join(result.out, `feedback/${id}.html`), 'utf8');
  return result;
}

describeWithSandbox('the slots rubric', () => {
  const oneClass = readFileSync(join(SLOTS_FIXTURES, 'Slots.java'), 'utf8');
  const result = marked({
    ...RIGHT_SLOTS,
    ...each(WRONG_SLOTS, (change) => slots(change)),
    oneClass: { 'JMUSlots.java': oneClass.replace('class Slots', 'class JMUSlots') },
    otherMain: { 'Slots.java': oneClass },
    javascript: { 'slots.js': RIGHT_PROGRAM },
    skeleton: slots([/(?<=void \w+\(.*\) \{)[^]*?\n {4}\}/g, '}'], ['net < -50', 'false']),
    noSemicolon: slots(['return net < -50;', 'return net < -50']),
    nullMachine: slots(['this.machine = machine;', 'machine = machine;']),
  });

  it.each(Object.keys(RIGHT_SLOTS))('gives full marks to %s', (id) => {
    expect(result.marks[id]).toMatchObject({ status: 'marked', score: 100, maxScore: 100 });
  });

  it.each(Object.entries(WRONG_SLOTS))('charges %s once', (id, [, criterion]) => {
    expect(lostUnder(result.marks[id])).toEqual([criterion]);
    expect(result.marks[id].score).toBeGreaterThanOrEqual(90);
  });

  it.each(['oneClass', 'otherMain', 'javascript'])("gives %s the dialogue's 70 only", (id) => {
    expect(result.marks[id].score).toBe(70);
    expect(lostUnder(result.marks[id])).toEqual(['slot_machine', 'slots_game', 'slots_io']);
  });

  it('gives no points for empty methods', () => {
    const scored = result.marks.skeleton.criteria.filter(({ score }) => score > 0);
    expect(scored.map(({ name }) => name)).toEqual(['slot_machine', 'slots_game', 'slots_io']);
    expect(result.marks.skeleton.criteria.at(-1).failed).toHaveLength(5);
  });

  it("gives the compiler's words", () => {
    const words = "SlotsGame.java:33: error: ';' expected";
    expect(result.marks.noSemicolon).toMatchObject({
      status: 'build_failed',
      score: 0,
      remarks: [`It does not compile: ${words}`],
    });
    expect(result.page('noSemicolon')).toContain('return net &#60; -50\n');
  });

  it('gives the exception and its line', () => {
    const where = /NullPointerException: .*, at SlotsGame\.java:16/;
    expect(result.marks.nullMachine.remarks[0]).toMatch(where);
    expect(result.page('nullMachine')).toMatch(where);
    expect(result.page('nullMachine')).not.toMatch(/Harness|Picked up/);
  });

  it('names the files that it did not use', () => {
    expect(result.marks.withScraps.remarks[0]).toBe(
      'Not used: old/SlotsIO.java, src/Scratch.java, src/module-info.java, test/SlotsTest.java.',
    );
  });
});

describeWithSandbox('the poker rubric', () => {
  const result = marked(
    {
      python: solution('poker-python'),
      java: solution('poker-java'),
      ...each(WRONG_POKER, (name, change, _, ...more) => solution(name, change, ...more)),
      sevenAtMost: solution('poker-python', [
        'combinations(hand, 5)',
        'combinations(hand, 5 + [0, 0, 0][len(hand) - 5])',
      ]),
      constant: { 'rank.py': 'import sys\nfor line in sys.stdin: print("pair pair => 0")' },
    },
    ...['--assignment', 'poker'],
  );

  it.each(['python', 'java'])('gives full marks to %s', (id) => {
    expect(result.marks[id]).toMatchObject({ score: 100, maxScore: 100 });
  });

  it.each(Object.entries(WRONG_POKER))('charges %s where it belongs', (id, [, , criteria]) => {
    const lost = lostUnder(result.marks[id]);
    expect(lost).toContain(criteria.split(' ')[0]);
    expect(criteria.split(' ')).toEqual(expect.arrayContaining(lost));
  });

  it('charges a crash on big hands there alone, with its line', () => {
    expect(lostUnder(result.marks.sevenAtMost)).toEqual(['big_hands']);
    expect(result.page('sevenAtMost')).toContain(
      'IndexError: list index out of range, at rank.py:25',
    );
  });

  it('gives a guess next to nothing', () => {
    expect(result.marks.constant.score).toBeLessThan(10);
  });
});

describeWithSandbox('the api rubric', () => {
  const result = marked(
    {
      right: solution('api-node', ['return { id, game,', 'return { extra: [1], id, game,']),
      ...each(WRONG_API, (change) => solution('api-node', change)),
      half: solution(
        'api-node',
        ['(slots|races|poker)', '(slots|races)'],
        [
          "if (route === 'rounds')",
          "if (route === 'rounds' || route === 'close') refuse('not_found'); if (0)",
        ],
      ),
      noServer: { 'server.js': "require('express')" },
    },
    ...['--assignment', 'api'],
  );

  it('gives full marks to a right server, whatever fields it adds', () => {
    expect(result.marks.right).toMatchObject({ score: 100, maxScore: 100 });
  });

  it.each(Object.entries(WRONG_API))('charges %s once', (id, [, criterion]) => {
    expect(lostUnder(result.marks[id])).toEqual([criterion]);
  });

  it('gives half a server about half the marks', () => {
    expect(Math.abs(result.marks.half.score - 50)).toBeLessThan(10);
  });

  it('says why a server did not start', () => {
    expect(result.marks.noServer.score).toBe(0);
    expect(result.page('noServer')).toMatch(/did not listen.*Cannot find module &#39;express/);
  });
});
