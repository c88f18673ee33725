import { bodyOf } from '../api/client';
import { usePages } from '../api/queries';
import { dateTime } from '../lib/format';
import { admin } from './client';
import { List } from './List';

export function Log() {
  const log = usePages(['admin', 'log'], (cursor) =>
    bodyOf(admin.GET('/v1/admin/log', { params: { query: { cursor } } })),
  );
  return (
    <section className="panel stack">
      <h2>Log</h2>
      <List query={log} what="The log" empty="Nothing has been done here yet.">
        {({ detail, createdAt }, index) => (
          <li key={index}>
            <div>
              {detail}
              <p className="muted small">{dateTime(createdAt)}</p>
            </div>
          </li>
        )}
      </List>
    </section>
  );
}
