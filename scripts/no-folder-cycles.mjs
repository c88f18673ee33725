// An ESLint rule that refuses any cycle of imports between folders, those of types too.
// Within a folder, each sub-folder is one node, and its loose files together are another.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import ts from 'typescript';

/** Tests may import anything. Nothing imports the entry, which starts the commands below it. */
const isChecked = (file) => /\.tsx?$/.test(file) && !/(\.spec|[\\/]main)\.tsx?$/.test(file);

const importsOf = (text) =>
  ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'));

/** The two nodes that an import joins, in the innermost folder that holds both its ends. */
function edgeOf(file, specifier) {
  const target = resolve(dirname(file), specifier);
  const isFolder = existsSync(join(target, 'index.ts')) && !existsSync(`${target}.ts`);
  const ends = [dirname(file), isFolder ? target : dirname(target)].map((end) => [
    ...end.split(sep),
    '*',
  ]);
  const depth = ends[0].findIndex((name, index) => name !== ends[1][index]);
  return depth < 0 ? undefined : ends.map((end) => end.slice(0, depth + 1).join(sep));
}

function graphOf(root) {
  const graph = new Map();
  for (const file of readdirSync(root, { recursive: true })
    .map((name) => join(root, name))
    .filter(isChecked)) {
    for (const { fileName } of importsOf(readFileSync(file, 'utf8'))) {
      const [from, to] = edgeOf(file, fileName) ?? [];
      if (from) graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  return graph;
}

function pathBetween(graph, from, to, seen = new Set()) {
  if (from === to) return [to];
  seen.add(from);
  for (const next of graph.get(from) ?? []) {
    const rest = !seen.has(next) && pathBetween(graph, next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

const graphs = new Map();

export default {
  meta: { type: 'problem', schema: [{ type: 'string', description: 'The folder to check.' }] },
  create: ({ filename, cwd, options: [folder], sourceCode, report }) => ({
    Program() {
      if (!isChecked(filename)) return;
      const root = resolve(cwd, folder);
      if (!graphs.has(root)) graphs.set(root, graphOf(root));
      for (const { fileName, pos } of importsOf(sourceCode.text)) {
        const [from, to] = edgeOf(filename, fileName) ?? [];
        const back = from && pathBetween(graphs.get(root), to, from);
        if (!back) continue;
        const cycle = [from, ...back].map((node) => node.slice(root.length + 1)).join(' → ');
        report({
          loc: sourceCode.getLocFromIndex(pos),
          message: `Folders import each other: ${cycle}.`,
        });
      }
    },
  }),
};
