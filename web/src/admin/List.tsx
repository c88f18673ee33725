import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loading, More } from '../ui/Loading';

interface Props<Row> {
  query: UseInfiniteQueryResult<InfiniteData<{ data: Row[] }>>;
  /** What is listed, to start a sentence: "The log". */
  what: string;
  empty: string;
  children: (row: Row, index: number) => ReactNode;
}

export function List<Row>({ query, what, empty, children }: Props<Row>) {
  const rows = query.data?.pages.flatMap(({ data }) => data) ?? [];
  return (
    <>
      <Loading query={query} what={what} />
      {query.isSuccess && rows.length === 0 && <p className="muted">{empty}</p>}
      {rows.length > 0 && (
        <ul className="scroller" aria-label={what} tabIndex={0}>
          {rows.map(children)}
        </ul>
      )}
      <More query={query} />
    </>
  );
}
