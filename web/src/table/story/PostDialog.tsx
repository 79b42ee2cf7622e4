import { Face } from "../../art";
import { draftSignal } from "../../lib/storage";
import { Button, Pill } from "../../ui/Button";
import { FacePicker } from "../../ui/Controls";
import { Toolbar } from "../../ui/Toolbar";
import type { Speaker } from "../../wire.gen";
import { GM, type Table, TableDialog, useTable } from "../context";
import { useTurn } from "../play/turn";
import { usePresentScene } from "./usePages";

const NARRATOR: Speaker = { name: "", face: "gm" };
export const STRANGER_FACE = "ranger";

/** The draft is kept outside the dialog, so that closing it to answer a prompt loses nothing. */
const text = draftSignal("post", "");
const speaker = draftSignal("speaker", NARRATOR);

/** Only the name and the face are ever sent. */
export function speakAs({ name, face }: Speaker): void {
  speaker.value = { name, face: face || STRANGER_FACE };
}

/** The opponents at the table, and those whom the GM has spoken as lately. */
function recentSpeakers(table: Table): Speaker[] {
  const spoken = table.connection.entries.value
    .filter(({ kind, actor, face }) => kind === "post" && actor === GM && face !== NARRATOR.face)
    .map(({ head, face }) => ({ name: head[0]?.text ?? "", face }));
  const all = [...table.characters.filter(({ foe }) => foe), ...spoken].map(({ name, face }) => ({ name, face }));
  const byName = new Map(all.map((voice) => [voice.name, voice]));
  return [...byName.values()].slice(-8);
}

export function PostDialog() {
  const table = useTable();
  const { tab } = useTurn();
  async function send(event: Event) {
    event.preventDefault();
    const voice = speaker.value.name.trim() ? speaker.value : undefined;
    const who = table.seat.gm ? { as: voice } : { character: tab };
    const sent = await table.act({ type: "chat", post: true, text: text.value, ...who });
    if (!sent) return;
    text.value = "";
    table.closeDialog();
  }
  return (
    <TableDialog title="Add to the story">
      <form class="form" onSubmit={send}>
        <textarea
          class="field"
          dir="auto"
          aria-label="Your words"
          placeholder="A line, or several paragraphs."
          rows={6}
          required
          autofocus
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
        {table.seat.gm && <SpeakAs />}
        <div class="form__foot">
          <Button primary size="big">
            Tell the table
          </Button>
        </div>
      </form>
    </TableDialog>
  );
}

function SpeakAs() {
  const table = useTable();
  const { name, face = STRANGER_FACE } = speaker.value;
  const people = usePresentScene()?.people ?? [];
  const person = people.find((one) => one.name === name);
  const others = recentSpeakers(table).filter((voice) => !people.some((one) => one.name === voice.name));
  return (
    <div class="labelled">
      <span>Speak as</span>
      <Toolbar label="Speak as" class="pills">
        {[NARRATOR, ...people, ...others].map((voice) => (
          <Pill key={voice.name} pressed={voice.name === name} onClick={() => speakAs(voice)}>
            <Face who={voice.face || STRANGER_FACE} />
            <bdi>{voice.name || "The narrator"}</bdi>
          </Pill>
        ))}
      </Toolbar>
      {(person?.voice || person?.notes) && (
        <p class="story__notes" dir="auto">
          {person.voice && <i>{`${person.voice}\n`}</i>}
          {person.notes}
        </p>
      )}
      <input
        class="field"
        dir="auto"
        aria-label="Someone new"
        placeholder="Or someone new, such as the innkeeper"
        value={name}
        onInput={(event) =>
          speakAs({ name: event.currentTarget.value, face: face === NARRATOR.face ? STRANGER_FACE : face })
        }
      />
      {name && !person && (
        <FacePicker label="Their portrait" value={face} onChange={(picked) => speakAs({ name, face: picked })} />
      )}
    </div>
  );
}
