import { Pills, Toggle } from "../../ui/Controls";
import { RenameForm } from "../../ui/RenameForm";
import type { Settings } from "../../wire.gen";
import { TableDialog, useTable } from "../context";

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
          label="Play moves on by itself"
          hint="Rounds go on when nobody has anything to decide, and standing orders start quick."
          value={settings.flow === "auto"}
          onChange={(on) => set({ flow: on ? "auto" : "manual" })}
        />
        <Toggle
          label="Suggest moves"
          hint="A good move is ready on the gold button. Anyone can ask for a hint either way."
          value={!settings.hideSuggestions}
          onChange={(on) => set({ hideSuggestions: !on })}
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
