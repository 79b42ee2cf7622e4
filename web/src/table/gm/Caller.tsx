import { CircleHelp, Plus, QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { Face, Suit } from "../../art";
import { wide } from "../../lib/prefs";
import { Button, Pill } from "../../ui/Button";
import { Pills } from "../../ui/Controls";
import { Group } from "../../ui/Group";
import { toast } from "../../ui/Toasts";
import type { Command, Field, Move } from "../../wire.gen";
import { GM, TableDialog, useTable } from "../context";
import { ZoneRow } from "../felt/cards";
import { InviteDialog } from "../menu/Invite";
import { type Draft, fill, moveKey } from "../play/draft";
import { Ladder } from "../play/FieldInput";
import { MoveDialog, MoveForm, startMove } from "../play/MoveForm";
import { usePreview } from "../play/preview";
import { AddFoeDialog } from "./AddFoe";
import { Flow } from "./Flow";

const ladderOf = (move?: Move): Field | undefined => move?.fields?.find(({ kind }) => kind === "ladder");

/** The GM's own controls: in full on a laptop, behind buttons on a phone. */
export function Caller() {
  const table = useTable();
  if (wide.value) return <QuickCheck />;
  const quick = (
    <TableDialog title="Call for cards">
      <QuickCheck />
    </TableDialog>
  );
  return (
    <div class="gm-tools">
      <Flow />
      <Button size="s" icon={CircleHelp} onClick={() => table.open(quick)}>
        {table.moves(GM, "check")[0]?.label ?? "Call for cards"}
      </Button>
      <Button size="s" icon={Plus} onClick={() => table.open(<AddFoeDialog />)}>
        Add foes
      </Button>
      <Button size="s" icon={QrCode} onClick={() => table.open(<InviteDialog />)}>
        Invite
      </Button>
    </div>
  );
}

/** A ladder whose every rung sends the move. */
function SendingLadder({ move, draft, onSent }: { move: Move; draft?: Draft; onSent?: () => void }) {
  const table = useTable();
  const field = ladderOf(move);
  const { ladder } = usePreview(draft && fill(move, draft).command);
  if (!field) return null;
  async function send(number: string) {
    if (!draft) return toast("First pick who is asked.");
    if (await table.play(fill(move, { ...draft, values: { ...draft.values, number } }).command)) onSent?.();
  }
  return <Ladder field={field} odds={ladder} onChange={send} />;
}

/** Two clicks: who and with what, then how hard. */
function QuickCheck() {
  const table = useTable();
  const [pick, setPick] = useState<{ id: number; skill?: string }>();
  const [move] = table.moves(GM, "check");
  const figures = move?.targets?.options?.map((id) => table.figure(id)) ?? [];
  if (!move || figures.length === 0)
    return <p class="muted watching">Once someone can play a card, you call for it here.</p>;
  const picked = figures.find(({ id }) => id === pick?.id);
  const draft: Draft | undefined = picked && { targets: [picked.id], values: pick?.skill ? { name: pick.skill } : {} };
  const skilled = figures.filter(({ skills }) => skills);
  const options = (initial?: Draft) => table.open(<CheckDialog initial={initial} />);
  function sent() {
    setPick(undefined);
    table.open();
  }
  return (
    <section class="quick-check" aria-labelledby="call">
      <div>
        <div class="row quick-check__head">
          <h2 id="call">{move.label}</h2>
          <span class="number-marker">1</span>
          <b>{skilled.length > 0 ? "Pick an ability" : "Pick who"}</b>
        </div>
        <div class="quick-check__rows">
          {skilled.map(({ id, name, suit, skills }) => (
            <Group key={id} label={name} class="skills">
              <b title={name}>
                {suit && <Suit suit={suit} decorative />} {name}
              </b>
              {skills?.map(({ value, label, hint }) => (
                <button
                  type="button"
                  key={value}
                  title={hint}
                  aria-pressed={id === pick?.id && value === pick.skill}
                  onClick={() => setPick({ id, skill: value })}
                >
                  {label}
                </button>
              ))}
              <button
                type="button"
                aria-label={`Another ability for ${name}`}
                title="Another ability"
                onClick={() => options({ targets: [id] })}
              >
                …
              </button>
            </Group>
          ))}
          {skilled.length === 0 && (
            <Group label="Who" class="pills">
              {figures.map(({ id, name, face }) => (
                <Pill key={id} pressed={id === pick?.id} onClick={() => setPick({ id })}>
                  <Face who={face} />
                  {name}
                </Pill>
              ))}
            </Group>
          )}
          {table.role(GM)?.zones?.map((zone) => (
            <ZoneRow key={zone.id} zone={zone} />
          ))}
        </div>
      </div>
      <div>
        <div class="row quick-check__head">
          <span class="number-marker">2</span>
          <b class="grow">{picked ? `How hard is it for ${picked.name}?` : "Pick how hard it is"}</b>
          <Button size="s" onClick={() => options(draft)}>
            Others, options…
          </Button>
        </div>
        <SendingLadder move={move} draft={draft} onSent={sent} />
        {picked && !table.room.settings.hideOdds && (
          <p class="tiny muted quick-check__foot">Chances for any hand of that size, well played.</p>
        )}
      </div>
    </section>
  );
}

/** Every way that the GM can call for cards, with all their options. */
export function CheckDialog({ initial, send }: { initial?: Draft; send?: (command: Command) => Promise<unknown> }) {
  const table = useTable();
  const moves = table.moves(GM, "check");
  const [key, setKey] = useState("");
  const move = moves.find((one) => moveKey(one) === key) ?? moves[0];
  const choices = moves.map((one) => ({ value: moveKey(one), label: one.label }));
  return (
    <TableDialog title="Call for cards" shape="broad">
      {move && <Pills label="Kind" choices={choices} chosen={[moveKey(move)]} onPick={setKey} />}
      {move && (
        <MoveForm
          key={moveKey(move)}
          move={move}
          initial={move === moves[0] ? initial : { targets: initial?.targets }}
          send={send}
          onDone={() => table.open()}
        />
      )}
    </TableDialog>
  );
}

/** The GM's answer to a player who wants to try something. */
export function GMAnswer() {
  const table = useTable();
  const moves = table.moves(GM, "answer");
  const main = moves.find(ladderOf);
  return (
    <section aria-label="Your answer">
      <div class="row quick-check__head">
        <b class="grow">{main && "How hard is it?"}</b>
        {main && (
          <Button size="s" onClick={() => table.open(<MoveDialog move={main} />)}>
            Options…
          </Button>
        )}
        {moves.map(
          (move) =>
            move !== main && (
              <Button key={moveKey(move)} size="s" title={move.hint} onClick={() => startMove(table, move)}>
                {move.label}
              </Button>
            ),
        )}
      </div>
      {main && <SendingLadder move={main} draft={{}} />}
    </section>
  );
}
