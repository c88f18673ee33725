import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolders } from '../../../test/support/commands';
import { under } from '../../../test/support/corpus';
import { zip } from '../../../test/support/zip';
import { openDownload } from './download';
import { findProject } from './project';
import { unpack } from './unpack';

const scratch = scratchFolders();
const asZip = (files) => join(scratch({ 'all.zip': zip(files) }), 'all.zip');

/** Each student as `id name [late]: files`, or with why they cannot be read. */
async function read(path) {
  const download = await openDownload(path, []);
  const rows = [];
  for (const { id, name, isLate, files } of download.students) {
    const listed = await unpack(files).then(
      (all) => [...all.files].map(([file, bytes]) => `${file}=${bytes}`).join(' '),
      (error) => error.message,
    );
    rows.push(`${id} ${name}${isLate ? ' late' : ''}: ${listed}`);
  }
  download.close();
  return [...rows, ...download.strays];
}

// prettier-ignore
const DOWNLOADS = {
  Canvas: [{
    'doejane_11_901_A.java': 'old',
    'doejane_11_902_B_1_2_.java': 'b',
    'doejane_LATE_11_1003_A-1.java': 'new',
    'müllerjörg_12_904_first.zip': zip({ 'A.java': 'old', 'B.java': 'old' }),
    'müllerjörg_LATE_12_905_second.zip': zip({ 'A.java': 'new' }),
    'roesam_13_text.html': 'hi',
    'anon_Xy3Zq_906_A.java': 'a',
    'notes.txt': '',
  }, ['11 doejane late: A.java=new B_1_2_.java=b', '12 müllerjörg late: A.java=new', '13 roesam: text.html=hi', 'Xy3Zq Xy3Zq: A.java=a', 'notes.txt']],
  Moodle: [{
    'Ann Lee_7_assignsubmission_file_/A.java': 'a',
    'Ann Lee_7_assignsubmission_onlinetext_/onlinetext.html': 'hi',
    'Bo Ng_8_assignsubmission_file/pa4.zip': zip({ 'pa4/A.java': 'a' }),
    'Zoë Öz_9_assignsubmission_file_A.java': 'a',
  }, ['7 Ann Lee: A.java=a onlinetext.html=hi', '8 Bo Ng: pa4/A.java=a', '9 Zoë Öz: A.java=a']],
  Blackboard: [{
    'PA_4_j_doe_attempt_2027-02-01-10-00-00.txt': 'Name: Jane Doe (j_doe)\r\n',
    'PA_4_j_doe_attempt_2027-02-01-10-00-00_A.java': 'old',
    'PA_4_j_doe_attempt_2027-02-02-09-00-00_A.java': 'new',
    'PA_4_roe_attempt_2027-02-01-11-00-00.txt': 'Name: Sam Roe (roe)\r\n',
  }, ['j_doe Jane Doe: A.java=new', 'roe Sam Roe: ']],
  'no platform': [{
    's2/src/A.java': 'a',
    's2/.git/HEAD': '',
    's10.zip': zip({ 'inner.zip': zip({ 'A.java': 'a' }), '__MACOSX/._inner.zip': '' }),
    's11.pdf': 'p',
  }, ['s2 s2: src/A.java=a', 's10 s10: A.java=a', 's11 s11: s11.pdf=p']],
};

it.each(Object.entries(DOWNLOADS))('reads a download from %s', async (_, [files, rows]) => {
  expect(await read(asZip(files))).toEqual(rows);
  expect(await read(asZip(under('submissions/', files)))).toEqual(rows);
  expect(await read(scratch(files))).toEqual(rows);
});

const damaged = zip({ 'A.java': 'class A {}' });
damaged[damaged.lastIndexOf('PK\x01\x02') + 16]++;

it.each([
  ['a.zip', zip({ '../../evil.java': '' }), '../../evil.java leads out of its folder.'],
  ['a.zip', zip({ '..\\evil.java': '' }), '../evil.java leads out of its folder.'],
  ['a.zip', zip({ '/tmp/evil.java': '' }), '/tmp/evil.java leads out of its folder.'],
  ['a.zip', zip({ 'A.java': { link: '../secret' } }), 'A.java is a link.'],
  ['a.zip', zip({ 'A.java': Buffer.alloc(65 * 2 ** 20) }), 'It unpacks to more than 64 MiB.'],
  ['a.zip', zip({ 'A.java': 'a' }).subarray(0, 40), 'a.zip cannot be read: it is not a whole zip.'],
  ['a.zip', damaged, 'A.java cannot be read: its checksum is wrong.'],
  ['a.rar', 'Rar!', 'a.rar is not a zip, the one kind of archive that is read.'],
])('refuses archive %#, and says why', async (name, bytes, why) => {
  expect(await read(scratch({ [name]: bytes }))).toEqual([`a a: ${why}`]);
});

it('follows no link in a folder, and keeps an empty folder as a student', async () => {
  const root = scratch({ 'ann/A.java': '', 'bob/.DS_Store': '' });
  symlinkSync(__filename, join(root, 'ann/B.java'));
  expect(await read(root)).toEqual(['ann ann: B.java is a link.', 'bob bob: ']);
});

describe('finding the program', () => {
  const find = (paths, recipe = {}) =>
    findProject(new Map(paths.map((path) => [path, Buffer.of()])), { classes: [], ...recipe });

  it.each([
    [['pa/cards.py', 'pa/rank.py', 'pa/test_rank.py'], {}, 'cards.py rank.py test_rank.py'],
    [
      ['pa/src/a.rs', 'pa/Cargo.toml', 'notes.pdf'],
      { run: ['cargo', 'run'] },
      'src/a.rs Cargo.toml',
    ],
    [['x/old.rb', 'x/pa/rank.rb'], { run: ['ruby', './rank.rb'] }, 'rank.rb'],
  ])('of %j', (paths, recipe, files) => {
    expect([...find(paths, recipe).files.keys()].join(' ')).toBe(files);
  });

  it.each([
    [['app.js', 'server.js'], './server.js'],
    [['poker.py', 'rank_utils.py', 'main.py'], './main.py'],
    [['tools/gen.py', 'server.js'], './server.js'],
    [['cards.py', 'poker.py'], './poker.py'],
  ])("prefers the handout's name among %j", (paths, started) => {
    expect(find(paths).run.at(-1)).toBe(started);
  });

  it('starts the file with the usual name, and builds C', () => {
    expect(find(['cards.py', 'rank.py']).run).toEqual(['python3', './rank.py']);
    expect(find(['-a.c', 'b.c']).build.join(' ')).toBe('cc -O1 -o program ./-a.c ./b.c -lm');
  });
});
