import { JavaRandom } from '../../../core/java-random';
import type { Seed } from '../../../core/seed';
import { type Assignment, type Check, resultOf } from '../../exam/assignment';
import type { Scenario } from '../../exam/scenarios';
import { BUILT_IN_SCENARIOS } from './built-in-scenarios';
import { checkMember, classMembers } from './classes';
import { DialogueExam } from './dialogue';
import { redrawn } from './pulls';
import { RULES } from './rules';

export function scenariosFor(seed: Seed | undefined): readonly Scenario[] {
  if (seed === undefined) return BUILT_IN_SCENARIOS;
  const random = JavaRandom.fromSeed(seed);
  return BUILT_IN_SCENARIOS.map((scenario) => redrawn(scenario, random));
}

export const slotsAssignment: Assignment = {
  title: 'JMU Slots',
  classes: ['JMUSlots', 'SlotMachine', 'SlotsGame', 'SlotsIO'],
  criteria: {
    welcome: { title: 'The welcome', points: 2 },
    prompts: { title: 'The prompts', points: 3 },
    layout: { title: 'Layout', points: 4 },
    reels: { title: 'The reels', points: 10 },
    payouts: { title: 'Payouts', points: 14 },
    wagers: { title: 'Reading a wager', points: 12 },
    again: { title: 'Playing again', points: 8 },
    loss_limit: { title: 'The loss limit', points: 8 },
    goodbye: { title: 'The goodbye', points: 6 },
    money: { title: 'Writing money', points: 3 },
    slot_machine: { title: 'The class SlotMachine', points: 10 },
    slots_game: { title: 'The class SlotsGame', points: 10 },
    slots_io: { title: 'The class SlotsIO', points: 10 },
  },

  setExam({ seed, scenarios = scenariosFor(seed), compare, callsClasses }) {
    const dialogue = new DialogueExam(scenarios, compare);
    const members = callsClasses ? classMembers(JavaRandom.fromSeed(seed ?? 0)) : [];
    const tested = [...dialogue.rules.map((name) => RULES[name]), ...members];
    return {
      criteria: tested.map(({ criterion }) => criterion),
      size: scenarios.length + members.length,
      async sit(program, onScenario) {
        const { scenarios: played, checks, broken } = await dialogue.sit(program, onScenario);
        const called: Check[] = [];
        for (const member of members) {
          called.push(await checkMember(program, member, broken));
          onScenario();
        }
        const results = called.map((check) => resultOf(check, seed ?? '0'));
        return { scenarios: [...played, ...results], checks: [...checks, ...called] };
      },
    };
  },
};
