// Keeps the player's files in IndexedDB. Only the first tab writes them.

const FILES = 'files';
const RECORDINGS = '/profile/replays/';
/** Room that must be free at the start: a save with its backup, and a long recording. */
const HEADROOM_BYTES = 2 << 20;
/** After a reload, the page before may hold the lock for a moment longer. */
const LOCK_WAIT_MS = 1500;
const RETRY_MS = 5000;

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const stateAfter = (error) => (error?.name === 'QuotaExceededError' ? 'full' : 'denied');

/** Resolves to whether this tab has the lock, which it then holds until it closes. */
const takeLock = (name) =>
  new Promise((resolve, reject) => {
    const hold = () => new Promise(() => resolve(true));
    navigator.locks
      .request(name, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, hold)
      .catch((error) => (['TimeoutError', 'AbortError'].includes(error.name) ? resolve(false) : reject(error)));
  });

export class Storage {
  /** `working`, `denied` or `full`. */
  state = 'working';
  isSecondTab = false;
  /** The stored files as `[path, bytes]`, oldest first. */
  files = [];
  onStateChange = () => {};

  #name;
  /** Set only if this tab has the lock and has read the files. */
  #database;
  /** Changes that are not stored yet: a file's record, or undefined for one that is removed. */
  #unsaved = new Map();
  #isScheduled = false;
  /** The last write failed. */
  #hasFailed = false;
  #retry;

  /** `name` tells this site from others on the same host. It never rejects: `state` says what went wrong. */
  static async open(name) {
    const storage = new Storage();
    storage.#name = name;
    await storage.#load().catch((error) => (storage.state = stateAfter(error)));
    return storage;
  }

  #connect() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: 'path' });
    return answerTo(request);
  }

  async #load() {
    this.isSecondTab = !(await takeLock(this.#name));
    const database = await this.#connect();
    const records = await answerTo(database.transaction(FILES).objectStore(FILES).getAll());
    this.files = records.sort((a, b) => a.modified - b.modified).map((it) => [it.path, it.bytes]);
    if (this.isSecondTab) return;
    this.#database = database;
    // Random bytes, since a browser compresses what it stores.
    const bytes = new Uint8Array(HEADROOM_BYTES).map(() => Math.random() * 256);
    await this.#commit([['/headroom', { path: '/headroom', bytes, modified: 0 }]]);
    await this.#commit([['/headroom', undefined]]);
  }

  /** Stores a file, or removes it if `bytes` is undefined. All changes of one frame are stored together. */
  set(path, bytes) {
    if (!this.#database) return;
    this.#unsaved.set(path, bytes && { path, bytes, modified: Date.now() });
    if (!this.#isScheduled) queueMicrotask(() => this.#flush());
    this.#isScheduled = true;
  }

  #commit(changes) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(FILES, 'readwrite', { durability: 'strict' });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      const files = transaction.objectStore(FILES);
      for (const [path, record] of changes) {
        if (record) files.put(record);
        else files.delete(path);
      }
      // Without this, a tab that closes now would lose the transaction.
      transaction.commit();
    });
  }

  async #flush() {
    this.#isScheduled = false;
    const changes = [...this.#unsaved];
    // Recordings are large, and go apart so that a lack of room for one does not cost the save.
    const isRecording = ([path]) => path.startsWith(RECORDINGS);
    const batches = [changes.filter((it) => !isRecording(it)), changes.filter(isRecording)];
    const store = async (batch) => {
      await this.#commit(batch);
      for (const [path, record] of batch) {
        if (this.#unsaved.get(path) === record) this.#unsaved.delete(path);
      }
    };
    const outcomes = await Promise.allSettled(batches.filter((it) => it.length).map(store));
    const failure = outcomes.find((it) => it.status === 'rejected');
    if (failure) this.#retryLater();
    // A small change can fit where a raid's save would not, so a lack of headroom at the start stands.
    const state = failure ? stateAfter(failure.reason) : this.#hasFailed ? 'working' : this.state;
    this.#hasFailed = Boolean(failure);
    if (state !== this.state) this.onStateChange((this.state = state));
  }

  /** On a new connection, because a phone may have closed the old one while the page was hidden. */
  #retryLater() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(async () => {
      const database = await this.#connect().catch(() => undefined);
      if (database) this.#database.close();
      this.#database = database ?? this.#database;
      this.#flush();
    }, RETRY_MS);
  }
}
