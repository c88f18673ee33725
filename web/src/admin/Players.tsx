import { useState } from 'react';
import { bodyOf } from '../api/client';
import { usePages } from '../api/queries';
import { dateTime, money } from '../lib/format';
import { Button } from '../ui/Button';
import { Field, Form } from '../ui/Form';
import { admin, type AdminPlayer } from './client';
import { List } from './List';
import { PlayerDialog } from './PlayerDialog';

export function Players() {
  const [typed, setTyped] = useState('');
  const [name, setName] = useState('');
  // Kept here and not in the row, because a rename can remove the row from the search results.
  const [managed, setManaged] = useState<AdminPlayer | null>(null);
  const players = usePages(['admin', 'players', name], (cursor) =>
    bodyOf(admin.GET('/v1/admin/players', { params: { query: { name, cursor } } })),
  );
  return (
    <section className="panel stack">
      <h2>Players</h2>
      <Form role="search" onSend={() => setName(typed.trim())}>
        <Field
          label="Part of a name"
          autoCapitalize="none"
          maxLength={64}
          value={typed}
          onChange={setTyped}
        >
          <Button type="submit">Find</Button>
        </Field>
      </Form>
      <List
        query={players}
        what="The players"
        empty={name ? `No name holds “${name}”.` : 'Nobody has registered yet.'}
      >
        {(player) => (
          <li key={player.id}>
            <div>
              <strong>
                <bdi>{player.name}</bdi>
              </strong>{' '}
              {player.suspended && <span className="tag">Suspended</span>}
              <p className="muted small">
                {money(player.balance)} · {dateTime(player.createdAt)}
              </p>
            </div>
            <Button
              look="quiet"
              aria-label={`Manage ${player.name}`}
              aria-haspopup="dialog"
              onClick={() => setManaged(player)}
            >
              Manage
            </Button>
          </li>
        )}
      </List>
      {managed && <PlayerDialog first={managed} onClose={() => setManaged(null)} />}
    </section>
  );
}
