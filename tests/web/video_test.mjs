// Export and Record in a browser, judged by FFmpeg and by the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, before, test } from "node:test";
import { Site, native } from "./site.mjs";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

// Glow, a caption and a counter are drawn both in and out of linear light.
const film = [
  "gosper-gun",
  "--resolution",
  "320x180",
  "--fps",
  "30",
  "--seconds",
  "1.5",
  "--speed",
  "30",
  "--set",
  "glow=0.5",
  "--set",
  "show_generation=true",
  "--animate",
  "zoom=1:1.5",
];

function linkTo(...flags) {
  return native("link", ...flags, "--site", site.address)
    .trim()
    .slice(site.address.length);
}

function probe(file) {
  const fields = "stream=codec_name,width,height,r_frame_rate,nb_read_frames,color_space";
  return JSON.parse(
    execFileSync("ffprobe", ["-v", "error", "-count_frames", "-show_entries", fields, "-of", "json", file]),
  ).streams[0];
}

function framesOf(file) {
  const bytes = execFileSync("ffmpeg", ["-v", "error", "-i", file, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"], {
    maxBuffer: 1e8,
  });
  const size = 320 * 180 * 3;
  return Array.from({ length: bytes.length / size }, (_, index) => bytes.subarray(index * size, (index + 1) * size));
}

function distance(one, other) {
  return Math.sqrt(one.reduce((sum, level, index) => sum + (level - other[index]) ** 2, 0) / one.length);
}

test("an exported MP4 has each frame of the native film, and both programs reopen it", () =>
  site.visit(linkTo(...film), async (visitor) => {
    const file = await visitor.download(() => visitor.press("Control+e"));
    const { codec_name, width, height, r_frame_rate, nb_read_frames, color_space } = probe(file);
    assert.deepEqual(
      [path.extname(file), codec_name, width, height, r_frame_rate, nb_read_frames, color_space],
      [".mp4", "h264", 320, 180, "30/1", "45", "bt709"],
    );

    const again = path.join(site.scratch, "again.mov");
    native("render", file, "-o", again);
    const wanted = framesOf(again);
    framesOf(file).forEach((frame, index) => {
      const distances = wanted.map((one) => distance(frame, one));
      assert.equal(distances.indexOf(Math.min(...distances)), index);
      assert.ok(distances[index] < 8, `frame ${index} is off by ${distances[index]}`); // H.264's losses, and the lettering
    });

    const { name } = await visitor.report();
    await visitor.page.evaluate(() => (location.hash = "library=block"));
    await visitor.until((report) => report.name !== name);
    await visitor.pick(file);
    await visitor.until((report) => report.name === name);
  }));

test("a still is the native one, but for its lettering", () =>
  site.visit(linkTo(...film, "--compare", "40,inf"), async (visitor) => {
    await visitor.click("Rule", "Export", "Format", "PNG still");
    const file = await visitor.download(() => visitor.press("Control+e"));
    const again = path.join(site.scratch, "again.png");
    native("render", file, "-o", again);
    const [[made], [wanted]] = [framesOf(file), framesOf(again)];
    const differing = made.filter((level, index) => Math.abs(level - wanted[index]) > 3).length / made.length;
    assert.ok(differing < 0.02, `${differing} of the levels differ`);
  }));

test("where H.264 is claimed and then fails, the export is a WebM", () => {
  const breakH264 = () => {
    const { configure } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (options) {
      configure.call(this, options.codec.startsWith("avc") ? { ...options, width: 1 << 20 } : options);
    };
  };
  return site.visit(
    linkTo(...film),
    async (visitor) => {
      const file = await visitor.download(() => visitor.press("Control+e"));
      await visitor.told(/could not encode H\.264, so the download is .*\.webm/);
      const { codec_name, nb_read_frames } = probe(file);
      assert.deepEqual([path.extname(file), codec_name, nb_read_frames], [".webm", "vp9", "45"]);
      assert.match(native("info", file), /Gosper/);
    },
    undefined,
    breakH264,
  );
});

test("a recording carries its take, and a cancelled export leaves nothing", () =>
  site.visit(linkTo("pulsar", "--resolution", "320x180", "--fps", "30"), async (visitor) => {
    await visitor.press("r");
    const { generation } = await visitor.report();
    await visitor.until((report) => report.generation > generation + 5);
    const file = await visitor.download(() => visitor.press("r"));
    const again = path.join(site.scratch, "take.mov");
    native("render", file, "-o", again);
    assert.equal(probe(again).nb_read_frames, probe(file).nb_read_frames);

    visitor.page.on("download", () => visitor.errors.push("a download"));
    await visitor.click("Rule", "Export");
    await visitor.typeInto("Seconds", "600");
    await visitor.press("Control+e");
    await visitor.click("Cancel Exporting");
    await visitor.until((report) => report.tasks === 0);
    await visitor.page.waitForFunction(() => document.querySelectorAll("canvas").length === 1);
  }));
