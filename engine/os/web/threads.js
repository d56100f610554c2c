// The half of threads.cpp that switches stacks, as a library for Emscripten's linker. A coroutine is known by the address
// of its Thread, and the main one by 0.
addToLibrary({
  /** @type {Map<number, () => void>} What resumes each suspended coroutine. */
  $resumers: "new Map()",

  // The stack that holds local variables in linear memory, and the current GL context, belong to a coroutine too.
  $suspendUntil__deps: ["$stackSave", "$stackRestore", "$GL"],
  /** @param {(resume: () => void) => void} arrange @returns {Promise<void>} */
  $suspendUntil: (arrange) => {
    const stack = stackSave();
    const context = GL.currentContext?.handle ?? 0;
    return new Promise(arrange).then(() => {
      stackRestore(stack);
      GL.makeContextCurrent(context);
    });
  },

  /** @param {Function} imported @returns {unknown} */
  $suspending: (imported) => (WebAssembly.Suspending ? new WebAssembly.Suspending(imported) : imported),

  /** @returns {boolean} */
  can_suspend: () => Boolean(WebAssembly.Suspending),

  start_coroutine__deps: ["$resumers", "$suspendUntil", "$suspending", "$wasmTable"],
  start_coroutine__postset: "_start_coroutine = suspending(_start_coroutine);",
  /** @param {number} entry @param {number} thread @param {number} stackTop @returns {Promise<void>} */
  start_coroutine: (entry, thread, stackTop) =>
    suspendUntil((resume) => {
      resumers.set(0, resume);
      queueMicrotask(async () => {
        stackRestore(stackTop);
        await WebAssembly.promising(wasmTable.get(entry))(thread);
        resumers.delete(thread);
        resumers.get(0)();
      });
    }),

  switch_coroutine__deps: ["$resumers", "$suspendUntil", "$suspending"],
  switch_coroutine__postset: "_switch_coroutine = suspending(_switch_coroutine);",
  /** @param {number} from @param {number} to @returns {Promise<void>} */
  switch_coroutine: (from, to) =>
    suspendUntil((resume) => {
      resumers.set(from, resume);
      resumers.get(to)();
    }),

  yield_to_browser__deps: ["$suspendUntil", "$suspending"],
  yield_to_browser__postset: "_yield_to_browser = suspending(_yield_to_browser);",
  /** @returns {Promise<void>} */
  yield_to_browser: () => suspendUntil((resume) => setTimeout(resume)),
});
