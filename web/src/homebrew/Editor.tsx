import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { useRun } from "../lab/run";
import { messageOf } from "../lib/api";
import { useLoad, useTask } from "../lib/hooks";
import { load, save } from "../lib/stored";
import type { Values } from "../table/play/draft";
import { Button } from "../ui/Button";
import type { DialogProps } from "../ui/Dialog";
import { Label } from "../ui/Words";
import type { Design, Field, Form } from "../wire.gen";
import { DesignForm, withDefaults } from "./DesignForm";
import { Findings } from "./Findings";
import { useSettled } from "./hooks";
import { ask, type Place } from "./library";
import { PlateCard } from "./Plate";

const PROOF_PAUSE_MS = 150;
const TRIAL_PAUSE_MS = 350;

/** A dialog, with whatever its screen adds to one. */
export type Frame = ComponentType<DialogProps>;

interface EditorProps {
  frame: Frame;
  title: string;
  /** The pack that the design is checked against. */
  place: Place;
  form: Form;
  initial: Design;
  button: string;
  onSave: (design: Design) => Promise<unknown>;
  onClose: () => void;
  /** Other buttons for the foot. */
  children?: ComponentChildren;
}

/** A form, the card that it makes, and the lab's word on it. */
export function Editor({ frame: Frame, title, place, form, initial, button, onSave, onClose, children }: EditorProps) {
  const draft = useDraft(place.game, form, initial);
  const { design } = draft;
  const run = useTask();
  const [failure, setFailure] = useState<{ of: Design; reason: string }>();
  const lab = useRef<HTMLDivElement>(null);

  const shown = useSettled(named(form, design), PROOF_PAUSE_MS);
  const proving = useLoad(async () => ({ design: shown, ...(await ask(place, "proof", { design: shown })) }), [shown]);
  const proof = proving.value;
  const trial = useTrial(place, form, proof?.problem ? undefined : proof?.design);
  const problem = failure?.of === design ? failure.reason : (proof?.problem ?? proving.error);
  const broken = !!proof?.problem && JSON.stringify(proof.design) === JSON.stringify(named(form, design));
  const verdict = trial.value?.charts?.find((chart) => chart.verdict)?.verdict;
  const lacking =
    blankIn(form.fields, design.values) ?? design.rows?.map((row) => blankIn(form.rows?.fields, row)).find(Boolean);

  function submit(event: Event) {
    event.preventDefault();
    if (lacking || broken) return;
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
            {proof && <PlateCard plate={proof.plate} />}
            <Findings run={trial} name={proof?.plate.name} broken={!!proof?.problem} />
          </div>
        </div>
        <footer class="design__foot">
          <div class="grow" role="status">
            {problem && <p class="warning">{problem}</p>}
            {!problem && proof?.note && <p class="small accent">{proof.note}</p>}
            {!problem && verdict && (
              <button type="button" class="design__verdict" onClick={() => lab.current?.scrollIntoView()}>
                <Label tag={verdict} /> <span class="link">Figures</span>
              </button>
            )}
          </div>
          {children}
          <Button go off={!!lacking || broken}>
            {lacking ? `Still to give: ${lacking.label.toLowerCase()}` : button}
          </Button>
        </footer>
      </form>
    </Frame>
  );
}

const blankIn = (fields: Field[] = [], values: Values = {}): Field | undefined =>
  fields.find(({ key, required }) => required && !values[key]?.trim());

/** The design with stand-ins for the names that it still lacks, so that it can be shown and tried from the start. */
function named(form: Form, design: Design): Design {
  const fill = (fields: Field[] | undefined, values: Values | undefined, name: string): Values => {
    const blank = blankIn(fields, values);
    return blank ? { ...values, [blank.key]: name } : { ...values };
  };
  return {
    ...design,
    values: fill(form.fields, design.values, `Unnamed ${form.noun}`),
    rows: design.rows?.map((row, i) => fill(form.rows?.fields, row, `Unnamed ${form.rows?.noun} ${i + 1}`)),
  };
}

/** Words change no fight, so only a change in something else starts a new trial. */
function useTrial(place: Place, form: Form, design: Design | undefined) {
  const words = form.fields?.filter(({ kind }) => kind === "line" || kind === "text").map(({ key }) => key);
  const substance = JSON.stringify([
    design?.rows,
    Object.entries(design?.values ?? {}).filter(([key]) => !words?.includes(key)),
    !design,
  ]);
  const tried = useRef({ substance, design });
  if (tried.current.substance !== substance) tried.current = { substance, design };
  const order = tried.current.design && { ...place.key, design: tried.current.design };
  return useRun(place.game, "trial", order, TRIAL_PAUSE_MS);
}

/** Unsaved work lasts as long as the tab, so that closing the form, or being called back to the table, loses nothing. */
function useDraft(game: string, form: Form, initial: Design) {
  const slot = `draft.${game}.${JSON.stringify(initial)}`;
  const fresh = (): Design => ({
    ...initial,
    values: withDefaults(form.fields, initial.values),
    rows: initial.rows?.map((row) => withDefaults(form.rows?.fields, row)),
  });
  const [state, setState] = useState(() => {
    const kept = load<Design | null>("sessionStorage", slot, null);
    return { design: kept ?? fresh(), resumed: !!kept };
  });
  const forget = () => save("sessionStorage", slot, null);
  return {
    ...state,
    forget,
    set(design: Design) {
      save("sessionStorage", slot, design);
      setState({ ...state, design });
    },
    restart() {
      forget();
      setState({ design: fresh(), resumed: false });
    },
  };
}
