// Downloads the game, starts it, and passes the page's events on to it. `game.js` is made from `web/src`.

import * as contents from './contents.js';
import * as devices from './devices.js';
import { download, keepTheRest, keepThisVersion, site, unpack } from './downloads.js';
import * as exchange from './exchange.js';
import initialize, * as game from './game.js';
import { LaterFiles } from './later-files.js';
import { hideStatus, showFailure, showProgress } from './status.js';
import { Storage } from './storage.js';

async function downloadGame() {
  const total = contents.module.bytes + contents.firstFiles.bytes;
  let done = 0;
  const count = (bytes) => showProgress('loading', (done += bytes) / total);
  return Promise.all([download(contents.module, count), download(contents.firstFiles, count)]);
}

/** Takes a link's request out of the address, so that a reload does not repeat it. */
function followLink() {
  const address = location.href;
  history.replaceState(null, '', location.pathname + location.search);
  game.openAddress(address);
}

/** What the game asks of the page. `web/src/page.rs` declares it. */
function pageFor(storage) {
  const laterFiles = new LaterFiles(game.addGameFile);
  let hasDrawn = false;
  let kept;
  const keepAll = () => (kept ??= keepTheRest().catch(() => (kept = undefined)));
  addEventListener('appinstalled', keepAll);
  return {
    site,
    isSecondTab: storage.isSecondTab,
    storeFile(path, bytes) {
      storage.set(path, bytes);
      // A recording is written when a raid ends. Whoever has played one will want the rest of the game.
      if (path.endsWith('.replay')) {
        keepAll();
        navigator.storage?.persist?.().catch(() => {});
      }
    },
    fetchFile: (path) => laterFiles.fetch(path),
    copyText: exchange.copyText,
    askToPaste: () => exchange.readClipboard().then(game.paste),
    offerFile: exchange.offerFile,
    askForFile: () => exchange.askForFile(game.openFile),
    newCanvas() {
      const canvas = devices.newCanvas();
      if (!canvas) showProgress('restoring');
      return canvas;
    },
    isContextLost: devices.isContextLost,
    frameDrawn(isWaitingForArt) {
      if (isWaitingForArt) laterFiles.showWait();
      else hideStatus();
      if (hasDrawn) return;
      hasDrawn = true;
      performance.mark('first-frame');
      // The first tab may run an older version, whose files must stay.
      if (!storage.isSecondTab) keepThisVersion().then(() => performance.mark('kept-offline'), console.warn);
    },
  };
}

async function start() {
  showProgress('loading', 0);
  if (!devices.hasWebGl2()) return showFailure('no-graphics');
  const opening = Storage.open(site);
  const downloaded = await downloadGame().catch((error) => showFailure('download-failed', error.message));
  if (!downloaded) return;
  const [module, firstFiles] = downloaded;
  showProgress('loading');
  const [storage] = await Promise.all([opening, initialize({ module_or_path: module })]);
  for (const [path, bytes] of unpack(firstFiles)) game.addGameFile(path, bytes);
  for (const path of Object.keys(contents.laterFiles)) game.addGameFile(path);
  for (const [path, bytes] of storage.files.splice(0)) game.addPlayerFile(path, bytes);

  devices.claimInput();
  devices.controlSound();
  addEventListener('error', (event) => showFailure('crashed', event.message));
  game.start(pageFor(storage), navigator.languages);

  storage.onStateChange = game.reportStorage;
  if (storage.state !== 'working') game.reportStorage(storage.state);
  document.addEventListener('visibilitychange', () => (document.hidden ? game.hide() : devices.focusCanvas()));
  addEventListener('pagehide', game.hide);
  addEventListener('hashchange', followLink);
  exchange.acceptDrops(game.openFile);
  followLink();
  const { describe, advise, verify } = game;
  window.shadowRaiders = { describe, advise, verify };
}

start().catch((error) => showFailure('crashed', error.message));
