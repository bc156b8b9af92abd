import { applyPalette, GIFEncoder, quantize } from "gifenc";

globalThis.curlingGifenc = { applyPalette, GIFEncoder, quantize };
