import { javaProject } from './java-sources';

const program = (says) => Buffer.from(`class JMUSlots { void main() { say("${says}"); } }`);

it.each([
  [['v1', 'final'], 'final', true],
  [['v1', 'latest'], 'latest', true],
  [['oldVersion', 'New folder'], 'New folder', false],
  [['MyTests', 'Arnold'], 'Arnold', false],
  [['v1', 'v2'], 'v1', true],
])('of programs in %j, that in %s is marked', (folders, chosen, needsLook) => {
  const files = new Map(folders.map((folder) => [`${folder}/JMUSlots.java`, program(folder)]));
  const { sources, chosenAmongRivals } = javaProject(files, ['JMUSlots']);
  expect(sources.map(({ sentAs }) => sentAs)).toEqual([`${chosen}/JMUSlots.java`]);
  expect(chosenAmongRivals).toBe(needsLook ? sources[0].sentAs : undefined);
});
