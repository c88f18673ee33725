// Writes the contract and the client's types from the built code. With --check, only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import typesOf, { astToString } from 'openapi-typescript';
import { generateContract } from '../dist/contract.js';
import { addAnswers } from './answers.mjs';

const contract = await generateContract();
const types = astToString(await typesOf(contract));
await addAnswers(contract);
const files = {
  'openapi/openapi.json': `${JSON.stringify(contract, null, 2)}\n`,
  'openapi/client.d.ts': `// Generated from openapi.json by \`npm run contract\`.\n\n${types}`,
};

for (const [file, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${file} differs from the code. Run \`npm run contract\` and commit it.`);
    process.exitCode = 1;
  }
}
