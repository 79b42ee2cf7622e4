import { useState } from "preact/hooks";
import { Face } from "../../art";
import { useTask } from "../../lib/hooks";
import { isWideScreen } from "../../lib/screen";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import type { CharacterView, Move } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { type FilledMove, fillMove, isSendable, moveKey } from "../play/draft";
import { startMove } from "../play/MoveForm";
import { TargetPicker } from "../play/TargetPicker";
import { isMonster, planOf } from "../play/turn";
import { keepsScore, Outcomes } from "../score/Outcomes";
import { outcomesOfMove } from "../score/outcomeMoves";

/** One opponent, with the move that the gold button makes for them, and their other moves. */
interface Row {
  opponent: CharacterView;
  main: Move;
  filled: FilledMove;
  others: Move[];
}

type PickedTargets = Record<number, number[]>;

/** A monster moves at once. An opponent with a hand is given a plan, which they follow on their turn. */
function movesOf(table: Table, actor: number): Move[] {
  const plan = planOf(table, actor);
  if (plan) return [plan];
  const isQueued = table.room.held?.some((held) => held.actor === actor);
  return isMonster(table, actor) && !isQueued ? table.moves(actor, "action").filter(isSendable) : [];
}

function rowsOf(table: Table, picked: PickedTargets): Row[] {
  return table.roles.flatMap(({ actor }) => {
    const moves = movesOf(table, actor);
    const [target] = picked[actor] ?? [];
    const main = mainMove(table, moves, target);
    if (!main) return [];
    const filled = fillMove(main, canAimAt(main, target) ? { targets: picked[actor] } : {});
    return [{ opponent: table.character(actor), main, filled, others: moves.filter((move) => move !== main) }];
  });
}

/** The suggested move, unless the GM has picked a target on another side: a suggested cure is not aimed at a hero. */
function mainMove(table: Table, moves: Move[], target?: number): Move | undefined {
  const attack = moves.find(({ targets }) => targets);
  const suggested = moves.find(({ primary }) => primary) ?? attack ?? moves[0];
  if (target === undefined || !canAimAt(attack, target)) return suggested;
  const [suggestedTarget = target] = suggested?.targets?.suggested ?? [];
  const isSameSide = table.character(suggestedTarget).foe === table.character(target).foe;
  return isSameSide && canAimAt(suggested, target) ? suggested : attack;
}

const isAttack = ({ group, command }: Move): boolean => group === "plan" || command.verb === "attack";

const canAimAt = (move?: Move, id = 0): boolean => !!move?.targets?.options?.includes(id);

/** Plans are one step. Each monster's attack may have to wait for an answer, so those are sent one by one. */
async function playAll(table: Table, rows: Row[]): Promise<void> {
  const plans = rows.filter(({ main }) => main.group === "plan").map(({ filled }) => filled.command);
  const [firstPlan, ...morePlans] = plans;
  if (firstPlan) await table.play(firstPlan, ...morePlans);
  for (const { main, filled } of rows) {
    if (main.group !== "plan") await table.play(filled.command);
  }
}

function buttonText(rows: Row[]): string {
  const missing = rows.find(({ filled }) => filled.missing)?.filled.missing;
  if (missing) return missing;
  const [first, second, third] = rows;
  if (!second) return first?.main.label ?? "";
  const verb = rows.every(({ main }) => isAttack(main)) ? "attack" : "act";
  return third ? `All ${rows.length} ${verb}` : `Both ${verb}`;
}

/** What the opponents do next: one tap aims them all at one hero, and one sends them. */
export function OpponentMoves() {
  const table = useTable();
  const run = useTask();
  const [picked, setPicked] = useState<PickedTargets>({});
  const rows = rowsOf(table, picked);
  if (rows.length === 0) return <p class="muted watching">No opponent has anything to decide just now.</p>;
  async function send() {
    await playAll(table, rows);
    setPicked({});
  }
  const isComplete = rows.every(({ filled }) => !filled.missing);
  const list = (
    <ul>
      {rows.map((row) => (
        <OpponentRow
          key={row.opponent.id}
          row={row}
          alone={rows.length === 1}
          onPick={(ids) => setPicked({ ...picked, [row.opponent.id]: ids })}
        />
      ))}
    </ul>
  );
  const isFolded = rows.length > 1 && !isWideScreen.value;
  return (
    <div class="opponent-moves">
      {isFolded ? (
        <details>
          <summary>{spreadText(table, rows)}</summary>
          {list}
        </details>
      ) : (
        list
      )}
      <div class="opponent-moves__all">
        {rows.length > 1 && <SharedTarget rows={rows} onChange={setPicked} />}
        <Button primary size="big" disabled={!isComplete} onClick={() => run(send)}>
          {buttonText(rows)}
        </Button>
      </div>
    </div>
  );
}

/** Says whom the opponents are aimed at: "At Bran ×2 and Odo". */
function spreadText(table: Table, rows: Row[]): string {
  const targets = rows.flatMap(({ filled }) => filled.targets);
  const names = [...new Set(targets)].map((id) => {
    const times = targets.filter((other) => other === id).length;
    return times > 1 ? `${table.character(id).name} ×${times}` : table.character(id).name;
  });
  return names.length > 0 ? `At ${listOf(names)}` : "Aim them one by one";
}

/** Aims every opponent at one hero. A second tap on that hero goes back to the suggested targets. */
function SharedTarget({ rows, onChange }: { rows: Row[]; onChange: (picked: PickedTargets) => void }) {
  const table = useTable();
  const offered = new Set(rows.flatMap(({ main }) => main.targets?.options ?? []));
  const options = [...offered].filter((id) => !table.character(id).foe);
  const chosen = options.filter((id) => rows.every(({ filled }) => filled.targets.includes(id)));
  if (options.length < 2) return null;
  return (
    <div class="row shared-target">
      <b class="small">All at</b>
      <TargetPicker
        choice={{ label: "All at", options, min: 0, max: 1 }}
        chosen={chosen}
        onChange={(ids) => onChange(Object.fromEntries(rows.map(({ opponent }) => [opponent.id, ids])))}
      />
    </div>
  );
}

function OpponentRow({ row, alone, onPick }: { row: Row; alone: boolean; onPick: (ids: number[]) => void }) {
  const table = useTable();
  const { opponent, main, filled, others } = row;
  const movesAlone = !alone && main.group !== "plan";
  return (
    <li>
      <span class="row opponent-moves__who">
        <Face who={opponent.face} />
        <span>
          <b>{opponent.name}</b> {!isAttack(main) && <span class="muted">{main.label}</span>}
        </span>
      </span>
      {main.targets && <TargetPicker choice={main.targets} chosen={filled.targets} onChange={onPick} />}
      <span class="row">
        {movesAlone && (
          <Button size="s" disabled={!!filled.missing} title={main.hint} onClick={() => table.play(filled.command)}>
            {main.label}
          </Button>
        )}
        {others.map((move) => (
          <Button key={moveKey(move)} size="s" title={move.hint} onClick={() => startMove(table, move)}>
            {move.label}
          </Button>
        ))}
      </span>
      {(alone || keepsScore()) && (
        <Outcomes moves={outcomesOfMove(table, main, filled.targets)} targets={filled.targets} />
      )}
    </li>
  );
}
