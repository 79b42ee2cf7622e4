import { Plus, Trash2 } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { fieldApplies, type Values } from "../table/play/draft";
import { FieldInput } from "../table/play/FieldInput";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import type { Design, Field, Form, RowForm } from "../wire.gen";
import { Bundled } from "./Bundled";
import type { PackRef } from "./library";
import { PowerSentence } from "./PowerSentence";
import { type DesignPart, Sentences } from "./sentences";

/** A form, or one of its rows. */
type Asking = Pick<Form, "fields" | "sentence">;

/** The fields that are not a sentence's to say. */
const plainFields = ({ fields = [], sentence }: Asking): Field[] =>
  fields.filter(({ key }) => !sentence?.replaces?.includes(key));

/** Some answers with the defaults of those that are missing. With none at all, it is how a new thing starts. */
export function withDefaults(form: Asking = {}, values?: Values): Values {
  const defaults = Object.fromEntries(plainFields(form).map((field) => [field.key, field.default ?? ""]));
  return { ...defaults, ...(values ?? form.sentence?.absent ?? form.sentence?.blank) };
}

interface Edited<T> {
  value: T;
  onChange: (value: T) => void;
}

interface DesignFormProps extends Edited<Design> {
  pack: PackRef;
  form: Form;
  /** The forms of the entries that may come with the design. */
  forms: Form[];
  /** Opens the editor of such an entry. */
  onOpen: (entry: Design) => void;
}

export function DesignForm({ pack, form, forms, value: design, onChange, onOpen }: DesignFormProps) {
  const sentences = useMemo(() => new Sentences(pack, form.kind), [pack.key.id, form.kind]);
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
  const rows = (part: "rows" | "powers") =>
    form[part] &&
    !(form[part].hiddenIfEmpty && !design[part]?.length) && (
      <Rows
        form={form[part]}
        sentences={sentences}
        part={part}
        value={design[part] ?? []}
        onChange={(list) => onChange({ ...design, [part]: list })}
      />
    );
  const asked = { form, sentences, part: "values" as const, ...values };
  return (
    <>
      <Fields fields={fields.filter(({ more }) => !more)} after={invented} {...asked} />
      {rows("powers")}
      {rows("rows")}
      {others.length > 0 && (
        <div class="labelled">
          <span>It comes with</span>
          <Bundled design={design} entries={others} onChange={onChange} onOpen={onOpen} />
        </div>
      )}
      {folded.length > 0 && (
        <details>
          <summary>More: {folded[0]?.label.toLowerCase()}</summary>
          <Fields fields={folded} {...asked} />
        </details>
      )}
    </>
  );
}

interface FieldsProps extends Edited<Values> {
  form: Asking;
  /** Those of the form's fields to show here. */
  fields: Field[];
  sentences: Sentences;
  part: DesignPart;
  /** Whatever goes under a field. */
  after?: (field: Field) => ComponentChildren;
}

/** A sentence takes the place of the first field that it replaces. If it replaces none, it follows the first field. */
function Fields({ form, fields, sentences, part, after, value: values, onChange }: FieldsProps) {
  const plain = plainFields(form);
  const sentenceAt = form.sentence?.replaces?.[0] ?? form.fields?.[0]?.key;
  return (
    <div class="design__fields">
      {fields.map((field) => (
        <Fragment key={field.key}>
          {plain.includes(field) && fieldApplies(field, values) && (
            <>
              <FieldInput
                // With no maximum here, the server reports one choice too many. A move's form would silently drop the
                // oldest.
                field={field.kind === "choices" ? { ...field, max: undefined } : field}
                value={values[field.key] ?? ""}
                onChange={(value) => onChange({ ...values, [field.key]: value })}
              />
              {after?.(field)}
            </>
          )}
          {form.sentence && field.key === sentenceAt && (
            <PowerSentence
              form={form.sentence}
              sentences={sentences}
              part={part}
              beside={plain}
              value={values}
              onChange={onChange}
            />
          )}
        </Fragment>
      ))}
    </div>
  );
}

interface RowsProps extends Edited<Values[]> {
  form: RowForm;
  sentences: Sentences;
  part: DesignPart;
}

function Rows({ form, sentences, part, value: rows, onChange }: RowsProps) {
  const full = rows.length >= form.most;
  const list = useRef<HTMLDivElement>(null);
  function add() {
    onChange([...rows, withDefaults(form)]);
    requestAnimationFrame(() => {
      const row = list.current?.querySelector<HTMLElement>(".design__row:last-of-type");
      // Focus in a power's name would cover its examples with a phone's keyboard.
      const first = form.sentence ? row : row?.querySelector("input");
      first?.focus({ preventScroll: true });
      row?.scrollIntoView({ block: form.sentence ? "start" : "nearest" });
    });
  }
  return (
    <div ref={list} class="labelled">
      <span>{form.title}</span>
      {form.hint && <small>{form.hint}</small>}
      {rows.map((row, at) => (
        // The key includes the count, so that removing a row remounts the rest. A field can hold typed text that is not
        // in `rows`.
        <fieldset key={`${at}/${rows.length}`} class="design__row" aria-label={`${form.noun} ${at + 1}`} tabIndex={-1}>
          <Fields
            form={form}
            fields={form.fields}
            sentences={sentences}
            part={part}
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
