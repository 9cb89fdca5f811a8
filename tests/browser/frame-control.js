/**
 * Runs in the page. While `frameControl` holds the frames, each `step` draws one and moves the clock by a fixed time.
 * So a test's player reacts as quickly on a slow machine as on a fast one.
 */
export function installFrameControl() {
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  let held;
  let offset = 0;
  performance.now = () => held?.time ?? realNow() + offset;
  window.requestAnimationFrame = (draw) => realFrame(() => (held ? held.waiting.push(draw) : draw(performance.now())));
  window.frameControl = {
    hold() {
      held ??= { time: performance.now(), waiting: [] };
    },
    async step(milliseconds) {
      await new Promise(realFrame);
      held.time += milliseconds;
      for (const draw of held.waiting.splice(0)) draw(held.time);
    },
    release() {
      const { time, waiting } = held;
      [offset, held] = [time - realNow(), undefined];
      waiting.forEach((draw) => requestAnimationFrame(draw));
    },
  };
}
