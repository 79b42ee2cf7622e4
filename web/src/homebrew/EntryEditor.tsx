import { Swords } from "lucide-preact";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useRun } from "../lab/run";
import { messageOf } from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { RECOMMENDED } from "../lib/presets";
import { foundIn } from "../lib/search";
import { load, save } from "../lib/storage";
import type { Values } from "../table/play/draft";
import { ChoiceSource } from "../table/play/LongChoices";
import { Button } from "../ui/Button";
import type { DialogProps } from "../ui/Dialog";
import type { Design, Field, Form, Search } from "../wire.gen";
import { BalanceReportView, VerdictLine } from "./BalanceReportView";
import { openEntry, withEntry } from "./Bundled";
import { DesignForm } from "./DesignForm";
import { EntryCardView } from "./EntryCardView";
import { askPack, type PackRef } from "./library";
import { type EditorPlace, noteReturn, startTryout } from "./tryout";
import { useDebounced } from "./useDebounced";
import { useDraft } from "./useDraft";

const PREVIEW_DELAY_MS = 150;
const TEST_DELAY_MS = 350;

/** The dialog component to use: Dialog on the homebrew page, and TableDialog at a table. */
export type Frame = ComponentType<DialogProps>;

interface EntryEditorProps {
  frame: Frame;
  title: string;
  /** The pack that the design is checked against. */
  pack: PackRef;
  form: Form;
  /** The forms of the entries that may come with the design. There are none for such an entry itself. */
  forms: Form[];
  initial: Design;
  /** Where to come back to from a fight. */
  place: EditorPlace;
  button: string;
  onSave: (design: Design) => Promise<unknown>;
  onClose: () => void;
  /** Extra buttons for the footer. */
  children?: ComponentChildren;
}

/** Edits one entry, or for a while another that is to come with it. */
export function EntryEditor(props: EntryEditorProps) {
  const { pack, form, forms, initial } = props;
  const draft = useDraft(forms.length > 0 ? pack.game : `${pack.game}.with`, form, initial);
  const { design, inventing } = draft;
  useEffect(noteReturn, []);
  const inventedForm = forms.find(({ kind }) => kind === inventing?.kind);
  if (!inventing || !inventedForm) return <DesignEditor {...props} draft={draft} />;
  return (
    <EntryEditor
      {...props}
      title={inventing.values?.name ?? `A ${inventedForm.noun} for this ${form.noun}`}
      form={inventedForm}
      forms={[]}
      initial={openEntry(design, inventing)}
      button={`Add to the ${form.noun}`}
      onSave={async (entry) => draft.set(withEntry(form, design, inventing, entry))}
      onClose={() => draft.set(design)}
    >
      {null}
    </EntryEditor>
  );
}

