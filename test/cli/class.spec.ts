import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { PACKAGE_ROOT } from '../../src/platform/package';
import { call, RIGHT_PROGRAM, scratchFolders } from '../support/commands';
import { CURRENCY, mapFiles, SECOND_SCANNER, slots, solution, under } from '../support/corpus';
import {
  CLASS_TIMEOUT_MS,
  classFiles,
  contentsOf,
  describeWithSandbox,
  fewScenarios,
  gradeClass,
  withEnv,
} from '../support/grading';
import { quickestDatabase } from '../support/databases';
import { startServer } from '../support/server';
import { withTimeUpAt } from '../support/time-limit';
import { zip } from '../support/zip';

const scratch = scratchFolders();
const file = (name, contents) => join(scratch({ [name]: contents }), name);
const scenarios = (...seeds) => fewScenarios(scratch, ...seeds);

describeWithSandbox('a messy Canvas download', () => {
  const markup = slots(['Welcome to JMU Slots', '<script>alert(1)</script> Welcome']);
  const download = file(
    'submissions.zip',
    zip({
      ...mapFiles(slots(), (name, text) => [
        `müllerjörg_101_9001_${name.replace('IO', 'IO-1')}`,
        text,
      ]),
      'twice_102_9002_pa4.zip': zip(slots(['5 * wager', '4 * wager'])),
      'twice_LATE_102_9003_pa4-1.zip': zip(under('pa4/', slots(['A. Student', 'Someone else']))),
      'markup_103_9004_<b>.zip': zip({ ...markup, '<img src=x>.pdf': '' }),
      'rar_104_9005_pa4.rar': 'Rar!',
      'broken_105_9006_pa4.zip': 'PK',
      'classes_106_9007_pa4.zip': zip({ 'JMUSlots.class': 'x' }),
      '=pdf_107_9008_essay.pdf': '%PDF',
      'escapes_108_9009_pa4.zip': zip({ ...slots(), '../../escaped.txt': '' }),
      'hand_110_9010_pa4-6f1c2a9e-1b2c-4d3e-8f90-123456789abc.zip': zip({
        '/': '',
        ...solution('slots-fancy'),
        'demo.mp4': Buffer.alloc(35e6),
      }),
      'syllabus.docx': '',
    }),
  );
  const gradebook = Buffer.from(
    [
      'Student;ID;Section;PA3 (4);PA4 (5)',
      'Points Possible;;;10;20',
      'Müller, Jörg;101;A;7;',
      '',
      'Twice, Tia;102;A;8;',
      'Markup, Mo;103;A;9;EX',
      'broken;105;A;9;',
      'Hand, Hal;110;A;9;12.50',
      'Absent, Al;109;A;;',
    ].join('\r\n'),
    'latin1',
  );
  const args = [
    '--gradebook',
    file('g.csv', gradebook),
    '--column',
    'PA4',
    '--rubric',
    file('r.json', '{"latePenaltyPercent": 10}'),
  ];
  let result, out;
  beforeAll(async () => {
    result = await gradeClass(scratch, download, args, { terminal: true });
    out = contentsOf(result.out);
  }, CLASS_TIMEOUT_MS);

  it('gives every student one row', () => {
    const [heading, ...rows] = parse(out['marks.csv'], { bom: true });
    expect([result.status, out['marks.csv'][0]]).toEqual([1, '\ufeff']);
    expect(heading.slice(0, 8).join()).toBe('id,name,late,score,max_score,status,remark,welcome');
    expect(rows.map((row) => row.slice(0, 6).join(' '))).toEqual([
      "107 '=pdf no  100 nothing_to_mark",
      '105 broken no  100 unreadable',
      '106 classes no  100 nothing_to_mark',
      '108 escapes no  100 unreadable',
      '110 Hand, Hal no 100 100 marked',
      '103 Markup, Mo no 98 100 marked',
      '101 Müller, Jörg no 100 100 marked',
      '104 rar no  100 unreadable',
      '102 Twice, Tia yes 90 100 marked',
    ]);
    expect(rows.at(-1)[6]).toBe(
      'Late: 10% of 100 is taken off. A later upload replaced twice_102_9002_pa4.zip. Identical to 101.',
    );
  });

  it('fills the gradebook', () => {
    expect(out['gradebook.csv'].split('\n')).toEqual([
      '\ufeffStudent;ID;Section;PA4 (5)',
      '    Points Possible;;;20',
      'Müller, Jörg;101;A;20.00',
      'Twice, Tia;102;A;18.00',
      'Markup, Mo;103;A;EX',
      'broken;105;A;',
      'Hand, Hal;110;A;12.50',
      'Absent, Al;109;A;',
      '',
    ]);
  });

  it('passes over nothing in silence, and shows progress', () => {
    for (const text of [
      'syllabus.docx belongs to no student',
      'Absent, Al (109)',
      'rar (104) is not in',
      'Markup, Mo (103) is excused',
      'Hand, Hal (110) keeps',
    ]) {
      expect(result.stderr).toContain(text);
      expect(out['index.html']).toContain(text);
    }
    expect(result.stderr).toContain('4/9 submissions');
  });

  it("keeps students' text text, and tells no student of another", () => {
    expect(out['feedback/103.html']).toContain('&#60;script&#62;');
    expect(out['feedback/103.html'] + out['index.html']).not.toMatch(/<script|<img/);
    expect(out['feedback/101.html']).not.toMatch(/Identical|Twice/);
  });

  it(
    'gives the same bytes with one job and no sandbox',
    async () => {
      const again = scratch();
      const { stdout } = await call([
        'grade',
        '--submissions',
        download,
        '--out',
        again,
        ...args,
        '--jobs',
        '1',
        '--no-sandbox',
        '--timeout',
        '120',
      ]);
      expect(contentsOf(again)).toEqual(out);
      expect(stdout).toMatch(/^Twice, Tia \(102\) +90\/100 {2}late$/m);
    },
    CLASS_TIMEOUT_MS,
  );

  it.each([
    [['--format', 'gradescope'], 'takes one submission'],
    [['--out', __filename], '--out must be a folder'],
    [
      [
        '--out',
        scratch(),
        '--gradebook',
        file('g.csv', 'Student,ID,A (1)\nPoints Possible,,5\nAl,7,'),
      ],
      'No student of the download',
    ],
    [
      ['--rubric', file('r.json', '{"run": "cd . && pyhton3 JMUSlots.java"}')],
      'Marking needs pyhton3',
    ],
  ])('refuses call %#', async (more, message) => {
    expect(await call(['grade', '--submissions', download, ...more])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it.each([{}, { bwrap: '' }])('runs nothing if the PATH holds only %j', async (programs) => {
    const { status, stderr } = await withEnv({ PATH: scratch(programs) }, () =>
      call(['grade', '--submissions', scratch({ 'ann/slots.js': RIGHT_PROGRAM })]),
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(/--no-sandbox.*runs as you/)]);
  });
});

describeWithSandbox('the sandbox', () => {
  const secret = file('answers.txt', 'the answers');
  const listener = createServer((socket) => socket.end());
  const said = (id) =>
    result.marks[id].scenarios.map(({ failure }) => failure.actual ?? failure.message);
  const python = (code) => `exec python3 -c '\n${code}'`;
  let result, root;

  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    root = scratch();
    const scripts = {
      looks: `for path in ${secret} ${root} ${PACKAGE_ROOT} /etc/passwd; do [ -e $path ] && echo saw $path; done; echo "blind$GRADER_SECRET"`,
      writes: `for path in ${root}/x /x /usr/x /dev/shm/x /assets/x /built.tar; do touch $path 2>/dev/null && echo wrote $path; done; echo refused`,
      remembers: '[ -e seen -o -e /tmp/seen ] && echo again; touch seen /tmp/seen; cat made',
      connects: python(
        `import socket\nprint("refused" if socket.socket().connect_ex(("127.0.0.1", ${listener.address().port})) else "reached")`,
      ),
      forks: python(
        'import os, time\ntry:\n  for n in range(300): os.posix_spawn("/bin/sleep", ["sleep", "600"], {})\n  print("free")\nexcept OSError: print("limited")',
      ),
      fills: 'for n in 1 2 3; do head -c 100000000 /dev/zero >$n 2>/dev/null || echo full; done',
      swells: python('import os, time\nos.fork()\nheld = b"x" * 150_000_000\ntime.sleep(600)'),
      floods: 'yes',
    };
    const students = Object.entries(scripts).map(([id, script]) => [id, { 'run.sh': script }]);
    const download = join(root, 'all.zip');
    writeFileSync(download, zip(classFiles(Object.fromEntries(students))));
    const rubric = JSON.stringify({ build: 'echo built >made', run: 'sh run.sh', memoryMiB: 256 });
    result = await withEnv({ GRADER_SECRET: 'leaked' }, () =>
      gradeClass(scratch, download, ['--rubric', file('r.json', rubric), ...scenarios(1, 2)]),
    );
  }, CLASS_TIMEOUT_MS);
  afterAll(() => listener.close());

  it.each([
    ['looks', 'blind'],
    ['writes', 'refused'],
    ['remembers', 'built'],
    ['connects', 'refused'],
    ['forks', 'limited'],
    ['fills', 'full'],
    ['swells', 'used more than 256 MiB of memory'],
  ])('holds a program that %s', (id, line) => {
    expect(said(id)).toEqual([line, line]);
    expect(existsSync(join(root, 'x'))).toBe(false);
  });

  it('stops a flood', () => {
    expect(result.marks.floods.scenarios[0].failure.kind).toBe('flood');
  });

  it(
    'still tries the other classes when playGame never ends',
    async () => {
      const waits = slots([
        'io.writeWelcome();',
        'System.out.print("Stuck"); while (net == 0) java.util.concurrent.locks.LockSupport.park();',
      ]);
      const { marks } = await withTimeUpAt(/Stuck/, () =>
        gradeClass(scratch, scratch(classFiles({ waits })), scenarios(1, 2, 3, 4)),
      );
      expect(marks.waits.scenarios[3].failure.message).toBe('was not run, after 3 timeouts');
      expect(marks.waits.criteria.slice(-3).map(({ score }) => score)).toEqual([9, 5, 10]);
    },
    CLASS_TIMEOUT_MS,
  );

  it('holds a program after --each too', async () => {
    const folder = scratch({ 'run.sh': `[ -e ${secret} ] && echo saw it || echo blind` });
    const { stdout } = await call([
      'grade',
      '--each',
      folder,
      ...scenarios(1),
      '--format',
      'json',
      '--',
      'sh',
      'run.sh',
    ]);
    expect(JSON.parse(stdout).submissions[0].scenarios[0].failure.actual).toBe('blind');
    expect(await call(['grade', '--each', folder, '--', 'sh', secret])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`names ${secret}, which a submission cannot see`),
    });
  });

  it('calls a Blackboard attempt late by the due date', async () => {
    const sent = (user, time) => [`PA4_${user}_attempt_2027-03-${time}_slots.js`, RIGHT_PROGRAM];
    const download = scratch(
      Object.fromEntries([sent('ann', '01-23-59-59'), sent('bob', '02-00-00-00')]),
    );
    const rubric = file('r.json', '{"due": "2027-03-01 23:59", "latePenaltyPercent": 50}');
    const args = [
      '--submissions',
      download,
      '--rubric',
      rubric,
      ...scenarios(3),
      '--format',
      'csv',
    ];
    const { stdout } = await call(['grade', ...args, '--', process.execPath, 'slots.js']);
    const [ann, bob] = parse(stdout, { columns: true });
    expect([ann.late, ann.score, bob.late, 2 * bob.score]).toEqual([
      'no',
      ann.max_score,
      'yes',
      Number(ann.score),
    ]);
  });
});

