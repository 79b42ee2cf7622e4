// Everything that a scene can have besides its title, text, picture and way on.
import { SUIT_NAMES } from "../../art";
import { capitalize } from "../../lab/format";
import type {
  AdventureAdvice,
  AdventureBoon,
  AdventureExtraText,
  AdventurePerson,
  AdventurePreparedCheck,
  AdventureScene,
} from "../../wire.gen";
import { useWriter, type Writer } from "../context";
import type { Binding } from "../draft/binding";
import { FaultNotes } from "../faults";
import { TestFields, usualTest } from "./CheckForm";
import { conditionsOf } from "./conditions";
import { type Extra, Extras, extra, Section } from "./Extras";
import { CardsField, FaceField, type FieldProps, NumberField, SelectField, TextField, ToggleField } from "./fields";
import { AmountsField, NamesField } from "./nameFields";
import { Rows } from "./Rows";
import { COUNTERS, DEEDS, ITEMS } from "./vocabulary";

const RESTS = [
  { value: "day", label: "A night passes" },
  { value: "full", label: "Everything is healed" },
];

const BOON_TARGETS = [
  { value: "", label: "Everything" },
  { value: "attacks", label: "Attacks" },
  { value: "defences", label: "Defences" },
  { value: "checks", label: "Checks" },
];

const TRUMPS = Object.entries(SUIT_NAMES).map(([value, name]) => ({ value, label: capitalize(name) }));

export function sceneExtras(of: Binding<AdventureScene>, writer: Writer): Extra[] {
  const { kind, system } = writer.draft.adventure.value;
  return [...effects(of, kind), ...telling(of), ...forTheGM(of, writer), ...teaching(of, kind, system)];
}

function effects(of: Binding<AdventureScene>, kind?: string): Extra[] {
  const group = "Rewards and costs";
  return [
    extra(of.at("give"), [], (field) => <NamesField {...field} from={ITEMS} />, { group, label: "Give items" }),
    extra(of.at("take"), [], (field) => <NamesField {...field} from={ITEMS} />, { group, label: "Take items" }),
    extra(of.at("set"), {}, (field) => <AmountsField {...field} from={COUNTERS} />, { group, label: "Set a counter" }),
    extra(of.at("change"), {}, (field) => <AmountsField {...field} from={COUNTERS} />, {
      group,
      label: "Change a counter",
      hint: "Such as gold, time or suspicion. A number below 0 takes some away.",
    }),
    extra(of.at("deeds"), [], (field) => <NamesField {...field} from={DEEDS} />, {
      group,
      label: "Remember a deed",
      hint: "Later choices, branches and paragraphs can depend on it.",
    }),
    extra(of.at("hurt"), 1, NumberField, {
      group,
      label: "Hurt",
      hint: "Damage to whoever last chose or made a check. It never puts anyone out.",
    }),
    extra(of.at("heal"), 1, NumberField, { group, label: "Heal", hint: "Every hero heals this much." }),
    extra(of.at("rest"), "day", (field) => <SelectField {...field} choices={RESTS} />, { group, label: "Rest" }),
    extra(of.at("boon"), { name: "Forewarned", bonus: 2 }, BoonFields, {
      group,
      label: "Boon or curse",
      hint: "Every hero has it until the next fight ends or the next rest. A curse has a bonus below 0.",
    }),
    extra(of.at("advance"), true, ToggleField, { group, label: "Advance", hint: "Each hero may grow stronger." }),
    extra(of.at("score"), 5, NumberField, { group, label: "Score", useless: kind !== "delve" }),
  ];
}

function telling(of: Binding<AdventureScene>): Extra[] {
  const group = "Telling";
  return [
    extra(of.at("also"), [{ text: "" }], (field) => <Paragraphs {...field} />, {
      group,
      label: "Text for some parties",
      hint: "Each paragraph is told only if its conditions hold.",
    }),
    extra(of.at("truth"), "", (field) => <TextField {...field} rows={2} />, {
      group,
      label: "The truth",
      hint: "The answer that Scrying gets here. It holds until the next title.",
    }),
  ];
}

