import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { OptionPicker, Pills, Toggle } from "../../ui/Controls";
import { RenameForm } from "../../ui/RenameForm";
import type { Preset, Settings } from "../../wire.gen";
import { GM, TableDialog, useTable } from "../context";

const PACES = [
  { value: "slow", label: "Slowly" },
  { value: "", label: "Steadily" },
  { value: "fast", label: "Fast" },
];

const COUNTDOWNS = [0, 10, 20, 45].map((seconds) => ({
  value: String(seconds),
  label: seconds ? `${seconds} seconds` : "Never",
}));

export function SettingsDialog() {
  const table = useTable();
  const { settings } = table.room;
  const set = (change: Partial<Settings>) => table.act({ type: "settings", settings: { ...settings, ...change } });
  return (
    <TableDialog title="Table settings">
      <RenameForm name={settings.name} onRename={(name) => set({ name })} />
      <div>
        <Toggle
          label="Open to newcomers"
          hint="Returning players can always ask for their hero."
          value={!settings.closed}
          onChange={(on) => set({ closed: !on })}
        />
        <Toggle
          label="Show the odds"
          hint="Counted over the cards that each player has not seen."
          value={!settings.hideOdds}
          onChange={(on) => set({ hideOdds: !on })}
        />
        {table.seat.gm && (
          <Toggle
            label="The GM sees every hand"
            hint="Everyone is told."
            value={settings.openHands}
            onChange={(on) => set({ openHands: on })}
          />
        )}
      </div>
      <div class="labelled">
        <span>How fast bots move</span>
        <Pills label="Pace" choices={PACES} chosen={[settings.pace ?? ""]} onPick={(pace) => set({ pace })} />
      </div>
      <Toggle
        label="Strong bots"
        hint="They search for their moves, and still see only their own cards."
        value={settings.strongBots}
        onChange={(on) => set({ strongBots: on })}
      />
      <div class="labelled">
        <span>Pass for someone who does not react within</span>
        <Pills
          label="Countdown"
          choices={COUNTDOWNS}
          chosen={[String(settings.countdown ?? 0)]}
          onPick={(value) => set({ countdown: Number(value) })}
        />
      </div>
    </TableDialog>
  );
}

/** The rule options, which everyone may read and the host may change. */
export function OptionsDialog() {
  const table = useTable();
  const { options, presets } = table.data.info;
  const [chosen, setChosen] = useState(table.room.options);
  const valuesOf = (preset?: Preset) =>
    Object.fromEntries(options.map(({ id, choices }) => [id, preset?.options?.[id] ?? choices[0]?.value ?? ""]));
  const same = (values: Record<string, string>) => options.every(({ id }) => values[id] === chosen[id]);
  const editable = table.seat.host;
  async function apply() {
    if (await table.play({ actor: GM, verb: "options", args: chosen })) table.open();
  }
  return (
    <TableDialog title="Rule options">
      {editable && (
        <Pills
          label="Presets"
          choices={presets.map(({ id, label, hint }) => ({ value: id, label, hint }))}
          chosen={presets.filter((preset) => same(valuesOf(preset))).map(({ id }) => id)}
          onPick={(id) => setChosen(valuesOf(presets.find((preset) => preset.id === id)))}
        />
      )}
      {options.map((option) => (
        <OptionPicker
          key={option.id}
          option={option}
          value={chosen[option.id]}
          onChange={editable ? (value) => setChosen({ ...chosen, [option.id]: value }) : undefined}
        />
      ))}
      {editable && (
        <div class="form__foot">
          <Button go size="big" off={same(table.room.options)} onClick={apply}>
            Play with these
          </Button>
        </div>
      )}
    </TableDialog>
  );
}
