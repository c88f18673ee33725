import { type ComponentProps, useMemo, useState } from 'react';
import { api, call } from '../api/client';
import type { RacesRound, RacesRules, RacesSession, Timeline, Track } from '../api/types';
import { useFocus, useWindowSize } from '../lib/browser';
import { money, toCents } from '../lib/format';
import { createStore, savedStore, type Store, useStore } from '../lib/store';
import { type GameProps, Seat } from '../table/Seat';
import { Button } from '../ui/Button';
import { Coins } from '../ui/Coins';
import { Choice } from '../ui/Form';
import { BetList } from './BetSlip';
import { BigScreen } from './BigScreen';
import { Course } from './Course';
import { clearing } from './geometry';
import { Paddock, type Plan } from './Paddock';
import { describeRace } from './Results';
import { usePlayback } from './usePlayback';
import './horses.css';
import './races.css';

const SPEEDS = { 1: '1×', 2: '2×', 4: '4×', 8: '8×' };
const chosenSpeed = savedStore<`${keyof typeof SPEEDS}`>('speed', '1');

/** It outlives the game session, which a change of odds or of seed replaces. */
const chosenPlan = createStore<Plan | null>(null);

export function RacesPage() {
  return <Seat game="races" loadRules={() => call(api.GET('/v1/races/rules'))} view={Races} />;
}

function Races({ table, rules }: GameProps<RacesSession, RacesRules>) {
  const { session } = table;
  const { round } = session;
  const names = session.horses.map(({ name }) => name);
  const plan = useStore(chosenPlan) ?? {
    horse: 'White',
    wager: '10',
    track: round?.track ?? 'oval',
    laps: round?.laps ?? 1,
  };
  const { timeline, running, clock, finish } = usePlayback(session, Number(useStore(chosenSpeed)));
  const [watched, setWatched] = useState(false);
  if (running && !watched) setWatched(true);

  const trackName = running && round ? round.track : plan.track;
  const track = rules.tracks.find(({ name }) => name === trackName);
  if (!track) throw new Error(`The service has no track named ${trackName}.`);
  return (
    <>
      <LiveCourse
        {...{ track, names, clock, running }}
        timeline={timeline?.track === trackName ? timeline : undefined}
      />
      {running && round ? (
        <Grandstand
          {...{ track, round, timeline, clock }}
          balance={session.balance}
          onSkip={finish}
        />
      ) : (
        <Paddock {...{ table, rules, plan }} onPlan={chosenPlan.set} afterRace={watched} />
      )}
      {watched && !running && round && toCents(round.net) > 0 && <Coins count={36} />}
      <p className="unseen" role="status">
        {running ? 'They are off.' : round && describeRace(round)}
      </p>
    </>
  );
}

type LiveCourseProps = Omit<ComponentProps<typeof Course>, 'size' | 'ms'> & {
  clock: Store<number>;
  running: boolean;
};

function LiveCourse({ clock, running, ...course }: LiveCourseProps) {
  const ms = useStore(clock);
  return (
    <Course
      {...course}
      size={useWindowSize()}
      ms={running ? ms : (course.timeline?.durationMs ?? 0)}
    />
  );
}

function LiveScreen({ clock, timeline }: { clock: Store<number>; timeline: Timeline }) {
  return <BigScreen timeline={timeline} ms={useStore(clock)} />;
}

interface GrandstandProps {
  track: Track;
  round: RacesRound;
  timeline?: Timeline;
  clock: Store<number>;
  balance: string;
  onSkip: () => void;
}

/** What shows during a race. The race is already paid, so the balance is shown without its payout. */
function Grandstand({ track, round, timeline, clock, balance, onSkip }: GrandstandProps) {
  const speed = useStore(chosenSpeed);
  const section = useFocus<HTMLElement>();
  const { x, y, width, height } = useMemo(() => clearing(track), [track]);
  const place = {
    left: `${x * 100}%`,
    top: `${y * 100}%`,
    width: `${width * 100}%`,
    height: `${height * 100}%`,
  };
  return (
    <div className="grandstand" style={place}>
      <section className="panel" aria-label={`Race ${round.number}`} ref={section} tabIndex={-1}>
        {timeline && <LiveScreen clock={clock} timeline={timeline} />}
        <div className="at-stake">
          <p>
            <span className="muted">Balance</span>{' '}
            <strong data-testid="balance">
              {money(toCents(balance) - toCents(round.payout), '£')}
            </strong>
          </p>
          <BetList bets={round.bets} />
        </div>
        <div className="row">
          <Choice
            label="Speed"
            hideLabel
            options={SPEEDS}
            value={speed}
            onChange={chosenSpeed.set}
          />
          <Button onClick={onSkip}>Skip</Button>
          <Button look="primary" disabled>
            Start race
          </Button>
        </div>
      </section>
    </div>
  );
}
