/**
 * Whether this is a browser from before Safari 16.4, Firefox 115 or Chrome 117. Each test is of a
 * feature that came with one of those, in that order. Node and workers have no `CSS`.
 */
export const isTooOld = (): boolean =>
  typeof DecompressionStream === "undefined" ||
  ![].toSorted ||
  globalThis.CSS?.supports?.("grid:subgrid/subgrid") === false;
