// The window in a browser: its controls, its files and its links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Site, native, phone, root, siteFolder } from "./site.mjs";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

const glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

/** Draws a level line in an empty world, and returns its population. */
async function drawInNewWorld(visitor) {
  await visitor.press("Alt+n");
  await visitor.drag(await visitor.point("picture", 0.4), await visitor.point("picture", 0.6));
  const { population } = await visitor.until((report) => report.population > 5);
  return population;
}

async function loseContext(visitor) {
  await visitor.page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await visitor.page.getByText("reset its graphics").waitFor();
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.evaluate(() => window.loser.restoreContext())]);
  await visitor.started();
}

test("the first load is at most 4 MB gzipped", (context) =>
  site.visit("", async ({ requests }) => {
    const names = new Set(requests.map((address) => address.slice(site.address.length) || "index.html"));
    assert.ok(names.has("betalife.wasm"));
    const bytes = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(path.join(siteFolder, name))).length, 0);
    context.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 4e6);
  }));

test("dragging β freezes the welcome scene and melts it, and the CPU agrees with WebGL2 on both", () =>
  site.visit("", async (visitor) => {
    const { name, rule } = await visitor.until((report) => report.running && report.generation > 0);
    assert.deepEqual([name, rule], ["Welcome", "B3/S23 beta=48"]);
    for (const [along, wanted] of [
      [0.99, /^B3\/S23$/],
      [0.4, /beta=\d\b/],
    ]) {
      await visitor.drag(await visitor.point("β", 0.7), await visitor.point("β", along));
      assert.match((await visitor.report()).rule, wanted);
      await visitor.press("c");
      assert.equal((await visitor.until((report) => report.check?.generations > 3)).check.failed, false);
      await visitor.press("c");
    }
  }));

test("the CPU check notices a wrong shader", () => {
  const breakMelting = () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(
        this,
        shader,
        source.replace(/(uniform float u_beta\b[^;]*;)/, "$1\n#define u_beta (0.5 * u_beta)\n"),
      );
    };
  };
  const check = async (visitor) => {
    await visitor.press("c");
    await visitor.until((report) => report.check?.failed, 30);
  };
  return site.visit("", check, undefined, breakMelting);
});

test("the CPU agrees with WebGL2 on each family of rules", () =>
  site.visit(
    "#library=glider",
    async (visitor) => {
      for (const scene of ["brain", "circuit-board", "bosco-bug", "orbium", "smooth-glider", "glider-3d"]) {
        const before = await visitor.report();
        await visitor.page.evaluate((name) => (location.hash = `library=${name}`), scene);
        await visitor.until((report) => report.rule !== before.rule);
        await visitor.press("c");
        assert.equal((await visitor.until((report) => report.check?.generations > 1)).check.failed, false, scene);
        await visitor.press("c");
      }
    },
    { viewport: { width: 480, height: 400 } },
  ));

test("a drawing survives a reload, even one that comes at once", () =>
  site.visit("#library=glider", async (visitor) => {
    const population = await drawInNewWorld(visitor);
    await visitor.page.reload();
    await visitor.started();
    assert.equal((await visitor.report()).population, population);
  }));

