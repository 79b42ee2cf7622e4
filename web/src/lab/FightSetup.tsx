import { useContext } from "preact/hooks";
import { type Finder, type Found, foundIn } from "../lib/search";
import { Toggle } from "../ui/Controls";
import type { Foe, GameData, PackKey } from "../wire.gen";
import { LabPanel } from "./LabPanel";
import { LineupSide } from "./LineupSide";
import type { Lineup } from "./run";
import { askLab, RunPacks, SEED } from "./run";

const NO_FOES: Found<Foe> = { items: [] };

interface FightSetupProps {
  data: GameData;
  /** The opponents, or their first page if there are many. */
  foes: Found<Foe>;
  lineup: Lineup;
  onChange: (change: Partial<Lineup>) => void;
}

export function foeFinder(game: string, packs?: PackKey[]): Finder<Foe> {
  return async (search) => {
    const page = await askLab(game, "catalog", { packs, ...search });
    return foundIn(page, page.foes);
  };
}

export function FightSetup({ data: { info, catalog }, foes, lineup, onChange }: FightSetupProps) {
  const all = [...catalog.classes, ...(catalog.optionalClasses ?? [])];
  const classes = all.map(({ name, face, tagline }) => ({ name, face, summary: tagline, values: {} }));
  const anyone = classes.slice(0, 1).map(({ name }) => name);
  const { packs } = useContext(RunPacks);
  const find = foeFinder(info.id, packs);
  const check = (party: string[], foes: string[]) =>
    askLab(info.id, "fights", { packs, party, foes, fights: 1, seed: SEED });
  return (
    <LabPanel title="Set up a fight" about="Tap to add someone, and tap them in the line-up to take one away.">
      <LineupSide
        title="The party"
        noun="hero"
        hint={info.lab.heroHint}
        members={lineup.party}
        classes={classes}
        find={find}
        foes={NO_FOES}
        check={(party) => check(party, anyone)}
        onChange={(party) => onChange({ party })}
      />
      <LineupSide
        title="The foes"
        noun="foe"
        hint={info.lab.foeHint}
        members={lineup.foes}
        classes={classes}
        find={find}
        foes={foes}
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
