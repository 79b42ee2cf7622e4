import { Printer } from "lucide-preact";
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Controls";
import { Token } from "../board/Token";
import { TableDialog, useTable } from "../context";
import { SheetSection } from "./SheetSection";

/**
 * Prints a rules summary and character sheets. The pages are rendered outside the dialog, and only print.css shows
 * them.
 */
export function PrintDialog() {
  const table = useTable();
  const [reference, setReference] = useState(true);
  const [sheets, setSheets] = useState(true);
  const heroes = table.characters.filter(({ foe }) => !foe);
  const pages = (
    <div class="printed">
      {reference && <RulesSummary />}
      {sheets && heroes.map(({ id }) => <PrintedSheet key={id} id={id} />)}
    </div>
  );
  return (
    <TableDialog title="Print">
      <p class="muted">For a night with real cards.</p>
      <div>
        <Toggle
          label="The rules on one page"
          hint="With this table’s options."
          value={reference}
          onChange={setReference}
        />
        <Toggle label="A sheet for each hero" hint="No hands are printed." value={sheets} onChange={setSheets} />
      </div>
      <Button primary size="big" icon={Printer} disabled={!reference && !sheets} onClick={() => print()}>
        Print
      </Button>
      {createPortal(pages, document.body)}
    </TableDialog>
  );
}

function RulesSummary() {
  const { data, room } = useTable();
  const changed = data.info.options.flatMap(({ id, label, choices }) => {
    const choice = choices.slice(1).find(({ value }) => value === room.options[id]);
    return choice ? [{ id, label, choice }] : [];
  });
  return (
    <section class="printed__rules">
      <h1>{data.info.title} on one page</h1>
      {data.rules.map(({ id, title, summary }) => (
        <p key={id}>
          <b>
            {id} {title}.
          </b>{" "}
          {summary}
        </p>
      ))}
      {changed.map(({ id, label, choice }) => (
        <p key={id}>
          <b>
            At this table, {label.toLowerCase()}: {choice.label}.
          </b>{" "}
          {choice.hint}
        </p>
      ))}
    </section>
  );
}

function PrintedSheet({ id }: { id: number }) {
  const table = useTable();
  const character = table.character(id);
  const sheet = useLoad(() => table.connection.ask({ type: "sheet", character: id }), [id]).value?.sheet;
  return (
    <section class="printed__sheet">
      <div class="row sheet__head">
        <Token character={character} />
        <div>
          <h1>{character.name}</h1>
          <p>{character.class}</p>
        </div>
      </div>
      {sheet?.sections?.map((section) => (
        <SheetSection key={section.title} section={section} />
      ))}
      <h3 class="eyebrow">Notes</h3>
      <div class="printed__lines" />
    </section>
  );
}
