// Answers from the cache when the network does not. `downloads.js` fills the cache, so this file is the same in
// every version. Every file but the page has its contents' hash in its address, so two versions cannot mix.

const site = self.registration.scope;
const PAGE_TIMEOUT_MS = 3000;

const cached = (address) => caches.match(address, { cacheName: site, ignoreVary: true });

/** The newest page if it comes soon, or else that of the last version that was downloaded whole. */
async function page() {
  const kept = await cached(site);
  const signal = kept && AbortSignal.timeout(PAGE_TIMEOUT_MS);
  const newest = await fetch(site, { cache: 'no-cache', redirect: 'manual', signal }).catch(() => Response.error());
  return newest.ok || !kept ? newest : kept;
}

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.startsWith(site) && request.url.slice(site.length).split(/[?#]/)[0];
  if (request.mode === 'navigate' && ['', 'index.html'].includes(path)) {
    event.respondWith(page());
  } else if (path && /^(version|icon)-|^manifest\./.test(path)) {
    event.respondWith(cached(request).then((kept) => kept ?? fetch(request)));
  }
});
