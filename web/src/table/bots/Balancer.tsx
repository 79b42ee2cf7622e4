import { useState } from "preact/hooks";
import { searchForNames, useSearch } from "../../lib/search";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import type { Command, Estimate } from "../../wire.gen";
import { foeFinder } from "../catalog";
import { useTable } from "../context";
import { foeLabel } from "../gm/foes";
import { EstimateLines } from "./EncounterOdds";

const GRADES = ["easy", "fair", "deadly"];

interface BalancerProps {
  /** Opponents that are not at the table yet, but will be in the fight. */
  alongside?: Command[];
  onAccept: (foes: Command[]) => Promise<unknown>;
}

/** "Make it easy, fair or deadly": each press proposes opponents, to be taken or not. */
export function Balancer({ alongside, onAccept }: BalancerProps) {
  const table = useTable();
  const [state, setState] = useState<{ busy?: boolean; proposal?: Estimate; refusal?: string }>({});
  const foes = state.proposal?.foes;
  async function propose(grade: string) {
    setState({ ...state, busy: true });
    const reply = await table.connection.ask({ type: "balance", text: grade, foes: alongside });
    setState({ proposal: reply.estimate, refusal: reply.refusal?.reason });
  }
  return (
    <div class="balancer" aria-busy={state.busy}>
      <p class="small muted">Or have opponents picked for this party, as it stands now.</p>
      <div class="pills">
        <b class="small">Make it</b>
        {GRADES.map((grade) => (
          <Button key={grade} size="s" disabled={state.busy} onClick={() => propose(grade)}>
            {grade}
          </Button>
        ))}
      </div>
      <div role="status">
        {state.refusal && <p class="small harm">{state.refusal}</p>}
        {state.proposal && <EstimateLines estimate={state.proposal} />}
        {foes && <Summaries names={foes.map(({ name }) => name ?? "")} />}
        {state.proposal && !foes && <p class="small">It is that hard already.</p>}
      </div>
      {foes && (
        <Button size="s" primary onClick={() => onAccept(foes).then(() => setState({}))}>
          Add {listOf(foes.map(foeLabel))}
        </Button>
      )}
    </div>
  );
}

function Summaries({ names }: { names: string[] }) {
  const { connection } = useTable();
  const { items } = useSearch(foeFinder(connection), { ...searchForNames(names), limit: 1 }, []);
  return (
    <>
      {names.map((name) => (
        <p key={name} class="small">
          <b>{name}</b>: {items.find((foe) => foe.name === name)?.summary}
        </p>
      ))}
    </>
  );
}
