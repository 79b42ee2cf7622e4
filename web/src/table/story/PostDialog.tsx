import { Face } from "../../art";
import { draft } from "../../lib/stored";
import { Button, Pill } from "../../ui/Button";
import { FacePicker } from "../../ui/Controls";
import { Group } from "../../ui/Group";
import type { Speaker } from "../../wire.gen";
import { GM, type Table, TableDialog, useTable } from "../context";
import { useTurn } from "../play/turn";

const NARRATOR: Speaker = { name: "", face: "gm" };
const STRANGER_FACE = "ranger";

/** Outside the dialog, so that closing it to answer a prompt loses nothing. */
const text = draft("post", "");
const speaker = draft("speaker", NARRATOR);

/** Those whom the GM has spoken as lately, and the opponents on the felt. */
function voices(table: Table): Speaker[] {
  const spoken = table.line.entries.value
    .filter(({ kind, actor, face }) => kind === "post" && actor === GM && face !== NARRATOR.face)
    .map(({ head, face }) => ({ name: head[0]?.text ?? "", face }));
  const all = [...table.cast.filter(({ foe }) => foe), ...spoken].map(({ name, face }) => ({ name, face }));
  return [NARRATOR, ...[...new Map(all.map((voice) => [voice.name, voice])).values()].slice(-8)];
}

export function PostDialog() {
  const table = useTable();
  const { post } = useTurn();
  async function send(event: Event) {
    event.preventDefault();
    const who = table.seat.gm ? { as: speaker.value.name.trim() ? speaker.value : undefined } : { character: post };
    if (!(await table.act({ type: "chat", post: true, text: text.value, ...who }))) return;
    text.value = "";
    table.open();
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
          <Button go size="big">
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
  const become = (next: Speaker) => {
    speaker.value = next;
  };
  return (
    <div class="labelled">
      <span>Speak as</span>
      <Group label="Speak as" class="pills">
        {voices(table).map((voice) => (
          <Pill key={voice.name} pressed={voice.name === name} onClick={() => become(voice)}>
            <Face who={voice.face ?? STRANGER_FACE} />
            <bdi>{voice.name || "The narrator"}</bdi>
          </Pill>
        ))}
      </Group>
      <input
        class="field"
        dir="auto"
        aria-label="Someone new"
        placeholder="Or someone new, such as the innkeeper"
        value={name}
        onInput={(event) =>
          become({ name: event.currentTarget.value, face: face === NARRATOR.face ? STRANGER_FACE : face })
        }
      />
      {name && <FacePicker label="Their portrait" value={face} onChange={(picked) => become({ name, face: picked })} />}
    </div>
  );
}
