import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { load, save } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { TableDialog, useTable } from "../context";

export const NOTICES_TITLE = "Tell me when it’s my move";

export function LazyNoticesDialog() {
  const { value, error } = useLoad(() => import("./NoticesDialog"), []);
  if (value) return <value.NoticesDialog title={NOTICES_TITLE} />;
  return error ? <TableDialog title={NOTICES_TITLE}>This did not load. Reload the page.</TableDialog> : null;
}

/** One line that offers notices at a table played by post, until it is answered, or says that a target was lost. */
export function NoticeOffer({ otherwise }: { otherwise?: ComponentChildren }) {
  const table = useTable();
  const { id, you, settings, notices } = table.room;
  const key = `noticesOffered.${id}.${you}`;
  const [, setAnswered] = useState("");
  const lost = notices?.lost;
  const plays = table.seat.gm || table.seat.runs;
  const hasTarget = notices?.webhook || notices?.browsers;
  const isWanted = settings.flow === "post" && plays && !hasTarget && !load("localStorage", key, false);
  if (!lost && !isWanted) return <>{otherwise}</>;
  function answer() {
    save("localStorage", key, true);
    setAnswered(key);
  }
  function open() {
    answer();
    table.openDialog(<LazyNoticesDialog />);
  }
  function dismiss() {
    answer();
    if (lost) void table.act({ type: "notify", ref: "lost" });
  }
  return (
    <div class="inbox-item notice-offer">
      <p>{lost ?? "Be told when it’s your move?"}</p>
      <Button size="s" onClick={open}>
        Set up
      </Button>
      <IconButton icon={X} label="Not now" onClick={dismiss} />
    </div>
  );
}
