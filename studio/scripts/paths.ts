// Where the build reads and writes.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const STUDIO = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(STUDIO, "..");
export const LIBRARY = join(ROOT, "pictures/files");
export const GENERATED = join(STUDIO, "generated");
/** Is copied into the finished folder, as data/. */
export const DATA = join(GENERATED, "public/data");
