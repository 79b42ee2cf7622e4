import { Copy, Download, Pencil, Plus, Sheet } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../lib/hooks";
import { mentions, nameWords } from "../lib/names";
import { formatCount } from "../lib/words";
import { Button, Pill } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Toolbar } from "../ui/Toolbar";
import type { Design, EntryList, Listing } from "../wire.gen";
import { EntrySummary } from "./EntryCardView";
import { askPack, credentials, downloadPack, type PackRef } from "./library";

/** How many of a long list are drawn at a time. */
const PAGE_SIZE = 48;

interface EntryListsProps {
  pack: PackRef;
  lists: EntryList[];
  list: EntryList;
  onKind: (kind: string) => void;
  onOpen: (design: Design) => void;
  /** Left out where importing is not offered. */
  onImport?: () => void;
}

/** One of a pack's lists at a time, above the built-in entries that can be copied into it. */
export function EntryLists({ pack, lists, list, onKind, onOpen, onImport }: EntryListsProps) {
  const run = useTask();
  const [search, setSearch] = useState("");
  const { form, own = [], builtIn = [] } = list;
  const { kind } = form;
  const words = nameWords(search);
  const found = (all: Listing[]) =>
    search ? all.filter(({ name, summary }) => words.every((word) => mentions(`${name} ${summary}`, word))) : all;
  const open = (name: string, builtIn?: boolean) =>
    run(async () => onOpen(await askPack(pack, "design", { ...credentials(), kind, name, builtIn })));
  const importable = onImport && list.columns;
  const csv = (builtIn?: boolean) =>
    importable && (
      <Button quiet size="s" icon={Download} onClick={() => run(() => downloadPack(pack, { kind, builtIn }))}>
        CSV<span class="sr-only"> of {builtIn ? "the built-in" : "your"} ones</span>
      </Button>
    );
  return (
    <div class="entry-lists">
      <Toolbar label="Kind" class="pills">
        {lists.map((one) => (
          <Pill
            key={one.form.kind}
            pressed={one === list}
            onClick={() => {
              setSearch("");
              onKind(one.form.kind);
            }}
          >
            {one.form.title} {one.own && <span class="entry-lists__count">{formatCount(one.own.length)}</span>}
          </Pill>
        ))}
      </Toolbar>
      <div class="entry-lists__tools">
        <p class="small muted grow">{form.hint}</p>
        {importable && (
          <Button icon={Sheet} onClick={onImport}>
            Import a spreadsheet
          </Button>
        )}
        {own.length < form.most && (
          <Button primary icon={Plus} onClick={() => onOpen({ kind, rows: form.fields ? undefined : [{}] })}>
            New {form.noun}
          </Button>
        )}
      </div>
      {own.length + builtIn.length > 12 && (
        <input
          class="field"
          type="search"
          aria-label={`Search ${form.title.toLowerCase()}`}
          placeholder={`Search ${formatCount(own.length + builtIn.length)} ${form.title.toLowerCase()}`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {own.length > 0 && (
        <EntrySection
          key={`own/${kind}/${search}`}
          title="In this pack"
          action={csv()}
          all={found(own)}
          onPick={open}
        />
      )}
      {own.length < form.most && builtIn.length > 0 && (
        <EntrySection
          key={`${kind}/${search}`}
          copies
          title="Or start from a copy"
          action={csv(true)}
          all={found(builtIn)}
          onPick={(name) => open(name, true)}
        />
      )}
    </div>
  );
}

interface EntrySectionProps {
  title: string;
  action: ComponentChildren;
  all: Listing[];
  copies?: boolean;
  onPick: (name: string) => void;
}

function EntrySection({ title, action, all, copies, onPick }: EntrySectionProps) {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <section class="entry-lists__section" aria-label={title}>
      <div class="row">
        <h3 class="eyebrow grow">{title}</h3>
        {action}
      </div>
      {all.length === 0 && <p class="small muted">Nothing here matches.</p>}
      <Toolbar label={title} class="entry-tiles">
        {all.slice(0, shown).map((one) => (
          <button
            type="button"
            key={one.name}
            class={copies ? "entry-tile" : "entry-tile entry-tile--own"}
            onClick={() => onPick(one.name)}
          >
            <EntrySummary of={one} />
            <Icon of={copies ? Copy : Pencil} />
          </button>
        ))}
      </Toolbar>
      {all.length > shown && (
        <Button size="s" onClick={() => setShown(shown + 4 * PAGE_SIZE)}>
          Show more of the other {formatCount(all.length - shown)}
        </Button>
      )}
    </section>
  );
}