test("what version 1 of the browser's store holds opens", async () => {
  const kept = JSON.parse(readFileSync(path.join(root, "tests/fixtures/browser-store-1.json"), "utf8"));
  const visitor = await site.visitor();
  await visitor.page.goto(`${site.address}style.css`); // the site's origin, without the program
  await visitor.page.evaluate(async ({ database, version, store, keyPath, files }) => {
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () => {
      const made = opening.result.createObjectStore(store, { keyPath });
      for (const file of files) made.put({ ...file, bytes: new TextEncoder().encode(file.bytes) });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, kept);
  await visitor.go(site.address);
  const { name, population, controls } = await visitor.report();
  assert.deepEqual([name, population, "Library" in controls], ["Kept block", 4, false]);
  await visitor.click("File", "Recover");
  assert.ok(Object.keys((await visitor.report()).controls).some((control) => control.includes("/unsaved/")));
  await visitor.page.context().close();
});

test("a drawing survives a lost context", () =>
  site.visit("#library=glider", async (visitor) => {
    const population = await drawInNewWorld(visitor);
    await visitor.page.waitForTimeout(1500); // the autosave's delay
    await visitor.frames(10);
    await loseContext(visitor);
    assert.equal((await visitor.report()).population, population);
  }));

test("a scene from a link survives a lost context", () =>
  site.visit("#library=pulsar", async (visitor) => {
    await loseContext(visitor);
    assert.equal((await visitor.report()).name, "Pulsar");
  }));

test("a reload while rewound keeps the later strokes", () =>
  site.visit("#library=glider", async (visitor) => {
    await drawInNewWorld(visitor);
    await visitor.press(".");
    await visitor.drag(await visitor.point("picture", 0.3, 0.3), await visitor.point("picture", 0.7, 0.3));
    const { population } = await visitor.report();
    await visitor.press(",");
    await visitor.page.reload();
    await visitor.started();
    assert.equal((await visitor.report()).population, population);
  }));

test("two browser tabs each keep their unsaved work", () =>
  site.visit("#library=glider", async (first) => {
    const second = await first.newTab();
    await second.go(`${site.address}#library=block`);
    for (const visitor of [first, second]) {
      await visitor.page.bringToFront();
      await visitor.page.evaluate(() => (Date.now = () => 1e12)); // so that both choose one name
      await drawInNewWorld(visitor);
    }
    for (const visitor of [first, second]) await visitor.page.goto("about:blank");
    await second.go(site.address);
    await second.click("File", "Recover");
    assert.equal(Object.keys((await second.report()).controls).filter((name) => name.includes("/unsaved/")).length, 2);
  }));

test("the browser asks before a recording is left, and not otherwise", () =>
  site.visit("#library=glider", async (visitor) => {
    const asks = () => visitor.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await drawInNewWorld(visitor);
    assert.equal(await asks(), false);
    await visitor.press("r");
    assert.equal(await asks(), true);
  }));

test("RLE is pasted, run, copied and downloaded", () =>
  site.visit("#library=block", async (visitor) => {
    await visitor.press("Alt+n");
    await visitor.paste(glider);
    await visitor.click("picture");
    await visitor.press(".", ".", ".", ".", "Control+a", "Control+c");
    assert.equal(await visitor.clipboard(), glider);
    await visitor.press("Control+s");
    const file = await visitor.download(() => visitor.page.keyboard.type("mine é.rle\n"));
    assert.equal(path.basename(file), "mine é.rle");
    assert.match(readFileSync(file, "utf8"), /Gen=4[^]*bo\$2bo\$3o!/);
  }));

test("files open by the picker and by a drop, and a bad one names its fault", () =>
  site.visit("#library=block", async (visitor) => {
    const picture = path.join(site.scratch, "gun.png");
    native("step", "gosper-gun", "-n", "0", "-o", picture);
    await visitor.press("Space");
    await visitor.pick(picture);
    await visitor.until((report) => report.population === 36);
    await visitor.pick(path.join(root, "docs/images/torus.jpg"));
    await visitor.until((report) => report.name.startsWith("torus"));

    const drop = (name, bytes) =>
      visitor.page.evaluate(
        ([fileName, contents]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(contents)], fileName));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [name, [...bytes]],
      );
    await drop("ship.rle.gz", gzipSync(Buffer.from(`#N Caf\xe9\n${glider}`, "latin1")));
    await visitor.until((report) => report.population === 5 && report.name === "Café");
    await drop("bad.rle", Buffer.from("x = 3, y = 3, rule = B9\no!"));
    assert.ok((await visitor.told(/bad\.rle.*B9/)).problem);
    await drop("loop.rle", Buffer.from("x = 1, y = 1, rule = Evoloop\nA!"));
    await visitor.told(/open the two together/);
    await visitor.pick([picture, path.join(root, "assets/patterns/acorn.rle")]);
    await visitor.told(/only gun.png was opened/);
  }));

test("a copied link opens in another browser and in the native program", async () => {
  let link, population;
  await site.visit("#library=glider", async (visitor) => {
    population = await drawInNewWorld(visitor);
    await visitor.click("File", "Copy link");
    link = await visitor.clipboard();
  });
  assert.ok(link.startsWith(`${site.address}#scene1=`));
  assert.equal(JSON.parse(native("info", link, "--json")).population, population);
  await site.visit(link.slice(site.address.length), async (visitor) => {
    assert.equal((await visitor.report()).population, population);
    assert.equal(visitor.page.url(), site.address);
  });
});

test("a damaged link is explained, and one may not read the visitor's files", async () => {
  const link = native("link", "pulsar", "--site", site.address).trim();
  await site.visit(link.slice(site.address.length, -40), async (visitor) => {
    await visitor.told(/cut short; was all of the link copied/);
    assert.equal((await visitor.report()).name, "Welcome");
    const prying = gzipSync('betalife_scene = 2\n[start]\nfile = "/kept/last-world.toml"\n').toString("base64url");
    await visitor.page.evaluate((digits) => (location.hash = `scene1=${digits}`), prying);
    await visitor.told(/may not/);
  });
});

