// The engine cannot wait, but a font or a decoder may have yet to load. So the Host notes what it wants and
// cancels the call, which is made again when that has come.

/** Gives a file that was built beside the page, or nothing if this copy of the studio lacks it. */
export type LoadAsset = (name: string) => Promise<Uint8Array<ArrayBuffer> | undefined>;

export class Wants {
  private readonly loading = new Map<string, Promise<void>>();

  get any(): boolean {
    return this.loading.size > 0;
  }

  /** `load` must leave things so that the same is not wanted again, or else throw. */
  add(name: string, load: () => Promise<void>): void {
    if (!this.loading.has(name)) this.loading.set(name, load());
  }

  async settle(): Promise<void> {
    const loads = [...this.loading.values()];
    this.loading.clear();
    await Promise.all(loads);
  }
}