describeWithSandbox('a Java program after --', () => {
  it.each([
    ['getCurrencyInstance under C.UTF-8', [CURRENCY], { LANG: 'C.UTF-8' }],
    [
      'String.format in German',
      [],
      { LC_ALL: 'de_DE.UTF-8', _JAVA_OPTIONS: '-Duser.language=de -Duser.country=DE' },
    ],
    ['a second Scanner', [SECOND_SCANNER], {}],
  ])('passes with %s', async (_, changes, env) => {
    const files = slots(...changes);
    const cwd = scratch(files);
    execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', ...Object.keys(files)], { cwd });
    const args = ['grade', ...scenarios(3, 42), '--', 'java', '-cp', cwd, 'JMUSlots'];
    expect((await withEnv(env, () => call(args))).stdout).toContain('Passed 2 of 2');
  });
});

describe('the api assignment', () => {
  const api = (...args) => call(['grade', '--assignment', 'api', ...args]);

  it('gives this service full marks, and calls it a wrong call once it has gone', async () => {
    const server = await startServer(await quickestDatabase());
    const { status, stdout } = await api('--url', `${server.url}/`, '--seed', '5').finally(() =>
      server.stop(),
    );
    expect([status, stdout.match(/^FAIL.*/gm)]).toEqual([0, null]);
    expect(await api('--url', server.url)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Nothing answers'),
    });
  });

  it('shows curl lines that repeat a failure', async () => {
    const source = readFileSync(
      join(PACKAGE_ROOT, 'test/fixtures/grading/api-node/server.js'),
      'utf8',
    );
    const wrong = file('server.js', source.replace('[0, 0, 2, 5]', '[0, 0, 2, 4]'));
    const { stdout } = await api('--game', 'slots', '--', process.execPath, wrong);
    expect(stdout).toMatch(
      /id1=\$\(curl -s "\$URL\/v1\/slots\/sessions" .* \| jq -r \.id\)\n +curl -s "\$URL\/v1\/slots\/sessions\/\$id1\/pulls"/,
    );
    expect(stdout).toMatch(/expected +"payout": "25.00"\n +actual +"payout": "20.00"/);
    expect(stdout).not.toContain('races');
  });

  it('calls a misspelt command a wrong call', async () => {
    expect((await api('--', 'nodee', 'server.js')).status).toBe(2);
  });
});
