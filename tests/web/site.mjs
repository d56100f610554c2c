// Serves the built site, and drives it in headless Chromium as a user would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = path.join(root, "build-web/site");
const { chromium } = createRequire(path.join(root, "build-web/"))("playwright-core");

export const desktop = { viewport: { width: 1100, height: 720 } };
export const phone = { viewport: { width: 360, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Runs the native program, and returns what it prints. */
export function native(...parameters) {
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" };
  return execFileSync(path.join(root, "build/betalife"), parameters, { encoding: "utf8", env, stdio: "pipe" });
}

/** A plain server, with the site in a sub-folder, and a browser. */
export class Site {
  static async start() {
    const site = new Site();
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
    site.server = createServer((request, response) => {
      try {
        const name = /^\/some\/folder\/([\w.]*)(\?|$)/.exec(request.url)[1] || "index.html";
        const body = readFileSync(path.join(siteFolder, name));
        response.writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise((resolve) => site.server.listen(0, "127.0.0.1", resolve));
    site.address = `http://127.0.0.1:${site.server.address().port}/some/folder/`;
    site.scratch = mkdtempSync(path.join(tmpdir(), "betalife-web-"));
    site.browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      env: { ...process.env, LC_ALL: "C.UTF-8" }, // or a download could not have a name such as café.rle
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    });
    return site;
  }

  async stop() {
    await this.browser.close();
    this.server.close();
    rmSync(this.scratch, { recursive: true });
  }

  /** A first visit, which has not gone anywhere yet. `prepare` runs in each page before the site's own scripts. */
  async visitor(device = desktop, prepare = undefined) {
    const context = await this.browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    if (prepare) await context.addInitScript(prepare);
    return new Visitor(this, await context.newPage(), device.deviceScaleFactor ?? 1);
  }

  /** Runs a test as a new visitor of the address with this ending. It fails on any error in the browser's console. */
  async visit(ending, test, device = desktop, prepare = undefined) {
    const visitor = await this.visitor(device, prepare);
    try {
      await visitor.go(this.address + ending);
      await test(visitor);
      assert.deepEqual(visitor.errors, []);
      assert.deepEqual(
        visitor.requests.filter((address) => !address.startsWith(this.address)),
        [],
      );
    } finally {
      await visitor.page.context().close();
    }
  }
}

/** Finds the controls by the names in app/web/report.hpp. Places are in CSS pixels. */
class Visitor {
  errors = [];
  requests = [];

  constructor(site, page, scale) {
    Object.assign(this, { site, page, scale });
    page.setDefaultTimeout(90_000);
    page.on("filechooser", () => {}); // so that Playwright is ready for the first one
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("request", (request) => request.url().startsWith("blob:") || this.requests.push(request.url()));
    page.on("console", (message) => {
      if (message.type() === "error" || /INVALID_|GL_ERROR/.test(message.text())) this.errors.push(message.text());
    });
  }

  async newTab() {
    return new Visitor(this.site, await this.page.context().newPage(), this.scale);
  }

  async go(address) {
    await this.page.goto(address);
    await this.started();
  }

  async started() {
    const outcome = () => "betalifeReport" in window || !document.getElementById("restart").hidden;
    while (!(await this.page.evaluate(outcome).catch(() => false))) await this.page.waitForTimeout(50);
    assert.ok(await this.page.isHidden("#cover"), await this.page.textContent("#notice"));
    await this.settle();
  }

  report() {
    return this.page.evaluate(() => betalifeReport());
  }

  async frames(count) {
    for (let frame = 0; frame < count; ++frame) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Returns the first report for which the condition holds. */
  async until(condition, seconds = 90) {
    for (const deadline = Date.now() + 1000 * seconds; ; await this.frames(1)) {
      const report = await this.report();
      if (condition(report)) return report;
      assert.ok(await this.page.isHidden("#cover"), await this.page.textContent("#notice"));
      assert.ok(
        Date.now() < deadline,
        `never true: ${condition}\n${JSON.stringify({ ...report, controls: undefined })}`,
      );
    }
  }

  async settle() {
    await this.frames(1);
    await this.until((report) => !report.input_waiting);
    await this.frames(2);
  }

  async told(pattern) {
    const matches = ({ text }) => pattern.test(text);
    return (await this.until((report) => report.messages.some(matches))).messages.find(matches);
  }

  /** The point at these fractions of a control, or of "picture". */
  async point(name, across = 0.5, down = 0.5) {
    const report = await this.until((now) => name === "picture" || name in now.controls, 20);
    const { x, y, width, height } = name === "picture" ? report.picture : report.controls[name];
    return { x: (x + across * width) / this.scale, y: (y + down * height) / this.scale };
  }

  /** Scrolls the side bar to each if need be. */
  async click(...names) {
    for (const name of names) {
      for (let turn = 0; turn < 40 && (await this.report()).clipped.includes(name); ++turn) {
        const middle = this.page.viewportSize().height / 2;
        await this.page.mouse.move(4, middle);
        await this.page.mouse.wheel(0, (await this.point(name)).y < middle ? -200 : 200);
        await this.settle();
      }
      const { x, y } = await this.point(name);
      await this.page.mouse.click(x, y);
      await this.settle();
    }
  }

  async tap(name) {
    const { x, y } = await this.point(name);
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.settle();
    await this.page.mouse.up();
    await this.settle();
  }

  /** Moves one finger for each [from, to]. */
  async swipe(...ways) {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (along) =>
      ways.map(([from, to], id) => ({ id, x: from.x + along * (to.x - from.x), y: from.y + along * (to.y - from.y) }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const along of [0.25, 0.5, 0.75, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(along) });
      await this.frames(1);
    }
    await this.settle();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async typeInto(name, text) {
    await this.click(name);
    await this.page.keyboard.type(text);
    await this.press("Enter");
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Chooses files in the picker that `action` raises. */
  async pick(files, action = () => this.press("Control+o")) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await picker.setFiles(files);
  }

  /** Returns where the download that `action` starts was saved. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const file = path.join(this.site.scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }
}
