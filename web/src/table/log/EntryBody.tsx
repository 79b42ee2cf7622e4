import { Face } from "../../art";
import { RichText } from "../../ui/RichText";
import { TagLabel } from "../../ui/TagLabel";
import type { Entry } from "../../wire.gen";

export const isDivider = ({ kind = "" }: Entry): boolean => ["session", "scene", "encounter", "round"].includes(kind);

export const isMessage = ({ kind }: Entry): boolean => kind === "chat" || kind === "whisper" || kind === "post";

/** What an entry says, wherever it is shown. */
export function EntryBody({ entry }: { entry: Entry }) {
  const face = entry.face ? <Face who={entry.face} /> : <span class="log-entry__dot" />;
  if (isMessage(entry)) {
    return (
      <>
        {face}
        <span class={`bubble bubble--${entry.kind}`}>
          <b class="bubble__who">
            <RichText text={entry.head} />
          </b>{" "}
          {entry.lines?.map((line, i) => (
            <span key={i} class="bubble__line" dir="auto">
              {line.some(({ card, strong }) => card || strong) ? (
                <RichText text={line} />
              ) : (
                line.map(({ text }) => text)
              )}
            </span>
          ))}
        </span>
      </>
    );
  }
  return (
    <>
      {face}
      <span class="log-entry__head">
        {entry.undone && <span class="sr-only">Undone: </span>}
        <RichText text={entry.head} />
      </span>
      {entry.tag && <TagLabel tag={entry.tag} />}
      {entry.lines && (
        <span class="log-entry__lines">
          {entry.lines.map((line, i) => (
            <span key={i}>
              <RichText text={line} />
            </span>
          ))}
        </span>
      )}
    </>
  );
}
