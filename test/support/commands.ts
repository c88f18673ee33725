import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { trifecta } from '../../src/cli/trifecta';

export const SLOTS_FIXTURES = join(__dirname, '../fixtures/slots');
export const RIGHT_PROGRAM = readFileSync(join(SLOTS_FIXTURES, 'slots.js'), 'utf8');

/** Runs the command in this process, with its three streams replaced. */
export async function call(args, { input = '', terminal = false, sink = new PassThrough() } = {}) {
  const seen = { stdout: '', stderr: '' };
  const stderr = { isTTY: terminal, write: (text) => (seen.stderr += text) };
  sink.on('data', (chunk) => (seen.stdout += chunk));
  const spies = [
    jest.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    jest.spyOn(process, 'stdout', 'get').mockReturnValue(sink),
    jest.spyOn(process, 'stderr', 'get').mockReturnValue(stderr),
    jest.spyOn(console, 'log').mockImplementation((text) => (seen.stdout += `${text}\n`)),
    jest.spyOn(console, 'error').mockImplementation((text) => (seen.stderr += `${text}\n`)),
  ];
  try {
    const status = await trifecta(args);
    return { status, ...seen };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Gives a function that writes files into a new folder. All of them go when the suite ends. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), 'trifecta-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(root, 'case-'));
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), contents);
    }
    return folder;
  };
}

/** The same text as Windows tools save it. */
export const WINDOWS_FORMS = {
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
