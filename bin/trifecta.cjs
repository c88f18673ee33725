#!/usr/bin/env node
// npm links a command only to a file that exists, and may run no script that would build one.
const { execFileSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const main = join(root, 'dist', 'main.js');

if (!existsSync(main)) {
  if (!existsSync(join(root, 'scripts'))) {
    console.error(
      'trifecta: npm packed this package without building it. Run "npm run build" in a checkout, then "npm pack", and install that file.',
    );
    process.exit(1);
  }
  execFileSync(process.execPath, ['scripts/ready.mjs'], { cwd: root, stdio: ['ignore', 2, 2] });
}
require(main);
