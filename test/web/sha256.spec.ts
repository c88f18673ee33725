import { createHash } from 'node:crypto';
import { plainSha256 } from '../../web/src/lib/sha256';

it("gives Node's SHA-256 at every length across three blocks", () => {
  for (let length = 0; length <= 192; length++) {
    const message = Uint8Array.from({ length }, (_, index) => index * 151 + length);
    expect(Buffer.from(plainSha256(message))).toEqual(
      createHash('sha256').update(message).digest(),
    );
  }
});
