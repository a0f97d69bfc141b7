// Emscripten's loader, which engine/build makes.
declare module "*/generated/engine.mjs" {
  export default function createModule(settings: object): Promise<import("./wasm").EmscriptenModule>;
}
