import { ArrowRight } from "lucide-preact";
import { Face } from "../art";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { GameData, Lobby, OwnSeat } from "../wire.gen";
import { isDuelLobby, JoinHeader } from "./JoinHeader";

interface CarryOnProps {
  lobby: Lobby;
  data: GameData;
  onCarryOn: (seat: OwnSeat) => void;
  onAnother: () => void;
}

/** What an invite shows on a device that has a hero at the table already. */
export function CarryOn({ lobby, data, onCarryOn, onAnother }: CarryOnProps) {
  const [seat, ...others] = lobby.seats?.filter(({ heroes }) => heroes) ?? [];
  if (!seat) return null;
  return (
    <div class="phone table-surface">
      <main class="join join--short">
        <JoinHeader lobby={lobby} data={data} />
        <div class="welcome-back">
          <Face who={seat.heroes?.[0]?.face ?? "gm"} />
          <h2>Welcome back</h2>
          <p class="muted">Your seat has been kept.</p>
        </div>
        {others.map((other) => (
          <Button key={other.secret} onClick={() => onCarryOn(other)}>
            Carry on as {other.name}
          </Button>
        ))}
      </main>
      <footer class="bottom-panel bottom-panel--join">
        <Button primary size="big" onClick={() => onCarryOn(seat)}>
          Carry on as {seat.name} <Icon of={ArrowRight} />
        </Button>
        <div class="row bottom-panel__links">
          <Button quiet size="s" onClick={onAnother}>
            {isDuelLobby(lobby, data) ? "Join as someone else" : "Make another hero"}
          </Button>
        </div>
      </footer>
    </div>
  );
}
