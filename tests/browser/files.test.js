// Recordings, links and mods.

import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { repository, startHost } from './host.js';
import { Player, startBrowser } from './player.js';
import { GAME, newFolder, run } from './programs.js';

test('recordings of each release and of the desktop game get the same verdict as on the desktop', async (t) => {
  const [released, folder] = [join(repository, 'tests/released'), newFolder(t)];
  const stored = (await readdir(released, { recursive: true })).filter((it) => it.endsWith('.replay'));
  const files = stored.map((it) => join(released, it));
  for (const [floor, players] of [['1-5', '2'], ['2-3', '1'], ['3-5', '1']]) {
    files.push(join(folder, `${floor}.replay`));
    await run([GAME, 'simulate', '--floor', floor, '--players', players, '--gear', 'campaign', '--record', files.at(-1)]);
  }
  const player = await Player.start(await startBrowser(t), (await startHost(t)).url);
  await player.page.evaluate(() => frameControl.hold());
  const verify = (base64) => shadowRaiders.verify(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
  const verdict = (attempt) => attempt.then(() => 'matches', (error) => `${error.message} ${error.stdout}`.match(/tick \d+/)?.[0] ?? assert.fail(error));
  for (const file of files) {
    const [desktop, browser] = await Promise.all([
      verdict(run([GAME, 'replay', file, '--verify'])),
      verdict(player.page.evaluate(verify, await readFile(file, 'base64'))),
    ]);
    t.diagnostic(`${file.split('/').slice(-3).join('/')}: ${browser}`);
    assert.equal(browser, desktop, file);
  }
  await player.page.evaluate(() => frameControl.release());
  await player.drop('raid.replay', await readFile(files.at(-1)));
  await player.until((seen) => seen.raid?.floor === '3-5' && seen.raid.ticks > 30);
  await player.screenshot('replay');
});

test('a link opens its floor and seed, and whatever it holds is text', async (t) => {
  const seed = '<img src=x onerror="document.title=1"> { $x }';
  const { seed_code } = JSON.parse(await run([GAME, 'warren', '--floor', '2-3', '--seed', seed, '--json']));
  const link = `${(await startHost(t)).url}#${new URLSearchParams({ floor: '2-3', seed })}`;
  const player = await Player.start(await startBrowser(t), link);
  const { raid } = await player.isOn('Pause');
  assert.deepEqual([raid.floor, raid.seed], ['2-3', seed_code]);

  await player.reload();
  await player.page.evaluate((text) => (location.hash = `floor=${text}`), seed);
  await player.sees('The link was not opened');
  assert.equal(await player.page.locator('img').count(), 0);
});

test('a mod that is dropped on the page is installed, and stays', async (t) => {
  const folder = newFolder(t);
  await run([GAME, 'export-mod', 'examples/mods/rime-vaults', '--to', folder]);
  const [zip] = await readdir(folder);
  const player = await Player.start(await startBrowser(t), (await startHost(t)).url);
  await player.drop(zip, await readFile(join(folder, zip)));
  await player.sees('is installed');
  await player.reload();
  await player.page.evaluate(() => (location.hash = 'floor=4-1'));
  await player.press('Resume');
  await player.until((seen) => seen.raid.floor === '4-1' && seen.raid.ticks > 30);
  await player.screenshot('mod');
});
