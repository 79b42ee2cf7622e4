import { X } from "lucide-preact";
import { Pill } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Command } from "../../wire.gen";
import { Balancer } from "../bots/Balancer";
import { EncounterOdds } from "../bots/EncounterOdds";
import { AddFoe, type TypedFoes } from "../gm/AddFoe";
import { foeLabel } from "../gm/foes";
import type { PageContent } from "./pageDrafts";

type Foes = Pick<PageContent, "foes" | "script">;

interface OpponentsProps extends Foes {
  /** The script's foes as this party would meet them. */
  fitted: Command[];
  onChange: (change: Partial<Foes>) => void;
  onTyped: (typed: TypedFoes) => void;
}

export const forLater = (command: Command): Command => ({ ...command, decision: undefined });

/** A scene's opponents: those of an adventure, which depend on the party, and those that the GM adds. */
export function Opponents({ foes, script, fitted, onChange, onTyped }: OpponentsProps) {
  const all = [...fitted, ...foes];
  async function add(...commands: Command[]) {
    onChange({ foes: [...foes, ...commands.map(forLater)] });
    return true;
  }
  function dropFitted(i: number) {
    if (!script?.fight) return;
    onChange({ script: { ...script, fight: { ...script.fight, foes: script.fight.foes.toSpliced(i, 1) } } });
  }
  return (
    <div class="labelled">
      <span>Opponents</span>
      <div class="pills">
        {script?.fight?.foes.map(({ name, foe }, i) => (
          <Pill key={`fitted ${i}`} title="Take out" onClick={() => dropFitted(i)}>
            {`${name || foe}, fitted to the party`} <Icon of={X} />
          </Pill>
        ))}
        {foes.map((foe, i) => (
          <Pill key={i} title="Take out" onClick={() => onChange({ foes: foes.toSpliced(i, 1) })}>
            {foeLabel(foe)} <Icon of={X} />
          </Pill>
        ))}
      </div>
      {all.length > 0 && <EncounterOdds foes={all} />}
      <AddFoe send={add} onTyped={onTyped} />
      <Balancer alongside={all} onAccept={(more) => add(...more)} />
    </div>
  );
}
