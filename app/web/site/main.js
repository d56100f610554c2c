// Loads the program, hands it the browser's services, and starts it. app/web/main.cpp is the other side.
import createProgram from "./betalife.js";
import { element, hideCover, showProblem, showProgress } from "./cover.js";
import { Desktop } from "./desktop.js";
import { Files } from "./files.js";
import { Loop } from "./loop.js";
import { addFont, fontsLoaded, typeset } from "./typesetter.js";
import * as video from "./video.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const embedded = new URLSearchParams(location.search).has("embed");
document.documentElement.classList.toggle("embedded", embedded);

const loop = new Loop();
const files = new Files((text) => desktop.post({ kind: "failure", text }));
const desktop = new Desktop(canvas, files, embedded, () => loop.requestFrame());

/** @param {unknown} error @returns {string} */
function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} words */
function giveUp(words) {
  if (!loop.stopped) showProblem(words);
  loop.stop();
  desktop.askBeforeLeaving = false;
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const response = await fetch("betalife.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for betalife.wasm`);
  let received = 0;
  const counter = new TransformStream({
    transform(piece, controller) {
      received += piece.length;
      showProgress(received / Number(document.body.dataset.programBytes));
      controller.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/**
 * For wait_for() in engine/os/web/javascript.hpp.
 * @param {Promise<unknown>} promise
 * @returns {{settled: boolean, value?: unknown, error?: string}}
 */
function watch(promise) {
  const outcome = { settled: false };
  promise
    .then(
      (value) => Object.assign(outcome, { settled: true, value }),
      (error) => Object.assign(outcome, { settled: true, error: wordsOf(error) }),
    )
    .then(() => loop.requestWork());
  return outcome;
}

// The cells were on the GPU, and are gone with it. The page starts again from the world that was last kept.
function recoverFromLostContext() {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    giveUp("The browser has reset its graphics. betalife goes on from your last change as soon as they are back.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

function keepWorldWhenHidden() {
  const keep = () => loop.call("keep_world");
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => (document.hidden ? keep() : loop.requestFrame()));
}

async function start() {
  let report = "";
  const [wasmBinary] = await Promise.all([download(), embedded || files.openStore()]);
  if (!WebAssembly.validate(wasmBinary))
    return giveUp("This browser is too old for betalife, which needs WebAssembly with SIMD and exceptions.");
  const services = { desktop, files, video, typeset, addFont, watch, giveUp };
  const takeReport = (/** @type {string} */ json) => (report = json);
  const program = await createProgram({ wasmBinary, takeReport, ...services });
  files.mount(program.FS);
  loop.attach(program, () => {
    // What was read from a lost context is not the user's world.
    if (!canvas.getContext("webgl2")?.isContextLost()) files.collect();
  });
  recoverFromLostContext();
  program._prepare();
  await fontsLoaded();
  await loop.open();
  if (loop.stopped) return;
  // The address is about to lose its link, so the scene must be kept some other way.
  if (desktop.link) await loop.call("keep_world");
  hideCover();
  desktop.listen();
  if (!embedded) keepWorldWhenHidden();
  // For the tests; see app/web/report.hpp.
  Object.assign(globalThis, { betalifeReport: () => loop.call("send_report").then(() => JSON.parse(report)) });
}

addEventListener("unhandledrejection", (event) => giveUp(`betalife has stopped: ${wordsOf(event.reason)}`));
start().catch((error) => giveUp(`betalife could not be started: ${wordsOf(error)}`));
