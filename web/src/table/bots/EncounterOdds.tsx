import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { countOf, leftOutOf, listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import type { Command, Estimate } from "../../wire.gen";
import { useTable } from "../context";
import { foeLabel } from "../gm/foes";

const SETTLING_MS = 250;
const GRADES = ["easy", "fair", "deadly"];

/** A new estimate cancels the one before, so only the panel that was opened last asks. */
const askers = signal<object[]>([]);

/** The party's chances as they stand, against the opponents present and some more. Nothing if there is no fight in it. */
export function EncounterOdds({ foes }: { foes: Command[] }) {
  const { line, room, view } = useTable();
  const [estimate, setEstimate] = useState<Estimate>();
  const [self] = useState({});
  useEffect(() => {
    askers.value = [...askers.value, self];
    return () => {
      askers.value = askers.value.filter((other) => other !== self);
    };
  }, []);
  const inFront = askers.value.at(-1) === self;
  useEffect(() => {
    // In the middle of an action the last figure stands.
    if (view.answer || !inFront) return;
    let current = true;
    const timer = setTimeout(async () => {
      const reply = await line.ask({ type: "estimate", foes });
      if (current) setEstimate(reply.estimate);
    }, SETTLING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(foes), inFront, room.version]);
  return estimate ? <EstimateLines estimate={estimate} /> : null;
}

function EstimateLines({ estimate: { win, down, rounds, fights, leftOut } }: { estimate: Estimate }) {
  return (
    <div
      class="estimate"
      title={`Estimated from ${fights.toLocaleString("en-GB")} simulated fights. No hand is looked at.`}
    >
      <p>
        <span class={`num ${win.tone === "good" ? "good" : "harm"}`}>{win.text}</span> the heroes win{" "}
        <span class="muted">(estimate)</span>
      </p>
      <div class="meter" style={{ "--percent": `${win.chance * 100}%` }} />
      <p class="tiny">
        About {countOf(rounds, "round")} · {down.text} that a hero goes down
      </p>
      {leftOut && <p class="tiny muted">{leftOutOf(leftOut)}</p>}
    </div>
  );
}

interface BalancerProps {
  /** Opponents that are not on the felt yet, but will be in the fight. */
  beside?: Command[];
  onTake: (foes: Command[]) => Promise<unknown>;
}

/** "Make it easy, fair or deadly": each press proposes opponents, to be taken or not. */
export function Balancer({ beside, onTake }: BalancerProps) {
  const table = useTable();
  const [state, setState] = useState<{ busy?: boolean; proposal?: Estimate; refusal?: string }>({});
  const foes = state.proposal?.foes;
  async function propose(grade: string) {
    setState({ ...state, busy: true });
    const reply = await table.line.ask({ type: "balance", text: grade, foes: beside });
    setState({ proposal: reply.estimate, refusal: reply.refusal?.reason });
  }
  return (
    <div class="balancer" aria-busy={state.busy}>
      <p class="small muted">Or have opponents picked for this party, as it stands now.</p>
      <div class="pills">
        <b class="small">Make it</b>
        {GRADES.map((grade) => (
          <Button key={grade} size="s" off={state.busy} onClick={() => propose(grade)}>
            {grade}
          </Button>
        ))}
      </div>
      <div role="status">
        {state.refusal && <p class="small harm">{state.refusal}</p>}
        {state.proposal && <EstimateLines estimate={state.proposal} />}
        {foes?.map(({ name }) => (
          <p key={name} class="small">
            <b>{name}</b>: {table.data.catalog.foes.find((foe) => foe.name === name)?.summary}
          </p>
        ))}
        {state.proposal && !foes && <p class="small">It is that hard already.</p>}
      </div>
      {foes && (
        <Button size="s" go onClick={() => onTake(foes).then(() => setState({}))}>
          Add {listOf(foes.map(foeLabel))}
        </Button>
      )}
    </div>
  );
}
