import type { Board } from "../../../engine/index.ts";
import { nextSlice } from "../../../engine/slices.ts";
import { duration } from "../../../model/modes/playback.ts";
import type { Move } from "../../../model/route.ts";
import { createPicture } from "./picture.ts";
import { loadScript } from "./scripts.ts";

const FRAME_MILLISECONDS = 40;
const FIRST_FRAME_MILLISECONDS = 800;
const LAST_FRAME_MILLISECONDS = 1600;
/** The palette's last index, for pixels that are as in the frame before. It keeps the file small. */
const UNCHANGED = 255;
/** The GIF disposal method that leaves a frame in place under the next. */
const KEEP_FRAME = 1;

/** The times, in throws, at which to take frames. */
function frameTimes(moves: readonly Move[]): number[] {
  const during = moves.flatMap((move, index) => {
    const frames = Math.ceil(duration(move) / FRAME_MILLISECONDS);
    return Array.from({ length: frames }, (_, frame) => index + frame / frames);
  });
  return [...during, moves.length];
}

/** A looping GIF of the moves. It yields between frames, and rejects once `signal` aborts. */
export async function makeGif(
  board: Board,
  moves: readonly Move[],
  { signal, onProgress }: { signal: AbortSignal; onProgress: (fraction: number) => void },
): Promise<Blob> {
  if (!globalThis.curlingGifenc) await loadScript("gifenc.js");
  const { applyPalette, GIFEncoder, quantize } =
    globalThis.curlingGifenc as typeof import("gifenc");
  const { canvas, context, draw } = createPicture(board, { longest: 704, largestSquare: 56 });
  const { width, height } = canvas;
  const pixelsAt = (time: number): Uint8ClampedArray => {
    draw(moves, time);
    return context.getImageData(0, 0, width, height).data;
  };

  // One palette for all frames, so that nothing flickers. The first and a late one hold every colour.
  const samples = new Uint8ClampedArray(width * height * 8);
  samples.set(pixelsAt(0));
  samples.set(pixelsAt(moves.length - 0.3), samples.length / 2);
  const colours = quantize(samples, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  const times = frameTimes(moves);
  let before: Uint32Array | undefined;
  for (const [frame, time] of times.entries()) {
    await nextSlice();
    signal.throwIfAborted();
    const pixels = pixelsAt(time);
    const now = new Uint32Array(pixels.buffer);
    const indices = applyPalette(pixels, colours);
    for (let at = 0; before && at < now.length; at++) {
      if (now[at] === before[at]) indices[at] = UNCHANGED;
    }
    const later = frame === times.length - 1 ? LAST_FRAME_MILLISECONDS : FRAME_MILLISECONDS;
    const options = before
      ? { delay: later, transparent: true }
      : { delay: FIRST_FRAME_MILLISECONDS, palette };
    gif.writeFrame(indices, width, height, {
      ...options,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = now;
    onProgress(frame / times.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
