import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { formatEstimate } from "../lab/format";
import { askLab, SEED } from "../lab/run";
import { messageOf } from "../lib/api";
import { formatCount, listOf } from "../lib/words";
import { Button, Pill } from "../ui/Button";
import { Pills, Toggle } from "../ui/Controls";
import { IconButton } from "../ui/Icon";
import type { Adventure, AdventureReport } from "../wire.gen";
import { useWriter } from "./context";
import { sceneName, scenesOf } from "./draft/scenes";
import { figuresIn } from "./map/SceneSummary";

const RUNS = 500;
const LARGEST_PARTY = 8;

interface SimulatorProps {
  report?: AdventureReport;
  onReport: (report: AdventureReport) => void;
  onClose: () => void;
}

/** Has bots play the story, and says how it ended. The map shows the figures of each scene. */
export function Simulator({ report, onReport, onClose }: SimulatorProps) {
  const { draft, saver, words } = useWriter();
  const [request, setRequest] = useState<{ party?: string[]; suggested?: boolean }>({});
  const [state, setState] = useState<{ played?: Adventure; progress?: number; error?: string }>({ progress: 0 });
  useEffect(() => {
    const stop = new AbortController();
    async function run() {
      setState({ progress: 0 });
      await saver.finish();
      const played = draft.adventure.value;
      const asked = { ...saver.key, ...request, runs: RUNS, seed: SEED };
      const answer = await askLab(played.system, "adventure", asked, stop.signal, (progress) =>
        setState({ progress: progress.played / progress.of }),
      );
      onReport(answer);
      setState({ played });
    }
    run().catch((error) => {
      if (!stop.signal.aborted) setState({ error: messageOf(error) });
    });
    return () => stop.abort();
  }, [request]);

  const party = request.party ?? report?.party ?? [];
  function toggle(id: string) {
    const changed = party.includes(id) ? party.filter((other) => other !== id) : [...party, id];
    if (changed.length > 0 && changed.length <= LARGEST_PARTY) setRequest({ ...request, party: changed });
  }
  const isRunning = state.progress !== undefined;
  const isStale = !isRunning && state.played !== draft.adventure.value;
  const classNames = report?.party.map((id) => words.classes.find((one) => one.id === id)?.name ?? id) ?? [];
  return (
    <section class="simulator" aria-label="Simulator">
      <div class="row">
        <p class="grow small" role="status">
          {isRunning && "Bots are playing your story…"}
          {state.played && `Estimates from ${formatCount(RUNS)} games by ${listOf(classNames)}.`}
          {state.played && isStale && " The story has changed since."}
          {state.error && <span class="harm">{state.error}</span>}
        </p>
        {isRunning && <progress aria-label="Games played" value={state.progress || 0} />}
        {isStale && (
          <Button size="s" onClick={() => setRequest({ ...request })}>
            Run again
          </Button>
        )}
        <IconButton icon={X} label="Close the simulator" onClick={onClose} />
      </div>
      {report && (
        <>
          <Shares label="Endings" report={report} of="ended" />
          <Shares label="Parties die at" report={report} of="died" />
          <Shares label="Stuck at" report={report} of="stuck" />
        </>
      )}
      <details>
        <summary>Change the party</summary>
        {draft.adventure.value.kind !== "tutorial" && (
          <Pills
            label="The party"
            choices={words.classes.map(({ id, name }) => ({ value: id, label: name }))}
            chosen={party}
            onPick={toggle}
          />
        )}
        <Toggle
          label="Take the suggested choices"
          hint="Otherwise the bots pick evenly, and see more of the story."
          value={request.suggested}
          onChange={(suggested) => setRequest({ ...request, suggested })}
        />
      </details>
    </section>
  );
}

interface SharesProps {
  label: string;
  report: AdventureReport;
  of: "ended" | "died" | "stuck";
}

/** The scenes at which games came to one outcome, the commonest first. */
function Shares({ label, report, of }: SharesProps) {
  const { draft, open } = useWriter();
  const figuresOf = figuresIn(report);
  const shares = scenesOf(draft.adventure.value)
    .map((scene, position) => ({ scene, position, share: figuresOf(scene)?.[of] ?? 0 }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  if (shares.length === 0) return null;
  return (
    <div class="pills">
      <span class="eyebrow">{label}</span>
      {shares.map(({ scene, position, share }) => (
        <Pill key={position} onClick={() => open(position)}>
          {`${formatEstimate(share, 0)} ${sceneName(scene)}`}
          {scene.ending === "lost" && " (lost)"}
        </Pill>
      ))}
    </div>
  );
}
