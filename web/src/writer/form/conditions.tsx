import type { AdventureBranch, AdventureWords } from "../../wire.gen";
import type { Binding } from "../draft/binding";
import { type Extra, extra } from "./Extras";
import { AmountsField, NameField, NamesField } from "./nameFields";
import { CLASSES, COUNTERS, DEEDS, DEEDS_AND_ITEMS, ITEMS, SPELLS } from "./vocabulary";

type Conditions = Omit<AdventureBranch, "to">;

const group = "Only if";

/** The conditions that a choice, a branch or a paragraph can have. */
export function conditionsOf<T extends Conditions>(holder: Binding<T>, words: AdventureWords): Extra[] {
  const of = holder as unknown as Binding<Conditions>;
  return [
    extra(of.at("class"), [], (field) => <NamesField {...field} from={CLASSES} />, {
      group,
      label: "The party has a class",
      hint: "Any one of these will do.",
    }),
    extra(of.at("spell"), "", (field) => <NameField {...field} from={SPELLS} />, {
      group,
      label: "A hero knows a spell",
      useless: !words.spells?.length,
    }),
    extra(of.at("item"), [], (field) => <NamesField {...field} from={ITEMS} />, {
      group,
      label: "The party has an item",
      hint: "It needs all of these.",
    }),
    extra(of.at("deed"), [], (field) => <NamesField {...field} from={DEEDS} />, {
      group,
      label: "A deed was done",
      hint: "Earlier scenes must have recorded all of these.",
    }),
    extra(of.at("unless"), [], (field) => <NamesField {...field} from={DEEDS_AND_ITEMS} />, {
      group,
      label: "The party lacks a deed or item",
      hint: "It must have none of these.",
    }),
    extra(of.at("at-least"), {}, (field) => <AmountsField {...field} from={COUNTERS} />, {
      group,
      label: "A counter is at least",
    }),
    extra(of.at("at-most"), {}, (field) => <AmountsField {...field} from={COUNTERS} />, {
      group,
      label: "A counter is at most",
    }),
  ];
}
