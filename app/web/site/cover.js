// The page's own face, which hides the canvas while the program loads or after it has stopped.

/** @param {string} id @returns {HTMLElement} */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const progress = /** @type {HTMLProgressElement} */ (element("progress"));
element("restart").addEventListener("click", () => location.reload());

/** @param {number} fraction */
export function showProgress(fraction) {
  progress.value = fraction;
  element("notice").textContent = fraction < 1 ? "Loading…" : "Starting…";
}

/** @param {string} words */
export function showProblem(words) {
  element("notice").textContent = words;
  element("cover").hidden = element("restart").hidden = false;
  progress.hidden = true;
}

export function hideCover() {
  element("cover").hidden = true;
}
