// A player in headless Chromium. It reads the game through `window.shadowRaiders`, and acts only with real input.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { installFrameControl } from './frame-control.js';

export const DESKTOP = { viewport: { width: 960, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 90_000;
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail('Chromium is not on PATH; set CHROMIUM');
}

/** A new browser with nothing stored. It is closed when the test ends. */
export async function startBrowser(test, device = DESKTOP, flags = [], executablePath = findChromium()) {
  const browser = await chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
  test.after(() => browser.close());
  const context = await browser.newContext({ locale: 'en', permissions: ['clipboard-read', 'clipboard-write'], ...device });
  context.hasTouch = Boolean(device.hasTouch);
  await context.addInitScript(installFrameControl);
  return context;
}

export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const holds = (area, { x, y }) => x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;

const defaultButton = (seen) => seen.buttons.find((it) => it.isFocused) ?? seen.buttons.at(-1);

export class Player {
  /** Opens a tab. It does not wait for the game. */
  static async open(context, url) {
    const player = new Player();
    player.page = await context.newPage();
    player.hasTouch = context.hasTouch;
    player.errors = [];
    player.page.on('pageerror', (error) => player.errors.push(error.message));
    player.page.on('console', (it) => it.text().includes('[ERROR]') && player.errors.push(it.text()));
    await player.page.goto(url);
    return player;
  }

  static async start(context, url) {
    return (await Player.open(context, url)).started();
  }

  async started() {
    await this.reached('first-frame');
    return this;
  }

  /** Waits for one of the page's performance marks, and returns its time in milliseconds. */
  reached(mark) {
    const time = () => this.page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime, mark);
    return this.#poll(time, mark);
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async look() {
    return JSON.parse(await this.page.evaluate(() => shadowRaiders.describe()));
  }

  async #poll(find, what) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
      assert.deepEqual(this.errors, []);
      const found = await find();
      if (found) return found;
    }
    const shown = (await this.look().catch(() => undefined))?.texts.map((it) => it.text);
    assert.fail(`${what} never came: ${await this.page.innerText('body')} ${JSON.stringify(shown)}`);
  }

  /** Waits until `test` is true of what is on screen, and returns that. */
  until(test, what = String(test)) {
    return this.#poll(() => this.look().then((seen) => test(seen) && seen), what);
  }

  sees(part) {
    return this.until((seen) => seen.texts.some((it) => it.text.includes(part)), `"${part}"`);
  }

  isOn(screen) {
    return this.until((seen) => seen.screen.startsWith(screen), screen);
  }

  /** From the title screen, past any story. */
  async goToCamp() {
    await this.press('Camp');
    return this.readOnTo('Camp');
  }

  /** Presses the default button of each story or question until `screen` shows. */
  async readOnTo(screen) {
    for (let presses = 0; presses < 10; presses++) {
      await this.frames(0.7);
      const seen = await this.look();
      if (seen.screen.startsWith(screen)) return seen;
      if (seen.buttons.length) await this.pressAt(centre(defaultButton(seen).area));
    }
    return this.isOn(screen);
  }

  /** Clicks or taps the button whose text starts with `label`. */
  async press(label) {
    const find = (seen) =>
      seen.texts.findLast((it) => it.text.startsWith(label) && seen.buttons.some((button) => holds(button.area, centre(it.area))));
    // The game ignores the second half of a double click, and presses just after a screen has interrupted play.
    await this.until(find, `the button "${label}"`);
    await this.frames(0.7);
    await this.pressAt(centre(find(await this.look()).area));
  }

  async pressAt(point) {
    const onPage = ({ x, y }) => {
      const { left, top } = document.querySelector('canvas').getBoundingClientRect();
      return [left + x / devicePixelRatio, top + y / devicePixelRatio];
    };
    const [x, y] = await this.page.evaluate(onPage, point);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Waits for so many seconds of the game's own time, which counts a slow frame as a quarter of a second at most. */
  frames(seconds) {
    return this.page.evaluate(async (left) => {
      const next = () => new Promise(requestAnimationFrame);
      for (let last = await next(); left > 0; ) {
        const now = await next();
        [left, last] = [left - Math.min((now - last) / 1000, 0.25), now];
      }
    }, seconds);
  }

  async drop(name, bytes) {
    const drop = ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    };
    await this.page.evaluate(drop, [name, Buffer.from(bytes).toString('base64')]);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Headless Chromium hides no tab, so the page is only told that it is hidden. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }

  /** Waits for a message of the page itself, outside the game. */
  isTold(part) {
    return this.#poll(async () => (await this.page.innerText('body')).includes(part), `"${part}"`);
  }

  /** Presses a button that downloads a file, and returns the file's path. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(label)]);
    return download.path();
  }

  /** With SCREENSHOTS set to a folder, saves a picture there. */
  async screenshot(name) {
    if (!process.env.SCREENSHOTS) return;
    await mkdir(process.env.SCREENSHOTS, { recursive: true });
    await this.frames(0.3);
    await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
