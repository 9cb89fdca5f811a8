// From the link to the haul, and what is kept between visits.

import assert from 'node:assert/strict';
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { startHost } from './host.js';
import { DESKTOP, PHONE, Player, startBrowser } from './player.js';
import { GAME, newFolder, run } from './programs.js';
import { raid, win } from './raiding.js';

async function startFirstRaid(player) {
  await player.goToCamp();
  for (const label of ['Difficulty', 'Gentle']) await player.press(label);
  await player.readOnTo('Camp');
  await player.press('Raid 1-1');
}

for (const [hands, device] of Object.entries({ keys: DESKTOP, touch: PHONE })) {
  test(`a raid won by ${hands} is banked after a reload, and its save and recording open on the desktop`, async (t) => {
    const player = await Player.start(await startBrowser(t, device), (await startHost(t)).url);
    await startFirstRaid(player);
    const { raid: played } = await win(player);
    await player.screenshot(`result-${hands}`);
    await player.press('Copy link');
    await player.sees('copied');
    assert.match(await player.clipboard(), new RegExp(`/games/raiders/#floor=1-1&seed=${played.seed}$`));
    await player.press('Continue');
    const { gold } = await player.readOnTo('Camp');
    assert.ok(gold > 0);

    await player.reload();
    assert.equal((await player.look()).gold, gold);
    await player.press('New campaign');
    const profile = newFolder(t);
    await copyFile(await player.download('Export save'), join(profile, 'profile.json'));
    const saved = JSON.parse(await run([GAME, 'profile', '--profile', profile, '--json']));
    assert.deepEqual([saved.gold, saved.floors_cleared], [gold, 1]);

    await player.press('Back');
    await player.press('Play');
    await player.press('History');
    await run([GAME, 'replay', await player.download('Export'), '--verify']);
  });
}

test('hiding the tab pauses, and the raid goes on from that tick after the tab is closed', async (t) => {
  const [browser, host] = [await startBrowser(t), await startHost(t)];
  const player = await Player.start(browser, host.url);
  await startFirstRaid(player);
  await raid(player, (seen) => seen.raid?.ticks > 120);
  await player.setHidden(true);
  const left = await player.isOn('Pause');
  await player.page.close();

  const back = await Player.start(browser, host.url);
  await back.press('Continue 1-1');
  assert.deepEqual((await back.until((seen) => seen.raid)).raid, left.raid);
});

test('a save from the desktop opens, and a damaged one is named', async (t) => {
  const profile = newFolder(t);
  await run([GAME, 'simulate', '--campaign', '--runs', '2', '--profile', profile]);
  const { gold } = JSON.parse(await run([GAME, 'profile', '--profile', profile, '--json']));
  const player = await Player.start(await startBrowser(t), (await startHost(t)).url);
  const save = await readFile(join(profile, 'profile.json'));
  await player.drop('half.json', save.subarray(0, save.length / 2));
  await player.sees('half.json');
  await player.page.keyboard.press('Enter');
  await player.drop('save.json', save);
  await player.press('Floor 1-');
  await player.until((seen) => seen.gold === gold);
  assert.equal((await (await player.reload()).look()).gold, gold);
});

test('a second tab is refused the campaign', async (t) => {
  const [browser, host] = [await startBrowser(t), await startHost(t)];
  const first = await Player.start(browser, host.url);
  await first.page.evaluate(() => frameControl.hold());
  await (await Player.start(browser, host.url)).sees('open in another tab');
});

for (const [error, words] of Object.entries({ SecurityError: 'does not let this site store', QuotaExceededError: 'no room left' })) {
  test(`storage that fails with a ${error} is reported on the title screen`, async (t) => {
    const browser = await startBrowser(t);
    await browser.addInitScript((name) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('refused by the test', name);
      };
    }, error);
    const player = await Player.start(browser, (await startHost(t)).url);
    assert.equal((await player.sees(words)).screen, 'Title');
  });
}
