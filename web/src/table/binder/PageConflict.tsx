import { useLayoutEffect, useRef } from "preact/hooks";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { foeLabel } from "../gm/foes";
import { difficultyOf } from "../story/SceneTools";
import type { PageContent, PageField } from "./pageDrafts";

const LABELS: Record<PageField, string> = {
  title: "Title",
  picture: "Picture",
  text: "Text",
  notes: "For your eyes only",
  people: "People",
  checks: "Checks",
  foes: "Opponents",
  script: "The adventure’s opponents",
  fight: "The fight starts at once",
};

const inOneLine = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");

function inWords(content: PageContent, field: PageField): string {
  if (field === "foes") return listOf(content.foes.map(foeLabel));
  if (field === "script") return listOf(content.script?.fight?.foes.map(({ name, foe }) => name || foe || "") ?? []);
  if (field === "people")
    return content.people.map(({ name, voice, notes }) => inOneLine(name, voice, notes)).join("\n");
  if (field === "checks")
    return content.checks.map((check) => inOneLine(check.text, difficultyOf(check), check.notes)).join("\n");
  if (field === "picture") return content.picture ? "Another picture" : "None";
  if (field === "fight") return content.fight ? "Yes" : "No";
  return content[field];
}

interface PageConflictProps {
  saved: PageContent;
  fields: PageField[];
  onBoth: () => void;
  onMine: () => void;
  onSaved: () => void;
}

/** What another device has saved in place of the text that is being edited, and the choice between the two. */
export function PageConflict({ saved, fields, onBoth, onMine, onSaved }: PageConflictProps) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section class="conflict" aria-label="The other version" ref={box}>
      <p class="warning" role="alert">
        This page was changed on another device. That version is here, and yours is below.
      </p>
      {fields.map((field) => (
        <label key={field} class="labelled">
          <span>{LABELS[field]}, as saved</span>
          <textarea class="field" dir="auto" readOnly rows={field === "text" ? 4 : 1} value={inWords(saved, field)} />
        </label>
      ))}
      <div class="pills">
        <Button primary size="s" title="Yours is saved as a second page" onClick={onBoth}>
          Keep both
        </Button>
        <Button size="s" onClick={onMine}>
          Keep only mine
        </Button>
        <Button size="s" onClick={onSaved}>
          Keep only the saved one
        </Button>
      </div>
    </section>
  );
}
