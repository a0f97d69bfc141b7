// Letter or A4, by where the user is.
export const PAPERS = ["letter", "a4"] as const;

export type Paper = (typeof PAPERS)[number];

/** The Americas' users of Letter, and the Philippines. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** A language with no region, such as "de", is taken to be spoken where it is most likely. */
export function paperOf(locale: string): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? "") ? "letter" : "a4";
}

/** The starters are written for Letter. */
export function onPaper(config: string, paper: Paper): string {
  return config.replace(/^(page|sheet): letter$/m, `$1: ${paper}`);
}
