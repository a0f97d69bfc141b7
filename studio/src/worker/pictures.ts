// Decodes users' pictures for the engine.
import type { LoadAsset, Wants } from "./wants";
import type { Pointer, Wasm } from "./wasm";

/** Each method is the member of MazepressHost of that name, and is given a pointer to its MazepressPicture. */
export class Pictures {
  constructor(
    private readonly wasm: Wasm,
    readonly loadAsset: LoadAsset,
    readonly wants: Wants,
  ) {}

  measure(): Pointer {
    return this.wasm.newText("the studio has no decoder for it");
  }

  draw(): Pointer {
    return this.measure();
  }

  simplify(): Pointer {
    return this.measure();
  }
}
