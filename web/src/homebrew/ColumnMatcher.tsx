import { Pills, Toggle } from "../ui/Controls";
import type { Heading, ImportResult, SpreadsheetImport } from "../wire.gen";

/** What the user has said about how to read the file. */
export type ReadOptions = Pick<SpreadsheetImport, "sheet" | "columns" | "headless" | "encoding">;

interface ColumnMatcherProps {
  result: ImportResult;
  columns: Heading[];
  readOptions: ReadOptions;
  onChange: (readOptions: ReadOptions) => void;
}

/** The first rows of the file, with a menu above each column to say what it holds. */
export function ColumnMatcher({
  result: { sheets = [], sheet, headings, rows, columns: read, encoding, encodings },
  columns,
  readOptions,
  onChange,
}: ColumnMatcherProps) {
  const matched = Object.entries(readOptions.columns ?? read ?? {});
  function match(position: number, name: string) {
    const others = matched.filter(([other, at]) => other !== name && at !== position);
    onChange({ ...readOptions, columns: Object.fromEntries(name ? [...others, [name, position]] : others) });
  }
  return (
    <>
      {sheets.length > 1 && (
        <Pills
          label="Sheet"
          choices={sheets.map((name) => ({ value: name, label: name }))}
          chosen={[sheet ?? readOptions.sheet ?? ""]}
          onPick={(name) => onChange({ sheet: name })}
        />
      )}
      {encodings && (
        <label class="row small">
          <span>Letters wrong?</span>
          <select
            class="field grow"
            aria-label="Encoding"
            value={readOptions.encoding ?? encoding}
            onChange={(event) => onChange({ ...readOptions, encoding: event.currentTarget.value })}
          >
            {encodings.map(({ name, title }) => (
              <option key={name} value={name}>
                {title} ({name})
              </option>
            ))}
          </select>
        </label>
      )}
      {headings && (
        <div class="sheet-preview">
          <table aria-label="The first rows">
            <thead>
              <tr>
                {headings.map((heading, position) => (
                  <th key={position} scope="col">
                    <select
                      class="field"
                      aria-label={`${heading} holds`}
                      value={matched.find(([, at]) => at === position)?.[0] ?? ""}
                      onChange={(event) => match(position, event.currentTarget.value)}
                    >
                      <option value="">Left out</option>
                      {columns.map(({ name }) => (
                        <option key={name}>{name}</option>
                      ))}
                    </select>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows?.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, position) => (
                    <td
                      key={position}
                      dir="auto"
                      class={matched.some(([, at]) => at === position) ? undefined : "muted"}
                    >
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {headings && (readOptions.headless || readOptions.columns || matched.length === 0) && (
        <Toggle
          label="The first row is an entry too, not headings"
          value={readOptions.headless}
          onChange={(headless) => onChange({ ...readOptions, headless })}
        />
      )}
    </>
  );
}
