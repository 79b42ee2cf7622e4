import { Feather } from "lucide-preact";
import { useRef } from "preact/hooks";
import { draft } from "../../lib/stored";
import { Button, Pill } from "../../ui/Button";
import { Group } from "../../ui/Group";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import { GM, type Table, useTable } from "../context";
import { PostDialog } from "../story/PostDialog";

/** Outside the component, so that closing the log loses no half-written line. */
const typed = draft("chat", "");

function listeners(table: Table): { id: number; name: string }[] {
  const others = table.cast.filter(({ id }) => !table.role(id) && !table.seatOf(id)?.gm);
  return table.hasGM && !table.seat.gm ? [{ id: GM, name: "GM" }, ...others] : others;
}

export function Composer() {
  const table = useTable();
  const input = useRef<HTMLInputElement>(null);
  const text = typed.value;
  const addressed = text.trimStart().startsWith("@") ? text.trimStart().slice(1) : undefined;
  const starts = (whole: string, start: string) => whole.toLowerCase().startsWith(start.toLowerCase());
  const everyone = addressed === undefined ? [] : listeners(table);
  const to = everyone
    .filter(({ name }) => starts(addressed ?? "", name) && /^[\s,:]/.test(addressed?.slice(name.length) ?? ""))
    .sort((a, b) => b.name.length - a.name.length)[0];
  const offered = to ? [] : everyone.filter(({ name }) => starts(name, addressed ?? ""));

  async function send(event: Event) {
    event.preventDefault();
    // A misspelt name must not turn a secret into an announcement.
    if (addressed !== undefined && !to)
      return toast("To whisper, write @, a name at this table, and then your words.", "harm");
    const words = (to ? addressed?.slice(to.name.length + 1) : text)?.trim();
    if (!words) return;
    typed.value = "";
    const reply = await table.line.ask({ type: "chat", text: words, to: to && [to.id] });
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
      <Button size="s">{to ? "Whisper" : "Send"}</Button>
    </form>
  );
}
