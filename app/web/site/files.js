// The program reads and writes ordinary files, in a file system that Emscripten keeps in memory. This joins two of its
// folders to the world outside:
// - The working folder gets what the user brings in. Whatever the program writes there becomes a download.
// - The kept folder, with the settings and the last world, is mirrored in IndexedDB.

const workingFolder = "/files";
const storeName = "files";
/** As max_input_bytes in engine/os/files.hpp. */
const largestFile = 512 * 2 ** 20;

/** @typedef {{key: string, path: string, bytes: Uint8Array, modified: number}} KeptFile */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Files {
  /** Empty if the browser keeps nothing for the page. */
  keptFolder = "";
  /** @type {any} Emscripten's FS. */
  #fs;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {KeptFile[]} */
  #stored = [];
  // Files are known by their inodes. The program never writes in place, so a changed file has a new one.
  /** @type {Map<string, number>} */
  #kept = new Map();
  /** @type {Map<string, string>} The key under which each kept file is stored. */
  #keys = new Map();
  /** @type {Set<number>} */
  #broughtIn = new Set();
  #complain;

  /** @param {(words: string) => void} complain */
  constructor(complain) {
    this.#complain = complain;
  }

  async openStore() {
    try {
      // Each site on a host has a database of its own, since they may be of different versions.
      const opening = indexedDB.open(`betalife ${new URL(".", location.href).pathname}`, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(storeName, { keyPath: "key" });
      this.#database = await answerOf(opening);
      this.#stored = await answerOf(this.#database.transaction(storeName).objectStore(storeName).getAll());
      this.keptFolder = "/kept";
    } catch {
      this.#complain("this browser keeps nothing for the page, so save your work before you leave it");
    }
  }

  /** @param {any} fs */
  mount(fs) {
    this.#fs = fs;
    fs.mkdir(workingFolder);
    fs.chdir(workingFolder);
    if (!this.keptFolder) return;
    fs.mkdir(this.keptFolder);
    for (const { key, path: wanted, bytes, modified } of this.#stored.splice(0)) {
      let path = wanted;
      for (let number = 2; this.#keys.has(path); ++number) path = wanted.replace(/(?=\.toml$)|$/, ` ${number}`);
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, bytes, { canOwn: true });
      fs.utime(path, modified, modified);
      this.#keys.set(path, key);
    }
    this.#kept = this.#filesUnder(this.keptFolder);
  }

  /** @param {File[]} files @returns {Promise<string[]>} The names of those that could be read. */
  async add(files) {
    const large = (/** @type {string} */ path) => this.#fs.stat(path).size > largestFile / 32;
    for (const path of [...this.#filesUnder(workingFolder).keys()].filter(large)) this.#fs.unlink(path);
    const names = [];
    for (const file of files) {
      try {
        if (file.size > largestFile) throw new Error(`it is larger than the limit of ${largestFile / 2 ** 20} MiB`);
        const name = file.name === "-" ? "./-" : file.name; // which would mean standard input
        this.#fs.writeFile(name, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
        this.#broughtIn.add(this.#fs.stat(name).ino);
        names.push(name);
      } catch (error) {
        this.#complain(`${file.name}: ${error instanceof Error ? error.message : "it cannot be read"}`);
      }
    }
    return names;
  }

  /** @param {string} path @returns {Uint8Array} */
  read(path) {
    return this.#fs.readFile(path);
  }

  /** @param {string} name @param {BlobPart} bytes */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Passes on whatever the program has written since the last call. */
  collect() {
    for (const [path, inode] of this.#filesUnder(workingFolder)) {
      if (this.#broughtIn.has(inode)) continue;
      this.download(path.slice(workingFolder.length + 1), this.#fs.readFile(path));
      this.#fs.unlink(path);
    }
    if (this.#database && this.keptFolder) this.#storeChanges(this.#database);
  }

  // Browser tabs share the store, but not their file systems. So each version of a file for Recover gets a key of its own,
  // and replaces only the version that this tab knows. Of the settings and the last world, the latest wins.
  /** @param {IDBDatabase} database */
  #storeChanges(database) {
    const before = this.#kept;
    this.#kept = this.#filesUnder(this.keptFolder);
    const changed = [...this.#kept.keys()].filter((path) => before.get(path) !== this.#kept.get(path));
    const removed = [...before.keys()].filter((path) => !this.#kept.has(path));
    if (changed.length + removed.length === 0) return;
    const complain = () =>
      this.#complain("this browser would not keep the world, so save it before you leave the page");
    try {
      const transaction = database.transaction(storeName, "readwrite");
      const store = transaction.objectStore(storeName);
      for (const path of [...changed, ...removed]) store.delete(this.#keys.get(path) ?? path);
      for (const path of changed) {
        const shared = path.lastIndexOf("/") === this.keptFolder.length;
        const key = shared ? path : crypto.getRandomValues(new Uint32Array(4)).join();
        store.put({ key, path, bytes: this.read(path), modified: Date.now() });
        this.#keys.set(path, key);
      }
      transaction.onabort = complain;
      transaction.commit(); // at once, since the page may be closing
    } catch {
      complain();
    }
  }

  /** @param {string} folder @returns {Map<string, number>} The inode of each whole file. */
  #filesUnder(folder) {
    const found = new Map();
    for (const name of this.#fs.readdir(folder)) {
      if (/^(\.\.?|\.betalife-.*\.tmp)$/.test(name)) continue;
      const path = `${folder}/${name}`;
      const status = this.#fs.stat(path);
      if (this.#fs.isDir(status.mode)) this.#filesUnder(path).forEach((inode, inner) => found.set(inner, inode));
      else found.set(path, status.ino);
    }
    return found;
  }
}
