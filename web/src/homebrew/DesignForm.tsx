import { Plus, Trash2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { fieldApplies, type Values } from "../table/play/draft";
import { FieldInput } from "../table/play/FieldInput";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import type { Design, Field, Form, RowForm } from "../wire.gen";

export const withDefaults = (fields: Field[] = [], values: Values = {}): Values => ({
  ...Object.fromEntries(fields.map((field) => [field.key, field.default ?? ""])),
  ...values,
});

interface Edited<T> {
  value: T;
  onChange: (value: T) => void;
}

export function DesignForm({ form, value: design, onChange }: Edited<Design> & { form: Form }) {
  const fields = form.fields ?? [];
  const values = { value: design.values ?? {}, onChange: (values: Values) => onChange({ ...design, values }) };
  const folded = fields.filter(({ more }) => more);
  return (
    <>
      <Fields fields={fields.filter(({ more }) => !more)} {...values} />
      {form.rows && (
        <Rows form={form.rows} value={design.rows ?? []} onChange={(rows) => onChange({ ...design, rows })} />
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

function Fields({ fields, value: values, onChange }: Edited<Values> & { fields: Field[] }) {
  return (
    <div class="design__fields">
      {fields
        .filter((field) => fieldApplies(field, values))
        .map((field) => (
          <FieldInput
            key={field.key}
            // With no maximum here, the server reports one choice too many. A move's form would silently drop the
            // oldest.
            field={field.kind === "choices" ? { ...field, max: undefined } : field}
            value={values[field.key] ?? ""}
            onChange={(value) => onChange({ ...values, [field.key]: value })}
          />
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
