import { Feather } from "lucide-preact";
import { useRef } from "preact/hooks";
import { nameKey, nameWords, sameName } from "../../lib/names";
import { draftSignal } from "../../lib/storage";
import { Button, Pill } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import { Toolbar } from "../../ui/Toolbar";
import { GM, type Table, useTable } from "../context";
import { PostDialog } from "../story/PostDialog";

/** The draft is kept outside the component, so that closing the log does not lose it. */
const typed = draftSignal("chat", "");

/**
 * Spots a whisper, for the label of the button and the suggested names. The server decides whom a message really goes
 * to.
 */
const WHISPER = /^(?:@ ?|\/(?:w|whisper|msg|tell|pm|dm)\b[ :,]*@?)(.*)$/;

const completes = (name: string, start: string): boolean =>
  nameKey(name).startsWith(nameKey(start)) && !sameName(name, start);

function recipients(table: Table): { id: number; name: string }[] {
  const others = table.characters.filter(({ id }) => !table.role(id) && !table.seatOf(id)?.gm);
  return table.hasGM && !table.seat.gm ? [{ id: GM, name: "GM" }, ...others] : others;
}

export function ChatInput() {
  const table = useTable();
  const input = useRef<HTMLInputElement>(null);
  const text = typed.value;
  const addressed = WHISPER.exec(nameWords(text).join(" "))?.[1];
  const offered = addressed === undefined ? [] : recipients(table).filter(({ name }) => completes(name, addressed));

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    typed.value = "";
    const reply = await table.connection.ask({ type: "chat", text });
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
        <Toolbar label="Whisper to" class="pills">
          {offered.map(({ id, name }) => (
            <Pill key={id} onClick={() => address(name)}>
              {name}
            </Pill>
          ))}
        </Toolbar>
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
        <IconButton icon={Feather} label="Add to the story" onClick={() => table.openDialog(<PostDialog />)} />
      )}
      <Button size="s">{addressed === undefined ? "Send" : "Whisper"}</Button>
    </form>
  );
}
