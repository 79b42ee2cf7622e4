import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { useRun } from "../lab/run";
import { messageOf } from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { load, save } from "../lib/storage";
import type { Values } from "../table/play/draft";
import { Button } from "../ui/Button";
import type { DialogProps } from "../ui/Dialog";
import { TagLabel } from "../ui/TagLabel";
import type { Design, Field, Form } from "../wire.gen";
import { BalanceReportView } from "./BalanceReportView";
import { DesignForm, withDefaults } from "./DesignForm";
import { EntryCardView } from "./EntryCardView";
import { askPack, type PackRef } from "./library";
import { useDebounced } from "./useDebounced";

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
  initial: Design;
  button: string;
  onSave: (design: Design) => Promise<unknown>;
  onClose: () => void;
  /** Extra buttons for the footer. */
  children?: ComponentChildren;
}

/** Edits one entry: a form, a preview of the entry, and the lab's test of its balance. */
export function EntryEditor({
  frame: Frame,
  title,
  pack,
  form,
  initial,
  button,
  onSave,
  onClose,
  children,
}: EntryEditorProps) {
  const draft = useDraft(pack.game, form, initial);
  const { design } = draft;
  const run = useTask();
  const [failure, setFailure] = useState<{ of: Design; reason: string }>();
  const lab = useRef<HTMLDivElement>(null);

  const shown = useDebounced(withPlaceholderNames(form, design), PREVIEW_DELAY_MS);
  const previewLoad = useLoad(
    async () => ({ design: shown, ...(await askPack(pack, "proof", { design: shown })) }),
    [shown],
  );
  const preview = previewLoad.value;
  const test = useBalanceTest(pack, form, preview?.problem ? undefined : preview?.design);
  const problem = failure?.of === design ? failure.reason : (preview?.problem ?? previewLoad.error);
  const invalid =
    !!preview?.problem && JSON.stringify(preview.design) === JSON.stringify(withPlaceholderNames(form, design));
  const verdict = test.value?.charts?.find((chart) => chart.verdict)?.verdict;
  const missing =
    firstBlank(form.fields, design.values) ??
    design.rows?.map((row) => firstBlank(form.rows?.fields, row)).find(Boolean);

  function submit(event: Event) {
    event.preventDefault();
    if (missing || invalid) return;
    void run(() => onSave(design).then(draft.forget, (error) => setFailure({ of: design, reason: messageOf(error) })));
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
            <DesignForm key={draft.resumed} form={form} value={design} onChange={draft.set} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
          <div ref={lab} class="design__lab table-surface" tabIndex={0}>
            {preview && <EntryCardView card={preview.plate} />}
            <BalanceReportView run={test} name={preview?.plate.name} invalid={!!preview?.problem} />
          </div>
        </div>
        <footer class="design__foot">
          <div class="grow" role="status">
            {problem && <p class="warning">{problem}</p>}
            {!problem && preview?.note && <p class="small accent">{preview.note}</p>}
            {!problem && verdict && (
              <button type="button" class="design__verdict" onClick={() => lab.current?.scrollIntoView()}>
                <TagLabel tag={verdict} /> <span class="link">Figures</span>
              </button>
            )}
          </div>
          {children}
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
  };
}

/** Tests a design in the lab. Its text fields cannot affect a fight, so editing them starts no new test. */
function useBalanceTest(pack: PackRef, form: Form, design: Design | undefined) {
  const textKeys = form.fields?.filter(({ kind }) => kind === "line" || kind === "text").map(({ key }) => key);
  const ruleValues = JSON.stringify([
    design?.rows,
    Object.entries(design?.values ?? {}).filter(([key]) => !textKeys?.includes(key)),
    !design,
  ]);
  const tested = useRef({ substance: ruleValues, design });
  if (tested.current.substance !== ruleValues) tested.current = { substance: ruleValues, design };
  const request = tested.current.design && { ...pack.key, design: tested.current.design };
  return useRun(pack.game, "trial", request, TEST_DELAY_MS);
}

/** Unsaved work is kept in the tab, so that closing the form or going back to the table loses nothing. */
function useDraft(game: string, form: Form, initial: Design) {
  const storageKey = `draft.${game}.${JSON.stringify(initial)}`;
  const fresh = (): Design => ({
    ...initial,
    values: withDefaults(form.fields, initial.values),
    rows: initial.rows?.map((row) => withDefaults(form.rows?.fields, row)),
  });
  const [state, setState] = useState(() => {
    const kept = load<Design | null>("sessionStorage", storageKey, null);
    return { design: kept ?? fresh(), resumed: !!kept };
  });
  const forget = () => save("sessionStorage", storageKey, null);
  return {
    ...state,
    forget,
    set(design: Design) {
      save("sessionStorage", storageKey, design);
      setState({ ...state, design });
    },
    restart() {
      forget();
      setState({ design: fresh(), resumed: false });
    },
  };
}
