import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { load, save } from "../../lib/stored";
import { Button, Pill, SureButton } from "../../ui/Button";
import { Toggle } from "../../ui/Controls";
import { Icon } from "../../ui/Icon";
import type { Command, Page } from "../../wire.gen";
import { Balancer, EncounterOdds } from "../bots/EncounterOdds";
import { TableDialog, useTable } from "../context";
import { AddFoe } from "../gm/AddFoe";
import { foeLabel } from "../gm/foes";
import { BinderDialog } from "./BinderDialog";

export const KINDS = [
  { value: "scene", label: "Scenes and encounters", hint: "Hidden until you put one into play." },
  { value: "handout", label: "Handouts", hint: "Hidden until you share one." },
  { value: "note", label: "Private notes", hint: "Nobody else at the table can read these." },
];

export function PageDialog({ page: stored }: { page: Page }) {
  const table = useTable();
  // Kept in the tab until it is saved, so that a stray tap outside the dialog loses no writing.
  const draftKey = `draft.${table.room.id}.${table.room.you}.${stored.id ?? stored.kind}`;
  const [page, setPage] = useState(() => load<Page | null>("sessionStorage", draftKey, null) ?? stored);
  function edit(change: Partial<Page>) {
    setPage({ ...page, ...change });
    save("sessionStorage", draftKey, { ...page, ...change });
  }
  function leave() {
    save("sessionStorage", draftKey, null);
    table.open(<BinderDialog kind={page.kind} />);
  }
  const write = async () => (await table.act({ type: "write", page: { ...page, body: undefined } })) && leave();
  const erase = async () => (await table.act({ type: "erase", ref: page.id })) && leave();
  const scene = page.kind === "scene";
  return (
    <TableDialog title={`${page.id ? "Edit" : "New"} ${page.kind}`} shape="wide">
      <label class="labelled">
        <span>Title</span>
        <input
          class="field"
          autofocus={!page.id}
          value={page.title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
      </label>
      <label class="labelled">
        <span>{scene ? "What the players see" : "Text"}</span>
        <textarea
          class="field"
          rows={scene ? 4 : 12}
          value={page.text ?? ""}
          onInput={(event) => edit({ text: event.currentTarget.value })}
        />
        <small>Markdown: *italic*, **bold**, # headings, - lists, tables and links.</small>
      </label>
      {scene && (
        <>
          <label class="labelled">
            <span>For your eyes only</span>
            <textarea
              class="field"
              rows={2}
              value={page.notes ?? ""}
              onInput={(event) => edit({ notes: event.currentTarget.value })}
            />
          </label>
          <Opponents foes={page.foes ?? []} onChange={(foes) => edit({ foes })} />
          {!!page.foes?.length && (
            <Toggle label="The fight starts at once" value={page.fight} onChange={(fight) => edit({ fight })} />
          )}
        </>
      )}
      <div class="form__foot form__foot--row">
        {page.id && (
          <SureButton sure="Really delete?" onClick={erase}>
            Delete
          </SureButton>
        )}
        <span class="grow" />
        <Button onClick={leave}>Cancel</Button>
        <Button go onClick={write}>
          Save
        </Button>
      </div>
    </TableDialog>
  );
}

function Opponents({ foes, onChange }: { foes: Command[]; onChange: (foes: Command[]) => void }) {
  async function add(command: Command) {
    onChange([...foes, { ...command, decision: undefined }]);
    return true;
  }
  return (
    <div class="labelled">
      <span>Opponents</span>
      <div class="pills">
        {foes.map((foe, i) => (
          <Pill key={i} title="Take out" onClick={() => onChange(foes.toSpliced(i, 1))}>
            {foeLabel(foe)} <Icon of={X} />
          </Pill>
        ))}
      </div>
      {foes.length > 0 && <EncounterOdds foes={foes} />}
      <AddFoe send={add} />
      <Balancer onTake={async (more) => onChange(more)} />
    </div>
  );
}
