// The art, music and fonts that are downloaded when the game asks for them.

import { laterFiles } from './contents.js';
import { download, Outdated } from './downloads.js';
import { showProgress, showTrouble } from './status.js';

const RETRY_MS = 10_000;

export class LaterFiles {
  #onFile;
  /** By path, the error of each download that has failed. */
  #failed = new Map();
  #bytesWanted = 0;
  #bytesDone = 0;

  /** `onFile` gets the path and the contents of each file that has come. */
  constructor(onFile) {
    this.#onFile = onFile;
    setInterval(() => this.#retry(), RETRY_MS);
    addEventListener('online', () => this.#retry());
  }

  async fetch(path) {
    const file = laterFiles[path];
    if (this.#bytesDone === this.#bytesWanted) this.#bytesDone = this.#bytesWanted = 0;
    this.#bytesWanted += file.bytes;
    const bytes = await download(file).catch((error) => void this.#failed.set(path, error));
    this.#bytesDone += file.bytes;
    if (bytes) this.#onFile(path, bytes);
  }

  #retry() {
    for (const [path, error] of [...this.#failed]) {
      if (error instanceof Outdated) continue;
      this.#failed.delete(path);
      this.fetch(path);
    }
  }

  /** Call while a raid waits for its art. Nothing is shown at other times, so that no raid is interrupted. */
  showWait() {
    const errors = [...this.#failed.values()];
    if (this.#bytesDone < this.#bytesWanted || !errors.length) showProgress('loading', this.#bytesDone / (this.#bytesWanted || 1));
    else if (errors.some((it) => it instanceof Outdated)) showTrouble('outdated', () => location.reload());
    else showTrouble('download-failed', () => this.#retry());
  }
}
