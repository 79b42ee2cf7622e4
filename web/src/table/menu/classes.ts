import type { useTable } from "../context";

/** The classes that a new hero can have under the table's options. */
export function offeredClasses({ data: { catalog }, room }: ReturnType<typeof useTable>) {
  const options = Object.entries(room.options).map(([name, value]) => `${name}=${value}`);
  const optional = catalog.optionalClasses?.filter(({ option }) => option && options.includes(option));
  return [...catalog.classes, ...(optional ?? [])];
}
