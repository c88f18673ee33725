import { join } from 'node:path';
import { scratchFolders, WINDOWS_FORMS } from '../../../test/support/commands';
import { Gradebook } from './gradebook';

const scratch = scratchFolders();
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Slots (71),Poker (72),Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,20.00,10.00,(read only)
"Müller, Jörg",11,007,jm,A,,9.50,-1.5
=1+1,12,008,x,A,3.00,,
`;
const MOODLE = `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 11,Ann Lee,Submitted for grading - 2 hours late,,10.00,-,
`;

const read = (bytes, column) => Gradebook.read(join(scratch({ 'g.csv': bytes }), 'g.csv'), column);
const filled = async (bytes, column = 'slots') =>
  (await read(bytes, column)).filled(new Map([['11', { share: 0.875, comment: 'Good' }]]));
const FILLED = `\ufeff${CANVAS.replace('A,,9.50', 'A,17.50,9.50').replace('=1', "'=1")}`;

it.each([
  ...Object.entries(WINDOWS_FORMS),
  ['blank rows', (text) => `\n${text.replace('\n', '\n,,,,,,,\n\n')}\n,,\n`],
  ['a title', (text) => `sep=,\nMarks\n${text}`],
])('scales a mark into a Canvas export saved with %s, and changes no other', async (_, save) => {
  expect(await filled(save(CANVAS))).toBe(FILLED);
});

it('keeps semicolons and decimal commas', async () => {
  const german = (text) =>
    text
      .replace(/,(?! )/g, ';')
      .replaceAll('.', ',')
      .replaceAll('"', '');
  expect(await filled(german(CANVAS))).toBe(german(FILLED));
});

it.each(['71', 'Slots (71)'])('takes --column %s', async (column) => {
  expect(await filled(CANVAS, column)).toBe(FILLED);
});

it("fills Moodle's worksheet, and reads who was late", async () => {
  expect(await filled(MOODLE)).toBe(`\ufeff${MOODLE.replace(',,10.00,-,', ',8.75,10.00,-,Good')}`);
  expect((await read(MOODLE)).entries).toMatchObject([{ id: '11', name: 'Ann Lee', isLate: true }]);
});

it.each([
  [CANVAS, undefined, '--column must name one of its assignments: Slots (71), Poker (72)'],
  [Buffer.from(CANVAS, 'latin1'), '71', 'save it as "CSV UTF-8"'],
  [CANVAS.replace(',11,', ',1.1E+13,'), '71', 'is "1.1E+13", and no whole number'],
  [CANVAS.replace('20.00', '1.000'), '71', 'its maximum mark is "1.000"'],
  [CANVAS.replace('Points Possible', ''), '71', 'no "Points Possible" row'],
  [`${CANVAS}"Doe`, '71', 'Quote Not Closed'],
  ['Student,ID\n', undefined, 'no column for an assignment'],
  ['name,mark\n', undefined, 'neither the columns Student and ID'],
])('gives the cause for gradebook %#', async (bytes, column, message) => {
  await expect(read(bytes, column)).rejects.toThrow(message);
});
