import { useState } from "preact/hooks";
import { ownerKeys, randomKey } from "../../lib/keys";
import { nameKey } from "../../lib/names";
import { countOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import type { AdventureSaved, Page } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { type OwnAdventure, useOwnAdventures } from "./ownAdventures";

/** Saves the GM's own scenes, or one adventure's, to their library. */
export function KeepDialog({ adventure, back }: { adventure?: Page; back: () => void }) {
  const table = useTable();
  const own = useOwnAdventures(table.room.game).value;
  const [name, setName] = useState(adventure?.title ?? table.room.settings.name);
  const [saved, setSaved] = useState<AdventureSaved>();
  const namesake = own?.find((other) => nameKey(other.name) === nameKey(name));
  async function save(replaced?: OwnAdventure) {
    const pack = replaced?.key ?? { owner: ownerKeys()[0], id: randomKey() };
    const reply = await table.act({ type: "keep-binder", of: adventure?.id, text: name, pack, stamp: replaced?.stamp });
    setSaved(reply?.saved);
  }
  function submit(event: Event) {
    event.preventDefault();
    void save();
  }
  if (saved) return <Saved saved={saved} back={back} />;
  return (
    <TableDialog title="Save to my library" onClose={back}>
      <form class="form" onSubmit={submit}>
        <p class="muted">
          The scenes and handouts become an adventure, with their pictures and homebrew. You can bring it to any table,
          or have Deckhand run it. Your private notes stay here.
        </p>
        <label class="labelled">
          <span>Its name</span>
          <input
            class="field"
            dir="auto"
            required
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <div class="form__foot form__foot--row binder-foot">
          {namesake && <Button onClick={() => save(namesake)}>Replace the one that I have</Button>}
          <Button primary>{namesake ? "Save another" : "Save"}</Button>
        </div>
      </form>
    </TableDialog>
  );
}

function Saved({ saved: { listing, faults }, back }: { saved: AdventureSaved; back: () => void }) {
  return (
    <TableDialog title="Saved" onClose={back}>
      <p role="status">
        <b dir="auto">{listing.name}</b> is in your library.{" "}
        {faults
          ? `You can run it by hand. The editor shows ${countOf(faults.length, "thing")} to put right before it is played solo.`
          : "It is listed under Bring an adventure, and under Play solo."}
      </p>
      <p>
        <a href={`#/write/${listing.game}/${listing.id}`}>Open it in the editor</a>, to add choices and endings or to
        share it.
      </p>
      <div class="form__foot">
        <Button primary onClick={back}>
          Done
        </Button>
      </div>
    </TableDialog>
  );
}
