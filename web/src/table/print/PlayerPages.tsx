import type { CharacterView, EngineSection } from "../../wire.gen";
import { Token } from "../board/Token";
import { useTable } from "../context";
import { SheetSection } from "../menu/SheetSection";

export function RulesSummary() {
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

export function HeroSheet({ character, sections }: { character: CharacterView; sections: EngineSection[] }) {
  return (
    <section class="printed__sheet">
      <div class="row sheet__head">
        <Token character={character} />
        <div>
          <h1>{character.name}</h1>
          <p>{character.class}</p>
        </div>
      </div>
      {sections.map((section) => (
        <SheetSection key={section.title} section={section} />
      ))}
      <h3 class="eyebrow">Notes</h3>
      <div class="printed__lines" />
    </section>
  );
}
