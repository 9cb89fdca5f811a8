// The menus on a phone, either way up. With SCREENSHOTS set, this saves a picture of each.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE, Player, startBrowser } from './player.js';
import { raid } from './raiding.js';
import { GAME, newFolder, run, startServer } from './programs.js';

const UPRIGHT = PHONE.viewport;
const SIDEWAYS = { width: UPRIGHT.height, height: UPRIGHT.width };

/** Buttons to press in turn, from the camp. */
const TOUR = [
  ...['Gear', 'Trader', 'Fort', 'Lore', 'Bestiary', 'Back', 'Story', 'Back', 'Look round', 'Continue', 'History', 'Party'],
  ...['Name', 'Back', 'Host a game', 'Stop hosting', 'Raid', 'Oaths', 'Back', 'Victory', 'Back',
  'Difficulty', 'Back', 'Daily raid', 'Post my', 'Not now'],
  ...['Remove my', 'Back', 'Back', 'Title', 'New campaign', 'Back', 'Mods', 'Back', 'How to play', 'Shadow', 'Fight'],
  ...['Loot', 'Extract', 'Back', 'Settings', 'Controls', 'Assists', 'Language', 'Back', 'Play', '1-1', 'Enter a seed'],
];

test('every menu fits either way up, and a seed can be typed by touch', async (t) => {
  const profile = newFolder(t);
  await run([GAME, 'simulate', '--campaign', '--profile', profile]);
  const player = await Player.start(await startBrowser(t, PHONE), await startServer(t));
  await player.drop('save.json', await readFile(join(profile, 'profile.json')));
  await player.press('Floor ');
  await player.readOnTo('Camp');

  let count = 0;
  const check = async (label) => {
    for (const [way, size] of Object.entries({ sideways: SIDEWAYS, upright: UPRIGHT })) {
      await player.page.setViewportSize(size);
      await player.frames(0.6);
      const { screen, texts, buttons } = await player.look();
      const isOutside = ({ area }) => area.x < -1 || area.y < -1 || area.x + area.width > size.width + 1 || area.y + area.height > size.height + 1;
      // In a raid, texts also float over the world.
      assert.deepEqual([...(screen === 'Raid' ? [] : texts), ...buttons].filter(isOutside), [], `${label}, ${way}`);
      await player.screenshot(`${way}-${String(count).padStart(2, '0')}-${label}`);
    }
    count++;
  };
  await check('Camp');
  for (const label of TOUR) {
    await player.press(label);
    if (!['Back', 'Continue', 'Not now', 'Stop hosting', 'Raid', 'Play', '1-1'].includes(label)) await check(label);
  }
  for (const label of ['7', 'Practise']) await player.press(label);
  const { seed_code } = JSON.parse(await run([GAME, 'warren', '--floor', '1-1', '--seed', '7', '--json']));
  assert.equal((await player.until((seen) => seen.raid?.ticks > 30)).raid.seed, seed_code);
  await check('Raid');
  await player.setHidden(true);
  await player.setHidden(false);
  await check('Pause');
  await player.press('Resume');
  await raid(player, (seen) => seen.screen.startsWith('Offer'));
  await check('Offer');
  await raid(player, (seen) => seen.screen === 'Raid');
  const { keyboard } = player.page;
  await keyboard.press('KeyM');
  await check('Map');
  for (const key of ['KeyM', 'Escape']) await keyboard.press(key);
  await player.press('Boons');
  await check('Boons');
  for (const label of ['Back', 'Resume']) await player.press(label);
  await raid(player, (seen) => seen.screen.startsWith('Fittings'));
  await check('Fittings');
  await raid(player, (seen) => seen.texts.some((it) => it.text === 'SPIKES'));
  await check('Hold-out');
  await raid(player);
  await check('Result');
  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test('a dense display is drawn at its own resolution, clear of its notch, and taps land', async (t) => {
  const player = await Player.start(await startBrowser(t, { ...PHONE, deviceScaleFactor: 3 }), await startServer(t));
  const session = await player.page.context().newCDPSession(player.page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await player.goToCamp();
  await player.screenshot('dense');
  assert.equal(await player.page.evaluate(() => document.querySelector('canvas').height), 3 * (UPRIGHT.height - 47 - 34));
});
