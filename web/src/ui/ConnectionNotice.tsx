import { API_URL } from '../api/client';
import { overdue, retryNow } from '../api/connection';
import { focusMain } from '../lib/browser';
import { useStore } from '../lib/store';
import { Button } from './Button';

export function ConnectionNotice() {
  if (useStore(overdue).length === 0) return null;
  const tryNow = () => {
    retryNow();
    focusMain();
  };
  return (
    <div className="notice" role="alert">
      <p>
        <strong>The server at {API_URL} is not answering.</strong> This page keeps trying, and no
        bet is placed twice.
      </p>
      <Button look="primary" onClick={tryNow}>
        Try now
      </Button>
    </div>
  );
}
