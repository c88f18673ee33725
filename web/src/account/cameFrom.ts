import { parseRoute } from '../lib/browser';
import { savedStore } from '../lib/store';

const previous = savedStore('previous', '', () => sessionStorage);

addEventListener('hashchange', ({ oldURL }) => previous.set(new URL(oldURL).hash));

/** Goes from the account page back to the page that led to it, unless that was the lobby. */
export function goBack(): void {
  const hash = previous.get();
  if (parseRoute(location.hash).page === 'account' && parseRoute(hash).page !== '') {
    location.replace(hash);
  }
}
