// The top of the file: all that belongs to no one scene.
import { capitalize } from "../../lab/format";
import { findByName } from "../../lib/names";
import { PictureField } from "../../picture/PictureField";
import type {
  Adventure,
  AdventureCounter,
  AdventureHandout,
  AdventureItem,
  AdventureRooms,
  AdventureTable,
} from "../../wire.gen";
import { useWriter } from "../context";
import { type Binding, bindStory } from "../draft/binding";
import { ROOM_SUITS } from "../draft/links";
import { renameCounter, renameItem } from "../draft/renames";
import { withKind } from "../draft/scenes";
import { FaultNotes } from "../faults";
import { Extras, extra, Section } from "./Extras";
import { type FieldProps, NumberField, type Parsed, ParsedField, SelectField, TextField, ToggleField } from "./fields";
import { LinkField } from "./LinkField";
import { AmountsField, NameField } from "./nameFields";
import { Rows } from "./Rows";
import { CLASSES, DEEDS_AND_ITEMS } from "./vocabulary";

/** The kinds that have scenes, so that one can become another. */
const KINDS = [
  { value: "adventure", label: "Adventure", hint: "A story with a start and endings." },
  { value: "tutorial", label: "Tutorial", hint: "One ready-made hero, with arranged cards and advice." },
  { value: "delve", label: "Delve", hint: "Rooms that are dealt by cards, until the party turns back." },
];

export function StoryForm() {
  const { draft, words } = useWriter();
  const of = bindStory(draft);
  const adventure = draft.adventure.value;
  const isOracle = adventure.kind === "oracle";
  const presets = (words.presets ?? []).map(({ id, label, hint }) => ({ value: id, label, hint }));
  const extras = [
    extra(of.at("lone-guard"), {}, (field) => <AmountsField {...field} from={CLASSES} />, {
      label: "Guard for a lone hero",
      hint: "A bonus to defences in every fight, for a hero of that class who is alone.",
      useless: isOracle,
    }),
    extra(of.at("handouts"), [{ title: "" }], Handouts, {
      label: "Handouts",
      hint: "Pages that a human GM can give to players.",
      useless: isOracle,
    }),
    extra(of.at("id"), "", TextField, { label: "Id", hint: "A short name for commands." }),
  ];
  return (
    <>
      <h2 tabIndex={-1}>The story</h2>
      <FaultNotes faults={[...of.ownFaults, ...of.at("system").faults, ...of.at("scenes").ownFaults]} />
      <TextField label="Name" of={of.at("name")} />
      <TextField label="About" of={of.at("about")} hint="One sentence for the menu." />
      {isOracle ? (
        <Tables label="Tables" hint="Each draws one entry from every column, and joins them." of={of.at("tables")} />
      ) : (
        <>
          <Counters label="Counters" hint="Gold, time, suspicion: numbers that scenes change." of={of.at("counters")} />
          <Items label="Items" hint="Things that matter only to this story." of={of.at("items")} />
          <SelectField
            label="Kind"
            of={of.at("kind")}
            choices={KINDS.map((kind) =>
              !adventure.kind && kind.value === "adventure" ? { ...kind, value: "" } : kind,
            )}
            onValue={(kind) => draft.edit((old) => withKind(old, kind))}
          />
        </>
      )}
      {(adventure.hero || adventure.kind === "tutorial") && (
        <div class="writer-pair">
          <TextField label="The hero’s name" of={of.at("hero").at("name")} />
          <NameField label="The hero’s class" of={of.at("hero").at("class")} from={CLASSES} />
        </div>
      )}
      <FaultNotes faults={of.at("hero").ownFaults} />
      {(adventure.rooms || adventure.kind === "delve") && (
        <>
          <Rooms of={of.at("rooms")} />
          <LinkField label="Turning back leads to" of={of.at("turn-back")} suggested="Daylight" />
        </>
      )}
      <div class="writer-pair">
        <TextField label="Length" of={of.at("length")} placeholder="Such as: 20 minutes" />
        <SelectField label="Rules" of={of.at("preset")} choices={[{ value: "", label: "The table’s" }, ...presets]} />
        <TextField label="Author" of={of.at("author")} />
        <TextField label="Licence" of={of.at("licence")} />
      </div>
      <Extras label="Handouts and more" extras={extras} />
      <p class="small muted">
        Foes, classes and items from <a href={`#/homebrew/${adventure.system}`}>your homebrew</a> are offered with the
        game’s own. The adventure carries those that it uses.
      </p>
      <FaultNotes faults={of.at("homebrew").faults} />
    </>
  );
}

interface RenamedFieldProps {
  of: Binding<string>;
  /** Names that it cannot take, because the scenes could not tell the two apart. */
  taken: string[];
  rename: (adventure: Adventure, from: string, to: string) => Adventure;
}

