import { useState } from "preact/hooks";
import { Face } from "../../art";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import type { TargetChoice } from "../../wire.gen";
import { useTable } from "../context";
import { fill, moveKey, possible } from "../play/draft";
import { startMove, Targets } from "../play/MoveForm";
import { HANDLESS, postOf } from "../play/turn";

/** The suggested target, or the next after it that the rows above have picked on less. */
function leastAimedAt({ options = [], suggested = [] }: Partial<TargetChoice> = {}, aimedAt: number[]): number[] {
  const start = Math.max(0, options.indexOf(suggested[0] ?? 0));
  const times = (id: number) => aimedAt.filter((other) => other === id).length;
  return [...options.slice(start), ...options.slice(0, start)].sort((a, b) => times(a) - times(b)).slice(0, 1);
}

/** Every monster's attack in one list: a target each, and one button for them all. */
export function Monsters() {
  const table = useTable();
  const run = useTask();
  const [aims, setAims] = useState<Record<number, number[]>>({});
  const held = table.room.held?.map(({ actor }) => actor) ?? [];
  const aimedAt: number[] = [];
  const rows = table.roles.flatMap(({ actor }) => {
    const moves = table.moves(actor, "action").filter(possible);
    if (postOf(table, actor) !== HANDLESS || moves.length === 0 || held.includes(actor)) return [];
    const main = moves.find((move) => move.primary && move.targets);
    const targets = aims[actor]?.filter((id) => main?.targets?.options?.includes(id));
    const filled = main && fill(main, { targets: targets?.length ? targets : leastAimedAt(main.targets, aimedAt) });
    aimedAt.push(...(filled?.targets ?? []));
    return [{ figure: table.figure(actor), main, filled, others: moves.filter((move) => move !== main) }];
  });
  const attacks = rows.flatMap(({ filled }) => (filled ? [filled.command] : []));
  const attackWithAll = () =>
    run(async () => {
      for (const command of attacks) if (!(await table.play(command))) return;
    });
  if (rows.length === 0) return <p class="muted watching">No monster has anything to do just now.</p>;
  return (
    <div class="monsters">
      <ul>
        {rows.map(({ figure, main, filled, others }) => (
          <li key={figure.id}>
            <span class="row monsters__who">
              <Face who={figure.face} />
              <b>{figure.name}</b>
            </span>
            {main?.targets && filled && (
              <Targets
                choice={main.targets}
                chosen={filled.targets}
                onChange={(ids) => setAims({ ...aims, [figure.id]: ids })}
              />
            )}
            <span class="row">
              {main && filled && (
                <Button size="s" go={attacks.length === 1} title={main.hint} onClick={() => table.play(filled.command)}>
                  {main.label}
                </Button>
              )}
              {others.map((move) => (
                <Button key={moveKey(move)} size="s" title={move.hint} onClick={() => startMove(table, move)}>
                  {move.label}
                </Button>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {attacks.length > 1 && (
        <Button go size="big" title="They go one after another." onClick={attackWithAll}>
          {attacks.length === 2 ? "Both" : `All ${attacks.length}`} attack
        </Button>
      )}
    </div>
  );
}
