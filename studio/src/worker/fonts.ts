// Installs a family of fonts in the engine when its name or its letters first appear.
import { unzipSync } from "fflate";
import type { LoadAsset, Wants } from "./wants";
import type { Wasm } from "./wasm";

/** scripts/fonts.ts writes this, with the families in the order in which to try them for a character. */
export interface FontIndex {
  rules: string;
  families: FontFamily[];
}

export interface FontFamily {
  name: string;
  files: string[];
  /** A ZIP that holds them all, if they are not stored singly. */
  archive?: string;
  /** The first and last character of each run that it has, all in one list. */
  runs: number[];
}

const FOLDER = "/fonts";

function hasCharacter({ runs }: FontFamily, character: number): boolean {
  const next = runs.findIndex((edge) => edge >= character);
  return next >= 0 && (next % 2 === 1 || runs[next] === character);
}

/** As fontconfig compares them. */
function plainName(family: string): string {
  return family.toLowerCase().replaceAll(" ", "");
}

/** Each family has a folder of its own, so that fontconfig's cache of the others stays good. */
function folderOf(family: FontFamily): string {
  return `${FOLDER}/${family.name}`;
}

function pathOf(family: FontFamily, file: string): string {
  return `${folderOf(family)}/${file}`;
}

export class Fonts {
  /** The families that were wanted, but that this copy of the studio does not carry. */
  readonly missing = new Set<string>();
  private readonly tried = new Set<FontFamily>();
  private readonly absent = new Set<FontFamily>();

  constructor(
    private readonly wasm: Wasm,
    private readonly index: FontIndex,
    private readonly loadAsset: LoadAsset,
    private readonly wants: Wants,
  ) {
    this.writeConfig();
  }

  wantFamily(name: string): void {
    this.want(this.named(name));
  }

  wantCharacter(character: number): void {
    this.want(this.having(character));
  }

  /** The files of these families, and of others for the letters that they lack. Nothing while any is wanted. */
  filesFor(names: string[], words: string): Uint8Array[] | undefined {
    const named = names.flatMap((name) => this.named(name) ?? []);
    const others = [...new Set(words)]
      .map((letter) => letter.codePointAt(0) ?? 0)
      .flatMap((character) => this.having(character) ?? []);
    const families = [...new Set([...named, ...others])];
    for (const family of families) this.want(family);
    if (!families.every((family) => this.tried.has(family))) return undefined;
    return families
      .filter((family) => !this.absent.has(family))
      .flatMap((family) => family.files.map((file) => this.wasm.readFile(pathOf(family, file))));
  }

  private named(name: string): FontFamily | undefined {
    return this.index.families.find((family) => plainName(family.name) === plainName(name));
  }

  private having(character: number): FontFamily | undefined {
    return this.index.families.find((family) => hasCharacter(family, character));
  }

  private want(family: FontFamily | undefined): void {
    if (!family) return;
    if (this.absent.has(family)) this.missing.add(family.name);
    if (!this.tried.has(family)) this.wants.add(family.name, () => this.install(family));
  }

  private async load({ archive, files }: FontFamily): Promise<(Uint8Array | undefined)[]> {
    if (!archive) return Promise.all(files.map((file) => this.loadAsset(`fonts/${file}`)));
    const zip = await this.loadAsset(`fonts/${archive}`);
    const faces = zip && unzipSync(zip);
    return files.map((file) => faces?.[file]);
  }

  private async install(family: FontFamily): Promise<void> {
    const contents = await this.load(family);
    for (const [i, file] of family.files.entries()) {
      const bytes = contents[i];
      if (bytes) this.wasm.writeFile(pathOf(family, file), bytes);
      else this.absent.add(family);
    }
    this.tried.add(family);
    this.writeConfig();
  }

  /** It names each folder, since a cache of their parent would miss one that is added within the same second. */
  private writeConfig(): void {
    const folders = [...this.tried].map((family) => `<dir>${folderOf(family)}</dir>`).sort();
    const config = `<fontconfig>${folders.join("")}<cachedir>/cache</cachedir>${this.index.rules}</fontconfig>`;
    this.wasm.writeFile("/etc/fonts/fonts.conf", config);
  }
}