/** The name of a counter or an item, which the scenes follow as it changes. */
function RenamedField({ of, taken, rename }: RenamedFieldProps) {
  const old = of.value ?? "";
  const isTaken = (name: string) => findByName(taken, name, (one) => one) !== undefined;
  function parse(text: string): Parsed<string> {
    const value = text.trim();
    if (!value) return { problem: "It needs a name." };
    if (/[{}]/.test(value)) return { problem: "A name cannot have { or } in it." };
    return isTaken(value) ? { problem: "That name is taken." } : { value };
  }
  function change(adventure: Adventure, name: string): Adventure {
    const named = of.placed(adventure, name);
    return old === "" || isTaken(old) ? named : rename(named, old, name);
  }
  const onValue = (name: string) => of.draft.edit((adventure) => change(adventure, name), String(of.path));
  return <ParsedField label="Name" of={of} parse={parse} format={String} onValue={onValue} />;
}

const otherNames = (list: { name: string }[] = [], position: number): string[] =>
  list.filter((_, i) => i !== position).map(({ name }) => name);

function Counters({ of, ...about }: FieldProps<AdventureCounter[]>) {
  const limits = (counter: Binding<AdventureCounter>) => [
    extra(counter.at("text"), "", TextField, { label: "What it means" }),
    extra(counter.at("min"), 0, NumberField, { label: "Lowest" }),
    extra(counter.at("max"), 5, NumberField, { label: "Highest", hint: "The players see it, as in “2 / 5”." }),
    extra(counter.at("secret"), true, ToggleField, { label: "Secret", hint: "Only a human GM sees it." }),
  ];
  return (
    <Section {...about}>
      <Rows of={of} noun="counter" blank={{ name: "" }}>
        {(counter, i) => (
          <>
            <RenamedField of={counter.at("name")} taken={["hero", ...otherNames(of.value, i)]} rename={renameCounter} />
            <NumberField label="Starts at" of={counter.at("start")} />
            <Extras label="Limits, meaning or secrecy" extras={limits(counter)} />
          </>
        )}
      </Rows>
    </Section>
  );
}

function Items({ of, ...about }: FieldProps<AdventureItem[]>) {
  const { draft, words } = useWriter();
  const elsewhere = DEEDS_AND_ITEMS.known({ ...draft.adventure.value, items: [] }, words).map(({ value }) => value);
  return (
    <Section {...about}>
      <Rows of={of} noun="item" blank={{ name: "" }}>
        {(item, i) => (
          <>
            <RenamedField of={item.at("name")} taken={[...elsewhere, ...otherNames(of.value, i)]} rename={renameItem} />
            <TextField label="What it is" of={item.at("text")} />
          </>
        )}
      </Rows>
    </Section>
  );
}

function Handouts({ of, ...about }: FieldProps<AdventureHandout[]>) {
  return (
    <Section {...about}>
      <Rows of={of} noun="handout" blank={{ title: "" }}>
        {(handout) => (
          <>
            <TextField label="Title" of={handout.at("title")} />
            <TextField label="Text" of={handout.at("text")} rows={4} />
            <PictureField value={handout.value?.picture} onChange={(name) => handout.at("picture").set(name)} />
            <FaultNotes faults={handout.at("picture").faults} />
          </>
        )}
      </Rows>
    </Section>
  );
}

function Rooms({ of }: { of: Binding<AdventureRooms> }) {
  return (
    <Section label="Rooms" hint="A card’s suit picks a list, and its rank a place in it: the mildest room goes first.">
      <FaultNotes faults={of.ownFaults} />
      {ROOM_SUITS.map((suit) => (
        <Section key={suit} label={capitalize(suit)}>
          <Rows of={of.at(suit)} noun="room" blank="">
            {(room, i) => <LinkField label={`Room ${i + 1}`} of={room} suggested="A room" />}
          </Rows>
        </Section>
      ))}
    </Section>
  );
}

function parseLines(text: string): Parsed<string[]> {
  const lines = text.split("\n").map((line) => line.trim());
  return { value: lines.filter(Boolean) };
}

function Tables({ of, ...about }: FieldProps<AdventureTable[]>) {
  return (
    <Section {...about}>
      <Rows of={of} noun="table" blank={{ name: "", columns: [[]] }}>
        {(table) => (
          <>
            <TextField label="Name" of={table.at("name")} placeholder="Such as: A person" />
            <Rows of={table.at("columns")} noun="column" blank={[]}>
              {(column, i) => (
                <ParsedField
                  label={`Column ${i + 1}`}
                  of={column}
                  hint={`One entry a line. It has ${column.value?.length ?? 0}; 13, 26 or 52 are equally likely.`}
                  rows={6}
                  parse={parseLines}
                  format={(entries) => entries.join("\n")}
                />
              )}
            </Rows>
          </>
        )}
      </Rows>
    </Section>
  );
}
