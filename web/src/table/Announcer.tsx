import { useEffect } from "preact/hooks";
import { chime } from "../lib/chime";
import { useTitle } from "../lib/hooks";
import { spokenText } from "../lib/words";
import { toast } from "../ui/Toasts";
import { Words } from "../ui/Words";
import type { Entry } from "../wire.gen";
import { useTable } from "./context";
import { headOf } from "./log/heads";
import { useTurn } from "./play/turn";

const spokenEntry = (entry: Entry): string =>
  [spokenText(headOf(entry)), ...(entry.lines ?? []).map(spokenText), entry.tag?.text].filter(Boolean).join(". ");

/** Tells of what happens to those who are not looking: by the tab's title, a chime, and screen readers. */
export function Announcer() {
  const table = useTable();
  const { prompt } = useTurn();
  const news = table.line.news.value;
  const wanted = table.awaited.length > 0 || !!table.room.requests?.some(({ seat }) => seat !== table.seat.id);
  useTitle(`${wanted ? "● Your move · " : ""}${table.room.settings.name}`);
  useEffect(() => {
    if (wanted) chime();
  }, [wanted]);
  useEffect(() => {
    const urgent = news.findLast(({ kind }) => kind === "notice" || kind === "news" || kind === "undo");
    if (urgent) toast(<Words text={urgent.head} />, "gold");
  }, [news]);
  return (
    <div class="sr-only" aria-live="polite">
      {news.map((entry) => (
        <p key={entry.seq}>{spokenEntry(entry)}</p>
      ))}
      {table.awaited.length > 0 && <p>{`Your move. ${prompt.title}. ${spokenText(prompt.text)}`}</p>}
    </div>
  );
}
