import { useState } from "preact/hooks";
import { Face } from "../../art";
import { useTask } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import type { TargetChoice } from "../../wire.gen";
import { useTable } from "../context";
import { fillMove, isSendable, moveKey } from "../play/draft";
import { startMove } from "../play/MoveForm";
import { TargetPicker } from "../play/TargetPicker";
import { MONSTERS_TAB, tabOf } from "../play/turn";

/** Spreads attacks out: picks the target that earlier rows have picked least, starting from the suggested one. */
function leastTargeted({ options = [], suggested = [] }: Partial<TargetChoice> = {}, targeted: number[]): number[] {
  const start = Math.max(0, options.indexOf(suggested[0] ?? 0));
  const times = (id: number) => targeted.filter((other) => other === id).length;
  return [...options.slice(start), ...options.slice(0, start)].sort((a, b) => times(a) - times(b)).slice(0, 1);
}

/** Every monster's attack in one list: a target each, and one button for them all. */
export function MonsterAttacks() {
  const table = useTable();
  const run = useTask();
  const [pickedTargets, setPickedTargets] = useState<Record<number, number[]>>({});
  const held = table.room.held?.map(({ actor }) => actor) ?? [];
  const targeted: number[] = [];
  const rows = table.roles.flatMap(({ actor }) => {
    const moves = table.moves(actor, "action").filter(isSendable);
    if (tabOf(table, actor) !== MONSTERS_TAB || moves.length === 0 || held.includes(actor)) return [];
    const main = moves.find((move) => move.primary && move.targets);
    const targets = pickedTargets[actor]?.filter((id) => main?.targets?.options?.includes(id));
    const filled =
      main && fillMove(main, { targets: targets?.length ? targets : leastTargeted(main.targets, targeted) });
    targeted.push(...(filled?.targets ?? []));
    return [{ monster: table.character(actor), main, filled, others: moves.filter((move) => move !== main) }];
  });
  const attacks = rows.flatMap(({ filled }) => (filled ? [filled.command] : []));
  const attackWithAll = () =>
    run(async () => {
      for (const command of attacks) {
        const played = await table.play(command);
        if (!played) return;
      }
    });
  if (rows.length === 0) return <p class="muted watching">No monster has anything to do just now.</p>;
  return (
    <div class="monsters">
      <ul>
        {rows.map(({ monster, main, filled, others }) => (
          <li key={monster.id}>
            <span class="row monsters__who">
              <Face who={monster.face} />
              <b>{monster.name}</b>
            </span>
            {main?.targets && filled && (
              <TargetPicker
                choice={main.targets}
                chosen={filled.targets}
                onChange={(ids) => setPickedTargets({ ...pickedTargets, [monster.id]: ids })}
              />
            )}
            <span class="row">
              {main && filled && (
                <Button
                  size="s"
                  primary={attacks.length === 1}
                  title={main.hint}
                  onClick={() => table.play(filled.command)}
                >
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
        <Button primary size="big" title="They go one after another." onClick={attackWithAll}>
          {attacks.length === 2 ? "Both" : `All ${attacks.length}`} attack
        </Button>
      )}
    </div>
  );
}
