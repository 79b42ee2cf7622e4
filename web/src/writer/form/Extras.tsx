import { Minus, Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Pill } from "../../ui/Button";
import { Icon, IconButton } from "../../ui/Icon";
import { Toolbar } from "../../ui/Toolbar";
import type { Binding } from "../draft/binding";
import type { FieldProps } from "./fields";
import { useFocusAfter } from "./useFocusAfter";

/** A key that a form leaves out until it is asked for, or the file has it. */
export interface Extra {
  label: string;
  hint?: string;
  /** The heading under which it is offered. */
  group?: string;
  /** Set if it has no use in this game or this kind of story. */
  useless?: boolean;
  isPresent: boolean;
  add: () => void;
  remove: () => void;
  /** Left out if the form draws it elsewhere. */
  field?: () => ComponentChildren;
}

type About = Pick<Extra, "label" | "hint" | "group" | "useless">;

/** Describes an extra: its value, what that starts as, and its field. */
export function extra<T>(
  of: Binding<T>,
  initial: NoInfer<T>,
  field: (props: FieldProps<T>) => ComponentChildren,
  about: About,
): Extra {
  return {
    ...about,
    isPresent: of.value !== undefined,
    add: () => of.set(initial),
    remove: () => of.set(undefined),
    field: () => field({ of, label: about.label, hint: about.hint }),
  };
}

/** Shows the extras that are present, and one button that offers the rest. */
export function Extras({ label, extras }: { label: string; extras: Extra[] }) {
  const [offering, setOffering] = useState(false);
  const { ref, focusAfter } = useFocusAfter();
  const offered = extras.filter(({ isPresent, useless }) => !isPresent && !useless);
  const groups = [...new Set(offered.map(({ group }) => group))];
  function add(one: Extra) {
    one.add();
    setOffering(false);
    focusAfter(one.field ? `[data-extra="${extras.indexOf(one)}"]` : ".extras__more");
  }
  function remove(one: Extra) {
    one.remove();
    focusAfter(".extras__more");
  }
  return (
    <div ref={ref} class="extras">
      {extras.map((one, i) => {
        if (!one.isPresent || !one.field) return null;
        return (
          <div key={one.label} class="extras__one" data-extra={i}>
            {one.field()}
            <IconButton icon={X} label={`Remove “${one.label}”`} onClick={() => remove(one)} />
          </div>
        );
      })}
      {offered.length > 0 && (
        <div class="extras__more">
          <button type="button" aria-expanded={offering} onClick={() => setOffering(!offering)}>
            <Icon of={offering ? Minus : Plus} />
            {label}
          </button>
        </div>
      )}
      {offering &&
        groups.map((group) => (
          <div key={group} class="extras__group">
            {group && <p class="eyebrow">{group}</p>}
            <Toolbar label={group ?? label} class="pills">
              {offered
                .filter((one) => one.group === group)
                .map((one) => (
                  <Pill key={one.label} title={one.hint} onClick={() => add(one)}>
                    {one.label}
                  </Pill>
                ))}
            </Toolbar>
          </div>
        ))}
    </div>
  );
}

/** A heading and a hint, above several fields. */
export function Section({ label, hint, children }: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    <fieldset class="writer-section">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      {children}
    </fieldset>
  );
}
