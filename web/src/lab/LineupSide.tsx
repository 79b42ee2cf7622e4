import { Minus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Face } from "../art";
import { messageOf } from "../lib/api";
import { nameKey } from "../lib/names";
import type { Finder, Found } from "../lib/search";
import { readWanted, type WantedFoes } from "../table/gm/foes";
import { useWantedFoes } from "../table/gm/useWantedFoes";
import { Button, Pill } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { MoreResults } from "../ui/SearchField";
import { Toolbar } from "../ui/Toolbar";
import type { Foe } from "../wire.gen";

/** The engine's limit for a whole fight. Checked here so that "1000000 rats" is never spelled out. */
const MAX_FIGHTERS = 48;
/** A size such as "9x4", which goes to the game as typed and is not read as a count. */
const SIZE_SHORTHAND = /^\d+\s*[x×/]\s*\d+(:\w+)?$/i;

interface LineupSideProps {
  title: string;
  noun: string;
  hint: string;
  /** In the game's shorthand. */
  members: string[];
  classes: Foe[];
  /** The opponents to offer before the classes. If that is only their first page, the others are found. */
  foes: Found<Foe>;
  find: Finder<Foe>;
  /** Fails with the reason if the game cannot seat them. */
  check: (members: string[]) => Promise<unknown>;
  onChange: (members: string[]) => void;
}

/** One side of a fight, built by tapping or typing. */
export function LineupSide({ title, noun, hint, members, classes, foes, find, check, onChange }: LineupSideProps) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const box = useRef<HTMLFormElement>(null);
  const [isAddPending, setAddPending] = useState(false);
  const results = useWantedFoes(find, typed, foes);
  const offered = [...results.items, ...classes];
  // A member keeps their face when the search that found them is over.
  const [faces] = useState(() => new Map<string, string>());
  for (const { name, face } of offered) faces.set(nameKey(name), face);
  const wanted: WantedFoes = SIZE_SHORTHAND.test(typed.trim())
    ? { count: 1, name: typed.trim(), similar: [] }
    : readWanted(typed, offered);
  const likely = [wanted.match ?? [], wanted.similar].flat();
  const faceOf = (member: string) => faces.get(nameKey(member.split(":")[0] ?? "")) ?? "beast";
  const withAdded = (name: string) => [
    ...members,
    ...Array<string>(wanted.problem ? 1 : Math.min(wanted.count, MAX_FIGHTERS)).fill(name),
  ];

  function accept(next: string[]) {
    onChange(next);
    setTyped("");
    setError("");
  }

  function submit(event: Event) {
    event.preventDefault();
    if (results.settled) add();
    else setAddPending(true);
  }
  useEffect(() => {
    if (isAddPending && results.settled) add();
  }, [isAddPending, results.settled]);

  function add() {
    setAddPending(false);
    if (!wanted.name) return;
    if (wanted.problem) return setError(wanted.problem);
    const next = withAdded(wanted.match?.name ?? wanted.name);
    check(next).then(
      () => accept(next),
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
        <Toolbar label={`${title}: take one away`} class="pills lineup__members">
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
        </Toolbar>
      )}
      <Toolbar label={`Add a ${noun}`} class="pills lineup__offered">
        {(likely.length > 0 ? likely : offered).map(({ name, face, summary }) => (
          <Pill key={name} title={summary} onClick={() => accept(withAdded(name))}>
            <Face who={face} />
            <span class="sr-only">Add </span>
            {name}
          </Pill>
        ))}
      </Toolbar>
      {(results.more || results.error) && <MoreResults results={results} />}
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
        <Button size="s" disabled={!wanted.name}>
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
