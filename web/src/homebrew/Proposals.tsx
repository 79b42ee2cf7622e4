import { useState } from "preact/hooks";
import { useLoad } from "../lib/hooks";
import { TableDialog, useTable } from "../table/context";
import { Button } from "../ui/Button";
import { Pills } from "../ui/Controls";
import type { Design, Request } from "../wire.gen";
import { EntryEditor } from "./EntryEditor";
import { EntryLists } from "./EntryLists";
import { LoadingDialog } from "./LoadStatus";
import { askPack, changePack, type PackRef, useLibrary } from "./library";
import { adoptCopy, askOrThrow, useTablePack } from "./tablePack";
import { placeToReturnTo } from "./tryout";

/** A player designs something for their hero, from nothing, from a built-in one or from their own library. */
export function ProposeDialog({ character }: { character: number }) {
  const table = useTable();
  const noPack: PackRef = { game: table.room.game, key: {} };
  const library = useLibrary();
  const packs = library.packs?.filter(({ game, contents }) => game === noPack.game && contents) ?? [];
  const [chosen, choose] = useState(() => placeToReturnTo()?.pack);
  const pack = packs.find(({ id }) => id === chosen) ?? packs[0];
  const { value, error } = useLoad(() => askPack(pack ?? noPack, "racks", { brief: true }), [pack?.id]);
  const [editing, setEditing] = useState<Design | undefined>(() => placeToReturnTo()?.initial);
  const [kind, setKind] = useState(editing?.kind ?? "");
  const title = `Invent something for ${table.character(character).name}`;
  const lists = value?.racks.filter(({ form }) => form.taken) ?? [];
  const list = lists.find(({ form }) => form.kind === kind) ?? lists[0];
  if (!list || !(library.packs || library.error)) return <LoadingDialog title={title} error={error} />;
  if (editing) {
    return (
      <EntryEditor
        frame={TableDialog}
        title={`New ${list.form.noun}`}
        pack={pack ?? noPack}
        forms={value?.racks.map(({ form }) => form) ?? []}
        form={list.form}
        place={{ initial: editing, dialog: "propose", character, pack: pack?.id }}
        initial={editing}
        button="Ask the GM"
        onSave={(design) =>
          askOrThrow(table, { type: "propose-design", character, design, pack: pack?.key }).then(() =>
            table.closeDialog(),
          )
        }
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
      <EntryLists pack={pack ?? noPack} lists={lists} list={list} onKind={setKind} onOpen={setEditing} />
    </TableDialog>
  );
}

/** A pack's forms, and the entry that a design replaces if it is a second version of something approved before. */
async function openForReview(pack: PackRef, design?: Design) {
  const name = design?.values?.name;
  const [{ racks }, namesakes] = await Promise.all([
    askPack(pack, "racks", { brief: true }),
    design && name ? askPack(pack, "entries", { kind: design.kind, names: [name], limit: 1 }) : undefined,
  ]);
  return { racks, was: namesakes?.entries?.find((entry) => entry.name === name)?.name };
}

/** The GM sees a player's design with the lab's figures, and may change it before approving. */
export function ReviewDialog({ request }: { request: Request }) {
  const { ref, character, design } = request;
  const table = useTable();
  const { value: pack, error: noPack } = useTablePack(table);
  const { value, error } = useLoad(async () => pack && openForReview(pack, design), [!pack]);
  const list = value?.racks.find(({ form }) => form.kind === design?.kind);
  const [saved] = useState<{ as?: string }>({});
  const title = `${table.character(character).name}’s proposal`;
  if (!pack || !list || !design) return <LoadingDialog title={title} error={noPack ?? error} />;
  const was = value?.was;

  const approve = async (put: Design) => {
    if (!table.room.requests?.some((open) => open.ref === ref)) throw new Error("That request has been withdrawn.");
    await adoptCopy(table, pack);
    await changePack(pack, { put: { ...put, was: saved.as ?? was } });
    saved.as = put.values?.name;
    await askOrThrow(table, { type: "resolve", ref, approve: true, pack: pack.key, design: put });
    table.closeDialog();
  };
  return (
    <EntryEditor
      frame={TableDialog}
      title={title}
      pack={pack}
      forms={value?.racks.map(({ form }) => form) ?? []}
      form={list.form}
      place={{ initial: design, dialog: "review", request }}
      initial={{ ...design, was }}
      button={was ? `Approve, in place of the old ${was}` : "Approve"}
      onSave={approve}
      onClose={() => table.closeDialog()}
    >
      <Button onClick={() => table.act({ type: "resolve", ref }).then(() => table.closeDialog())}>Turn down</Button>
    </EntryEditor>
  );
}
