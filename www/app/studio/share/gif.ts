import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { nextSlice } from "../../../engine/slices.ts";
import { duration } from "../../../model/modes/playback.ts";
import type { Move } from "../../../model/route.ts";
import type { Snapshot } from "../../../model/session.ts";
import { authorMark } from "../../../picture/scenes/index.ts";
import { routeScene } from "../../../picture/scenes/route.ts";
import { pagePalette } from "../../shell/theme.ts";
import { fitted, paintOn } from "../view/picture.tsx";

const LONGEST_PIXELS = 704;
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

/** A looping GIF of the moves. It yields between frames, and gives nothing once `signal` aborts. */
export async function makeGif(
  { board, moves, marks, figure }: Snapshot & { moves: readonly Move[] },
  { signal, onProgress }: { signal: AbortSignal; onProgress: (fraction: number) => void },
): Promise<Blob | undefined> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixelsAt = (time: number): Uint8ClampedArray => {
    const scene = routeScene(board, moves, time);
    const marked = {
      ...scene,
      marks: [...scene.marks, ...marks.map(authorMark)],
      axes: figure.axes,
    };
    paintOn(canvas, fitted(marked, LONGEST_PIXELS), 1);
    // A GIF has no soft edges, so the rounded corners are filled in.
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = pagePalette().ice;
    context.fillRect(0, 0, canvas.width, canvas.height);
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const first = pixelsAt(0);
  const { width, height } = canvas;

  // One palette for all frames, so that nothing flickers. The first and a late one hold every colour.
  const samples = new Uint8ClampedArray(width * height * 8);
  samples.set(first);
  samples.set(pixelsAt(moves.length - 0.3), samples.length / 2);
  const colours = quantize(samples, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  const times = frameTimes(moves);
  let before: Uint32Array | undefined;
  for (const [frame, time] of times.entries()) {
    await nextSlice();
    if (signal.aborted) return undefined;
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
