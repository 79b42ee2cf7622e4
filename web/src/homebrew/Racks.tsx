import { Copy, Download, Pencil, Plus, Sheet } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { count } from "../lab/figures";
import { useTask } from "../lib/hooks";
import { mentions, nameWords } from "../lib/names";
import { Button, Pill } from "../ui/Button";
import { Group } from "../ui/Group";
import { Icon } from "../ui/Icon";
import type { Design, Listing, Rack } from "../wire.gen";
import { ask, type Place, permit, savePack } from "./library";
import { Summary } from "./Plate";

/** How many of a long list are drawn at a time. */
const PAGE = 48;

interface RacksProps {
  place: Place;
  racks: Rack[];
  rack: Rack;
  onKind: (kind: string) => void;
  onOpen: (design: Design) => void;
  /** Left out where spreadsheets have no place. */
  onImport?: () => void;
}

/** One list of a pack at a time, above the built-in things that can be copied into it. */
export function Racks({ place, racks, rack, onKind, onOpen, onImport }: RacksProps) {
  const run = useTask();
  const [search, setSearch] = useState("");
  const { form, own = [], builtIn = [] } = rack;
  const { kind } = form;
  const words = nameWords(search);
  const found = (all: Listing[]) =>
    search ? all.filter(({ name, summary }) => words.every((word) => mentions(`${name} ${summary}`, word))) : all;
  const open = (name: string, builtIn?: boolean) =>
    run(async () => onOpen(await ask(place, "design", { ...permit(), kind, name, builtIn })));
  const sheets = onImport && rack.columns;
  const csv = (builtIn?: boolean) =>
    sheets && (
      <Button quiet size="s" icon={Download} onClick={() => run(() => savePack(place, { kind, builtIn }))}>
        CSV<span class="sr-only"> of {builtIn ? "the built-in" : "your"} ones</span>
      </Button>
    );
  return (
    <div class="entry-lists">
      <Group label="Kind" class="pills">
        {racks.map((one) => (
          <Pill
            key={one.form.kind}
            pressed={one === rack}
            onClick={() => {
              setSearch("");
              onKind(one.form.kind);
            }}
          >
            {one.form.title} {one.own && <span class="entry-lists__count">{count(one.own.length)}</span>}
          </Pill>
        ))}
      </Group>
      <div class="entry-lists__tools">
        <p class="small muted grow">{form.hint}</p>
        {sheets && (
          <Button icon={Sheet} onClick={onImport}>
            Import a spreadsheet
          </Button>
        )}
        {own.length < form.most && (
          <Button go icon={Plus} onClick={() => onOpen({ kind, rows: form.fields ? undefined : [{}] })}>
            New {form.noun}
          </Button>
        )}
      </div>
      {own.length + builtIn.length > 12 && (
        <input
          class="field"
          type="search"
          aria-label={`Search ${form.title.toLowerCase()}`}
          placeholder={`Search ${count(own.length + builtIn.length)} ${form.title.toLowerCase()}`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {own.length > 0 && (
        <Shelf key={`own/${kind}/${search}`} title="In this pack" tool={csv()} all={found(own)} onPick={open} />
      )}
      {own.length < form.most && builtIn.length > 0 && (
        <Shelf
          key={`${kind}/${search}`}
          copies
          title="Or start from a copy"
          tool={csv(true)}
          all={found(builtIn)}
          onPick={(name) => open(name, true)}
        />
      )}
    </div>
  );
}

interface ShelfProps {
  title: string;
  tool: ComponentChildren;
  all: Listing[];
  copies?: boolean;
  onPick: (name: string) => void;
}

function Shelf({ title, tool, all, copies, onPick }: ShelfProps) {
  const [shown, setShown] = useState(PAGE);
  return (
    <section class="entry-lists__section" aria-label={title}>
      <div class="row">
        <h3 class="eyebrow grow">{title}</h3>
        {tool}
      </div>
      {all.length === 0 && <p class="small muted">Nothing here matches.</p>}
      <Group label={title} class="entry-tiles">
        {all.slice(0, shown).map((one) => (
          <button
            type="button"
            key={one.name}
            class={copies ? "entry-tile" : "entry-tile entry-tile--own"}
            onClick={() => onPick(one.name)}
          >
            <Summary of={one} />
            <Icon of={copies ? Copy : Pencil} />
          </button>
        ))}
      </Group>
      {all.length > shown && (
        <Button size="s" onClick={() => setShown(shown + 4 * PAGE)}>
          Show more of the other {count(all.length - shown)}
        </Button>
      )}
    </section>
  );
}
