import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import { BotSwitch } from "../bots/BotSwitches";
import { GM, isDuel, useTable } from "../context";
import { GMAnswer } from "../gm/GMAnswer";
import { GMControls } from "../gm/GMControls";
import { OpponentMoves } from "../gm/OpponentMoves";
import { DuelInvite, HeroDialog } from "../menu/HeroDialog";
import { HandPanel } from "./HandPanel";
import { QueuedMoves } from "./QueuedMoves";
import { hasStoryControls, StoryControls } from "./StoryChoices";
import { OPPONENTS_TAB, useTurn } from "./turn";

/** The controls of the active tab, and under them the moves that are queued. */
export function SeatControls() {
  return (
    <>
      <TabControls />
      <QueuedMoves />
    </>
  );
}

function TabControls() {
  const table = useTable();
  const { tab, moves } = useTurn();
  if (tab === undefined) return <SpectatorControls />;
  if (tab === OPPONENTS_TAB) return <OpponentMoves />;
  const lacksOpponent = isDuel(table) && table.characters.length === 1;
  if (table.seat.host && lacksOpponent)
    return (
      <>
        <HandPanel actor={tab} />
        <DialogButton label="Find an opponent" dialog={<DuelInvite />} />
      </>
    );
  if (hasStoryControls(table, tab)) return <StoryControls key={tab} actor={tab} />;
  if (tab !== GM || moves.length > 0) return <HandPanel key={tab} actor={tab} />;
  return table.moves(GM, "answer").length > 0 ? <GMAnswer /> : <GMControls />;
}

/** A seat with no character: a spectator, or the host of a table with no GM who has yet to pick a hero. */
function SpectatorControls() {
  const table = useTable();
  const playedByBots = table.seat.runs?.filter((id) => table.isBot(id)) ?? [];
  if (playedByBots.length > 0)
    return (
      <div class="pills watching">
        {playedByBots.map((id) => (
          <BotSwitch key={id} id={id} />
        ))}
      </div>
    );
  if (!table.seat.host) return <p class="muted small watching">You are watching. Hands stay hidden.</p>;
  return <DialogButton label="Pick your hero" dialog={<HeroDialog />} />;
}

function DialogButton({ label, dialog }: { label: string; dialog: ComponentChildren }) {
  const table = useTable();
  return (
    <div class="actions watching">
      <Button primary size="big" onClick={() => table.openDialog(dialog)}>
        {label}
      </Button>
    </div>
  );
}
