import type { PokerSession, RacesSession, SlotsSession } from '../api/types';
import { usePokerRules } from '../poker/PokerPage';
import { PokerTable } from '../poker/PokerTable';
import { useRacesRules } from '../races/RacesPage';
import { Racecourse, RacesTable } from '../races/RacesTable';
import type { Playback } from '../races/usePlayback';
import { useSlotsRules } from '../slots/SlotsPage';
import { SlotsTable } from '../slots/SlotsTable';
import type { Table } from '../table/useTable';
import { Loading } from '../ui/Loading';

interface Props {
  table: Table;
  /** The race that the room watches together. */
  room?: Playback;
}

export function ContestTable(props: Props) {
  const Game = { slots: Slots, races: Races, poker: Poker }[props.table.session.game];
  return <Game {...props} />;
}

function Slots({ table }: Props) {
  const rules = useSlotsRules();
  if (!rules.data) return <Loading query={rules} what="This table" />;
  return <SlotsTable table={table as Table<SlotsSession>} rules={rules.data} />;
}

function Races({ table, room }: Props) {
  const rules = useRacesRules();
  if (!rules.data) return <Loading query={rules} what="This table" />;
  const props = { table: table as Table<RacesSession>, rules: rules.data };
  return room ? <Racecourse {...props} playback={room} /> : <RacesTable {...props} />;
}

function Poker({ table }: Props) {
  const rules = usePokerRules();
  if (!rules.data) return <Loading query={rules} what="This table" />;
  return <PokerTable table={table as Table<PokerSession>} rules={rules.data} />;
}
