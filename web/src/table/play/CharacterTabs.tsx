import { Face } from "../../art";
import { Pill } from "../../ui/Button";
import { Toolbar } from "../../ui/Toolbar";
import { FoeBotSwitch } from "../bots/BotSwitches";
import { GM, useTable } from "../context";
import { MONSTERS_TAB, tabOf, useTurn } from "./turn";

/** The tabs of a seat that runs more than one character. */
export function CharacterTabs() {
  const table = useTable();
  const { tab, tabs, setTab } = useTurn();
  if (tabs.length < 2 && !(table.room.botFoes && table.seat.gm)) return null;
  const awaited = table.awaited.map((id) => tabOf(table, id));
  const labelOf = (id: number) => (id === MONSTERS_TAB ? { name: "Monsters", face: "beast" } : table.character(id));
  return (
    <Toolbar label="Play as" class="pills character-tabs">
      {tabs.map((id) => (
        <Pill
          key={id}
          pressed={id === tab}
          class={awaited.includes(id) ? "pill--awaited" : undefined}
          onClick={() => setTab(id)}
        >
          <Face who={labelOf(id).face} />
          <span class="pill__name">{id === GM ? "GM" : labelOf(id).name}</span>
          {awaited.includes(id) && <span class="sr-only">, to move</span>}
        </Pill>
      ))}
      <FoeBotSwitch />
    </Toolbar>
  );
}
