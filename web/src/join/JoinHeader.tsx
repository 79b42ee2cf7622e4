import { Logo } from "../art";
import { soloKind } from "../lib/modes";
import { listOf } from "../lib/words";
import { PortraitStack } from "../ui/PortraitStack";
import type { GameData, Lobby, Member } from "../wire.gen";

export function isDuelLobby({ mode }: Lobby, { info }: GameData): boolean {
  return !soloKind(info, mode) && info.modes.some(({ id, noGm }) => id === mode && noGm);
}

/** Names the table that an invite is to, and who is at it. */
export function JoinHeader({ lobby, data }: { lobby: Lobby; data: GameData }) {
  const heroes = lobby.heroes ?? [];
  return (
    <header class="row">
      <div class="grow">
        <p class="eyebrow">{data.info.title} · you’re invited to</p>
        <h1>{lobby.name}</h1>
        <p class="row small">
          {heroes.length > 0 && <PortraitStack members={heroes} />}
          {whoIsSeated(heroes)}
        </p>
      </div>
      <Logo />
    </header>
  );
}

function whoIsSeated(heroes: Member[]): string {
  if (heroes.length === 0) return "You are the first to arrive";
  const names = listOf(heroes.map(({ name }) => name));
  return heroes.length > 1 ? `${names} are seated` : `${names} is seated`;
}
