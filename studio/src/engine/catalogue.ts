// The engine's keys and lists, which the settings are made from.
import { computed, signal } from "@preact/signals";
import { previewEngine } from "./engine";
import type { Catalogue } from "./types";

/** Is undefined until the engine has loaded. */
export const catalogue = signal<Catalogue | undefined>(undefined);

export const keysByName = computed(() => new Map(catalogue.value?.keys.map((key) => [key.name, key])));

export async function loadCatalogue(): Promise<void> {
  catalogue.value ??= (await previewEngine.call("catalogue", [])).value;
}
