import { useState } from "preact/hooks";
import { Face, Suit } from "../../art";
import { Button, Pill } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import { ZoneRow } from "../board/cards";
import { GM, useTable } from "../context";
import type { MoveDraft } from "../play/draft";
import { CheckDialog } from "./CheckDialog";
import { SendingLadder } from "./SendingLadder";

/** Calls a check in two clicks: who is asked and with what skill, and then how hard it is. */
export function QuickCheck() {
  const table = useTable();
  const [pick, setPick] = useState<{ id: number; skill?: string }>();
  const [move] = table.moves(GM, "check");
  const characters = move?.targets?.options?.map((id) => table.character(id)) ?? [];
  if (!move || characters.length === 0)
    return <p class="muted watching">Once someone can play a card, you call for it here.</p>;
  const picked = characters.find(({ id }) => id === pick?.id);
  const draft: MoveDraft | undefined = picked && {
    targets: [picked.id],
    values: pick?.skill ? { name: pick.skill } : {},
  };
  const skilled = characters.filter(({ skills }) => skills);
  const options = (initial?: MoveDraft) => table.openDialog(<CheckDialog initial={initial} />);
  function sent() {
    setPick(undefined);
    table.closeDialog();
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
            <Toolbar key={id} label={name} class="skills">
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
            </Toolbar>
          ))}
          {skilled.length === 0 && (
            <Toolbar label="Who" class="pills">
              {characters.map(({ id, name, face }) => (
                <Pill key={id} pressed={id === pick?.id} onClick={() => setPick({ id })}>
                  <Face who={face} />
                  {name}
                </Pill>
              ))}
            </Toolbar>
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
