import { useState } from "preact/hooks";
import { countOf, formatCount } from "../lib/words";
import { EntryBody, isDivider } from "../table/log/EntryBody";
import { LogRow } from "../table/log/LogRow";
import { Button } from "../ui/Button";
import { Stepper } from "../ui/Controls";
import { Dialog } from "../ui/Dialog";
import { Toolbar } from "../ui/Toolbar";
import type { Entry, GameData } from "../wire.gen";
import { type Lineup, SEED, useRun } from "./run";

export interface ReplayTarget {
  title: string;
  lineup: Lineup;
  fights: number;
  worst?: number;
  start?: number;
  /** Names for the heroes' side and the foes'. */
  winners: [string, string];
}

export function ReplayDialog({ data, target, onClose }: { data: GameData; target: ReplayTarget; onClose: () => void }) {
  const { title, lineup, fights, worst, start = 1, winners } = target;
  const [typed, setTyped] = useState(String(start));
  const fight = Math.min(Math.max(Math.round(Number(typed)), 1), fights);
  const { value: replay, error } = useRun(data.info.id, "replay", { ...lineup, fight, seed: SEED });
  const rounds = countOf(replay?.rounds ?? 0, "round");
  const endings: Record<string, string> = {
    won: `${winners[0]} wins in ${rounds}`,
    lost: `${winners[1]} wins in ${rounds}`,
    unfinished: `Nobody has won after ${rounds}`,
  };
  return (
    <Dialog title={title} shape="wide" onClose={onClose}>
      <div class="row replay__head">
        <Stepper label="fight number" value={typed} min={1} max={fights} onChange={setTyped} />
        {worst && (
          <Button size="s" disabled={fight === worst} onClick={() => setTyped(String(worst))}>
            The worst
          </Button>
        )}
        <p class="grow" role="status">
          {replay && (
            <>
              <b>{endings[replay.outcome]}.</b>{" "}
              <span class="small muted">
                Fight {formatCount(replay.fight)} of {formatCount(fights)}, with every card shown.
              </span>
            </>
          )}
        </p>
      </div>
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
      {replay && (
        <div key={replay.fight} class="log replay">
          <Toolbar label="Log" class="log__entries">
            {replay.events.map((event, seq) => (
              <ReplayRow key={seq} data={data} entry={{ ...event, seq, at: 0 }} />
            ))}
          </Toolbar>
        </div>
      )}
    </Dialog>
  );
}

/** A log row that expands to show its rules. They link to a new tab, since there is no table to open a dialog over. */
function ReplayRow({ data, entry }: { data: GameData; entry: Entry }) {
  const [opened, setOpened] = useState(false);
  if (isDivider(entry) || !entry.rules) return <LogRow entry={entry} />;
  return (
    <>
      <button type="button" class="log-entry" aria-expanded={opened} onClick={() => setOpened(!opened)}>
        <EntryBody entry={entry} />
      </button>
      {opened && (
        <div class="log-entry__rule">
          {data.rules
            .filter((rule) => entry.rules?.includes(rule.id))
            .map((rule) => (
              <p key={rule.id}>
                <a class="link" href={`#/rules/${data.info.id}/${rule.id}`} target="_blank" rel="noopener">
                  {rule.id} {rule.title}
                </a>{" "}
                {rule.summary}
              </p>
            ))}
        </div>
      )}
    </>
  );
}
