import { useState } from 'react';
import { api, at, call } from '../api/client';
import type { OddsRule, RacesRules, RacesSession, Track } from '../api/types';
import { classes, count, range } from '../lib/format';
import { Goodbye } from '../table/Goodbye';
import type { GameProps } from '../table/Seat';
import { drawFields } from '../table/sessions';
import { TableBar } from '../table/TableBar';
import { Button } from '../ui/Button';
import { Choice, Fault } from '../ui/Form';
import { BetSlip, PlacedBets, type Slip } from './BetSlip';
import { Results, Welcome } from './Results';
import { expectRace } from './usePlayback';

export interface Plan extends Slip {
  readonly track: Track['name'];
  readonly laps: number;
}

type Props = GameProps<RacesSession, RacesRules> & {
  plan: Plan;
  onPlan: (plan: Plan) => void;
  /** Whether a race has just ended, taking the focused control with it. */
  afterRace: boolean;
};

/** Everything between races: the last result, the bets and the next course. */
export function Paddock({ table, rules, plan, onPlan, afterRace }: Props) {
  const { session } = table;
  const { horse, wager, track, laps } = plan;
  // A refusal goes by the wager only if it is the bet's.
  const [betVersion, setBetVersion] = useState<number | null>(null);
  const betRefused = betVersion === session.version;
  const start = () => {
    const body = { track, laps, ...drawFields(session) };
    setBetVersion(null);
    expectRace(session);
    table.act(() => call(api.POST('/v1/races/sessions/{id}/start', { ...at(session), body })));
  };
  const changeOdds = (oddsRule: OddsRule) =>
    table.act(() => table.reopen({ oddsRule, seed: session.seed ?? undefined }));

  return (
    <div className={classes('paddock panel', afterRace && 'after-race')}>
      <TableBar table={table} />
      {session.status === 'closed' ? (
        <Goodbye table={table} />
      ) : (
        <div className="paddock-body">
          {session.round ? <Results round={session.round} focus={afterRace} /> : <Welcome />}
          <BetSlip
            table={table}
            slip={{ horse, wager }}
            onChange={(slip) => onPlan({ ...plan, ...slip })}
            onSend={() => setBetVersion(session.version)}
            fault={betRefused ? table.refusal?.message : undefined}
          />
          <div className="next-race">
            <PlacedBets table={table} />
            <div className="settings">
              <Choice
                label="Track"
                options={{ oval: 'Oval', figure_eight: 'Figure of eight' }}
                value={track}
                onChange={(name) => onPlan({ ...plan, track: name })}
              />
              <Choice
                label="Odds (starts over)"
                options={{ form: 'Form', fixed: 'Fixed' }}
                value={session.oddsRule}
                onChange={changeOdds}
              />
            </div>
          </div>
          <div className="start-row">
            <select
              aria-label="Laps"
              value={laps}
              onChange={({ target }) => onPlan({ ...plan, laps: Number(target.value) })}
            >
              {range(rules.maxLaps + 1)
                .slice(rules.minLaps)
                .map((option) => (
                  <option key={option} value={option}>
                    {count(option, 'lap')}
                  </option>
                ))}
            </select>
            <Button look="primary" disabled={table.busy} onClick={start}>
              Start race
            </Button>
            <Fault>{!betRefused && table.refusal?.message}</Fault>
          </div>
        </div>
      )}
    </div>
  );
}
