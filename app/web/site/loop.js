// The main loop: frames in step with the display while anything moves, and the program's other threads between them.

/** @typedef {"open_window" | "draw_frame" | "work_between_frames" | "keep_world" | "send_report"} Entry */

/** As ThreadsState in engine/os/web/threads.hpp. */
const threads = { none: 0, waiting: 1, working: 2 };

export class Loop {
  stopped = false;
  /** @type {Record<string, any> | undefined} */
  #program;
  #afterCall = () => {};
  /** The last call, which the next waits for, since the program's main thread may be suspended in it. */
  #lastCall = Promise.resolve(0);
  #opened = false;
  #frameRequested = false;
  #workRequested = false;
  #frameTimer = 0;
  #workTimer = 0;
  #lastFrame = 0;
  #frameMilliseconds = 0;
  // A message is not held back as a timer is, so work goes on at full speed in a hidden tab.
  #channel = new MessageChannel();

  /** @param {Record<string, any>} program @param {() => void} afterCall */
  attach(program, afterCall) {
    this.#program = program;
    this.#afterCall = afterCall;
    this.#channel.port1.onmessage = () => this.#work();
  }

  /** Opens the program's window, and draws its first frame. */
  async open() {
    await this.call("open_window");
    this.#opened = true;
    this.#lastFrame = performance.now();
    await this.#draw(this.#lastFrame);
  }

  stop() {
    this.stopped = true;
  }

  /** @param {Entry} entry @param {number[]} parameters @returns {Promise<number>} */
  call(entry, ...parameters) {
    const promising = Reflect.get(WebAssembly, "promising") ?? ((/** @type {Function} */ plain) => plain);
    this.#lastCall = this.#lastCall.then(async () => {
      if (this.stopped) return 0;
      const result = await promising(this.#program?.[`_${entry}`])(...parameters);
      if (!this.stopped) this.#afterCall();
      return result;
    });
    return this.#lastCall;
  }

  requestFrame() {
    if (this.#frameRequested || !this.#opened || this.stopped) return;
    this.#frameRequested = true;
    requestAnimationFrame((time) => this.#draw(time));
  }

  requestWork() {
    if (this.#workRequested || this.stopped) return;
    this.#workRequested = true;
    this.#channel.port2.postMessage(null);
  }

  /** @param {number} time */
  async #draw(time) {
    clearTimeout(this.#frameTimer);
    const elapsed = Math.max(time - this.#lastFrame, 0) / 1000;
    this.#lastFrame = time;
    this.#frameRequested = false;
    const start = performance.now();
    const idle = await this.call("draw_frame", elapsed);
    this.#frameMilliseconds = performance.now() - start;
    if (idle <= 0) this.requestFrame();
    else if (idle < Infinity) this.#frameTimer = setTimeout(() => this.requestFrame(), 1000 * idle);
    this.requestWork();
  }

  async #work() {
    clearTimeout(this.#workTimer);
    this.#workRequested = false;
    // Where frames are slow, the other threads get as long as one takes.
    const milliseconds = Math.min(Math.max(this.#frameMilliseconds, 4), 100);
    const state = await this.call("work_between_frames", milliseconds / 1000);
    if (state === threads.working) this.requestWork();
    else if (state === threads.waiting) this.#workTimer = setTimeout(() => this.requestWork(), 4);
  }
}
