import { SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type OwnPack, useLibrary } from "../homebrew/library";
import * as api from "../lib/api";
import { useLoad, useTitle } from "../lib/hooks";
import { type Found, findStart, foundIn } from "../lib/search";
import { load, save } from "../lib/storage";
import { formatCount } from "../lib/words";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import type { Foe, GameData, Info } from "../wire.gen";
import { CompareOptions, type Variant } from "./CompareOptions";
import { Curves } from "./Curves";
import { Duels } from "./Duels";
import { FightResult } from "./FightResult";
import { FightSetup, foeFinder } from "./FightSetup";
import { useDuellists, useLabPacks } from "./LabPacks";
import { LargerRun } from "./LargerRun";
import { type Options, OptionsDialog, optionsName } from "./OptionsDialog";
import { ReplayDialog, type ReplayTarget } from "./ReplayDialog";
import { askLab, type Lineup, RunPacks, SEED, useRun } from "./run";
import { DUELS, FIGHTS } from "./runSizes";

async function loadGames(): Promise<GameData[]> {
  const { games } = await api.site();
  return Promise.all(games.map(({ id }) => api.gameData(id)));
}

export function LabPage({ game }: { game: string }) {
  const { value: games, error } = useLoad(loadGames, []);
  const library = useLibrary();
  useTitle("Balance lab");
  const data = games?.find(({ info }) => info.id === game) ?? games?.[0];

  if (!games || !data || !(library.packs || library.error)) return <Notice title={error} />;
  return (
    <div class="home lab compact-controls">
      <SiteHeader />
      <main class="table-surface">
        <div class="row lab__head">
          <h1 class="grow">Balance lab</h1>
          <nav class="tab-links" aria-label="Game">
            {games.map(({ info }) => (
              <a key={info.id} href={`#/lab/${info.id}`} aria-current={info === data.info ? "page" : undefined}>
                {info.title}
              </a>
            ))}
          </nav>
        </div>
        <LabWithPacks key={data.info.id} data={data} library={library.packs ?? []} />
      </main>
    </div>
  );
}

/** The lab, with the classes and foes of some of the library's packs beside the game's own. */
function LabWithPacks({ data, library }: { data: GameData; library: OwnPack[] }) {
  const game = data.info.id;
  const { used, control } = useLabPacks(game, library);
  async function loadCatalog() {
    const packs = used.map(({ key }) => key);
    const catalog = await askLab(game, "catalog", { packs, brief: true });
    const foes = await findStart(foeFinder(game, packs), foundIn(catalog, catalog.foes));
    return { packs, stamps, catalog, foes };
  }
  const stamps = used.map(({ id, stamp }) => id + stamp).join();
  const { value, error } = useLoad(loadCatalog, [stamps]);
  return (
    <>
      {error && (
        <p class="warning lab__wide" role="alert">
          {error}
        </p>
      )}
      {error && control}
      {value && (
        <RunPacks.Provider value={value}>
          <Lab data={{ ...data, catalog: value.catalog }} foes={value.foes}>
            {control}
          </Lab>
        </RunPacks.Provider>
      )}
    </>
  );
}

interface Setup {
  lineup: Lineup;
  options: [Options, Options];
}

/** The line-up and options are kept in the tab, so that a look at the rules or another game loses nothing. */
function useSetup(info: Info): [Setup, (change: Partial<Setup>) => void] {
  const key = `lab.${info.id}`;
  const { party, foes } = info.lab;
  const fresh: Setup = { lineup: { party, foes }, options: [{}, info.presets[1]?.options ?? {}] };
  const [setup, setSetup] = useState(() => load("sessionStorage", key, fresh));
  return [
    setup,
    (change) => {
      save("sessionStorage", key, { ...setup, ...change });
      setSetup({ ...setup, ...change });
    },
  ];
}

function useVariant(game: string, lineup: Lineup, options: Options, wait: number, classes?: string[]): Variant {
  const complete = lineup.party.length > 0 && lineup.foes.length > 0;
  const fight = complete ? { ...lineup, options, fights: FIGHTS.small, seed: SEED } : undefined;
  return {
    options,
    duels: useRun(game, "duels", { options, classes, fights: DUELS.small, seed: SEED }, wait),
    fights: useRun(game, "fights", fight, wait),
  };
}

/** In milliseconds. The comparison is at the foot of the page, so its runs go last. */
const SECOND_VARIANT_DELAY_MS = 500;

function Lab({ data, foes, children }: { data: GameData; foes: Found<Foe>; children: ComponentChildren }) {
  const { info } = data;
  const [{ lineup, options }, change] = useSetup(info);
  const duellists = useDuellists(info.id, data.catalog.classes);
  const a = useVariant(info.id, lineup, options[0], 0, duellists.classes);
  const b = useVariant(info.id, lineup, options[1], SECOND_VARIANT_DELAY_MS, duellists.classes);
  const [editing, setEditing] = useState<number>();
  const [replaying, setReplaying] = useState<ReplayTarget>();
  return (
    <>
      <div class="row lab__tools">
        <Button size="s" icon={SlidersHorizontal} onClick={() => setEditing(0)}>
          Options: {optionsName(info, a.options)}
        </Button>
        <LargerRun
          primary
          runs={[a.duels]}
          label={`Run ${formatCount(DUELS.large)} duels a pair`}
          onStart={() => a.duels.runLarger(DUELS.large)}
        />
      </div>
      {children}
      {duellists.control}
      <div class="lab__pair lab__wide">
        <Duels run={a.duels} onReplay={setReplaying} />
        <Curves info={info} options={a.options} />
        <FightSetup
          data={data}
          foes={foes}
          lineup={lineup}
          onChange={(part) => change({ lineup: { ...lineup, ...part } })}
        />
        <FightResult run={a.fights} onReplay={setReplaying} />
        <CompareOptions info={info} variants={[a, b]} onEdit={setEditing} />
      </div>
      {editing !== undefined && (
        <OptionsDialog
          title={editing ? "Rule options to compare" : "Rule options"}
          info={info}
          options={editing ? b.options : a.options}
          onApply={(chosen) => change({ options: editing ? [a.options, chosen] : [chosen, b.options] })}
          onClose={() => setEditing(undefined)}
        />
      )}
      {replaying && <ReplayDialog data={data} target={replaying} onClose={() => setReplaying(undefined)} />}
    </>
  );
}
