import { SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad, useTitle } from "../lib/hooks";
import { load, save } from "../lib/stored";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import type { GameData, Info } from "../wire.gen";
import { Compare, type Trial } from "./Compare";
import { Curves } from "./Curves";
import { Duels } from "./Duels";
import { Builder, Outcome } from "./Fight";
import { LargerRun } from "./Figure";
import { count } from "./figures";
import { BENCHES, type Bench, DUELS, FIGHTS } from "./games";
import { nameOf, type Options, OptionsDialog } from "./OptionsDialog";
import { ReplayDialog, type Replaying } from "./ReplayDialog";
import { type Lineup, SEED, useRun } from "./run";

async function loadGames(): Promise<GameData[]> {
  const { games } = await api.site();
  return Promise.all(games.filter(({ id }) => id in BENCHES).map(({ id }) => api.gameData(id)));
}

export function LabPage({ game }: { game: string }) {
  const { value: games, error } = useLoad(loadGames, []);
  useTitle("Balance lab");
  const data = games?.find(({ info }) => info.id === game) ?? games?.[0];
  const bench = data && BENCHES[data.info.id];
  if (!games || !data || !bench) return <Notice title={error} />;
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
        <Lab key={data.info.id} data={data} bench={bench} />
      </main>
    </div>
  );
}

interface Setup {
  lineup: Lineup;
  options: [Options, Options];
}

/** Kept for as long as the tab, so that a look at the rules or the other game loses nothing. */
function useSetup(info: Info, { party, foes }: Bench): [Setup, (change: Partial<Setup>) => void] {
  const key = `lab.${info.id}`;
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

function useTrial(game: string, lineup: Lineup, options: Options, wait: number): Trial {
  const complete = lineup.party.length > 0 && lineup.foes.length > 0;
  const fight = complete ? { ...lineup, options, fights: FIGHTS.small, seed: SEED } : undefined;
  return {
    options,
    duels: useRun(game, "duels", { options, fights: DUELS.small, seed: SEED }, wait),
    fights: useRun(game, "fights", fight, wait),
  };
}

/** In milliseconds. The comparison is at the foot of the page, so its runs go last. */
const SECOND_TRIAL_WAIT = 500;

function Lab({ data, bench }: { data: GameData; bench: Bench }) {
  const { info } = data;
  const [{ lineup, options }, change] = useSetup(info, bench);
  const a = useTrial(info.id, lineup, options[0], 0);
  const b = useTrial(info.id, lineup, options[1], SECOND_TRIAL_WAIT);
  const [editing, setEditing] = useState<number>();
  const [replaying, setReplaying] = useState<Replaying>();
  return (
    <>
      <div class="row lab__tools">
        <Button size="s" icon={SlidersHorizontal} onClick={() => setEditing(0)}>
          Options: {nameOf(info, a.options)}
        </Button>
        <LargerRun
          go
          runs={[a.duels]}
          label={`Run ${count(DUELS.large)} duels a pair`}
          onStart={() => a.duels.enlarge(DUELS.large)}
        />
      </div>
      <div class="lab__pair lab__wide">
        <Duels run={a.duels} onReplay={setReplaying} />
        <Curves game={info.id} bench={bench} options={a.options} />
        <Builder
          data={data}
          bench={bench}
          lineup={lineup}
          onChange={(part) => change({ lineup: { ...lineup, ...part } })}
        />
        <Outcome run={a.fights} onReplay={setReplaying} />
        <Compare info={info} trials={[a, b]} onEdit={setEditing} />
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
      {replaying && <ReplayDialog data={data} replaying={replaying} onClose={() => setReplaying(undefined)} />}
    </>
  );
}
