// Fetches the game's files, and keeps them for playing offline. Each is gzipped here, since a host may not do that.

import * as contents from './contents.js';

export const site = new URL('..', import.meta.url).href;

/** The site no longer has the file, because it has a newer version. */
export class Outdated extends Error {}

/** Undefined where the browser allows no cache. The game then works, but not offline. */
const cache = Promise.resolve()
  .then(() => caches.open(site))
  .catch(() => undefined);

const addressOf = (file) => new URL(file.address, site).href;

/** Rejects a file that is cut off or is not ours, since gzip has a checksum. */
async function unzip(stream, onBytes) {
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const bytes = stream.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

/** The contents of `file`, from the cache or the site. `onBytes` hears of each part that arrives. */
export async function download(file, onBytes = () => {}) {
  const address = addressOf(file);
  const kept = await (await cache)?.match(address);
  if (kept) {
    return unzip(kept.body, onBytes).catch(async (error) => {
      await (await cache).delete(address);
      throw error;
    });
  }
  const response = await fetch(address);
  if (response.status === 404) throw new Outdated(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const copy = response.clone().blob();
  const [bytes, packed] = await Promise.all([unzip(response.body, onBytes), copy]);
  // A full cache costs only playing offline.
  await (await cache)?.put(address, new Response(packed)).catch(() => {});
  return bytes;
}

/** The files in the first download: a line of JSON with each path and length, and then their contents. */
export function* unpack(bytes) {
  let at = bytes.indexOf(10) + 1;
  for (const [path, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    yield [path, bytes.subarray(at, (at += length))];
  }
}

/** Makes this version the one that starts offline, and deletes older ones. Call it once the game runs. */
export async function keepThisVersion() {
  const store = await cache;
  if (!store || !navigator.serviceWorker) return;
  await navigator.serviceWorker.register(new URL('service-worker.js', site));
  const first = [contents.module, contents.firstFiles].map(addressOf);
  if (!(await Promise.all(first.map((it) => store.match(it)))).every(Boolean)) return;
  const page = new URL('index.html', import.meta.url).href;
  const shell = [page, ...contents.shell.map((it) => new URL(it, site).href)];
  for (const address of shell) {
    if (!(await store.match(address))) await store.add(address);
  }
  // The page goes last, so that it names only files that are there. A navigation takes no redirected response.
  const html = await (await store.match(page)).blob();
  await store.put(site, new Response(html, { headers: { 'Content-Type': 'text/html' } }));
  const wanted = new Set([site, ...shell, ...first, ...Object.values(contents.laterFiles).map(addressOf)]);
  for (const request of await store.keys()) {
    if (!wanted.has(request.url)) await store.delete(request);
  }
}

/** Fetches what has not been needed yet, one file at a time, so that every floor can be played offline. */
export async function keepTheRest() {
  const store = await cache;
  if (!store || navigator.connection?.saveData) return;
  for (const file of Object.values(contents.laterFiles)) {
    if (!(await store.match(addressOf(file)))) await download(file);
  }
}
