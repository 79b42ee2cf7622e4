import { Printer } from "lucide-preact";
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Controls";
import { TableDialog, useTable } from "../context";
import { Token } from "../felt/Figures";
import { Traits } from "../menu/SheetDialog";

/** For a night with real cards. On screen it is a short form; on paper, only the pages chosen. */
export function PrintDialog() {
  const table = useTable();
  const [reference, setReference] = useState(true);
  const [sheets, setSheets] = useState(true);
  const heroes = table.cast.filter(({ foe }) => !foe);
  const pages = (
    <div class="printed">
      {reference && <Reference />}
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
      <Button go size="big" icon={Printer} off={!reference && !sheets} onClick={() => print()}>
        Print
      </Button>
      {createPortal(pages, document.body)}
    </TableDialog>
  );
}

function Reference() {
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
  const figure = table.figure(id);
  const sheet = useLoad(() => table.line.ask({ type: "sheet", character: id }), [id]).value?.sheet;
  return (
    <section class="printed__sheet">
      <div class="row sheet__head">
        <Token figure={figure} />
        <div>
          <h1>{figure.name}</h1>
          <p>{figure.class}</p>
        </div>
      </div>
      {sheet?.sections?.map((section) => (
        <Traits key={section.title} section={section} />
      ))}
      <h3 class="eyebrow">Notes</h3>
      <div class="printed__lines" />
    </section>
  );
}
