import { TagLabel } from "../../ui/TagLabel";
import type { EngineSection } from "../../wire.gen";
import { RuleLink } from "./RulesDialog";

export function SheetSection({ section }: { section: EngineSection }) {
  return (
    <section class="sheet__section">
      <h3 class="eyebrow">{section.title}</h3>
      {section.traits?.map((trait) => (
        <p key={trait.name} class="small">
          <b class="accent">{trait.name}</b> {trait.tag && <TagLabel tag={trait.tag} />} {trait.text}{" "}
          {trait.rule && <RuleLink id={trait.rule} />}
        </p>
      ))}
    </section>
  );
}
