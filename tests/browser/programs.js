// The desktop game and the server, which `tools/scripts/test-web.sh` has built into the folder PROGRAMS.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repository } from './host.js';

export const GAME = join(process.env.PROGRAMS, 'shadow-raiders');
const SERVER = join(process.env.PROGRAMS, 'shadow-raiders-server');

/** It is deleted when the test ends. */
export function newFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'shadow-raiders-'));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end, and returns its output. It rejects if the program fails. */
export async function run([program, ...rest], variables = {}) {
  const options = { cwd: repository, env: { ...process.env, ...variables }, maxBuffer: 1 << 26 };
  return (await promisify(execFile)(program, rest, options)).stdout;
}

/** A program that runs beside the test, and is ended with it. */
export class Process {
  #child;
  #closed;
  out = '';
  err = '';

  constructor(test, [program, ...rest]) {
    this.#child = spawn(program, rest, { cwd: repository });
    this.#closed = once(this.#child, 'close');
    this.#child.stdout.on('data', (it) => (this.out += it));
    this.#child.stderr.on('data', (it) => (this.err += it));
    this.id = this.#child.pid;
    test.after(() => this.#child.kill());
  }

  /** Waits for a line that begins with `start`, and returns the rest of it. */
  async prints(start) {
    for (;;) {
      const found = `${this.out}\n${this.err}`.match(new RegExp(`^${start}(.*)\n`, 'm'));
      if (found) return found[1];
      assert.equal(this.#child.exitCode, null, this.err);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  /** Waits for a successful end, and returns the JSON that it printed. */
  async result() {
    const [status] = await this.#closed;
    assert.equal(status, 0, this.err + this.out);
    return JSON.parse(this.out);
  }
}

/** A server with an empty store. Returns its address. `on` is a machine of `network.js`. */
export function startServer(test, { on = [], address = '127.0.0.1' } = {}) {
  const store = join(newFolder(test), 'store.sqlite');
  return new Process(test, [...on, SERVER, '--listen', `${address}:0`, '--store', store]).prints('Serving ');
}
