import { Minus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Face } from "../art";
import { messageOf } from "../lib/api";
import { findByName } from "../lib/names";
import { readWanted, type Wanted } from "../table/gm/foes";
import { Button, Pill } from "../ui/Button";
import { Group } from "../ui/Group";
import { Icon } from "../ui/Icon";
import type { Foe } from "../wire.gen";

/** The engine's limit for a whole fight. Checked here so that "1000000 rats" is never spelled out. */
const MOST = 48;
const SIZE = /^\d+\s*[x×/]\s*\d+(:\w+)?$/i;

interface SideProps {
  title: string;
  noun: string;
  hint: string;
  /** In the game's shorthand. */
  members: string[];
  offered: Foe[];
  /** Fails with the reason if the game cannot seat them. */
  check: (members: string[]) => Promise<unknown>;
  onChange: (members: string[]) => void;
}

/** One side of a fight, built by tapping or typing. */
export function Side({ title, noun, hint, members, offered, check, onChange }: SideProps) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const box = useRef<HTMLFormElement>(null);
  const wanted: Wanted = SIZE.test(typed.trim())
    ? { count: 1, name: typed.trim(), similar: [] }
    : readWanted(typed, offered);
  const likely = [wanted.match ?? [], wanted.similar].flat();
  const faceOf = (member: string) =>
    findByName(offered, member.split(":")[0] ?? "", ({ name }) => name)?.face ?? "beast";
  const more = (name: string) => [
    ...members,
    ...Array<string>(wanted.problem ? 1 : Math.min(wanted.count, MOST)).fill(name),
  ];

  function settle(next: string[]) {
    onChange(next);
    setTyped("");
    setError("");
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!wanted.name) return;
    if (wanted.problem) return setError(wanted.problem);
    const next = more(wanted.match?.name ?? wanted.name);
    check(next).then(
      () => settle(next),
      (failure) => setError(messageOf(failure)),
    );
  }

  function remove(member: string) {
    const at = members.lastIndexOf(member);
    // The last of a kind takes its button with it, so the focus moves to a neighbour.
    if (members.indexOf(member) === at) {
      const buttons = [...(box.current?.querySelectorAll<HTMLElement>(".pill") ?? [])];
      buttons.find((button) => button !== document.activeElement)?.focus({ preventScroll: true });
    }
    onChange(members.filter((_, i) => i !== at));
  }

  return (
    <form ref={box} class="lineup" aria-label={title} onSubmit={submit}>
      <h3 class="eyebrow">{title}</h3>
      {members.length === 0 ? (
        <p class="lineup__members small muted">Nobody yet. Add a {noun} below.</p>
      ) : (
        <Group label={`${title}: take one away`} class="pills lineup__members">
          {[...new Set(members)].map((member) => {
            const copies = members.filter((other) => other === member).length;
            return (
              <Pill key={member} onClick={() => remove(member)}>
                <Face who={faceOf(member)} />
                <span class="sr-only">Remove </span>
                {copies > 1 ? `${member} × ${copies}` : member}
                <Icon of={Minus} />
              </Pill>
            );
          })}
        </Group>
      )}
      <Group label={`Add a ${noun}`} class="pills lineup__offered">
        {(likely.length > 0 ? likely : offered).map(({ name, face, summary }) => (
          <Pill key={name} title={summary} onClick={() => settle(more(name))}>
            <Face who={face} />
            <span class="sr-only">Add </span>
            {name}
          </Pill>
        ))}
      </Group>
      <div class="row">
        <input
          class="field"
          aria-label={`Type a ${noun}`}
          placeholder={hint}
          maxLength={80}
          autocapitalize="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button size="s" off={!wanted.name}>
          Add
        </Button>
      </div>
      {error && (
        <p class="warning" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
