import { useState } from "preact/hooks";
import { load, save } from "../lib/storage";
import type { Design, Form } from "../wire.gen";
import { withDefaults } from "./DesignForm";

interface Draft {
  design: Design;
  /** Another entry that is being made to come with this one. */
  inventing?: Design;
}

/** Unsaved work is kept in the tab, so that closing the form or going back to the table loses nothing. */
export function useDraft(scope: string, form: Form, initial: Design) {
  const storageKey = `design.${scope}.${JSON.stringify(initial)}`;
  const fresh = (): Draft => ({
    design: {
      ...initial,
      values: withDefaults(form, initial.values),
      rows: initial.rows?.map((row) => withDefaults(form.rows, row)),
      powers: initial.powers?.map((row) => withDefaults(form.powers, row)),
    },
  });
  const [state, setState] = useState(() => {
    const kept = load<Draft | null>("sessionStorage", storageKey, null);
    return { draft: kept ?? fresh(), resumed: !!kept };
  });
  const forget = () => save("sessionStorage", storageKey, null);
  return {
    ...state.draft,
    resumed: state.resumed,
    forget,
    set(design: Design, inventing?: Design) {
      save("sessionStorage", storageKey, { design, inventing } satisfies Draft);
      setState({ ...state, draft: { design, inventing } });
    },
    restart() {
      forget();
      setState({ draft: fresh(), resumed: false });
    },
  };
}
