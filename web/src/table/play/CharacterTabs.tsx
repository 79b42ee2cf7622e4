import { Face } from "../../art";
import { Pill } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import { FoeBotSwitch } from "../bots/BotSwitches";
import { GM, useTable } from "../context";
import { PauseButton, showsPauseButton } from "../gm/PauseButton";
import { awaitedTab, OPPONENTS_TAB, useTurn } from "./turn";

/** The tabs of a seat that runs more than one character, with the Pause button beside them. */
export function CharacterTabs({ onPick }: { onPick?: () => void }) {
  const table = useTable();
  const { tab, tabs, setTab } = useTurn();
  const hasTabs = tabs.length > 1 || (table.room.botFoes && table.seat.gm);
  if (!hasTabs && !showsPauseButton(table)) return null;
  const awaited = table.awaited.map((id) => awaitedTab(table, id));
  const labelOf = (id: number) => (id === OPPONENTS_TAB ? { name: "Opponents", face: "beast" } : table.character(id));
  function pick(id: number) {
    setTab(id);
    onPick?.();
  }
  return (
    <div class="tab-row">
      <Toolbar label="Play as" class="pills character-tabs">
        {tabs.map((id) => (
          <Pill
            key={id}
            pressed={id === tab}
            class={awaited.includes(id) ? "pill--awaited" : undefined}
            onClick={() => pick(id)}
          >
            <Face who={labelOf(id).face} />
            <span class="pill__name">{id === GM ? "GM" : labelOf(id).name}</span>
            {awaited.includes(id) && <span class="sr-only">, to move</span>}
          </Pill>
        ))}
        <FoeBotSwitch />
      </Toolbar>
      <PauseButton />
    </div>
  );
}
