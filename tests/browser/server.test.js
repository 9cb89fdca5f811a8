// The desktop game and the browser, through a real server.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumOn, HUB_ADDRESS, noNamespaces, startNetwork } from './network.js';
import { DESKTOP, Player, startBrowser } from './player.js';
import { GAME, newFolder, Process, run, startServer } from './programs.js';
import { raid, win } from './raiding.js';

/** The desktop game with no window, driven through its menus: see the test of this name in `tests/src/screens`. */
const DESKTOP_PLAYER = [
  ...['cargo', 'test', '--locked', '--workspace', '--lib', '--'],
  ...['--ignored', 'clears_the_daily_on_a_running_server'],
];

test('a browser and a desktop game clear the daily, appear on the board and watch each other', async (t) => {
  const server = await startServer(t);
  const board = async () => (await (await fetch(`${server}api/boards/${new Date().toISOString().slice(0, 10)}`)).json()).entries;
  const player = await Player.start(await startBrowser(t), server);
  await player.goToCamp();
  for (const label of ['Daily raid', 'Name']) await player.press(label);
  await player.isOn('Name');
  await player.page.keyboard.type('<b>Browser');
  for (const label of ['Done', 'Play today']) await player.press(label);
  await win(player);
  await player.press('Post my scores');
  await player.isOn('Consent');
  assert.deepEqual(await board(), []);
  await player.press('Agree');
  await player.sees('place 1');
  await player.screenshot('daily-result');

  await player.page.evaluate(() => frameControl.hold());
  await run(DESKTOP_PLAYER, { SERVER: server, WATCH: '<b>Browser' });
  await player.page.evaluate(() => frameControl.release());
  const entries = await board();
  assert.deepEqual(entries.map((it) => it.name).sort(), ['<b>Browser', 'Desktop']);
  await player.press('Continue');
  await player.sees('Desktop');
  await player.screenshot('daily-board');
  await player.press('Desktop');
  await player.until((seen) => seen.screen === 'Raid' && seen.raid.ticks > 60);
  await player.page.close();

  const link = `${server}#watch=${entries.find((it) => it.name === 'Desktop').id}`;
  const visitor = await Player.start(await startBrowser(t), link);
  await visitor.until((seen) => seen.screen === 'Raid' && seen.raid.ticks > 60);
  await visitor.screenshot('daily-watch');
});

const simulate = (test, machine, ...flags) =>
  new Process(test, [...machine, GAME, 'simulate', '--profile', newFolder(test), '--policy', 'rush', '--json', ...flags]);

/** A server, and two machines with no route between them. */
async function apart(test) {
  const [hub, first, second] = await startNetwork(test);
  await assert.rejects(run([...first, 'ip', 'route', 'get', '198.51.100.2']), /unreachable/);
  return [await startServer(test, { on: hub, address: HUB_ADDRESS }), first, second];
}

/** The flag stands in for https. */
const browserOn = (test, machine, server) =>
  startBrowser(test, DESKTOP, [`--unsafely-treat-insecure-origin-as-secure=${server}`], chromiumOn(test, machine));

test('two desktop games with no route between them raid through the relay', { skip: noNamespaces }, async (t) => {
  const [server, first, second] = await apart(t);
  const host = simulate(t, first, '--floor', '1-2', '--host', '0', '--server', server);
  const guest = simulate(t, second, '--join', await host.prints('Invitation: '));
  const [hosted, joined] = await Promise.all([host.result(), guest.result()]);
  assert.equal(joined.runs[0].digest, hosted.runs[0].digest);
});

test('a browser joins a desktop game by its link, from another network', { skip: noNamespaces }, async (t) => {
  const [server, first, second] = await apart(t);
  const host = simulate(t, first, '--floor', '1-1', '--host', '0', '--server', server);
  const guest = await Player.start(await browserOn(t, second, server), await host.prints('Invitation: '));
    await guest.until((seen) => seen.raid?.ticks > 30);
  await guest.screenshot('co-op');
  const { digest } = (await raid(guest)).raid;

  const { runs } = await host.result();
  assert.equal(digest, runs[0].digest);
});

test('a desktop game joins a browser by its link, from another network', { skip: noNamespaces }, async (t) => {
  const [server, first, second] = await apart(t);
  const host = await Player.start(await browserOn(t, first, server), server);
  await host.goToCamp();
  for (const label of ['Party', 'Host a game']) await host.press(label);
  await host.sees('It works from any network');
  await host.press('Copy the invitation');
  await host.sees('is copied');
  const guest = simulate(t, second, '--join', await host.clipboard());
  await host.sees('ms, by relay');
  await host.screenshot('party');
  for (const label of ['Raid', 'Raid 1-1']) await host.press(label);
    const { digest } = (await raid(host)).raid;
  await host.readOnTo('Camp');
  for (const label of ['Party', 'Stop hosting']) await host.press(label);
  assert.equal((await guest.result()).runs[0].digest, digest);
});
