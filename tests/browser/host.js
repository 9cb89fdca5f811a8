// A static host on loopback that serves the browser build under a sub-path, and notes what it has sent.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const siteFolder = join(repository, 'dist/web');

const SUB_PATH = '/games/raiders/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

export async function startHost(test) {
  const host = {
    /** `{ path, bytes }` for each answer. */
    sent: [],
    /** May return other contents for a file, or undefined for 404. */
    alter: (path, contents) => contents,
    isDown: false,
  };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const address = normalize(new URL(request.url, 'http://host').pathname);
    const path = address.slice(SUB_PATH.length) || 'index.html';
    const read = (file) => readFile(join(siteFolder, file)).catch(() => undefined);
    const contents = address.startsWith(SUB_PATH) ? await host.alter(path, await read(path), read) : undefined;
    if (!contents) return response.writeHead(404).end();
    host.sent.push({ path, bytes: contents.length });
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(contents);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  test.after(() => server.close().closeAllConnections());
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return host;
}

/** What `contents.js` of the build exports. */
export async function siteContents() {
  const [version] = (await readFile(join(siteFolder, 'index.html'), 'utf8')).match(/version-\w+/);
  const script = await readFile(join(siteFolder, version, 'contents.js'));
  return { version, ...(await import(`data:text/javascript;base64,${script.toString('base64')}`)) };
}
