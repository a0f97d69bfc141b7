// A list as the engine understood it, with a menu over each column to correct it.
import type { Row, Table } from "../engine/types";
import { counted } from "../settings/wording";
import type { ListKind } from "./kinds";

/** Beyond these, only the rows that need a look are shown, and no more than as many again. */
const MOST_ROWS = 200;

interface Props {
  kind: ListKind;
  table: Table;
  /** The lines that the engine has a fault or a doubt about. */
  marked: number[];
  onColumns: (roles: string[]) => void;
}

function meaningOf({ use, reason, text, answer }: Row): string {
  if (use === "heading") return "Headings";
  if (use === "skipped") return reason ? `Skipped: ${reason}` : "Skipped";
  return [text, answer].filter(Boolean).join(" → ");
}

export function ListTable({ kind, table: { columns, rows }, marked, onColumns }: Props) {
  const shown = rows
    .filter(({ use, line }, i) => i < MOST_ROWS || use === "skipped" || marked.includes(line))
    .slice(0, 2 * MOST_ROWS);
  return (
    <div class="list-table" role="region" aria-label="The list as it was read" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Line</th>
            <th scope="col">Read as</th>
            {columns.map((role, column) => (
              <th key={column} scope="col">
                <select
                  aria-label={`Column ${column + 1} holds`}
                  class={role === "skip" ? "unused" : undefined}
                  value={role}
                  onChange={({ currentTarget }) => onColumns(columns.with(column, currentTarget.value))}
                >
                  {Object.entries(kind.roles).map(([name, label]) => (
                    <option key={name} value={name}>
                      {label}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.line} data-use={row.use} class={marked.includes(row.line) ? "marked" : undefined}>
              <th scope="row">{row.line}</th>
              <td class="meaning" dir="auto">
                {meaningOf(row)}
              </td>
              {columns.map((role, column) => (
                <td key={column} class={role === "skip" ? "unused" : undefined} dir="auto">
                  {row.cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <p class="muted">And {counted(rows.length - shown.length, "more row")}.</p>
      )}
    </div>
  );
}
