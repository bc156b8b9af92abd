/** The oldest browsers that everything works in. engine/floor.ts tells them from older ones. */
export const FLOOR = { chrome: 117, firefox: 115, safari: 16.4 };
