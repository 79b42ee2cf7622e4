import { ArrowLeft, RotateCcw } from "lucide-preact";
import { manageTable } from "../lib/api";
import { useTask } from "../lib/hooks";
import { TablePage } from "../table/TablePage";
import { Button } from "../ui/Button";
import { dealTryout, lastTryout, tableAtPeace } from "./tryout";

/** A fight with a design, under a bar that leads back to its editor. */
export function TryoutPage({ id }: { id: string }) {
  const run = useTask();
  const tryout = lastTryout();
  function leave() {
    location.replace(tryout?.back ?? "#/homebrew");
    // A fight that cannot be deleted now is replaced by the next one.
    manageTable(id, { delete: true }).catch(() => {});
  }
  const isOver = tableAtPeace.value === id;
  const dealAgain = tryout && (() => run(async () => location.replace(await dealTryout(tryout))));
  return (
    <div class={isOver ? "tryout tryout--over" : "tryout"}>
      <nav class="tryout__bar compact-controls" aria-label="Trying a design">
        <Button size="s" icon={ArrowLeft} onClick={leave}>
          <span>
            <span class="tryout__long">Back to the editor</span>
            <span class="tryout__short" aria-hidden="true">
              Edit
            </span>
          </span>
        </Button>
        <p class="small muted grow">You are trying a design. Bots play the others, and nothing here is kept.</p>
        {dealAgain && (
          <Button size="s" icon={RotateCcw} onClick={dealAgain}>
            <span class="tryout__long">Deal again</span>
          </Button>
        )}
      </nav>
      <div class="tryout__table">
        <TablePage id={id} />
      </div>
      {isOver && (
        <section class="tryout__end" aria-label="The fight is over">
          <p class="display" role="status">
            The fight is over
          </p>
          {dealAgain && <Button onClick={dealAgain}>Fight again</Button>}
          <Button primary onClick={leave}>
            Go on editing
          </Button>
        </section>
      )}
    </div>
  );
}
