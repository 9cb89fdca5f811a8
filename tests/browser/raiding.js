// Plays a raid with real keys or touches, on the advice of the game's bot.

import assert from 'node:assert/strict';
import { centre } from './player.js';

const FRAME_MS = 100;
const MOST_FRAMES = 3000;
const MOST_TRIES = 3;
/** A key is held when the wanted direction is within 67.5 degrees of its own. */
const KEY_SHARE = Math.cos((67.5 * Math.PI) / 180);

class Keys {
  #held = new Set();

  constructor(player) {
    this.keyboard = player.page.keyboard;
  }

  async steer([x, y]) {
    const least = Math.hypot(x, y) * KEY_SHARE;
    for (const [key, share] of Object.entries({ KeyW: -y, KeyA: -x, KeyS: y, KeyD: x })) {
      if (share > least === this.#held.has(key)) continue;
      await (this.#held.delete(key) ? this.keyboard.up(key) : this.keyboard.down(key).then(() => this.#held.add(key)));
    }
  }

  async act(intent) {
    for (const [action, key] of Object.entries({ dash: 'Space', salve: 'KeyQ', build: 'KeyE', fit: 'KeyF', spikes: 'KeyF' })) {
      if (action in intent) await this.keyboard.press(key);
    }
  }
}

class Fingers {
  #isDown = false;

  constructor(player, session) {
    const { width, height } = player.page.viewportSize();
    Object.assign(this, { session, anchor: { x: width * 0.3, y: height * 0.62, id: 0 } });
  }

  #send(type, ...touchPoints) {
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async steer([x, y]) {
    const [wasDown, reach] = [this.#isDown, 56];
    this.#isDown = Boolean(x || y);
    if (!this.#isDown) return wasDown && this.#send('touchEnd');
    if (!wasDown) await this.#send('touchStart', this.anchor);
    await this.#send('touchMove', { x: this.anchor.x + x * reach, y: this.anchor.y + y * reach, id: 0 });
  }

  async act(intent, seen) {
        const labelled = (...labels) => seen.texts.find((it) => labels.includes(it.text));
    const reach = ({ area }) => area.x + area.y + area.width + area.height;
    // The round buttons have no text. Dash is in the corner, and the salve is to its left.
    const [dash, ...others] = [...seen.buttons].sort((a, b) => reach(b) - reach(a));
    const salve = others.find(({ area }) => area.y > dash.area.y);
    const buttons = { dash, salve, build: labelled('Build', 'Upgrade'), fit: labelled('Fittings'), spikes: labelled('SPIKES') };
    for (const [action, button] of Object.entries(buttons)) {
      if (!(action in intent && button)) continue;
      const secondFinger = { ...centre(button.area), id: 1 };
      await this.#send('touchStart', secondFinger);
      await this.#send('touchEnd', secondFinger);
    }
  }
}

/** Plays until `isDone` is true of what is on screen, or the raid has ended. Returns what is on screen then. */
export async function raid(player, isDone = () => false) {
  const { page } = player;
  const hands = player.hasTouch ? new Fingers(player, await page.context().newCDPSession(page)) : new Keys(player);
  const step = async (milliseconds) => {
    await frameControl.step(milliseconds);
    const seen = JSON.parse(shadowRaiders.describe());
    // It loots until it has some gold, and then makes for the way out.
    return [seen, JSON.parse(shadowRaiders.advise(seen.raid?.gold ? 'rush' : 'brawl') ?? '{}')];
  };
  await page.evaluate(() => frameControl.hold());
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    const [seen, intent] = await page.evaluate(step, FRAME_MS);
    assert.deepEqual(player.errors, []);
    if (seen.screen === 'Result' || isDone(seen)) {
      await hands.steer([0, 0]);
      await page.evaluate(() => frameControl.release());
      return seen;
    }
    await hands.steer((seen.screen === 'Raid' && intent.steer) || [0, 0]);
    if (seen.screen === 'Raid') await hands.act(intent, seen);
    else if (seen.buttons.length && frame % 10 === 0) await player.pressAt(centre(seen.buttons[0].area));
  }
  assert.fail(`the raid does not end: ${JSON.stringify(await player.look())}`);
}

/** Plays to the result card of a win. A lost raid is played again. */
export async function win(player) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const seen = await raid(player);
    if (seen.texts.some((it) => it.text === 'Extracted')) return seen;
    await player.press('Raid Again');
    await player.until((it) => it.screen !== 'Result');
  }
  assert.fail(`${MOST_TRIES} raids were lost`);
}
