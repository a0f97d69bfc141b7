// The picture library. It is one file, which is loaded when a picture of it is first asked for.
import type { LoadAsset, Wants } from "./wants";

export class Library {
  private files: Map<string, string> | undefined;

  constructor(
    private readonly wants: Wants,
    private readonly loadAsset: LoadAsset,
  ) {}

  /** Gives nothing while the library is wanted. */
  file(name: string): Uint8Array<ArrayBuffer> | undefined {
    if (!this.files) this.wants.add("library", () => this.load());
    const text = this.files?.get(name);
    return text === undefined ? undefined : new TextEncoder().encode(text);
  }

  private async load(): Promise<void> {
    const json = new TextDecoder().decode(await this.loadAsset("library.json"));
    this.files = new Map(JSON.parse(json) as [string, string][]);
  }
}
