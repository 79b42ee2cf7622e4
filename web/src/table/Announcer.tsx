import { useEffect } from "preact/hooks";
import { useTitle } from "../lib/hooks";
import { chime } from "../lib/sound";
import { spokenText } from "../lib/words";
import { RichText } from "../ui/RichText";
import { toast } from "../ui/Toasts";
import type { Entry } from "../wire.gen";
import { useTable } from "./context";
import { entryHeading } from "./log/entryHeading";
import { ownNotice } from "./play/PromptPanel";
import { useTurn } from "./play/turn";

const spokenEntry = (entry: Entry): string =>
  [spokenText(entryHeading(entry)), ...(entry.lines ?? []).map(spokenText), entry.tag?.text].filter(Boolean).join(". ");

/** Alerts someone who is not looking at the table, through the tab's title, a chime, toasts and screen readers. */
export function Announcer() {
  const table = useTable();
  const { prompt, tab } = useTurn();
  const notice = ownNotice(table, tab);
  const news = table.connection.newEntries.value;
  const needsAttention = table.awaited.length > 0 || !!table.room.requests?.some(({ seat }) => seat !== table.seat.id);
  useTitle(`${needsAttention ? "● Your move · " : ""}${table.room.settings.name}`);
  useEffect(() => {
    if (needsAttention) chime();
  }, [needsAttention]);
  useEffect(() => {
    const urgent = news.findLast(({ kind }) => kind === "notice" || kind === "news" || kind === "undo");
    if (urgent) toast(<RichText text={urgent.head} />, "gold");
  }, [news]);
  return (
    <div class="sr-only" aria-live="polite">
      {news.map((entry) => (
        <p key={entry.seq}>{spokenEntry(entry)}</p>
      ))}
      {notice && <p>{`${notice.title}. ${spokenText(notice.text)}`}</p>}
      {table.awaited.length > 0 && <p>{`Your move. ${prompt.title}. ${spokenText(prompt.text)}`}</p>}
    </div>
  );
}
