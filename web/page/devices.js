// The canvas, the sound and the browser's own reactions to input.

/** Keys that the browser keeps: reload, full screen and the developer's tools. */
const BROWSER_KEYS = ['F5', 'F11', 'F12'];

// Where a phone is emulated, Chromium reports this size without the pixel ratio, and presses would miss. Without it,
// the engine multiplies by the ratio itself.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

let canvas;
let context;

/** Replaces the canvas. Undefined if the browser gives no WebGL2 now. */
export function newCanvas() {
  const next = document.createElement('canvas');
  const nextContext = next.getContext('webgl2', { alpha: false, antialias: false, powerPreference: 'high-performance' });
  if (!nextContext || nextContext.isContextLost()) return undefined;
  canvas?.remove();
  [canvas, context] = [next, nextContext];
  // The engine adds it to the page, and only then can it take the keys.
  setTimeout(focusCanvas);
  return canvas;
}

export const isContextLost = () => context.isContextLost();

export const focusCanvas = () => canvas?.focus();

export function hasWebGl2() {
  const probe = document.createElement('canvas').getContext('webgl2');
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(probe);
}

/** Keeps the browser from scrolling, zooming or opening menus on input that is meant for the game. */
export function claimInput() {
  const prevent = (event) => event.preventDefault();
  for (const name of ['contextmenu', 'gesturestart', 'dblclick', 'auxclick']) document.addEventListener(name, prevent);
  document.addEventListener('wheel', prevent, { passive: false });
  document.addEventListener('keydown', (event) => {
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.includes(event.code);
    if (event.target === canvas && !isBrowsers) prevent(event);
  });
  // The mouse's side buttons can be bound, and must not leave the page.
  document.addEventListener('mouseup', (event) => event.button > 2 && prevent(event));
  document.addEventListener('pointerdown', (event) => event.target === canvas && focusCanvas());
}

/** A browser plays sound only after a gesture. The engine does not expose its audio context, so it is caught here. */
export function controlSound() {
  let sound;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      sound = this;
    }
  };
  const update = () => sound?.[document.hidden ? 'suspend' : 'resume']().catch(() => {});
  for (const name of ['pointerup', 'keydown', 'visibilitychange']) document.addEventListener(name, update, true);
}
