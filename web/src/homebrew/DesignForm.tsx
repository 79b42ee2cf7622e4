import { Plus, Trash2 } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { useRef } from "preact/hooks";
import { fieldApplies, type Values } from "../table/play/draft";
import { FieldInput } from "../table/play/FieldInput";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import type { Design, Field, Form, RowForm } from "../wire.gen";
import { Bundled } from "./Bundled";

export const withDefaults = (fields: Field[] = [], values: Values = {}): Values => ({
  ...Object.fromEntries(fields.map((field) => [field.key, field.default ?? ""])),
  ...values,
});

interface Edited<T> {
  value: T;
  onChange: (value: T) => void;
}

interface DesignFormProps extends Edited<Design> {
  form: Form;
  /** The forms of the entries that may come with the design. */
  forms: Form[];
  /** Opens the editor of such an entry. */
  onOpen: (entry: Design) => void;
}

export function DesignForm({ form, forms, value: design, onChange, onOpen }: DesignFormProps) {
  const fields = form.fields ?? [];
  const values = { value: design.values ?? {}, onChange: (values: Values) => onChange({ ...design, values }) };
  const folded = fields.filter(({ more }) => more);
  const bundled = forms.length > 0 ? (design.with ?? []) : [];
  const isShown = (key: string) => fields.some((field) => field.key === key && fieldApplies(field, values.value));
  const others = bundled.filter(({ kind }) => !isShown(kind));
  function invented(field: Field) {
    const noun = form.invents?.includes(field.key) && forms.find(({ kind }) => kind === field.key)?.noun;
    if (!noun) return null;
    const entries = bundled.filter(({ kind }) => kind === field.key);
    return (
      <div>
        <Bundled design={design} entries={entries} onChange={onChange} onOpen={onOpen} />
        <Button size="s" icon={Plus} onClick={() => onOpen({ kind: field.key })}>
          Invent a {noun}
        </Button>
      </div>
    );
  }
  return (
    <>
      <Fields fields={fields.filter(({ more }) => !more)} after={invented} {...values} />
      {form.rows && (
        <Rows form={form.rows} value={design.rows ?? []} onChange={(rows) => onChange({ ...design, rows })} />
      )}
      {others.length > 0 && (
        <div class="labelled">
          <span>It comes with</span>
          <Bundled design={design} entries={others} onChange={onChange} onOpen={onOpen} />
        </div>
      )}
      {folded.length > 0 && (
        <details>
          <summary>More: {folded[0]?.label.toLowerCase()}</summary>
          <Fields fields={folded} {...values} />
        </details>
      )}
    </>
  );
}

interface FieldsProps extends Edited<Values> {
  fields: Field[];
  /** Whatever goes under a field. */
  after?: (field: Field) => ComponentChildren;
}

function Fields({ fields, after, value: values, onChange }: FieldsProps) {
  return (
    <div class="design__fields">
      {fields
        .filter((field) => fieldApplies(field, values))
        .map((field) => (
          <Fragment key={field.key}>
            <FieldInput
              // With no maximum here, the server reports one choice too many. A move's form would silently drop the
              // oldest.
              field={field.kind === "choices" ? { ...field, max: undefined } : field}
              value={values[field.key] ?? ""}
              onChange={(value) => onChange({ ...values, [field.key]: value })}
            />
            {after?.(field)}
          </Fragment>
        ))}
    </div>
  );
}

function Rows({ form, value: rows, onChange }: Edited<Values[]> & { form: RowForm }) {
  const full = rows.length >= form.most;
  const list = useRef<HTMLDivElement>(null);
  function add() {
    onChange([...rows, withDefaults(form.fields)]);
    requestAnimationFrame(() => list.current?.querySelector<HTMLElement>("fieldset:last-of-type input")?.focus());
  }
  return (
    <div ref={list} class="labelled">
      <span>{form.title}</span>
      {form.hint && <small>{form.hint}</small>}
      {rows.map((row, at) => (
        // The key includes the count, so that removing a row remounts the rest. A field can hold typed text that is not
        // in `rows`.
        <fieldset key={`${at}/${rows.length}`} class="design__row" aria-label={`${form.noun} ${at + 1}`}>
          <Fields
            fields={form.fields}
            value={row}
            onChange={(now) => onChange(rows.map((old, i) => (i === at ? now : old)))}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${form.noun} ${at + 1}`}
            onClick={() => onChange(rows.filter((_, i) => i !== at))}
          />
        </fieldset>
      ))}
      <div>
        <Button size="s" icon={full ? undefined : Plus} disabled={full} onClick={add}>
          {full ? `${form.most} is the most` : `Add ${form.noun}`}
        </Button>
      </div>
    </div>
  );
}
