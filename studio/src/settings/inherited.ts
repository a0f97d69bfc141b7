// What holds where a key is not set: the top level's value, then the design's, then the engine's.
import { computed, signal, useSignalEffect } from "@preact/signals";
import { previewEngine } from "../engine/engine";
import type { Key } from "../engine/types";
import { parseConfig, valueIn, valueOf, type Value } from "../project/config";
import { findChoice, findKey } from "./keys";

const designFile = computed(() => {
  const key = findKey("template");
  const name = valueOf({ key: "template" }) ?? key?.defaultValue;
  return key && typeof name === "string" ? findChoice(key, name)?.file : undefined;
});

const design = signal(parseConfig(""));

/** Reads the defaults of whichever built-in design is chosen. */
export function useDesignDefaults(): void {
  useSignalEffect(() => {
    const file = designFile.value;
    if (!file) design.value = parseConfig("");
    else
      void previewEngine.call("builtInFile", [file]).then(({ value }) => {
        if (file === designFile.peek()) design.value = parseConfig(value ?? "");
      });
  });
}

function designDefault(name: string): Value | undefined {
  const groups = valueOf({ key: "edition" }) === "2" ? ["edition-2-defaults", "defaults"] : ["defaults"];
  return groups
    .map((key) => (valueIn(design.value, { key }) as Record<string, Value> | undefined)?.[name])
    .find((value) => value !== undefined);
}

/** The catalogue has the first edition's. */
function engineDefault(key: Key, entry: number | undefined): Value | undefined {
  const isSet = (name: string) => (valueOf({ key: name, entry }) ?? valueOf({ key: name })) !== undefined;
  const isDesigned = valueOf({ key: "edition" }) === "2" && !isSet("hunt-scan") && !isSet("hunt-rate");
  return key.name === "algorithm" && isDesigned ? "designed" : key.defaultValue;
}

export function inheritedValue(key: Key, entry: number | undefined): Value | undefined {
  const fromTop = entry ? valueOf({ key: key.name }) : undefined;
  return fromTop ?? designDefault(key.name) ?? engineDefault(key, entry);
}
