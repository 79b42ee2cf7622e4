import { Plus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Face } from "../../art";
import { useDebounced } from "../../homebrew/useDebounced";
import { messageOf } from "../../lib/api";
import { useLoad } from "../../lib/hooks";
import { findByName, mentions } from "../../lib/names";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import type { Choice } from "../../wire.gen";
import type { ControlProps } from "./fields";

/** More than this are found by typing. */
const MAX_SHOWN = 60;
const LOOK_UP_DELAY_MS = 200;

export type Suggestion = Choice & { face?: string };

/** How a name that is not in the list is made. */
export interface Maker {
  /** Such as "New scene". */
  label: string;
  /** The name that is offered before any is typed. */
  suggested?: string;
  make: (name: string) => void;
}

interface ComboboxProps {
  control: ControlProps;
  /** What the field shows while it is not being typed in. */
  shown?: string;
  placeholder: string;
  /** Called only while the list is open, since there may be thousands. */
  suggestions: () => Suggestion[];
  /** Adds to the suggestions of a list that is known only in part. It returns nothing if it has nothing to add. */
  lookUp?: (typed: string) => Promise<void> | undefined;
  onPick: (value: string) => void;
  maker?: Maker;
}

type Entry = Omit<Suggestion, "value"> & { isNew?: boolean; take: () => void };

function entriesFor(typed: string, { suggestions, onPick, maker }: ComboboxProps): Entry[] {
  const all = suggestions();
  const exact = typed ? findByName(all, typed, ({ label }) => label) : undefined;
  const others = all.filter((one) => one !== exact && mentions(`${one.label} ${one.value}`, typed));
  const found = [...(exact ? [exact] : []), ...others].slice(0, MAX_SHOWN);
  const entries = found.map((one) => ({ ...one, take: () => onPick(one.value) }));
  const name = typed || maker?.suggested;
  if (!maker || !name) return entries;
  const made = { label: `${maker.label} “${name}”`, isNew: true, take: () => maker.make(name) };
  return typed ? [...entries, made] : [made, ...entries];
}

/** A field that picks from a list as it is typed in, or makes what the list lacks. */
export function Combobox(props: ComboboxProps) {
  const { control, shown = "", placeholder, suggestions, lookUp, onPick, maker } = props;
  const [search, setSearch] = useState<{ typed?: string; active: number }>();
  const list = useRef<HTMLDivElement>(null);
  const typed = search?.typed?.trim() ?? "";
  const entries = search ? entriesFor(typed, props) : [];
  const isOpen = entries.length > 0;
  const sought = useDebounced(typed, LOOK_UP_DELAY_MS);
  useLoad(async () => lookUp?.(sought), [sought]);
  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
    list.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  }, [isOpen, search?.active]);

  /** What is typed may be a name that has not come yet, so it is neither taken nor made until the server has said. */
  function afterLookUp(act: () => void) {
    const looking = lookUp?.(typed);
    if (looking) looking.then(act, (error) => toast(messageOf(error), "harm"));
    else act();
  }
  function takeActive(active: number) {
    setSearch(undefined);
    if (active > 0) entries[active]?.take();
    else afterLookUp(() => entriesFor(typed, props)[0]?.take());
  }
  function take(entry?: Entry) {
    setSearch(undefined);
    if (entry?.isNew) afterLookUp(entry.take);
    else entry?.take();
  }
  function move(by: number) {
    const active = search ? (search.active + by + entries.length) % Math.max(entries.length, 1) : 0;
    setSearch({ ...search, active });
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") move(1);
    else if (event.key === "ArrowUp") move(-1);
    else if (event.key === "Enter" && search) takeActive(search.active);
    else if (event.key === "Enter") move(0);
    else if (event.key === "Escape" && search) take();
    else return;
    event.preventDefault();
  }
  /** A name that was typed in full is not lost by leaving the field. Leaving only the window changes nothing. */
  function onBlur(event: FocusEvent) {
    if (document.activeElement === event.currentTarget) return;
    setSearch(undefined);
    if (typed) afterLookUp(takeTyped);
  }
  function takeTyped() {
    const matching = entriesFor(typed, props);
    const exact = findByName(suggestions(), typed, ({ label }) => label);
    if (exact) onPick(exact.value);
    else if (maker) maker.make(typed);
    else if (matching.length === 1) matching[0]?.take();
  }
  return (
    <div class="combobox grow">
      <input
        {...control}
        class="field"
        role="combobox"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={isOpen ? `${control.id}-list` : undefined}
        aria-activedescendant={isOpen ? `${control.id}-${search?.active}` : undefined}
        placeholder={placeholder}
        value={search?.typed ?? shown}
        onClick={(event) => {
          if (search) return;
          event.currentTarget.select();
          move(0);
        }}
        onInput={(event) => setSearch({ typed: event.currentTarget.value, active: 0 })}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {isOpen && (
        <div
          ref={list}
          id={`${control.id}-list`}
          class="combobox__list"
          role="listbox"
          tabIndex={-1}
          aria-label={placeholder}
          onMouseDown={(event) => event.preventDefault()}
        >
          {entries.map((entry, i) => (
            <button
              key={i}
              type="button"
              id={`${control.id}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === search?.active}
              onClick={() => take(entry)}
            >
              {entry.isNew && <Icon of={Plus} />}
              {entry.face && <Face who={entry.face} />}
              <span class="grow">
                <b>{entry.label}</b>
                {entry.hint && <small>{entry.hint}</small>}
              </span>
            </button>
          ))}
          {lookUp && !typed && <p class="tiny muted">Type part of a name to find others.</p>}
        </div>
      )}
    </div>
  );
}
