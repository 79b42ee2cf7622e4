import { useContext } from "preact/hooks";
import { Toggle } from "../ui/Controls";
import type { GameData } from "../wire.gen";
import { LabPanel } from "./LabPanel";
import { LineupSide } from "./LineupSide";
import type { Lineup } from "./run";
import { askLab, RunPacks, SEED } from "./run";

interface FightSetupProps {
  data: GameData;

  lineup: Lineup;
  onChange: (change: Partial<Lineup>) => void;
}

export function FightSetup({ data: { info, catalog }, lineup, onChange }: FightSetupProps) {
  const all = [...catalog.classes, ...(catalog.optionalClasses ?? [])];
  const classes = all.map(({ name, face, tagline }) => ({ name, face, summary: tagline, values: {} }));
  const anyone = classes.slice(0, 1).map(({ name }) => name);
  const { packs } = useContext(RunPacks);
  const check = (party: string[], foes: string[]) =>
    askLab(info.id, "fights", { packs, party, foes, fights: 1, seed: SEED });
  return (
    <LabPanel title="Set up a fight" about="Tap to add someone, and tap them in the line-up to take one away.">
      <LineupSide
        title="The party"
        noun="hero"
        hint={info.lab.heroHint}
        members={lineup.party}
        offered={classes}
        check={(party) => check(party, anyone)}
        onChange={(party) => onChange({ party })}
      />
      <LineupSide
        title="The foes"
        noun="foe"
        hint={info.lab.foeHint}
        members={lineup.foes}
        offered={[...catalog.foes, ...classes]}
        check={(foes) => check(anyone, foes)}
        onChange={(foes) => onChange({ foes })}
      />
      <Toggle
        label="The foes strike first"
        value={lineup.first === "foes"}
        onChange={(on) => onChange({ first: on ? "foes" : undefined })}
      />
    </LabPanel>
  );
}
