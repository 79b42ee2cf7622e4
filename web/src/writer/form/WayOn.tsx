import { Button, Pill } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toasts";
import { Toolbar } from "../../ui/Toolbar";
import type { AdventureBranch, AdventureChoice, AdventureScene } from "../../wire.gen";
import { useWriter } from "../context";
import type { Binding } from "../draft/binding";
import { linksOf } from "../draft/links";
import { WAYS, type Way, waysOf } from "../draft/scenes";
import { FaultNotes, isUnreachable } from "../faults";
import { WAY_NAMES } from "../ways";
import { CheckForm, usualTest } from "./CheckForm";
import { conditionsOf } from "./conditions";
import { type Extra, Extras, extra, Section } from "./Extras";
import { FightForm } from "./FightForm";
import { SelectField, TextField, ToggleField } from "./fields";
import { LinkField } from "./LinkField";
import { Rows } from "./Rows";

const ENDINGS = [
  { value: "won", label: "The heroes have won" },
  { value: "lost", label: "The heroes have lost" },
];

/** A scene that leads on in another way, to the same scenes as far as it can. */
function withWay(scene: AdventureScene, way: Way, test: ReturnType<typeof usualTest>): AdventureScene {
  const targets = [...new Set(linksOf(scene).map(({ to }) => to))];
  const [first = "", second = ""] = targets;
  const atLeastTwo = [first, second, ...targets.slice(2)];
  const fresh: Required<Pick<AdventureScene, Way>> = {
    choices: atLeastTwo.map((to) => ({ text: "", to })),
    check: { ...test, pass: first, fail: second },
    fight: { foes: [], win: first, lose: second },
    next: first,
    branch: atLeastTwo.map((to) => ({ to })),
    ending: "won",
  };
  const changed = { ...scene };
  for (const other of WAYS) delete changed[other];
  return { ...changed, [way]: scene[way] ?? fresh[way] };
}

/** How a scene leads on. */
export function WayOn({ of, scene }: { of: Binding<AdventureScene>; scene: AdventureScene }) {
  const { draft, words } = useWriter();
  const ways = waysOf(scene);
  function choose(way: Way) {
    if (ways.length === 1 && ways[0] === way) return;
    const hasWork = scene.choices?.some(({ text }) => text) || !!scene.fight?.foes?.length;
    of.set(withWay(scene, way, usualTest(draft.adventure.value.system, words)));
    if (hasWork) toast("A scene leads on in one way. Undo brings back the last one.");
  }
  return (
    <Section label="What happens next?">
      <Toolbar label="What happens next" class="ways">
        {WAYS.map((way) => (
          <Pill key={way} pressed={ways.includes(way)} title={WAY_NAMES[way].hint} onClick={() => choose(way)}>
            <Icon of={WAY_NAMES[way].icon} />
            {WAY_NAMES[way].label}
          </Pill>
        ))}
      </Toolbar>
      <FaultNotes faults={of.ownFaults.filter((fault) => !isUnreachable(fault))} />
      {scene.choices && (
        <Rows of={of.at("choices")} noun="choice" blank={{ text: "", to: "" }}>
          {(choice) => <ChoiceFields of={choice} />}
        </Rows>
      )}
      {scene.check && <CheckForm of={of.at("check")} />}
      {scene.fight && <FightForm of={of.at("fight")} scene={scene.id} />}
      {scene.next !== undefined && <LinkField label="Leads to" of={of.at("next")} suggested="Next scene" />}
      {scene.branch && <Branches of={of.at("branch")} />}
      {scene.ending !== undefined && <SelectField label="How it ends" of={of.at("ending")} choices={ENDINGS} />}
    </Section>
  );
}

function ChoiceFields({ of }: { of: Binding<AdventureChoice> }) {
  const { draft, words } = useWriter();
  const choice = of.value ?? { text: "" };
  const test = usualTest(draft.adventure.value.system, words);
  const check: Extra = {
    label: "It takes a check",
    isPresent: !!choice.check,
    add: () => of.set({ ...choice, to: undefined, check: { ...test, pass: choice.to ?? "", fail: "" } }),
    remove: () => of.set({ ...choice, to: choice.to || choice.check?.pass, check: undefined }),
  };
  const once = extra(of.at("once"), true, ToggleField, { label: "Only once", hint: "It is hidden once it is taken." });
  return (
    <>
      <TextField label="The players can" of={of.at("text")} placeholder="Such as: Knock on the door" />
      {choice.check ? (
        <>
          <CheckForm of={of.at("check")} />
          <div>
            <Button size="s" onClick={check.remove}>
              Remove the check
            </Button>
          </div>
        </>
      ) : (
        <LinkField label="Leads to" of={of.at("to")} suggested={choice.text.trim() || "Next scene"} />
      )}
      <Extras label="Check or condition" extras={[check, once, ...conditionsOf(of, words)]} />
    </>
  );
}

function Branches({ of }: { of: Binding<AdventureBranch[]> }) {
  const { words } = useWriter();
  const last = (of.value?.length ?? 0) - 1;
  return (
    <>
      <small>The story follows the first branch whose conditions hold, so the last has none.</small>
      <Rows of={of} noun="branch" blank={{ to: "" }} keepLast>
        {(branch, i) => (
          <>
            <LinkField
              label={i === last ? "Otherwise, leads to" : "Leads to"}
              of={branch.at("to")}
              suggested="Next scene"
            />
            <Extras
              label="Condition"
              extras={conditionsOf(branch, words).map((one) => ({ ...one, useless: one.useless || i === last }))}
            />
          </>
        )}
      </Rows>
    </>
  );
}
