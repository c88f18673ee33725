import { API_URL } from '../api/client';
import { resume, stalled } from '../api/connection';
import { focusMain } from '../lib/browser';
import { useStore } from '../lib/store';
import { Button } from './Button';

export function ConnectionNotice() {
  if (useStore(stalled).length === 0) return null;
  const tryAgain = () => {
    resume();
    focusMain();
  };
  return (
    <div className="notice" role="alert">
      <p>
        <strong>The server at {API_URL} is not answering.</strong> Trying again is safe: no bet is
        placed twice.
      </p>
      <Button look="primary" onClick={tryAgain}>
        Try again
      </Button>
    </div>
  );
}
