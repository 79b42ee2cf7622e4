import { useEffect, useState } from "preact/hooks";
import { capitalize, formatEstimate } from "../../lab/format";
import { askLab } from "../../lab/run";
import { messageOf } from "../../lib/api";
import { GradeTag } from "../../ui/GradeTag";
import type { AdventureFight, AdventureFightGrade, AdventureFoe } from "../../wire.gen";
import { useWriter } from "../context";
import type { Binding } from "../draft/binding";
import { FaultNotes } from "../faults";
import { Extras, extra } from "./Extras";
import {
  CardsField,
  FaceField,
  Labelled,
  type Parsed,
  ParsedField,
  PartyNumbersField,
  TextField,
  ToggleField,
} from "./fields";
import { LinkField } from "./LinkField";
import { NameField, NamePicker } from "./nameFields";
import { Rows } from "./Rows";
import { FOES } from "./vocabulary";

export function FightForm({ of, scene }: { of: Binding<AdventureFight>; scene: string }) {
  const foes = of.at("foes");
  const listed = foes.value ?? [];
  const extras = [
    extra(of.at("ambush"), true, ToggleField, { label: "Ambush", hint: "The foes go first." }),
    extra(of.at("guard"), [2], PartyNumbersField, {
      label: "Guard",
      hint: "A bonus to every hero’s defences. It gives a small party a long fight that is not a deadly one.",
    }),
    extra(of.at("stand-off"), "", (field) => <LinkField {...field} suggested="Stand-off" />, {
      label: "A stand-off leads to",
      hint: "For a fight that neither side can win. Without it, the party gives ground as if it had lost.",
    }),
    extra(of.at("boss"), true, ToggleField, { label: "Boss", hint: "Marks the fight in the simulator’s report." }),
    extra(of.at("at-once"), true, ToggleField, {
      label: "Starts at once",
      hint: "For a human GM: the fight starts as soon as they put the scene into play.",
    }),
  ];
  return (
    <>
      <Rows of={foes} noun="foe">
        {(foe) => <FoeFields of={foe} />}
      </Rows>
      <Labelled label={listed.length > 0 ? "Add another foe" : "Add a foe"} faults={[]}>
        {(control) => (
          <NamePicker
            control={control}
            from={FOES}
            place={(adventure, foe) => foes.placed(adventure, [...listed, foe ? { foe } : { name: "" }])}
          />
        )}
      </Labelled>
      {listed.length > 0 && <Grades fight={of.value} scene={scene} />}
      <LinkField label="A win leads to" of={of.at("win")} suggested="Victory" />
      <LinkField label="A loss leads to" of={of.at("lose")} suggested="Defeat" />
      <FaultNotes faults={of.ownFaults} />
      <Extras label="Ambush, guard or stand-off" extras={extras} />
    </>
  );
}

function parseAnswers(text: string): Parsed<Record<string, string>> {
  const lines = text.split("\n").filter((line) => line.trim());
  const answers = lines.map((line) => /^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(line));
  if (answers.includes(null)) return { problem: "Write each line as a key, a colon and its value." };
  return { value: Object.fromEntries(answers.map((answer) => [answer?.[1], answer?.[2]])) };
}

const formatAnswers = (answers: Record<string, string>): string =>
  Object.entries(answers)
    .map(([key, value]) => `${key}: ${value}`)
    .join("\n");

function FoeFields({ of }: { of: Binding<AdventureFoe> }) {
  const { draft, words } = useWriter();
  const usual = words.foes.find(({ name }) => name === of.value?.foe)?.values;
  const sizes = new Set([...(words.sizes ?? []), ...Object.keys(of.value?.size ?? {})]);
  const extras = [
    extra(of.at("name"), "", TextField, { label: "Its own name" }),
    extra(of.at("face"), "", FaceField, { label: "Its own face" }),
    ...[...sizes].map((size) =>
      extra(of.at("size").at(size), [Number(usual?.[size]) || 1], PartyNumbersField, { label: capitalize(size) }),
    ),
    extra(of.at("cards"), [], CardsField, {
      label: "Its hand",
      hint: "Such as 4h 5d.",
      useless: draft.adventure.value.kind !== "tutorial",
    }),
    extra(
      of.at("with"),
      {},
      (field) => <ParsedField {...field} rows={2} parse={parseAnswers} format={formatAnswers} />,
      {
        label: "Other details",
        hint: "Any other answers to the GM’s form for adding a foe, one a line, as “key: value”.",
      },
    ),
  ];
  return (
    <>
      <NameField label="Foe" of={of.at("foe")} from={FOES} />
      <PartyNumbersField label="How many" of={of.at("count")} usual={1} />
      <FaultNotes faults={of.at("size").ownFaults} />
      <Extras label="Name, face or numbers" extras={extras} />
    </>
  );
}

/** How hard the fight is for each size of party. The server plays the saved version, so this waits for the save. */
function Grades({ fight, scene }: { fight?: AdventureFight; scene: string }) {
  const { draft, saver } = useWriter();
  const adventure = draft.adventure.value;
  const [result, setResult] = useState<{ asked: string; grades?: AdventureFightGrade[]; error?: string }>();
  const numbers = fight?.foes?.map((foe) => [foe.foe, foe.count, foe.size, foe.with]);
  const asked = JSON.stringify([numbers, fight?.ambush, fight?.guard, adventure.preset, adventure["lone-guard"]]);
  const isStale = result?.asked !== asked;
  const mayAsk = isStale && saver.isSaved;
  useEffect(() => {
    if (!mayAsk) return;
    const stop = new AbortController();
    askLab(adventure.system, "grade", { ...saver.key, scene }, stop.signal).then(
      ({ grades }) => setResult({ asked, grades }),
      (error) => {
        if (!stop.signal.aborted) setResult({ asked, error: messageOf(error) });
      },
    );
    return () => stop.abort();
  }, [asked, mayAsk]);
  return (
    <section class="fight-grades" aria-label="How hard the fight is" aria-busy={isStale}>
      {!result?.grades && <p class="small muted">{result?.error ?? "Bots are trying this fight…"}</p>}
      {result?.grades?.map(({ heroes, grade, win }) => (
        <p key={heroes}>
          <b>{heroes === 1 ? "1 hero" : `${heroes} heroes`}</b>
          <GradeTag grade={grade} />
          <span class="muted">{`${formatEstimate(win, 0)} win`}</span>
        </p>
      ))}
    </section>
  );
}
