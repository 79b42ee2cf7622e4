import type { AdventureCheck, AdventureWords } from "../../wire.gen";
import { useWriter } from "../context";
import type { Binding } from "../draft/binding";
import { FaultNotes } from "../faults";
import { NumberField, SelectField, TextField } from "./fields";
import { LinkField } from "./LinkField";
import { asChoices } from "./vocabulary";

/** How each game measures a check: S8 and W16. */
const SCALES: Record<string, { label: string; usual: number; hint: string }> = {
  suits: { label: "Difficulty", usual: 8, hint: "2 is very easy, and 20 nearly impossible." },
  showdown: { label: "Target", usual: 15, hint: "8 is trivial, 15 routine and 27 legendary." },
};

export const usualTest = (game: string, words: AdventureWords) => ({
  ability: words.abilities?.[0],
  difficulty: SCALES[game]?.usual ?? 0,
});

/** What is tested, and how hard it is. */
export function TestFields({ ability, difficulty }: { ability: Binding<string>; difficulty: Binding<number> }) {
  const { draft, words } = useWriter();
  const scale = SCALES[draft.adventure.value.system];
  const none = [{ value: "", label: "None" }];
  const hasAbilities = !!words.abilities?.length;
  return (
    <div class="writer-pair">
      {(hasAbilities || ability.value) && (
        <SelectField label="Ability" of={ability} choices={hasAbilities ? asChoices(words.abilities) : none} />
      )}
      <NumberField label={scale?.label ?? "Difficulty"} of={difficulty} hint={scale?.hint} min={0} />
    </div>
  );
}

export function CheckForm({ of }: { of: Binding<AdventureCheck> }) {
  return (
    <>
      <TextField label="What is being tried" of={of.at("text")} placeholder="You may leave this out" />
      <TestFields ability={of.at("ability")} difficulty={of.at("difficulty")} />
      <LinkField label="A pass leads to" of={of.at("pass")} suggested="Success" />
      <LinkField label="A failure leads to" of={of.at("fail")} suggested="Failure" />
      <FaultNotes faults={of.ownFaults} />
    </>
  );
}
