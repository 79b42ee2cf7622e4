import type { useTable } from "../context";

/** The classes that a new hero can have under the table's options, with the traits that they have there. */
export function offeredClasses({ data: { catalog }, room }: ReturnType<typeof useTable>) {
  const options = Object.entries(room.options).map(([name, value]) => `${name}=${value}`);
  const holds = ({ option }: { option?: string }) => !option || options.includes(option);
  return [...catalog.classes, ...(catalog.optionalClasses ?? [])].filter(holds).map((offered) => ({
    ...offered,
    traits: [...offered.traits, ...(offered.optionalTraits ?? []).filter(holds).map(({ trait }) => trait)],
  }));
}
