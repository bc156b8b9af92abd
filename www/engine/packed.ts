import { packed as base64 } from "./generated/main/packed.ts";

/** The compressed wasm, a byte to a character. Decoded here, so that it stays first in the script. */
export const packed = atob(base64);
