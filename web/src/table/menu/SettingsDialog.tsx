import { DAY, HOUR, MINUTE, roughly } from "../../lib/timeLeft";
import { Pills, Toggle } from "../../ui/Controls";
import { RenameForm } from "../../ui/RenameForm";
import type { Settings } from "../../wire.gen";
import { TableDialog, useTable } from "../context";

const FLOWS = [
  { value: "manual", label: "By hand", hint: "The GM moves each round on, and everyone is asked every question." },
  {
    value: "auto",
    label: "By itself",
    hint: "Rounds go on when nobody has anything to decide, and standing orders start quick.",
  },
  {
    value: "post",
    label: "A move a day",
    hint: "One visit does a player’s whole round. Standing orders answer for them while they are away.",
  },
];

const DEADLINES = new Map([
  [0, "No limit"],
  [2 * MINUTE, "2 minutes"],
  [10 * MINUTE, "10 minutes"],
  [HOUR, "1 hour"],
  [DAY, "1 day"],
  [2 * DAY, "2 days"],
  [7 * DAY, "7 days"],
  [14 * DAY, "14 days"],
]);

/** The usual deadlines, and the table's own if another client has set a different one. */
function deadlineChoices(current = 0) {
  const all = [...new Set([...DEADLINES.keys(), current])].sort((a, b) => a - b);
  return all.map((seconds) => ({ value: String(seconds), label: DEADLINES.get(seconds) ?? roughly(seconds) }));
}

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
        <span>How play moves on</span>
        <Pills label="Flow" choices={FLOWS} chosen={[settings.flow ?? "manual"]} onPick={(flow) => set({ flow })} />
      </div>
      <div class="labelled">
        <span>Make the suggested move for someone who takes longer than</span>
        <Pills
          label="Deadline"
          choices={deadlineChoices(settings.deadline)}
          chosen={[String(settings.deadline ?? 0)]}
          onPick={(value) => set({ deadline: Number(value) })}
        />
      </div>
      {!!settings.deadline && (
        <Toggle
          label="Pause play"
          hint="Deadlines and bots wait, as for a holiday."
          value={table.room.paused}
          onChange={(on) => table.act({ type: "pause", on })}
        />
      )}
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