test("the native program's embed code shows only the world, play and β", async () => {
  const [, address] = /src="(.*?)"/.exec(
    native("link", "gosper-gun", "--beta", "80", "--embed", "--site", site.address),
  );
  await site.visit(
    address.slice(site.address.length),
    async (visitor) => {
      const { controls, picture, rule } = await visitor.report();
      assert.equal(rule, "B3/S23 beta=80");
      assert.deepEqual([picture.x, picture.y, picture.width], [0, 0, 640]);
      assert.deepEqual(
        ["Run or pause", "β", "File", "Pencil", "Record"].map((name) => name in controls),
        [true, true, false, false, false],
      );
      await visitor.click("Run or pause");
      assert.equal((await visitor.report()).running, false);
      assert.deepEqual(await visitor.page.evaluate(() => indexedDB.databases()), []);
    },
    { viewport: { width: 640, height: 440 } },
  );
});

test("HashLife runs, and long jobs leave the page live", () =>
  site.visit("#library=gosper-gun", async (visitor) => {
    await visitor.press("Space", "g");
    await visitor.page.keyboard.type("3e15");
    await visitor.press("Enter");
    const { hashlife, population } = await visitor.until((report) => report.generation === 3e15);
    assert.deepEqual([hashlife, population], [true, 36 + 5e14]);

    await visitor.click("File", "Grow a picture…");
    await visitor.typeInto("Words to grow", "Hi");
    await visitor.until((report) => report.tasks === 1);
    await visitor.click("Cancel Growing"); // which only a live page can take
    await visitor.until((report) => report.tasks === 0);
  }));

test("on a phone, fingers draw, pinch, drag β and scroll the panels", () =>
  site.visit(
    "#library=block",
    async (visitor) => {
      assert.equal(await visitor.page.evaluate(() => document.querySelector("canvas").width), 720);
      await visitor.tap("Run or pause");
      const { span } = await visitor.report();
      const at = (across, down) => visitor.point("picture", across, down);
      await visitor.swipe([await at(0.4, 0.5), await at(0.3, 0.5)], [await at(0.6, 0.5), await at(0.7, 0.5)]);
      const pinched = await visitor.report();
      assert.ok(Math.abs(span / pinched.span - 2) < 0.05, `${span} became ${pinched.span}`);
      assert.equal(pinched.population, 4);

      await visitor.swipe([await at(0.2, 0.3), await at(0.8, 0.3)]);
      await visitor.until((report) => report.population > 10);
      await visitor.swipe([await visitor.point("β", 0.97), await visitor.point("β", 0.5)]);
      assert.match((await visitor.report()).rule, /beta=/);

      await visitor.tap("Side panels");
      const from = await visitor.point("Rule");
      const { controls, rule } = await visitor.report();
      await visitor.swipe([
        { x: 200, y: from.y + 240 },
        { x: 200, y: from.y + 40 },
      ]);
      const scrolled = await visitor.report();
      assert.ok(controls.Rule.y - scrolled.controls.Rule.y > 300);
      assert.equal(scrolled.rule, rule);
    },
    phone,
  ));

test("a browser without WebGL2 or float targets is told so", async () => {
  const withoutWebGl = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const withoutFloats = () => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "EXT_color_buffer_float" ? null : getExtension.call(this, name);
    };
  };
  for (const [lack, words] of [
    [withoutWebGl, "needs WebGL2"],
    [withoutFloats, "float textures"],
  ]) {
    const { page } = await site.visitor(undefined, lack);
    await page.goto(site.address);
    await page.getByText(words).waitFor({ timeout: 30_000 });
    await page.context().close();
  }
});

test("a browser that cannot suspend still opens, draws and keeps worlds, and saves stills but no video", () =>
  site.visit(
    "#library=glider",
    async (visitor) => {
      const population = await drawInNewWorld(visitor);
      await visitor.page.reload();
      await visitor.started();
      const report = await visitor.report();
      assert.deepEqual([report.population, "Record" in report.controls], [population, false]);
      await visitor.click("Rule", "Export");
      await visitor.typeInto("Resolution text", "160x90");
      await visitor.typeInto("Seconds", "0.1");
      assert.equal(path.extname(await visitor.download(() => visitor.press("Control+e"))), ".png");
      await visitor.press(".");
      assert.equal((await visitor.report()).generation, 1);
    },
    undefined,
    () => delete WebAssembly.Suspending && delete WebAssembly.promising,
  ));
