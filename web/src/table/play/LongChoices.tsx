import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { type Finder, searchForNames, useSearch } from "../../lib/search";
import { Pills } from "../../ui/Controls";
import { MoreResults, SearchField } from "../../ui/SearchField";
import type { Choice, Field } from "../../wire.gen";
import { toggleChoice } from "./draft";

/** Gives the way to search the choices that a field names in its `rest`: at a table, or in a pack. */
export const ChoiceSource = createContext<(rest: string) => Finder<Choice>>(() => async () => ({ items: [] }));

interface LongChoicesProps {
  field: Field;
  value: string;
  onChange: (value: string) => void;
}

/** The choices of a field that came with only the first of them. Whatever is chosen stays in view. */
export function LongChoices({ field, value, onChange }: LongChoicesProps) {
  const find = useContext(ChoiceSource)(field.rest ?? "");
  const [text, setText] = useState("");
  const [seen] = useState(() => new Map<string, Choice>());
  const results = useSearch(find, { text }, [field.rest]);
  const several = field.kind === "choices";
  const chosen = (several ? value.split(",") : [value]).filter(Boolean);
  const listed = results.settled || text ? results.items : (field.choices ?? []);
  for (const choice of [...(field.choices ?? []), ...listed]) seen.set(choice.value, choice);

  // A saved design may have chosen something that is on no page yet.
  const unseen = useMemo(() => chosen.filter((item) => !seen.has(item)), [field.rest]);
  const found = useSearch(find, searchForNames(unseen), [], unseen.length > 0 ? undefined : NONE);
  for (const choice of found.items) seen.set(choice.value, choice);

  const isListed = (item: string) => listed.some((choice) => choice.value === item);
  const pinned = chosen.filter((item) => !isListed(item)).flatMap((item) => seen.get(item) ?? []);
  function pick(item: string) {
    onChange(several ? toggleChoice(chosen, item, field.max || chosen.length + 1).join(",") : item);
  }
  return (
    <>
      <SearchField label={`Search: ${field.label}`} placeholder="Search by name" value={text} onChange={setText} />
      <Pills label={field.label} choices={[...pinned, ...listed]} chosen={chosen} onPick={pick} />
      <MoreResults results={results} />
    </>
  );
}

const NONE = { items: [] };
