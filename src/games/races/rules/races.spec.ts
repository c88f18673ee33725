import { playRounds, sit } from '../../../../test/support/sitting';
import { HORSES } from './horses';
import { races } from './races';

const finish = (order) => ({ outcome: { order: order.split(' ') } });

describe('races', () => {
  it('pays each bet on the winner at the odds before the race, rounded down', () => {
    const sitting = sit(races, { seed: '0', oddsRule: 'form' });
    sitting.play('bet', { horse: 'brown', wager: 0.07 });
    sitting.play('bet', { horse: 'BROWN', wager: 0.07 });
    sitting.play('bet', { horse: 'White', wager: 10 });
    expect(sitting.view.bets[2]).toMatchObject({ horse: 'White', wager: '10.00', odds: '84.07' });
    sitting.play('start', finish('brown white green blue'));

    const won = { horse: 'Brown', wager: '0.07', odds: '2.14', payout: '0.14' };
    expect(sitting.view.round).toMatchObject({
      number: 1,
      laps: 1,
      track: 'oval',
      results: [
        { position: 1, horse: 'Brown', odds: '2.14' },
        { position: 2, horse: 'White', odds: '84.07' },
        { position: 3, horse: 'Green', odds: '2.20' },
        { position: 4, horse: 'Blue', odds: '8.26' },
      ],
      bets: [won, won, { horse: 'White', wager: '10.00', odds: '84.07', payout: '0.00' }],
      wager: '10.14',
      payout: '0.28',
      net: '-9.86',
    });
    expect(sitting.view.bets).toEqual([]);
  });

  it('doubles the money at the default odds', () => {
    const sitting = sit(races);
    sitting.play('bet', { horse: 'Blue', wager: 100 });
    expect(sitting.legal).toEqual(['withdraw', 'start', 'close']);
    sitting.play('start', finish('Blue White Green Brown'));
    expect(sitting.table.balance).toBe(20_000);
  });

  it.each(['withdraw', 'close'])('refunds the bets on %s', (type) => {
    const sitting = sit(races);
    sitting.play('bet', { horse: 'Blue', wager: 10 });
    sitting.play('bet', { horse: 'Green', wager: 2.5 });
    expect(sitting.play(type)).toMatchObject({ refunded: 1250, finished: null });
    expect(sitting.table).toMatchObject({ balance: 10_000, net: 0, state: { bets: [] } });
  });

  it('has nothing to withdraw before a bet', () => {
    expect(sit(races).refusal('withdraw')).toBe('action_not_allowed');
  });

  it('remembers the last five positions, the latest last', () => {
    const sitting = sit(races);
    const positions = playRounds(races, sitting, 7).map(
      ({ results }) => results.find(({ horse }) => horse === 'Green').position,
    );
    expect(sitting.view.horses[2].recentPositions).toEqual(positions.slice(2));
  });

  it('draws the same on any course', () => {
    const [short, long] = [{}, { laps: 20, track: 'figure_eight' }].map((course) =>
      playRounds(races, sit(races), 5, course).map(({ results }) => results),
    );
    expect(long).toEqual(short);
  });

  it.each([
    ['fixed', {}],
    ['form', {}],
    ['form', { serverSeed: 'ab'.repeat(32) }],
  ])('has horses win as often as their chance says, at %s odds from %j', (oddsRule, origin) => {
    const sitting = sit(races, { oddsRule, ...origin });
    // Grouped by horse and by the size of the chance, so that errors cannot cancel.
    const groups = new Map();
    while (sitting.table.closeReason === null) {
      const { horses } = sitting.view;
      const [{ results }] = playRounds(races, sitting, 1);
      for (const { name, chance } of horses) {
        const key = `${name} ${chance > 0.25}`;
        const { surplus = 0, variance = 0 } = groups.get(key) ?? {};
        groups.set(key, {
          surplus: surplus + Number(results[0].horse === name) - chance,
          variance: variance + chance * (1 - chance),
        });
      }
    }
    expect(groups.size).toBeGreaterThanOrEqual(HORSES.length);
    for (const { surplus, variance } of groups.values()) {
      expect(Math.abs(surplus) / Math.sqrt(variance)).toBeLessThan(3.5);
    }
  });

  it.each([
    ['bet', { horse: 'Red', wager: 1 }, 'horse must be one of White, Blue, Green, Brown'],
    ['bet', { horse: 'Blue', wager: 1_000_000.01 }, 'send from 0.01 to 1000000.00'],
    ['start', { laps: 0 }, 'laps must be a whole number from 1 to 20'],
    ['start', { laps: 21 }, 'laps must be a whole number from 1 to 20'],
    ['start', { track: 'round' }, 'track must be one of oval, figure_eight'],
    ['start', finish('Blue White Green'), 'outcome.order must be a list of 4 horses'],
    ['start', finish('Blue White blue Green'), 'outcome.order[2] repeats Blue'],
  ])('refuses %s %j', (type, body, message) => {
    expect(() => sit(races).play(type, body)).toThrow(message);
  });
});
