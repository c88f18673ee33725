import { Writable } from 'node:stream';
import { call } from '../../test/support/commands';
import { vectors } from '../../test/support/vectors';

const failingWith = (code) =>
  new Writable({
    write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })),
  });

describe('trifecta slots', () => {
  it.each(vectors('jmu-transcripts.jsonl'))('plays seed $seed and $input', async (vector) => {
    const { seed, input, output } = vector;
    expect(await call(['slots', seed], { input })).toEqual({
      status: 0,
      stdout: output,
      stderr: '',
    });
  });

  it('plays another game each time without a seed', async () => {
    const play = async () => (await call(['slots'], { input: '1\ny\n'.repeat(20) })).stdout;
    expect(await play()).not.toBe(await play());
  });

  it.each([[['1.5']], [['9223372036854775808']]])('refuses %j', async (args) => {
    expect(await call(['slots', ...args])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('seed'),
    });
  });

  it('ends quietly when its reader has gone, and loudly on a full disk', async () => {
    const play = (code) => call(['slots', '1'], { sink: failingWith(code) });
    expect(await play('EPIPE')).toMatchObject({ status: 0, stderr: '' });
    expect(await play('ENOSPC')).toMatchObject({ status: 1, stderr: 'trifecta slots: ENOSPC\n' });
  });
});
