// Writes an empty embedded database to the file that is named, for every first start to unpack.
// Making one takes several times the time and memory of all the rest of a start.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

const [file] = process.argv.slice(2);
const pglite = await PGlite.create({ initDbStartParams: ['--wal-segsize=4'] });
// Nothing ever creates a database, and these two would be two thirds of the files.
for (const name of ['template0', 'template1']) {
  await pglite.exec(`ALTER DATABASE ${name} IS_TEMPLATE false`);
  await pglite.exec(`DROP DATABASE ${name}`);
}
const template = await pglite.dumpDataDir('gzip');
await pglite.close();

mkdirSync(dirname(file), { recursive: true });
writeFileSync(`${file}.part`, Buffer.from(await template.arrayBuffer()));
renameSync(`${file}.part`, file);
