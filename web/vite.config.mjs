import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

/** The service sends these copies as they are, so it never spends time compressing. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }) {
    for (const name of readdirSync(join(dir, 'assets'))) {
      const file = join(dir, 'assets', name);
      writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

export default defineConfig({
  base: './',
  plugins: [precompress],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // TanStack Query marks its files "use client", which means nothing without server rendering.
    // Brotli takes most of the build, as it should.
    rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
  },
  server: { proxy: { '^/(v1|docs)': 'http://127.0.0.1:3000' } },
});
