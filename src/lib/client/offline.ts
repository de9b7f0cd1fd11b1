import { asset } from '$app/paths';

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const RETRY_MS = 5 * 60 * 1000;

export interface OfflineListener {
  /** `isNew` is true only on the visit that finished the download. */
  ready(isNew: boolean): void;
  updateWaiting(accept: () => void): void;
  /** Another tab took an update, so this tab's scripts are no longer cached. */
  outdated(): void;
}

export function startOffline(listener: OfflineListener): void {
  register(listener).catch(() => retryLater(listener));
}

function retryLater(listener: OfflineListener): void {
  const timer = setTimeout(retry, RETRY_MS);
  addEventListener('online', retry);
  function retry(): void {
    clearTimeout(timer);
    removeEventListener('online', retry);
    startOffline(listener);
  }
}

async function register(listener: OfflineListener): Promise<void> {
  const registration = await navigator.serviceWorker.register(asset('/sw.js'));
  let hasWorker = registration.active !== null;
  let acceptedHere = false;
  if (hasWorker) listener.ready(false);

  function accept(): void {
    acceptedHere = true;
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }

  const followed = new WeakSet<ServiceWorker>();
  function follow(worker: ServiceWorker | null): void {
    if (!worker || followed.has(worker)) return;
    followed.add(worker);
    const onState = (): void => {
      if (worker.state === 'installed' && hasWorker) listener.updateWaiting(accept);
      // A first download that loses the signal takes its registration with it.
      if (worker.state === 'redundant' && !hasWorker) retryLater(listener);
      if (worker.state !== 'activated') return;
      if (acceptedHere) location.reload();
      else if (hasWorker) listener.outdated();
      else listener.ready(true);
      hasWorker = true;
    };
    onState();
    worker.addEventListener('statechange', onState);
  }

  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));

  // An installed app may stay open for weeks, and only a page load checks by itself.
  function check(): void {
    if (hasWorker && !document.hidden) registration.update().catch(() => {});
  }
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  setInterval(check, UPDATE_CHECK_MS);
}
