import { TextDecoder } from 'node:util';
import { getBOMEncoding } from 'whatwg-encoding';
import { describeSize, MIB } from '../../platform/http/sizes';

/** Far longer than any row. */
const MAX_LINE_LENGTH = 4 * MIB;

/** Splits text into lines. Unlike `readline`, it never holds more than one long line. */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  let [line, number] = ['', 1];
  for await (const chunk of chunks) {
    // PowerShell's ">" saves UTF-16. If it has changed letters too, the checksum shows that.
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8', { fatal: true });
    for (const [index, piece] of decode(decoder, chunk).split('\n').entries()) {
      if (index > 0) {
        yield line.replace(/\r$/, '');
        [line, number] = ['', number + 1];
      }
      line += piece;
      if (line.length > MAX_LINE_LENGTH) {
        const limit = describeSize(MAX_LINE_LENGTH);
        throw new Error(`Line ${number} is longer than ${limit}, which no line of an export is.`);
      }
    }
  }
  yield line;
}

function decode(decoder: TextDecoder, chunk: Buffer): string {
  try {
    return decoder.decode(chunk, { stream: true });
  } catch {
    throw new Error('The file is not UTF-8 text. Export again with "trifecta export FILE".');
  }
}
