import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import * as api from "../../lib/api";
import { useTask } from "../../lib/hooks";
import { whenOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { Pills } from "../../ui/Controls";
import { Listed } from "../../ui/Listed";
import { Words } from "../../ui/Words";
import type { Ask, Entry } from "../../wire.gen";

import { TableDialog, useTable } from "../context";
import { headOf } from "../log/heads";
import { LogRow } from "../log/Log";

const TYPING_PAUSE_MS = 250;

/** A log that has been quiet for this long opens on its recap. */
const NEW_EVENING_MS = 6 * 3_600_000;

const TABS = [
  { value: "recap", label: "Recap" },
  { value: "chapters", label: "Sessions and scenes" },
];

/** The entries that an ask gives, a page at a time: onwards from its After, or else backwards. */
export function useEntries(ask: Ask, delay = 0): { entries?: Entry[]; more?: () => void } {
  const { line } = useTable();
  const wanted = JSON.stringify(ask);
  const [found, setFound] = useState<{ wanted: string; entries: Entry[]; more?: boolean; before?: number }>();
  const forwards = ask.after !== undefined;
  async function fetchPage(have: Entry[], upTo?: number) {
    const from = forwards ? { after: have.at(-1)?.seq ?? ask.after } : { before: upTo ?? have[0]?.seq };
    const { entries = [], more, before } = await line.ask({ ...ask, ...from });
    setFound({ wanted, more, before, entries: forwards ? [...have, ...entries] : [...entries, ...have] });
  }
  useEffect(() => {
    const timer = setTimeout(() => fetchPage([]), delay);
    return () => clearTimeout(timer);
  }, [wanted]);
  if (found?.wanted !== wanted) return {};
  return { entries: found.entries, more: found.more ? () => fetchPage(found.entries, found.before) : undefined };
}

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
          onClick={() => run(() => api.saveJournal(table.room.id, table.line.secret, "journal"))}
        >
          Save as Markdown
        </Button>
        <Button
          size="s"
          icon={Download}
          title="The shorthand of solo play"
          onClick={() => run(() => api.saveJournal(table.room.id, table.line.secret, "lonelog"))}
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
              <Listed label={<Words text={headOf(entry)} />} hint={whenOf(entry.at)} onClick={() => setFrom(entry)} />
            </div>
          ) : (
            <LogRow key={entry.seq} entry={tab === "recap" && !searching ? { ...entry, lines: undefined } : entry} />
          ),
        )}
        {reading && moreButton}
      </div>
    </TableDialog>
  );
}

/** Greets someone who opens the table after a long break with what happened last time. */
export function useRecap(): void {
  const table = useTable();
  useEffect(() => {
    const last = table.line.entries.value.findLast(({ lasting }) => !lasting);
    if (!last || Date.now() - last.at < NEW_EVENING_MS || table.seat.display) return;
    void table.line.ask({ type: "recap" }).then(({ entries }) => entries && table.open(<JournalDialog />));
  }, []);
}
