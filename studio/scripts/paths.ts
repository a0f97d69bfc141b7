// Where the build reads and writes.
import { join } from "node:path";

export const STUDIO = join(import.meta.dirname, "..");
export const ROOT = join(STUDIO, "..");
export const GENERATED = join(STUDIO, "generated");
/** Is copied into the finished folder, as data/. */
export const DATA = join(GENERATED, "public/data");
