import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { overdue } from '../api/connection';
import { Refusal } from '../api/refusal';
import { useStore } from '../lib/store';
import { Button } from './Button';
import { Fault } from './Form';

interface Props {
  query: Pick<UseQueryResult, 'isPending' | 'isFetching' | 'error'> & { refetch: () => unknown };
  /** What is loaded, to start a sentence: "The ledger". */
  what: string;
}

/** Says that a load has failed, and offers it again. */
export function LoadFault({ query: { error, isFetching, refetch }, what }: Props) {
  if (!error) return null;
  const gone = Refusal.from(error).code === 'not_found';
  return (
    <div className="row load-fault">
      <Fault>
        {what} could not be loaded. {gone ? 'It is no longer on the server.' : error.message}
      </Fault>
      <Button look="quiet" disabled={isFetching} onClick={() => void refetch()}>
        Try again
      </Button>
    </div>
  );
}

/** Stands in for what has not been loaded, and says why. */
export function Loading(props: Props) {
  const waiting = useStore(overdue).length > 0;
  if (!props.query.isPending) return <LoadFault {...props} />;
  return <p className="waiting">{waiting ? 'Waiting for the server…' : 'Loading…'}</p>;
}

export function More({ query }: { query: UseInfiniteQueryResult }) {
  if (!query.hasNextPage) return null;
  return (
    <Button
      look="quiet"
      disabled={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      Show more
    </Button>
  );
}
