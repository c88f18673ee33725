import { useState } from 'react';
import { LoginForm } from '../account/LoginForm';
import { useFields } from '../account/useFields';
import { api, call } from '../api/client';
import { GAMES } from '../api/games';
import { login } from '../api/login';
import { useTask } from '../api/queries';
import { count, range } from '../lib/format';
import { useStore } from '../lib/store';
import { ODDS_RULES, TRACKS } from '../races/plan';
import { useRacesRules } from '../races/RacesPage';
import { Button } from '../ui/Button';
import { Choice, Fault, Field, Form, Select } from '../ui/Form';
import { showLink } from './words';

const CHOICES = {
  game: { races: 'Races', poker: 'Poker', slots: 'Slots' },
  pace: { together: 'All together', own: 'Each at their own' },
  rankBy: { skill: 'Skill', net: 'Winnings' },
  timer: { 0: 'I advance it', 15: '15 s', 30: '30 s', 60: '60 s' },
  door: { anyone: 'Anyone', accounts: 'Accounts only' },
  track: TRACKS,
  oddsRule: ODDS_RULES,
};

type Chosen = {
  [Name in keyof typeof CHOICES]: `${keyof (typeof CHOICES)[Name] & (string | number)}`;
};

export function NewContest() {
  return useStore(login) ? <Settings /> : <LoginForm />;
}

function Settings() {
  const { busy, refusal, run, dismiss } = useTask();
  const blank = { name: '', rounds: '5', bankroll: '', endsAt: '', laps: '1' };
  const [typed, field] = useFields(blank, dismiss);
  const [chosen, setChosen] = useState<Chosen>({
    game: 'races',
    pace: 'together',
    rankBy: 'skill',
    timer: '0',
    door: 'anyone',
    track: 'oval',
    oddsRule: 'form',
  });
  const choice = <Name extends keyof Chosen>(name: Name) => ({
    options: CHOICES[name] as Partial<Record<Chosen[Name], string>>,
    value: chosen[name],
    onChange: (value: Chosen[Name]) => setChosen({ ...chosen, [name]: value }),
  });
  const { game, rankBy, track, oddsRule, timer, door } = chosen;
  const pace = game === 'slots' ? 'own' : chosen.pace;
  const { minLaps = 1, maxLaps = 1 } = useRacesRules().data ?? {};
  const laps = range(maxLaps + 1).slice(minLaps);

  async function create() {
    const body = {
      name: typed.name,
      game,
      pace,
      rounds: Number(typed.rounds),
      bankroll: typed.bankroll.trim() || undefined,
      accountsOnly: door === 'accounts',
      ...(game === 'poker' && { rankBy }),
      ...(game === 'races' && { track, oddsRule, laps: Number(typed.laps) }),
      ...(pace === 'together' && timer !== '0' && { betSeconds: Number(timer) }),
      ...(pace === 'own' && typed.endsAt && { endsAt: new Date(typed.endsAt).toISOString() }),
    };
    location.replace(showLink((await call(api.POST('/v1/contests', { body }))).id));
  }
  const text = (name: keyof typeof blank) => ({ ...field(name), fault: refusal?.about(name) });
  return (
    <Form className="panel narrow stack new-contest" onSend={() => run(create)}>
      <h1>Organise a contest</h1>
      <Field label="Name" {...text('name')} />
      <Choice label="Game" {...choice('game')} />
      <Choice label="Pace" {...choice('pace')} value={pace} disabled={game === 'slots'} />
      {game === 'poker' && <Choice label="Ranked by" {...choice('rankBy')} />}
      {game === 'races' && (
        <div className="settings">
          <Select
            label="Laps"
            options={Object.fromEntries(laps.map((lap) => [lap, count(lap, 'lap')]))}
            {...field('laps')}
          />
          <Select label="Track" {...choice('track')} />
          <Select label="Odds" {...choice('oddsRule')} />
        </div>
      )}
      <div className="pair">
        <Field label="Rounds" inputMode="numeric" {...text('rounds')} />
        <Field
          label="Bankroll (optional)"
          prefix={GAMES[game].currency}
          inputMode="decimal"
          {...text('bankroll')}
        />
      </div>
      {pace === 'together' ? (
        <Choice label="Time to bet" {...choice('timer')} />
      ) : (
        <Field label="Ends at (optional)" type="datetime-local" {...text('endsAt')} />
      )}
      <Choice label="Who can enter" {...choice('door')} />
      <Fault>{!Object.keys(blank).some((name) => refusal?.about(name)) && refusal?.message}</Fault>
      <Button look="primary" type="submit" disabled={busy}>
        Create
      </Button>
    </Form>
  );
}
