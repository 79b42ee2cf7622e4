import { ArrowLeft } from "lucide-preact";
import { fetchJson, manageTable } from "../lib/api";
import { hostKey, rememberPass } from "../lib/keys";
import { navigate } from "../lib/route";
import { TablePage } from "../table/TablePage";
import { Button } from "../ui/Button";
import type { Pass } from "../wire.gen";
import type { Saver } from "./draft/saver";

/** Saves the draft, and goes to a new table at which it starts with a scene. */
export async function playFrom(saver: Saver, game: string, scene: string): Promise<void> {
  await saver.finish();
  const { owner, id } = saver.key;
  const pass = await fetchJson<Pass>("tables", { owner, hostKey: hostKey(), adventure: id, scene, flow: "auto" });
  rememberPass(pass);
  navigate(`write/${game}/${id}/play/${pass.table}`);
}

/** A table at which a draft is tried, under a bar that leads back to the editor. */
export function PlayPage({ table, back }: { table: string; back: string }) {
  function leave() {
    location.replace(back);
    // A table that cannot be deleted now is replaced by the next one.
    manageTable(table, { delete: true }).catch(() => {});
  }
  return (
    <div class="tryout">
      <nav class="tryout__bar compact-controls" aria-label="Trying your adventure">
        <Button size="s" icon={ArrowLeft} onClick={leave}>
          <span>
            <span class="tryout__long">Back to the editor</span>
            <span class="tryout__short" aria-hidden="true">
              Edit
            </span>
          </span>
        </Button>
        <p class="small muted grow">You are trying your adventure. Nothing at this table is kept.</p>
      </nav>
      <div class="tryout__table">
        <TablePage id={table} />
      </div>
    </div>
  );
}
