// A design may come with entries of its own, such as a class's spells, which are saved or proposed with it.
import { Pencil, Trash2 } from "lucide-preact";
import { sameName } from "../lib/names";
import { IconButton } from "../ui/Icon";
import type { Design, Form } from "../wire.gen";

const nameOf = (design: Design): string => design.values?.name?.trim() ?? "";

const isSame = (a: Design, b: Design): boolean => a.kind === b.kind && sameName(nameOf(a), nameOf(b));

/** An entry's name as an item in a field of choices, where commas separate the items. */
const itemOf = (entry: Design): string => nameOf(entry).replaceAll(",", "-");

const itemsOf = (design: Design, field: string): string[] => design.values?.[field]?.split(",").filter(Boolean) ?? [];

/** The design without one of the entries that come with it, and no longer naming it. */
function withoutEntry(design: Design, entry: Design): Design {
  const rest = { ...design, with: design.with?.filter((other) => !isSame(other, entry)) };
  if (design.values?.[entry.kind] === undefined) return rest;
  const items = itemsOf(design, entry.kind).filter((item) => !sameName(item, itemOf(entry)));
  return { ...rest, values: { ...design.values, [entry.kind]: items.join(",") } };
}

/** The design with an entry that was made for it, in place of that entry as it was. */
export function withEntry(form: Form, design: Design, was: Design, now: Design): Design {
  const rest = withoutEntry(withoutEntry(design, was), now);
  const added = { ...rest, with: [...(rest.with ?? []), { ...now, was: undefined, with: undefined }] };
  if (!form.invents?.includes(now.kind)) return added;
  return { ...added, values: { ...rest.values, [now.kind]: [...itemsOf(rest, now.kind), itemOf(now)].join(",") } };
}

/** One of the entries that come with a design, ready for its own editor. It may name the others. */
export const openEntry = (design: Design, entry: Design): Design => ({
  ...entry,
  with: design.with?.filter((other) => !isSame(other, entry)),
});

interface BundledProps {
  design: Design;
  entries: Design[];
  onChange: (design: Design) => void;
  onOpen: (entry: Design) => void;
}

export function Bundled({ design, entries, onChange, onOpen }: BundledProps) {
  return (
    <ul class="design__bundled">
      {entries.map((entry) => (
        <li key={`${entry.kind}/${nameOf(entry)}`} class="row">
          <b class="grow">{nameOf(entry)}</b>
          <IconButton icon={Pencil} label={`Edit ${nameOf(entry)}`} onClick={() => onOpen(entry)} />
          <IconButton
            icon={Trash2}
            label={`Remove ${nameOf(entry)}`}
            onClick={() => onChange(withoutEntry(design, entry))}
          />
        </li>
      ))}
    </ul>
  );
}
