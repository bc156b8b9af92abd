export { packed } from "./generated/main/packed.ts";
