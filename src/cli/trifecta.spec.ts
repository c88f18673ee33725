import { call } from '../../test/support/commands';
import { VERSION } from '../platform/package';

describe('trifecta', () => {
  it.each(['--version', '-v'])('prints its version for %s', async (flag) => {
    expect(await call([flag])).toEqual({ status: 0, stdout: `${VERSION}\n`, stderr: '' });
  });

  it.each(['serve', 'slots', 'grade', 'verify'])('lists %s in its help', async (name) => {
    expect((await call(['--help'])).stdout).toContain(`\n  ${name} `);
  });

  it.each(['slots', 'grade', 'verify'])('prints the usage of %s', async (name) => {
    expect(await call([name, '-h'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: trifecta ${name}`),
    });
  });

  it.each([
    [[], 'Usage: trifecta COMMAND'],
    [['constructor'], 'there is no command "constructor"'],
    [['verify', '--quick'], "Unknown option '--quick'"],
    [['slots', '--', '--help'], 'The seed must be'],
  ])('takes %j for a wrong call', async (args, message) => {
    expect(await call(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
