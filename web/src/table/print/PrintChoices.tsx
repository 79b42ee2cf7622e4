import { Printer } from "lucide-preact";
import { createPortal } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { Pills, Toggle } from "../../ui/Controls";
import { TableDialog, useTable } from "../context";
import { HeroSheet, RulesSummary } from "./PlayerPages";
import { PowerCards } from "./PowerCards";
import { Fetcher, withoutRepeats } from "./printedData";
import { Scenes, StatBlocks } from "./ScenePages";

const PARTS = [
  { id: "rules", label: "The rules on one page", hint: "With this table’s options." },
  { id: "sheets", label: "A sheet for each hero", hint: "No hands are printed." },
  {
    id: "cards",
    label: "A card for each power",
    hint: "Specials, spells and miracles too. Nine to a page, to cut out.",
  },
] as const;

const GM_PARTS = [
  { id: "scenes", label: "Your scenes", hint: "With your notes, their checks and where they lead." },
  { id: "foes", label: "The opponents", hint: "Those at the table, and in the scenes that you print." },
  { id: "foeCards", label: "Cards for the opponents’ powers", hint: "On pages of their own." },
] as const;

type Chosen = Partial<Record<(typeof PARTS | typeof GM_PARTS)[number]["id"], boolean>>;

/** Stands for the scenes that belong to no adventure. */
const OWN_SCENES = { value: "own", label: "Your own" };

/** Loads something if it is wanted. It has no value while that is under way, so nothing is printed half made. */
function useFetched<T>(isWanted: boolean, fetch: (fetcher: Fetcher) => Promise<T[]>, key = "") {
  const { connection } = useTable();
  const fetcher = useMemo(() => new Fetcher(connection), [connection, isWanted, key]);
  useEffect(() => () => fetcher.stop(), [fetcher]);
  const { value, error } = useLoad(async () => ({ fetcher, items: isWanted ? await fetch(fetcher) : [] }), [fetcher]);
  const items = value?.fetcher === fetcher ? value.items : undefined;
  return isWanted ? { items, error } : { items: [] };
}

/** Chooses what to print. The pages are rendered outside the dialog, and only print.css shows them. */
export function PrintChoices() {
  const table = useTable();
  const isGM = !!table.seat.gm;
  const [chosen, setChosen] = useState<Chosen>({ rules: true, sheets: true, cards: true });
  const [picked, setPicked] = useState<string>();
  // A monster on the heroes' side has the GM's notes on its sheet, so it is printed with the opponents.
  const party = table.characters.filter(({ foe, class: className }) => !foe && className);
  const others = table.characters.filter((character) => !party.includes(character) && !character.out);
  const ids = String(table.characters.map(({ id }) => id));

  const adventures = useFetched(isGM, (fetcher) => fetcher.list({ kind: "adventure" }));
  const sources = [OWN_SCENES, ...(adventures.items ?? []).map(({ id = "", title }) => ({ value: id, label: title }))];
  const source = sources.find(({ value }) => value === picked) ?? sources.at(-1) ?? OWN_SCENES;
  const heroes = useFetched(!!(chosen.sheets || chosen.cards), (fetcher) => fetcher.sheets(party), ids);
  const scenes = useFetched(isGM && !!chosen.scenes, (fetcher) => fetcher.scenes(source.value), source.value);
  const present = useFetched(isGM && !!(chosen.foes || chosen.foeCards), (fetcher) => fetcher.sheets(others), ids);
  const prepared = scenes.items?.flatMap(({ foes }) => foes.map(({ described }) => described)) ?? [];
  const opponents = withoutRepeats([...(present.items ?? []), ...prepared]);

  const loads = [adventures, heroes, scenes, present];
  const error = loads.find((load) => load.error)?.error;
  const isLoading = loads.some(({ items }) => !items);
  const pages = (
    <div class="printed">
      {chosen.rules && <RulesSummary />}
      {chosen.sheets &&
        heroes.items?.map((hero, i) => party[i] && <HeroSheet key={i} character={party[i]} sections={hero.sections} />)}
      {chosen.cards && <PowerCards holders={heroes.items ?? []} />}
      <Scenes title={source === OWN_SCENES ? table.room.settings.name : source.label} scenes={scenes.items ?? []} />
      {chosen.foes && <StatBlocks opponents={opponents} />}
      {chosen.foeCards && <PowerCards holders={opponents} />}
    </div>
  );
  const toggle = ({ id, label, hint }: (typeof PARTS | typeof GM_PARTS)[number]) => (
    <Toggle
      key={id}
      label={label}
      hint={hint}
      value={chosen[id]}
      onChange={(on) => setChosen({ ...chosen, [id]: on })}
    />
  );
  return (
    <TableDialog title="Print">
      <div>{PARTS.map(toggle)}</div>
      {isGM && (
        <section aria-label="For your eyes only">
          <h3 class="eyebrow">For your eyes only</h3>
          {GM_PARTS.map(toggle)}
        </section>
      )}
      {chosen.scenes && sources.length > 1 && (
        <Pills label="Whose scenes" choices={sources} chosen={[source.value]} onPick={setPicked} />
      )}
      {chosen.scenes && scenes.items?.length === 0 && <p class="muted small">The binder has no such scenes.</p>}
      {error && <p role="alert">{error}</p>}
      <Button
        primary
        size="big"
        icon={Printer}
        disabled={isLoading || !Object.values(chosen).includes(true)}
        onClick={() => print()}
      >
        {isLoading && !error ? "Getting the pages…" : "Print"}
      </Button>
      {createPortal(pages, document.body)}
    </TableDialog>
  );
}
