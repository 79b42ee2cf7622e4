import { Feather } from "lucide-preact";
import { useRef } from "preact/hooks";
import { nameKey, nameWords, sameName } from "../../lib/names";
import { draft } from "../../lib/stored";
import { Button, Pill } from "../../ui/Button";
import { Group } from "../../ui/Group";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import { GM, type Table, useTable } from "../context";
import { PostDialog } from "../story/PostDialog";

/** Outside the component, so that closing the log loses no half-written line. */
const typed = draft("chat", "");

/** Only for the button and the suggestions: the server reads whom a message is for, and refuses a name that it cannot find. */
const WHISPER = /^(?:@ ?|\/(?:w|whisper|msg|tell|pm|dm)\b[ :,]*@?)(.*)$/;

const completes = (name: string, start: string): boolean =>
  nameKey(name).startsWith(nameKey(start)) && !sameName(name, start);

function listeners(table: Table): { id: number; name: string }[] {
  const others = table.cast.filter(({ id }) => !table.role(id) && !table.seatOf(id)?.gm);
  return table.hasGM && !table.seat.gm ? [{ id: GM, name: "GM" }, ...others] : others;
}

export function Composer() {
  const table = useTable();
  const input = useRef<HTMLInputElement>(null);
  const text = typed.value;
  const addressed = WHISPER.exec(nameWords(text).join(" "))?.[1];
  const offered = addressed === undefined ? [] : listeners(table).filter(({ name }) => completes(name, addressed));

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    typed.value = "";
    const reply = await table.line.ask({ type: "chat", text });
    if (!reply.refusal) return;
    typed.value ||= text;
    toast(reply.refusal.reason, "harm");
  }
  function address(name: string) {
    typed.value = `@${name} `;
    input.current?.focus();
  }
  return (
    <form onSubmit={send}>
      {offered.length > 0 && (
        <Group label="Whisper to" class="pills">
          {offered.map(({ id, name }) => (
            <Pill key={id} onClick={() => address(name)}>
              {name}
            </Pill>
          ))}
        </Group>
      )}
      <input
        ref={input}
        class="field"
        aria-label="Message"
        autocomplete="off"
        placeholder={`${table.seat.gm ? "Narrate" : "Speak"}, or @name to whisper`}
        value={text}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
      />
      {table.roles.length > 0 && (
        <IconButton icon={Feather} label="Add to the story" onClick={() => table.open(<PostDialog />)} />
      )}
      <Button size="s">{addressed === undefined ? "Send" : "Whisper"}</Button>
    </form>
  );
}
