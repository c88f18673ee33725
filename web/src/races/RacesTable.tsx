import { useState } from 'react';
import type { RacesRules, RacesSession } from '../api/types';
import { toCents } from '../lib/format';
import { useStore } from '../lib/store';
import type { TableProps } from '../table/useTable';
import { Coins } from '../ui/Coins';
import { Course } from './Course';
import { Grandstand } from './Grandstand';
import { Paddock } from './Paddock';
import { chosenCourse } from './plan';
import { describeRace } from './Results';
import { type Playback, usePlayback } from './usePlayback';

type Props = TableProps<RacesSession, RacesRules>;

export function RacesTable(props: Props) {
  return <Racecourse {...props} playback={usePlayback(props.table.session)} />;
}

/** The table, with its races played back by the caller. */
export function Racecourse({ table, rules, playback }: Props & { playback: Playback }) {
  const { session } = table;
  const { round } = session;
  const chosen = useStore(chosenCourse);
  const { running, clock, timeline } = playback;
  const [watched, setWatched] = useState(false);
  if (running && !watched) setWatched(true);

  const choosing = !running && session.actions.includes('start');
  const trackName = table.contest?.track ?? (round && !choosing ? round.track : chosen.track);
  const track = rules.tracks.find(({ name }) => name === trackName);
  if (!track) throw new Error(`The service has no track named ${trackName}.`);
  return (
    <>
      <Course
        track={track}
        names={rules.horses}
        timeline={timeline.data?.track === trackName ? timeline.data : undefined}
        clock={running ? clock : undefined}
      />
      {running && round ? (
        <Grandstand {...{ table, track, round, playback }} />
      ) : (
        <Paddock {...{ table, rules }} afterRace={watched} />
      )}
      {watched && !running && round && toCents(round.net) > 0 && <Coins count={36} />}
      <p className="unseen" role="status">
        {running ? 'They are off.' : round && describeRace(round)}
      </p>
    </>
  );
}
