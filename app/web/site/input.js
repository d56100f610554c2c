// Turns the browser's keys, pointer and touches into the plain events that app/platform/web/page.cpp reads.

/**
 * @typedef {object} PageEvent
 * @property {"key" | "typed" | "move" | "press" | "release" | "wheel" | "pinch" | "touch" | "drop" | "pick" | "link" | "failure"} kind
 * @property {string} [text] A key's name, a file's name, an address or a reason.
 * @property {number} [number] A character, a button, notches, a factor or a finger.
 * @property {number} [phase] As input::Touched::Phase.
 * @property {number} [x] In the canvas's pixels.
 * @property {number} [y]
 * @property {boolean} [ctrl]
 * @property {boolean} [shift]
 */
/** @typedef {(event: PageEvent) => void} Post */

const namedKeys = /^(Enter|Escape|Tab|Backspace|Delete|Arrow.*|Home|End|Page.*|F1)$/;
/** A browser keeps these for itself when Ctrl is held, so Alt stands in. keys_here() in widgets.cpp shows them so. */
const keysWithAlt = { KeyT: "t", KeyN: "n", KeyW: "w", PageUp: "PageUp", PageDown: "PageDown" };
/** With Ctrl these stay the browser's: the paste, which comes as an event of its own, and its address bar and tabs. */
const browserLetters = /^[vltnwq]$/;

/** @param {KeyboardEvent} event @param {boolean} typing @returns {PageEvent | undefined} */
function keyEventOf(event, typing) {
  const shift = event.shiftKey;
  // AltGr, which types [ and ] on many keyboards, can arrive as Ctrl with Alt.
  const ctrl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.altKey && !event.ctrlKey && !typing && event.code in keysWithAlt)
    return { kind: "key", text: Reflect.get(keysWithAlt, event.code), ctrl: true, shift };
  if (namedKeys.test(event.key)) return event.altKey ? undefined : { kind: "key", text: event.key, ctrl, shift };
  if (ctrl) {
    // On a layout without Latin letters, shortcuts fall back on the key's place on a US keyboard.
    const letter = (/^[a-z ]$/i.exec(event.key) ?? /(?<=^Key).$/.exec(event.code))?.[0].toLowerCase();
    return letter && !browserLetters.test(letter) ? { kind: "key", text: letter, ctrl, shift } : undefined;
  }
  return !typing && [...event.key].length === 1
    ? { kind: "typed", number: event.key.codePointAt(0), shift }
    : undefined;
}

/** @param {HTMLInputElement} keyboard @param {boolean} embedded @param {Post} post */
export function listenToKeys(keyboard, embedded, post) {
  addEventListener("keydown", (event) => {
    const typing = document.activeElement === keyboard;
    const pageEvent = event.isComposing ? undefined : keyEventOf(event, typing);
    // Tab leaves the page unless a field is open, and a frame has no shortcuts with Ctrl.
    if (!pageEvent || (event.key === "Tab" && !typing) || (embedded && pageEvent.ctrl)) return;
    event.preventDefault();
    post(pageEvent);
  });

  // On-screen keyboards and input methods send no usable keys, so what they do to a hidden field is replayed. The field
  // begins with a space, or there would be nothing for a backspace to delete.
  let before = [" "];
  const reset = () => {
    before = [" "];
    keyboard.value = " ";
  };
  keyboard.addEventListener("focus", reset);
  keyboard.addEventListener("compositionend", reset);
  keyboard.addEventListener("input", (event) => {
    const now = [...keyboard.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) ++same;
    before.slice(same).forEach(() => post({ kind: "key", text: "Backspace" }));
    now.slice(same).forEach((character) => post({ kind: "typed", number: character.codePointAt(0) }));
    before = now;
    if (!(/** @type {InputEvent} */ (event).isComposing)) reset();
  });
}

/** @param {HTMLCanvasElement} canvas @param {boolean} embedded @param {Post} post */
export function listenToPointer(canvas, embedded, post) {
  /** @param {MouseEvent} event @returns {{x: number, y: number}} */
  const pixel = (event) => ({ x: event.clientX * devicePixelRatio, y: event.clientY * devicePixelRatio });
  // The bits of PointerEvent.buttons are in the order of input::Button.
  let held = 0;
  /** @param {PointerEvent} event */
  const followMouse = (event) => {
    post({ kind: "move", ...pixel(event) });
    const changed = held ^ event.buttons;
    held = event.buttons;
    for (const number of [0, 1, 2].filter((button) => (changed >> button) & 1))
      post({ kind: (held >> number) & 1 ? "press" : "release", number, ctrl: event.ctrlKey, shift: event.shiftKey });
  };
  /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]).forEach((type, phase) =>
    canvas.addEventListener(type, (event) => {
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === "touch") post({ kind: "touch", number: event.pointerId, phase, ...pixel(event) });
      else followMouse(event);
    }),
  );
  canvas.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "touch" || post({ kind: "move", x: -1e4, y: -1e4 }),
  );
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (embedded && !event.ctrlKey) return; // the reader is scrolling the page around the frame
      event.preventDefault();
      const notches = -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
      // A pinch on a touchpad arrives as the wheel with Ctrl, in small steps.
      const factor = Math.exp(Math.min(Math.max(notches, -0.25), 0.25));
      post(event.ctrlKey ? { kind: "pinch", number: factor } : { kind: "wheel", number: notches });
    },
    { passive: false },
  );
}
