import { ArrowRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { Face, Logo } from "../art";
import * as api from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { randomKey } from "../lib/keys";
import { soloKind } from "../lib/modes";
import { listOf } from "../lib/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { PortraitStack } from "../ui/PortraitStack";
import type { GameData, Join, Lobby, Member } from "../wire.gen";
import { HeroPicker, useHeroChoice } from "./HeroPicker";

interface Invitation {
  table: string;
  invite: string;
}

export function JoinPage({ table, invite }: Invitation) {
  const { value, error, retrying } = useLoad(async () => {
    const [lobby, tables] = await Promise.all([api.lobby(table, invite), api.listTables()]);
    return { lobby, data: await api.gameData(lobby.game), seatedAs: tables.find(({ id }) => id === table)?.as };
  }, [table, invite]);
  useTitle(value ? `Join ${value.lobby.name}` : "");
  if (retrying) return <Notice title="Waiting to get in">{error}</Notice>;
  if (!value) return <Notice title={error && "This invite does not open"}>{error}</Notice>;
  return <JoinForm table={table} invite={invite} {...value} />;
}

function JoinForm({
  table,
  invite,
  lobby,
  data,
  seatedAs,
}: Invitation & { lobby: Lobby; data: GameData; seatedAs?: string }) {
  const heroes = lobby.heroes ?? [];
  const choice = useHeroChoice(lobby.classes ?? data.catalog.classes, heroes);
  const solo = !!soloKind(data.info, lobby.mode);
  const duel = !solo && data.info.modes.some(({ id, noGm }) => id === lobby.mode && noGm);
  const full = duel && heroes.length >= 2;
  const [secret] = useState(randomKey);
  const open = !lobby.closed && !full;
  const [returning, setReturning] = useState(false);
  const run = useTask();
  const enter = () => location.replace(`#/t/${table}`);
  const takeSeat = (how: Pick<Join, "hero" | "claim">) =>
    run(() => api.join(table, { invite, secret, ...how }).then(enter));

  function submit(event: Event) {
    event.preventDefault();
    void takeSeat({ hero: choice.hero });
  }
  return (
    <form class="phone table-surface" onSubmit={submit}>
      <main class="join">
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
        {seatedAs && (
          <Button icon={ArrowRight} onClick={enter}>
            Carry on as {seatedAs}
          </Button>
        )}
        {full && <p class="traits">This duel has both its players.</p>}
        {lobby.closed && !full && <p class="traits">This table takes no new players just now.</p>}
        {open && <HeroPicker choice={choice} />}
      </main>
      <footer class="bottom-panel bottom-panel--join">
        {open && (
          <Button primary size="big">
            Deal me in <Icon of={ArrowRight} />
          </Button>
        )}
        <div class="row bottom-panel__links">
          {heroes.length > 0 && (
            <Button primary={full} quiet={!full} size={full ? "big" : "s"} onClick={() => setReturning(true)}>
              {solo ? "Play one of these heroes" : "I already have a hero"}
            </Button>
          )}
          {!lobby.closed && (
            <Button quiet size="s" onClick={() => takeSeat({})}>
              Just watch
            </Button>
          )}
        </div>
      </footer>
      {returning && (
        <ClaimHeroDialog
          heroes={heroes}
          solo={solo}
          duel={duel}
          onClaim={(claim) => takeSeat({ claim })}
          onClose={() => setReturning(false)}
        />
      )}
    </form>
  );
}

function whoIsSeated(heroes: Member[]): string {
  if (heroes.length === 0) return "You are the first to arrive";
  const names = listOf(heroes.map(({ name }) => name));
  return heroes.length > 1 ? `${names} are seated` : `${names} is seated`;
}

interface ClaimHeroProps {
  heroes: Member[];
  solo: boolean;
  duel: boolean;
  onClaim: (hero: number) => void;
  onClose: () => void;
}

/** Lets a returning player pick the hero that they had. */
function ClaimHeroDialog({ heroes, solo, duel, onClaim, onClose }: ClaimHeroProps) {
  return (
    <Dialog title="Which hero is yours?" onClose={onClose}>
      <p class="muted">
        {solo && "A companion whom a bot plays is yours at once. "}
        {duel
          ? "Your rival lets you back in with a tap, and your hidden cards are dealt afresh."
          : "Whoever runs the table lets you back in with a tap."}
      </p>
      {heroes.map((hero) => (
        <button type="button" key={hero.id} class="list-item" onClick={() => onClaim(hero.id)}>
          <Face who={hero.face} />
          <span class="grow">
            <b>{hero.name}</b> <small>{hero.class}</small>
          </span>
        </button>
      ))}
    </Dialog>
  );
}
