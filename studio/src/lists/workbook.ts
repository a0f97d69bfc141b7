// An Excel workbook's sheets as tab-separated text: each cell as its owner sees it, and nothing that is hidden.
import { convertBinary, type Workbook } from "@borgar/xlsx-convert";
import { format, getFormatInfo } from "numfmt";

export interface SheetText {
  name: string;
  text: string;
  hiddenRows: number;
}

type Worksheet = Workbook["sheets"][number];
type Cell = Worksheet["cells"][string];

/** How the library spells Excel's short date, which in truth follows the computer's region. */
const SHORT_DATE = /^m\/d\/yy(?= h:mm$|$)/;
const DAYS_FROM_1900_TO_1904 = 1462;
const DATE_LETTERS: Record<string, string> = { day: "d", month: "m", year: "y" };

function shortDateOf(locale: string): string {
  return new Intl.DateTimeFormat(locale, { calendar: "gregory", numberingSystem: "latn" })
    .formatToParts(new Date(2001, 1, 3))
    .map(({ type, value }) => DATE_LETTERS[type]?.repeat(value.length) ?? `"${value}"`)
    .join("");
}

function hasDay(pattern: string): boolean {
  return getFormatInfo(pattern).type.startsWith("date");
}

function cellFormatter({ styles, calculationProperties }: Workbook, locale: string): (cell: Cell) => string {
  const shortDate = shortDateOf(locale);
  const daysLate = calculationProperties?.epoch === 1904 ? DAYS_FROM_1900_TO_1904 : 0;
  return ({ v: value, s: style = 0 }) => {
    const pattern = styles?.[style]?.numberFormat?.replace(SHORT_DATE, shortDate) ?? "General";
    const shown = daysLate && typeof value === "number" && hasDay(pattern) ? value + daysLate : value;
    // A format pads with spaces to line up a column's digits.
    return format(pattern, shown, { locale, throws: false, invalid: String(value) })
      .replace(/ +/g, " ")
      .trim();
  };
}

function columnNumber(letters: string): number {
  return Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

/** From 1, of an address such as AB12. */
function placeOf(address: string): { row: number; column: number } {
  const letters = address.replace(/\d+/, "");
  return { row: Number(address.slice(letters.length)), column: columnNumber(letters) };
}

function isHidden(spans: Worksheet["rows"], place: number): boolean {
  return spans?.some(({ start, end, size }) => size === 0 && start <= place && place <= end) ?? false;
}

function quoted(text: string): string {
  return /[\t\r\n",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function textOfSheet(sheet: Worksheet, textOf: (cell: Cell) => string): SheetText {
  const rows = new Map<number, Map<number, string>>();
  const columns = new Set<number>();
  for (const [address, cell] of Object.entries(sheet.cells)) {
    const { row, column } = placeOf(address);
    const text = textOf(cell);
    if (!text || isHidden(sheet.columns, column)) continue;
    rows.set(row, (rows.get(row) ?? new Map<number, string>()).set(column, quoted(text)));
    columns.add(column);
  }
  const order = [...columns].sort((a, b) => a - b);
  const shown = [...rows].filter(([row]) => !isHidden(sheet.rows, row));
  // A gap is kept as one empty line, since it may part a title from the table.
  const lines = shown.map(([row, cells], i) => {
    const gap = i > 0 && !rows.has(row - 1) ? "\n" : "";
    return `${gap}${order.map((column) => cells.get(column) ?? "").join("\t")}\n`;
  });
  return { name: sheet.name, text: lines.join(""), hiddenRows: rows.size - shown.length };
}

/** Those that have anything in them. The one that was in view when the workbook was saved comes first. */
export async function sheetsOf(bytes: ArrayBuffer, locale: string): Promise<SheetText[]> {
  const workbook = await convertBinary(bytes, "list.xlsx", {
    skipStyledEmptyCells: true,
    imageCallback: () => "",
  });
  const textOf = cellFormatter(workbook, locale);
  const inView = workbook.sheets[workbook.views?.[0]?.activeSheet ?? 0];
  return [...new Set([inView, ...workbook.sheets])]
    .flatMap((sheet) => (sheet && !sheet.hidden ? textOfSheet(sheet, textOf) : []))
    .filter(({ text }) => text);
}
