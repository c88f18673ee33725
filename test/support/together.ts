import { join, relative } from 'node:path';
import { membersOf } from './groups.cjs';

const ROOT = join(__dirname, '../..');

/** Each file becomes a `describe` of its name, which keeps its hooks to itself. */
export function runFiles(files) {
  for (const file of files) {
    describe(relative(ROOT, file), () => {
      jest.requireActual(file);
      afterAll(() => {
        jest.useRealTimers();
        jest.restoreAllMocks();
      });
    });
  }
}

export const runFolder = (folder) => runFiles(membersOf(folder));
