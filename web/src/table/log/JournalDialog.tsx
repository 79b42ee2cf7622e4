import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import * as api from "../../lib/api";
import { useTask } from "../../lib/hooks";
import { relativeDay } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Pills } from "../../ui/Controls";
import { ListItem } from "../../ui/ListItem";
import { RichText } from "../../ui/RichText";
import type { Entry } from "../../wire.gen";
import { type Table, TableDialog, useTable } from "../context";
import { isTold } from "../story/sceneEntries";
import { entryHeading } from "./entryHeading";
import { LogRow } from "./LogRow";
import { useEntries } from "./useEntries";

const TYPING_PAUSE_MS = 250;

/** A log that has been quiet for this long opens on its recap. */
const RECAP_AFTER_MS = 6 * 3_600_000;

const TABS = [
  { value: "recap", label: "Recap" },
  { value: "chapters", label: "Sessions and scenes" },
];

/** A recap keeps the words of the story, and leaves out the arithmetic. */
const inBrief = (entry: Entry): Entry => (isTold(entry) ? entry : { ...entry, lines: undefined });

export function JournalDialog() {
  const table = useTable();
  const run = useTask();
  const [tab, setTab] = useState("recap");
  const [text, setText] = useState("");
  const [from, setFrom] = useState<Entry>();
  const searching = text.trim() !== "";
  const browsing = from ? { type: "history", after: from.seq } : { type: tab };
  const { entries, more } = useEntries(
    searching ? { type: "search", text } : browsing,
    searching ? TYPING_PAUSE_MS : 0,
  );
  const reading = !searching && from;
  function pickTab(next: string) {
    setTab(next);
    setText("");
    setFrom(undefined);
  }
  const moreButton = more && (
    <Button quiet size="s" onClick={more}>
      {reading ? "Read on" : "Show earlier"}
    </Button>
  );
  return (
    <TableDialog title="The story so far" shape="wide">
      <div class="pills">
        <Pills label="Show" choices={TABS} chosen={searching ? [] : [tab]} onPick={pickTab} />
        <input
          class="field journal__search"
          type="search"
          aria-label="Search the log"
          placeholder="Search the log"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button
          size="s"
          icon={Download}
          onClick={() => run(() => api.saveJournal(table.room.id, table.connection.secret, "journal"))}
        >
          Save as Markdown
        </Button>
        <Button
          size="s"
          icon={Download}
          title="The shorthand of solo play"
          onClick={() => run(() => api.saveJournal(table.room.id, table.connection.secret, "lonelog"))}
        >
          Save as Lonelog
        </Button>
      </div>
      {entries?.length === 0 && !reading && !more && (
        <p class="muted">{searching ? "Nothing in the log says that." : "Nothing to tell yet."}</p>
      )}
      <div class="journal">
        {!reading && moreButton}
        {reading && <LogRow entry={from} />}
        {entries?.map((entry) =>
          tab === "chapters" && !from && !searching ? (
            <div key={entry.seq} class={`chapter--${entry.kind}`}>
              <ListItem
                label={<RichText text={entryHeading(entry)} />}
                hint={relativeDay(entry.at)}
                onClick={() => setFrom(entry)}
              />
            </div>
          ) : (
            <LogRow key={entry.seq} entry={tab === "recap" && !searching ? inBrief(entry) : entry} />
          ),
        )}
        {reading && moreButton}
      </div>
    </TableDialog>
  );
}

/** Opens the recap for someone who comes back to the table after a long break. By post, such breaks are usual. */
export async function openRecapAfterBreak(table: Table): Promise<void> {
  const { flow, deadline } = table.room.settings;
  const last = table.connection.entries.value.findLast(({ lasting }) => !lasting);
  if (!last || Date.now() - last.at < RECAP_AFTER_MS || flow === "post" || deadline) return;
  const { entries } = await table.connection.ask({ type: "recap" });
  if (entries) table.openDialog(<JournalDialog />);
}
