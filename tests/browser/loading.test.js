// Downloads, playing offline, updates, and what happens when the browser fails the game.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { siteContents, startHost } from './host.js';
import { DESKTOP, Player, startBrowser } from './player.js';

const contents = await siteContents();

/** The game's own paths of the later files that the host has sent. */
const laterFilesSent = (host) =>
  Object.keys(contents.laterFiles).filter((path) => host.sent.some((it) => it.path === contents.laterFiles[path].address));

const isPlaying = (seen) => seen.raid?.ticks > 30;

test('1-1 is played after a small download, and again offline', async (t) => {
  const [browser, host] = [await startBrowser(t), await startHost(t)];
  const player = await Player.start(browser, host.url);
  t.diagnostic(`first frame after ${Math.round(await player.reached('first-frame'))} ms`);
  await player.goToCamp();
  await player.press('Raid 1-1');
  await player.readOnTo('Raid');
  await player.until(isPlaying);
  const bytes = host.sent.reduce((sum, it) => sum + it.bytes, 0);
  t.diagnostic(`${bytes} bytes sent, of which the module is ${contents.module.bytes}`);
  t.diagnostic(laterFilesSent(host).join(' '));
  assert.deepEqual(laterFilesSent(host).filter((it) => /fonts|crypt|cinder/.test(it)), []);
  if (!process.env.QUICK) assert.ok(bytes <= 12e6 && contents.module.bytes <= 8e6);
  await player.reached('kept-offline');
  await player.page.close();

  host.isDown = true;
  const offline = await Player.start(browser, host.url);
  await offline.press('Continue 1-1');
  await offline.until((seen) => seen.screen === 'Raid' && seen.texts.length);
  const { ticks } = (await offline.look()).raid;
  await offline.until((seen) => seen.raid.ticks > ticks + 30);
});

test('the Chinese font comes for a browser that speaks Chinese', async (t) => {
  const host = await startHost(t);
  const player = await Player.start(await startBrowser(t, { ...DESKTOP, locale: 'zh-CN' }), host.url);
  await player.until((seen) => seen.texts.some((it) => /\p{Script=Han}/u.test(it.text)) && laterFilesSent(host).some((it) => it.includes('fonts')));
  await player.screenshot('chinese');
});

test('an update waits for the next visit, and the old version stays until the new one is whole', async (t) => {
  const [browser, host] = [await startBrowser(t), await startHost(t)];
  const player = await Player.start(browser, `${host.url}#floor=1-1&seed=7`);
  await player.reached('kept-offline');
  await player.press('Resume');

  // The next version is this one under other addresses.
  const renames = [[contents.version, 'version-next'], [contents.module.address, `${contents.module.address}-next`]];
  let hasModule = false;
  host.alter = async (path, _, read) => {
    if (path.startsWith(contents.version) || (path.endsWith('-next') && !hasModule)) return undefined;
    const file = await read(renames.reduce((it, [old, next]) => it.replace(next, old), path));
    const isRenamed = /(index\.html|contents\.js)$/.test(path);
    return isRenamed ? Buffer.from(renames.reduce((it, [old, next]) => it.replaceAll(old, next), String(file))) : file;
  };
  const { ticks } = (await player.until(isPlaying)).raid;
  await player.until((seen) => seen.raid.ticks > ticks + 60);
  const version = () => player.page.evaluate(() => document.scripts[0].src.match(/version-\w+/)[0]);
  const versionOffline = async () => {
    host.isDown = true;
    await player.reload();
    host.isDown = false;
    return version();
  };

  await player.page.reload();
  await player.isTold('could not be downloaded');
  assert.equal(await versionOffline(), contents.version);
  hasModule = true;
  await (await player.reload()).reached('kept-offline');
  assert.equal(await versionOffline(), 'version-next');
});

test('a download that is cut off is reported, and can be tried again', async (t) => {
  const host = await startHost(t);
  host.alter = (path, file) => (path === contents.module.address ? file.subarray(0, 100_000) : file);
  const player = await Player.open(await startBrowser(t), host.url);
  await player.isTold('could not be downloaded');
  await player.screenshot('download-failed');
  const isLater = (path) => Object.values(contents.laterFiles).some((it) => it.address === path);
  host.alter = (path, file) => (isLater(path) ? file.subarray(0, 10) : file);
  await Promise.all([player.page.waitForNavigation(), player.page.click('#retry')]);
  await player.started();

  await player.page.evaluate(() => (location.hash = 'floor=2-1'));
  await player.press('Resume');
  await player.isTold('could not be downloaded');
  await player.press('Back');
  assert.equal((await player.isOn('Pause')).raid.ticks, 0);
  await player.press('Resume');
  host.alter = (_, file) => file;
  await player.until(isPlaying);
});

test('a browser without WebGL2 is told so before the download', async (t) => {
  const host = await startHost(t);
  const player = await Player.open(await startBrowser(t, DESKTOP, ['--disable-webgl2']), host.url);
  await player.isTold('does not offer WebGL2');
  assert.ok(await player.page.isVisible('#retry'));
  assert.ok(host.sent.every((it) => it.path !== contents.module.address));
});

test('a lost WebGL context comes back, with the raid paused', async (t) => {
  const player = await Player.start(await startBrowser(t), `${(await startHost(t)).url}#floor=1-1&seed=7`);
  await player.press('Resume');
  await player.until(isPlaying);
  await player.page.evaluate(() => document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  const { ticks } = (await player.isOn('Pause')).raid;
  await player.press('Resume');
  await player.until((seen) => seen.raid.ticks > ticks + 30);
  // A blank picture packs into a few kilobytes.
  assert.ok((await player.page.screenshot()).length > 100_000);
  await player.screenshot('context-restored');
});
