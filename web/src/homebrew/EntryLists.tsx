import { Copy, Download, Pencil, Plus, Sheet } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useTask } from "../lib/hooks";
import { type Found, foundIn, useSearch } from "../lib/search";
import { formatCount } from "../lib/words";
import { Button, Pill } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { MoreResults, SearchField } from "../ui/SearchField";
import { Toolbar } from "../ui/Toolbar";
import type { Design, EntryList, Listing, Search } from "../wire.gen";
import { EntrySummary } from "./EntryCardView";
import { askPack, credentials, downloadPack, type PackRef } from "./library";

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
  const { form, ownTotal = 0, builtInTotal = 0 } = list;
  const searched = { pack, list, text: search };
  const { kind } = form;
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
            {one.form.title} {one.ownTotal && <span class="entry-lists__count">{formatCount(one.ownTotal)}</span>}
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
        {ownTotal < form.most && (
          <Button primary icon={Plus} onClick={() => onOpen({ kind, rows: form.fields ? undefined : [{}] })}>
            New {form.noun}
          </Button>
        )}
      </div>
      {ownTotal + builtInTotal > 12 && (
        <SearchField
          label={`Search ${form.title.toLowerCase()}`}
          placeholder={`Search ${formatCount(ownTotal + builtInTotal)} ${form.title.toLowerCase()}`}
          value={search}
          onChange={setSearch}
        />
      )}
      {ownTotal > 0 && (
        <EntrySection key={`own/${kind}`} title="In this pack" action={csv()} onPick={open} {...searched} />
      )}
      {ownTotal < form.most && builtInTotal > 0 && (
        <EntrySection
          key={kind}
          builtIn
          title="Or start from a copy"
          action={csv(true)}
          onPick={(name) => open(name, true)}
          {...searched}
        />
      )}
    </div>
  );
}

interface EntrySectionProps {
  title: string;
  action: ComponentChildren;
  pack: PackRef;
  list: EntryList;
  text: string;
  /** Lists the server's entries, which are copied and not changed. */
  builtIn?: boolean;
  onPick: (name: string) => void;
}

function firstPage(list: EntryList, builtIn?: boolean): Found<Listing> {
  const items = (builtIn ? list.builtIn : list.own) ?? [];
  const total = (builtIn ? list.builtInTotal : list.ownTotal) ?? 0;
  return { items, total, more: total > items.length };
}

function EntrySection({ title, action, pack, list, text, builtIn, onPick }: EntrySectionProps) {
  const first = useMemo(() => firstPage(list, builtIn), [list]);
  async function find(search: Search) {
    const page = await askPack(pack, "entries", { kind: list.form.kind, builtIn, ...search });
    return foundIn(page, page.entries);
  }
  const results = useSearch(find, { text }, [list], text ? undefined : first);
  return (
    <section class="entry-lists__section" aria-label={title}>
      <div class="row">
        <h3 class="eyebrow grow">{title}</h3>
        {action}
      </div>
      <Toolbar label={title} class="entry-tiles">
        {results.items.map((one) => (
          <button
            type="button"
            key={one.name}
            class={builtIn ? "entry-tile" : "entry-tile entry-tile--own"}
            onClick={() => onPick(one.name)}
          >
            <EntrySummary of={one} />
            <Icon of={builtIn ? Copy : Pencil} />
          </button>
        ))}
      </Toolbar>
      <MoreResults results={results} />
    </section>
  );
}
