import { ChevronDown, ChevronLeft, Ellipsis, Plus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classNames } from "../art";
import type { Values } from "../table/play/draft";
import { Icon } from "../ui/Icon";
import type { Choice, Part } from "../wire.gen";

interface SentenceMenusProps {
  parts: Part[];
  /** Answers that the parts do not show yet. */
  pending: Values;
  onChange: (key: string, value: string) => void;
}

/** A sentence whose words are menus. The parts that it leaves out are offered beneath it. */
export function SentenceMenus({ parts, pending, onChange }: SentenceMenusProps) {
  const box = useRef<HTMLDivElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const changed = useRef("");
  // A part that joins or leaves the sentence is drawn afresh, which would lose the focus.
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body;
    if (isLost) box.current?.querySelector<HTMLElement>(`[name="${changed.current}"]`)?.focus({ preventScroll: true });
  }, [parts]);
  const menu = (part: Part) => (
    <Menu
      key={part.field.key}
      part={part}
      value={pending[part.field.key] ?? part.value}
      onChange={(value) => {
        changed.current = part.field.key;
        onChange(part.field.key, value);
      }}
    />
  );
  const said = parts.filter(({ unset }) => !unset);
  const unsaid = parts.filter(({ unset }) => unset);
  const rare = unsaid.filter(({ field }) => field.more);
  return (
    <div ref={box}>
      <div class="sentence__words">
        {said.map((part) => (
          <span key={part.field.key} class="sentence__part">
            {part.before && <span>{part.before}</span>}
            {menu(part)}
            {part.after && <span class={/^[,:]/.test(part.after) ? "sentence__stop" : undefined}>{part.after}</span>}
          </span>
        ))}
      </div>
      <div class="sentence__more">
        {unsaid.filter(({ field }) => !field.more).map(menu)}
        {rare.length > 0 && (
          <button
            type="button"
            class="sentence__menu sentence__menu--unset"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            <Icon of={showsAll ? ChevronLeft : Ellipsis} />
            {showsAll ? "Fewer" : "Conditions and more"}
          </button>
        )}
        {showsAll && rare.map(menu)}
      </div>
    </div>
  );
}

/** The choice that turns a menu into a box for typing. No name is only a space. */
const TYPE_ANOTHER = " ";

function choicesOf({ field }: Part, value: string): Choice[] {
  if (field.kind === "number") {
    const least = field.min ?? 0;
    const numbers = Array.from({ length: (field.max ?? 0) - least + 1 }, (_, i) => String(least + i));
    return numbers.map((number) => ({ value: number, label: number }));
  }
  const listed = field.choices ?? [];
  const unlisted = listed.some((choice) => choice.value === value) ? [] : [{ value, label: value || "…" }];
  return [...unlisted, ...listed, ...(field.open ? [{ value: TYPE_ANOTHER, label: "Type another…" }] : [])];
}

/** The device's own menu lies unseen over the words, so that it works as usual by touch, keyboard and screen reader. */
function Menu({ part, value, onChange }: { part: Part; value: string; onChange: (value: string) => void }) {
  const { field, unset } = part;
  const [typing, setTyping] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), [typing]);
  if (typing) {
    return (
      <input
        ref={input}
        class="field"
        name={field.key}
        aria-label={field.label}
        defaultValue={value}
        onInput={({ currentTarget }) => currentTarget.value.trim() && onChange(currentTarget.value)}
        onBlur={() => setTyping(false)}
      />
    );
  }
  const isToggle = field.kind === "toggle";
  const choices = isToggle ? [] : choicesOf(part, value);
  const chosen = choices.find((choice) => choice.value === value);
  const named = { name: field.key, "aria-label": field.label };
  return (
    <span class={classNames("sentence__menu", unset && "sentence__menu--unset")} title={chosen?.hint ?? field.hint}>
      {unset && <Icon of={Plus} />}
      <span aria-hidden="true">{unset || isToggle ? field.label : chosen?.label}</span>
      {!unset && !isToggle && <Icon of={ChevronDown} />}
      {isToggle ? (
        <input
          {...named}
          type="checkbox"
          checked={value === "true"}
          onChange={({ currentTarget }) => onChange(currentTarget.checked ? "true" : "")}
        />
      ) : (
        <select
          {...named}
          value={value}
          onChange={({ currentTarget: { value } }) => (value === TYPE_ANOTHER ? setTyping(true) : onChange(value))}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </span>
  );
}
