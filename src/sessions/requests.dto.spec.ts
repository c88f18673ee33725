import { readRequest } from '../platform/validation/read-request';
import { DrawDto } from './requests.dto';

const clientSeed = (value) => readRequest(DrawDto, { clientSeed: value }).clientSeed;

describe('a client seed', () => {
  it.each(['', ' lucky: 7 ', '~'.repeat(64)])('%j is kept as it is', (value) => {
    expect(clientSeed(value)).toBe(value);
  });

  it.each(['x'.repeat(65), 'é', 'line\n', '\x7f', 7])('%j is refused', (value) => {
    expect(() => clientSeed(value)).toThrow('up to 64 printable ASCII characters');
  });
});