function forTheGM(of: Binding<AdventureScene>, { draft, words }: Writer): Extra[] {
  const group = "For a human GM";
  const check = { text: "", ...usualTest(draft.adventure.value.system, words) };
  return [
    extra(of.at("notes"), "", (field) => <TextField {...field} rows={3} />, {
      group,
      label: "Notes",
      hint: "Only a human GM sees them.",
    }),
    extra(of.at("people"), [{ name: "" }], People, { group, label: "People", hint: "A human GM can speak as them." }),
    extra(of.at("checks"), [check], (field) => <PreparedChecks {...field} blank={check} />, {
      group,
      label: "Checks to call",
      hint: "A human GM calls each with a tap. They lead nowhere.",
    }),
  ];
}

function teaching(of: Binding<AdventureScene>, kind: string | undefined, game: string): Extra[] {
  const shared = { group: "Teaching", useless: kind !== "tutorial" };
  return [
    extra(of.at("coach"), [{ when: "any", text: "" }], Coach, {
      ...shared,
      label: "Advice",
      hint: "The first line that fits is shown above the hand. The game fills in {cards}, {move} and {outcome}.",
    }),
    extra(of.at("hand"), [], CardsField, {
      ...shared,
      label: "The hero’s hand",
      hint: "Such as 9c 4d Ks. These replace its cards from the left.",
    }),
    extra(of.at("draws"), [], CardsField, { ...shared, label: "The next cards off the deck", hint: "Such as 6h 2s." }),
    extra(of.at("trump"), "s", (field) => <SelectField {...field} choices={TRUMPS} />, {
      ...shared,
      label: "Trump",
      useless: shared.useless || game !== "showdown",
    }),
  ];
}

function BoonFields({ of, ...about }: FieldProps<AdventureBoon>) {
  return (
    <Section {...about}>
      <TextField label="Its name" of={of.at("name")} />
      <div class="writer-pair">
        <NumberField label="Bonus" of={of.at("bonus")} />
        <SelectField label="Counts for" of={of.at("to")} choices={BOON_TARGETS} />
      </div>
      <FaultNotes faults={of.ownFaults} />
    </Section>
  );
}

function Paragraphs({ of, ...about }: FieldProps<AdventureExtraText[]>) {
  const { words } = useWriter();
  return (
    <Section {...about}>
      <Rows of={of} noun="paragraph" blank={{ text: "" }}>
        {(paragraph) => (
          <>
            <TextField label="Paragraph" of={paragraph.at("text")} rows={2} />
            <Extras label="Condition" extras={conditionsOf(paragraph, words)} />
          </>
        )}
      </Rows>
    </Section>
  );
}

function People({ of, ...about }: FieldProps<AdventurePerson[]>) {
  return (
    <Section {...about}>
      <Rows of={of} noun="person" blank={{ name: "" }}>
        {(person) => (
          <>
            <TextField label="Name" of={person.at("name")} />
            <FaceField label="Face" of={person.at("face")} />
            <TextField label="Voice" of={person.at("voice")} placeholder="Such as: Slow and hurt" />
            <TextField label="Secret notes" of={person.at("notes")} rows={2} />
          </>
        )}
      </Rows>
    </Section>
  );
}

function PreparedChecks(props: FieldProps<AdventurePreparedCheck[]> & { blank: AdventurePreparedCheck }) {
  const { of, blank, ...about } = props;
  return (
    <Section {...about}>
      <Rows of={of} noun="check" blank={blank}>
        {(check) => (
          <>
            <TextField label="What is being tried" of={check.at("text")} />
            <TestFields ability={check.at("ability")} difficulty={check.at("difficulty")} />
            <TextField label="Secret notes" of={check.at("notes")} rows={2} />
          </>
        )}
      </Rows>
    </Section>
  );
}

const MOMENTS = "A verb such as play, attack, defend or draw; choose; wait; or any, for the suggested move.";

function Coach({ of, ...about }: FieldProps<AdventureAdvice[]>) {
  const limits = (line: Binding<AdventureAdvice>) => [
    extra(line.at("cards"), [], CardsField, {
      label: "With these cards",
      hint: "It fits only while its move can be made with them, and that becomes the suggested move.",
    }),
    extra(line.at("foes-hold"), [], CardsField, { label: "While the foes hold only these" }),
    extra(line.at("round"), 1, NumberField, { label: "In this round" }),
  ];
  return (
    <Section {...about}>
      <Rows of={of} noun="line" blank={{ when: "any", text: "" }}>
        {(line) => (
          <>
            <TextField label="When" of={line.at("when")} hint={MOMENTS} />
            <TextField label="Say" of={line.at("text")} rows={2} />
            <Extras label="Condition" extras={limits(line)} />
          </>
        )}
      </Rows>
    </Section>
  );
}
