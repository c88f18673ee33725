import { readDto } from '../platform/validation/read-dto';
import { DrawDto } from './requests.dto';

const clientSeed = (value) => readDto(DrawDto, { clientSeed: value }).clientSeed;

describe('a client seed', () => {
  it.each(['', ' lucky: 7 ', '~'.repeat(64)])('%j is kept as it is', (value) => {
    expect(clientSeed(value)).toBe(value);
  });

  it.each(['x'.repeat(65), 'é', 'line\n', '\x7f', 7])('%j is refused', (value) => {
    expect(() => clientSeed(value)).toThrow('up to 64 printable ASCII characters');
  });
});
