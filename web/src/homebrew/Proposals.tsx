import { useState } from "preact/hooks";
import { useLoad } from "../lib/hooks";
import { TableDialog, useTable } from "../table/context";
import { Button } from "../ui/Button";
import { Pills } from "../ui/Controls";
import type { Design, Request } from "../wire.gen";
import { Editor } from "./Editor";
import { ask, change, type Place, useLibrary } from "./library";
import { Racks } from "./Racks";
import { insist, recover, tablePlace } from "./TablePacks";

function Waiting({ title, error }: { title: string; error?: string }) {
  return (
    <TableDialog title={title} shape="wide">
      <p class={error ? "warning" : "muted"}>{error ?? "Shuffling…"}</p>
    </TableDialog>
  );
}

/** A player designs something for their hero, from nothing, from a built-in one or from their own library. */
export function ProposeDialog({ character }: { character: number }) {
  const table = useTable();
  const nowhere: Place = { game: table.room.game, key: {} };
  const packs = useLibrary().packs?.filter(({ game, contents }) => game === nowhere.game && contents) ?? [];
  const [chosen, choose] = useState("");
  const pack = packs.find(({ id }) => id === chosen) ?? packs[0];
  const { value, error } = useLoad(() => ask(pack ?? nowhere, "racks", {}), [pack?.id]);
  const [kind, setKind] = useState("");
  const [editing, setEditing] = useState<Design>();
  const title = `Invent something for ${table.figure(character).name}`;
  const racks = value?.racks.filter(({ form }) => form.taken) ?? [];
  const rack = racks.find(({ form }) => form.kind === kind) ?? racks[0];
  if (!rack) return <Waiting title={title} error={error} />;
  if (editing) {
    return (
      <Editor
        frame={TableDialog}
        title={`New ${rack.form.noun}`}
        place={nowhere}
        form={rack.form}
        initial={{ ...editing, was: undefined }}
        button="Ask the GM"
        onSave={(design) => insist(table, { type: "propose-design", character, design }).then(() => table.open())}
        onClose={() => setEditing(undefined)}
      />
    );
  }
  return (
    <TableDialog title={title} shape="wide">
      <p class="small muted">The lab shows whether it is fair, and the GM says yes or no. Play goes on meanwhile.</p>
      {pack && packs.length > 1 && (
        <Pills
          label="Your packs"
          choices={packs.map(({ id, name }) => ({ value: id, label: name }))}
          chosen={[pack.id]}
          onPick={choose}
        />
      )}
      <Racks place={pack ?? nowhere} racks={racks} rack={rack} onKind={setKind} onOpen={setEditing} />
    </TableDialog>
  );
}

/** The GM sees a player's design with the lab's figures, and may change it before approving. */
export function ReviewDialog({ request: { ref, character, design } }: { request: Request }) {
  const table = useTable();
  const place = tablePlace(table);
  const { value, error } = useLoad(() => recover(table, place).then(() => ask(place, "racks", {})), []);
  const rack = value?.racks.find(({ form }) => form.kind === design?.kind);
  const [saved] = useState<{ as?: string }>({});
  const title = `${table.figure(character).name}’s proposal`;
  if (!rack || !design) return <Waiting title={title} error={error} />;
  // A second version of something that was approved before replaces the first.
  const was = rack.own?.find(({ name }) => name === design.values?.name)?.name;

  async function approve(put: Design) {
    if (!table.room.requests?.some((request) => request.ref === ref))
      throw new Error("That request has been withdrawn.");
    await change(place, { put: { ...put, was: saved.as ?? was } });
    saved.as = put.values?.name;
    await insist(table, { type: "resolve", ref, approve: true, pack: place.key, design: put });
    table.open();
  }
  return (
    <Editor
      frame={TableDialog}
      title={title}
      place={place}
      form={rack.form}
      initial={{ ...design, was }}
      button={was ? `Approve, in place of the old ${was}` : "Approve"}
      onSave={approve}
      onClose={() => table.open()}
    >
      <Button onClick={() => table.act({ type: "resolve", ref }).then(() => table.open())}>Turn down</Button>
    </Editor>
  );
}
