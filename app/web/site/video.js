// Encodes frames with WebCodecs, and muxes them with Mediabunny. app/export/web/browser_video.cpp is the other side.

/** @typedef {{mp4: boolean, width: number, height: number, fps: number, quality: number}} Format */

/** It is fetched only when a video is made or opened. @returns {Promise<typeof import("mediabunny")>} */
async function loadMuxer() {
  return import("./mediabunny.js").catch(() => {
    throw new Error("the site's mediabunny.js, which videos need, could not be loaded");
  });
}

/** The lowest H.264 level that allows this format, in hexadecimal. @param {Format} format @returns {string} */
function h264Level({ width, height, fps }) {
  const macroblocks = Math.ceil(width / 16) * Math.ceil(height / 16);
  // Each level, with the most macroblocks in a frame and in a second.
  const levels = [
    [40, 8192, 245_760],
    [42, 8704, 522_240],
    [51, 36_864, 983_040],
    [52, 36_864, 2_073_600],
  ];
  return (levels.find(([, frame, second]) => macroblocks <= frame && macroblocks * fps <= second)?.[0] ?? 62).toString(
    16,
  );
}

class Video {
  /** @type {{chunk: EncodedVideoChunk, details?: EncodedVideoChunkMetadata}[]} */
  #encoded = [];
  #frames = 0;
  /** @type {Error | undefined} */
  #error;
  #wake = () => {};
  #format;
  #encoder;

  /** @param {Format} format @param {string} codec */
  constructor(format, codec) {
    const { width, height, fps, quality } = format;
    this.#format = format;
    this.mp4 = codec.startsWith("avc");
    this.#encoder = new VideoEncoder({
      output: (chunk, details) => this.#encoded.push({ chunk, details }),
      error: (error) => {
        this.#error = new Error(`the browser's video encoder failed: ${error.message}`);
        this.#wake();
      },
    });
    this.#encoder.ondequeue = () => this.#wake();
    const bitsForEachPixel = [0.05, 0.15, 0.4][quality];
    const bitrate = Math.round(Math.min(Math.max(bitsForEachPixel * width * height * fps, 1e6), 2e8));
    // "quality" forbids the encoder to drop frames.
    this.#encoder.configure({ codec, width, height, framerate: fps, bitrate, latencyMode: "quality" });
  }

  /** Copies a frame of YUV 4:2:0, and resolves when there is room for the next. @param {Uint8Array} planes */
  async add(planes) {
    if (this.#error) throw this.#error;
    const { width, height, fps } = this.#format;
    const frame = new VideoFrame(planes, {
      format: "I420",
      codedWidth: width,
      codedHeight: height,
      timestamp: Math.round((1e6 * this.#frames) / fps),
      duration: Math.round(1e6 / fps),
      colorSpace: { primaries: "bt709", transfer: "bt709", matrix: "bt709", fullRange: false },
    });
    this.#encoder.encode(frame, { keyFrame: this.#frames++ % Math.ceil(2 * fps) === 0 });
    frame.close();
    while (this.#encoder.encodeQueueSize > 3 && !this.#error)
      await new Promise((resolve) => (this.#wake = () => resolve(0)));
  }

  async flush() {
    await this.#encoder.flush().catch((error) => (this.#error ??= error));
    if (this.#error) throw this.#error;
    if (this.#encoded.length !== this.#frames) throw new Error("the browser's video encoder dropped frames");
  }

  // The muxer wants its comment before the first frame, and a recording's scene is known only after the last.
  /** @param {string} comment @returns {Promise<ArrayBuffer | null>} */
  async finish(comment) {
    await this.flush();
    const muxer = await loadMuxer();
    const { fps } = this.#format;
    const output = new muxer.Output({
      format: this.mp4 ? new muxer.Mp4OutputFormat({ fastStart: "in-memory" }) : new muxer.WebMOutputFormat(),
      target: new muxer.BufferTarget(),
    });
    const track = new muxer.EncodedVideoPacketSource(this.mp4 ? "avc" : "vp9");
    output.addVideoTrack(track, { frameRate: fps });
    if (comment) output.setMetadataTags({ comment });
    await output.start();
    for (const { chunk, details } of this.#encoded.splice(0)) {
      const timestamp = Math.round((chunk.timestamp * fps) / 1e6) / fps;
      await track.add(muxer.EncodedPacket.fromEncodedChunk(chunk).clone({ timestamp, duration: 1 / fps }), details);
    }
    await output.finalize();
    return output.target.buffer;
  }

  close() {
    if (this.#encoder.state !== "closed") this.#encoder.close();
  }
}

/** Some browsers claim a codec and then fail, so a frame is tried. @param {Format} format @param {string} codec @returns {Promise<boolean>} */
async function works(format, codec) {
  let trial;
  try {
    trial = new Video(format, codec);
    await trial.add(new Uint8Array((format.width * format.height * 3) / 2));
    await trial.flush();
    return true;
  } catch {
    return false;
  } finally {
    trial?.close();
  }
}

/** An MP4 becomes a WebM if no profile of H.264 works. @param {Format} format @returns {Promise<Video>} */
export async function start(format) {
  await loadMuxer(); // so that it is not found missing after all the work
  const h264 = ["6400", "4d00", "42e0"].map((profile) => `avc1.${profile}${h264Level(format)}`);
  for (const codec of [...(format.mp4 ? h264 : []), "vp09.00.51.08"]) {
    if (await works(format, codec)) return new Video(format, codec);
  }
  throw new Error(`this browser cannot encode ${format.mp4 ? "H.264 or " : ""}VP9 at ${format.width}x${format.height}`);
}

/** @param {Uint8Array} bytes @returns {Promise<string | null>} Null if the video is damaged. */
export async function commentOf(bytes) {
  const muxer = await loadMuxer();
  const input = new muxer.Input({
    source: new muxer.BufferSource(bytes),
    formats: [muxer.MP4, muxer.QTFF, muxer.WEBM],
  });
  return input.getMetadataTags().then(
    (tags) => tags.comment ?? "",
    () => null,
  );
}
