// The browser's half of the class Page in app/platform/web: the canvas, the clipboard, the picker and the address.
import { element } from "./cover.js";
import { listenToKeys, listenToPointer } from "./input.js";

/** @typedef {import("./input.js").PageEvent} PageEvent */

export class Desktop {
  /** The address that the page was opened with, if it has a fragment. */
  link = location.hash ? location.href : "";
  /** True from a paste until its text has been taken. */
  justPasted = false;
  askBeforeLeaving = false;
  #keyboard = /** @type {HTMLInputElement} */ (element("keyboard"));
  #picker = /** @type {HTMLInputElement} */ (element("picker"));
  /** @type {PageEvent[]} */
  #events = [];
  #clipboard = "";
  #typing = false;
  #canvasesAdded = 0;
  #canvas;
  #files;
  #wake;

  /** @param {HTMLCanvasElement} canvas @param {import("./files.js").Files} files @param {boolean} embedded @param {() => void} wake */
  constructor(canvas, files, embedded, wake) {
    this.#canvas = canvas;
    this.#files = files;
    this.embedded = embedded;
    this.#wake = wake;
  }

  /** @param {PageEvent} event */
  post(event) {
    this.#events.push(event);
    this.#wake();
  }

  /** @returns {PageEvent[]} */
  takeEvents() {
    return this.#events.splice(0);
  }

  listen() {
    listenToKeys(this.#keyboard, this.embedded, (event) => this.post(event));
    listenToPointer(this.#canvas, this.embedded, (event) => this.post(event));
    addEventListener("resize", this.#wake);
    addEventListener("hashchange", () => {
      if (location.hash) this.post({ kind: "link", text: location.href });
      this.#dropFragment();
    });
    this.#dropFragment();
    if (this.embedded) return;
    this.#canvas.focus();
    addEventListener("beforeunload", (event) => this.askBeforeLeaving && event.preventDefault());
    // A click would take the focus from the hidden field, and iOS raises its keyboard only in answer to a touch.
    this.#canvas.addEventListener("mousedown", (event) => this.#typing && event.preventDefault());
    this.#canvas.addEventListener("pointerup", () => this.#typing && this.#keyboard.focus());
    this.#picker.addEventListener("change", () => this.#takeFiles("pick", this.#picker.files));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#takeFiles("drop", event.dataTransfer?.files);
    });
    addEventListener("paste", (event) => {
      event.preventDefault();
      if (event.clipboardData?.files.length) return this.#takeFiles("drop", event.clipboardData.files);
      this.#clipboard = event.clipboardData?.getData("text/plain") ?? "";
      this.justPasted = true;
      this.post({ kind: "key", text: "v", ctrl: true });
    });
  }

  // Otherwise a reload would open the link again, in place of what the user has made of it.
  #dropFragment() {
    if (!this.embedded) history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {"pick" | "drop"} kind @param {FileList | null | undefined} list */
  async #takeFiles(kind, list) {
    const names = await this.#files.add([...(list ?? [])]);
    // The others are then at hand, as a pattern's rule file or a scene's start must be.
    const first = (/** @type {RegExp} */ pattern) => names.find((name) => pattern.test(name));
    const text = first(/\.toml$/i) ?? first(/(?<!\.rule)$/i) ?? names[0];
    if (text) this.post({ kind, text });
    if (!first(/\.toml$/i) && names.some((name) => name !== text && !/\.rule$/i.test(name)))
      this.post({ kind: "failure", text: `one pattern opens at a time, so only ${text} was opened` });
  }

  /** @returns {HTMLCanvasElement} */
  fitCanvas() {
    const shown = this.#canvas.getBoundingClientRect();
    for (const side of /** @type {const} */ (["width", "height"])) {
      const pixels = Math.max(Math.round(shown[side] * devicePixelRatio), 1);
      if (this.#canvas[side] !== pixels) this.#canvas[side] = pixels;
    }
    return this.#canvas;
  }

  /** @returns {string} The selector of a new, hidden canvas. */
  addCanvas() {
    const id = `hidden-canvas-${++this.#canvasesAdded}`;
    document.body.append(Object.assign(document.createElement("canvas"), { id, hidden: true, width: 1, height: 1 }));
    return `#${id}`;
  }

  /** @param {string} selector */
  removeCanvas(selector) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector(selector));
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    canvas.remove();
  }

  async readClipboard() {
    try {
      this.#clipboard = await navigator.clipboard.readText();
    } catch {
      // Without leave to read it, what was last copied or pasted here will do.
    }
  }

  /** @returns {string} */
  takeClipboard() {
    this.justPasted = false;
    return this.#clipboard;
  }

  /** @param {string} text */
  async setClipboard(text) {
    this.#clipboard = text;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt("This browser lets only you copy from this page. Here is the text:", text);
    }
  }

  async toggleFullScreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      this.post({ kind: "failure", text: "this browser does not let the page fill the screen" });
    }
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    if (this.#typing === typing) return;
    this.#typing = typing;
    (typing ? this.#keyboard : this.#canvas).focus({ preventScroll: true });
  }

  pickFile() {
    this.#picker.value = "";
    this.#picker.click();
  }
}