/** A form, a preview of the entry, and the lab's test of its balance. */
function DesignEditor(props: EntryEditorProps & { draft: ReturnType<typeof useDraft> }) {
  const { frame: Frame, title, pack, form, forms, place, draft, button, onSave, onClose, children } = props;
  const { design } = draft;
  const [preset, setPreset] = useState(() => load("sessionStorage", "editor.preset", RECOMMENDED));
  const run = useTask();
  const [failure, setFailure] = useState<{ of: Design; reason: string }>();
  const lab = useRef<HTMLDivElement>(null);

  const shown = useDebounced(withPlaceholderNames(form, design), PREVIEW_DELAY_MS);
  const previewLoad = useLoad(
    async () => ({ design: shown, ...(await askPack(pack, "proof", { design: shown })) }),
    [shown],
  );
  const preview = previewLoad.value;
  const test = useBalanceTest(pack, form, preview?.problem ? undefined : preview?.design, preset);
  const problem = failure?.of === design ? failure.reason : (preview?.problem ?? previewLoad.error);
  const invalid =
    !!preview?.problem && JSON.stringify(preview.design) === JSON.stringify(withPlaceholderNames(form, design));
  const missing =
    firstBlank(form.fields, design.values) ??
    design.rows?.map((row) => firstBlank(form.rows?.fields, row)).find(Boolean) ??
    design.powers?.map((row) => firstBlank(form.powers?.fields, row)).find(Boolean);

  function submit(event: Event) {
    event.preventDefault();
    if (missing || invalid) return;
    void run(() => onSave(design).then(draft.forget, (error) => setFailure({ of: design, reason: messageOf(error) })));
  }
  const choicesOf = (ref: string) => async (search: Search) => {
    const page = await askPack(pack, "choices", { ref, ...search });
    return foundIn(page, page.choices);
  };
  function tryIt() {
    const request = { ...pack.key, design: withPlaceholderNames(form, design), preset };
    void run(() => startTryout(pack.game, request, place));
  }
  function choosePreset(id: string) {
    save("sessionStorage", "editor.preset", id);
    setPreset(id);
  }
  return (
    <Frame title={title} shape="huge" onClose={onClose}>
      <form class="design compact-controls" noValidate onSubmit={submit}>
        <div class="design__panes">
          <div class="form">
            {draft.resumed && (
              <p class="row small muted">
                <span class="grow">This is as you left it, and not yet saved.</span>
                <Button size="s" onClick={draft.restart}>
                  Start again
                </Button>
              </p>
            )}
            <ChoiceSource.Provider value={choicesOf}>
              <DesignForm
                key={draft.resumed}
                pack={pack}
                form={form}
                forms={forms}
                value={design}
                onChange={draft.set}
                onOpen={(entry) => draft.set(design, entry)}
              />
            </ChoiceSource.Provider>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
          <div ref={lab} class="design__lab table-surface" tabIndex={0}>
            {preview && <EntryCardView card={preview.plate} />}
            {preview?.with?.map((card) => (
              <EntryCardView key={card.name} card={card} label={card.name} />
            ))}
            <BalanceReportView
              run={test}
              game={pack.game}
              preset={preset}
              onPreset={choosePreset}
              name={preview?.plate.name}
              invalid={!!preview?.problem}
            />
          </div>
        </div>
        <footer class="design__foot">
          <div class="grow" role="status">
            {problem && <p class="warning">{problem}</p>}
            {!problem && preview?.note && <p class="small accent">{preview.note}</p>}
            {!problem && (
              <VerdictLine run={test} onOpen={() => lab.current?.querySelector(".findings")?.scrollIntoView()} />
            )}
          </div>
          {children}
          {form.playable && (
            <Button icon={Swords} disabled={invalid} onClick={tryIt}>
              Try it
            </Button>
          )}
          <Button primary disabled={!!missing || invalid}>
            {missing ? `Still to give: ${missing.label.toLowerCase()}` : button}
          </Button>
        </footer>
      </form>
    </Frame>
  );
}

const firstBlank = (fields: Field[] = [], values: Values = {}): Field | undefined =>
  fields.find(({ key, required }) => required && !values[key]?.trim());

/** The design with placeholders for missing names, so that it can be previewed and tested from the start. */
function withPlaceholderNames(form: Form, design: Design): Design {
  const fill = (fields: Field[] | undefined, values: Values | undefined, name: string): Values => {
    const blank = firstBlank(fields, values);
    return blank ? { ...values, [blank.key]: name } : { ...values };
  };
  return {
    ...design,
    values: fill(form.fields, design.values, `Unnamed ${form.noun}`),
    rows: design.rows?.map((row, i) => fill(form.rows?.fields, row, `Unnamed ${form.rows?.noun} ${i + 1}`)),
    powers: design.powers?.map((row, i) => fill(form.powers?.fields, row, `Unnamed ${form.powers?.noun} ${i + 1}`)),
  };
}

/** Tests a design in the lab. Its text fields cannot affect a fight, so editing them starts no new test. */
function useBalanceTest(pack: PackRef, form: Form, design: Design | undefined, preset: string) {
  const textKeys = form.fields?.filter(({ kind }) => kind === "line" || kind === "text").map(({ key }) => key);
  const ruleValues = JSON.stringify([
    [design?.rows, design?.powers].map((rows) => rows?.map((row) => ({ ...row, text: undefined }))),
    design?.with,
    Object.entries(design?.values ?? {}).filter(([key]) => !textKeys?.includes(key)),
    !design,
  ]);
  const tested = useRef({ substance: ruleValues, design });
  if (tested.current.substance !== ruleValues) tested.current = { substance: ruleValues, design };
  const request = tested.current.design && { ...pack.key, design: tested.current.design, preset };
  return useRun(pack.game, "trial", request, TEST_DELAY_MS);
}
