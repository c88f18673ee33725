// Writes the contract and the client's types from the built code. With --check, only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import typesOf, { astToString } from 'openapi-typescript';
import { generateContract } from '../dist/contract.js';
import { addAnswers } from './answers.mjs';

const contract = await generateContract();
// The client's types catch more mistakes without the other spellings of a name, and read better
// without the rules on which fields go together, or on what a record may claim.
const plain = JSON.stringify(contract, (_, value) => {
  if (value?.minProperties) return {};
  if (value?.properties) return { ...value, anyOf: undefined };
  const [first] = value?.anyOf ?? [];
  if (first?.allOf) return first.allOf[0];
  return first?.enum ? { ...value, anyOf: undefined, ...first } : value;
});
const types = astToString(await typesOf(JSON.parse(plain)));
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
