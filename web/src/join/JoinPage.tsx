import { ArrowRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import * as api from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { randomKey, rememberPass } from "../lib/keys";
import { foundIn } from "../lib/search";
import { useTablePrefetch } from "../table/TablePage";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Controls";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { GameData, Join, LobbyPage, OwnSeat, Search } from "../wire.gen";
import { CarryOn } from "./CarryOn";
import { ClaimHeroDialog } from "./ClaimHeroDialog";
import { HeroPicker, useHeroChoice } from "./HeroPicker";
import { isDuelLobby, JoinHeader } from "./JoinHeader";
import { askLobby, type Invitation } from "./lobby";

const LOBBY_POLL_MS = 4000;

export function JoinPage({ table, invite }: Invitation) {
  const {
    value: first,
    error,
    retrying,
  } = useLoad(async () => {
    const lobby = await askLobby({ table, invite });
    return { lobby, data: await api.gameData(lobby.game) };
  }, [table, invite]);
  const hasOnePlace = !!first && isDuelLobby(first.lobby, first.data) && !first.lobby.full;
  const filled = useFilledLobby({ table, invite }, hasOnePlace);
  const value = first && { ...first, lobby: filled ?? first.lobby };
  const [wantsAnother, setWantsAnother] = useState(false);
  useTablePrefetch(!!first);
  useTitle(value ? `Join ${value.lobby.name}` : "");
  if (retrying) return <Notice title="Waiting to get in">{error}</Notice>;
  if (!value) return <Notice title={error && "This invite does not open"}>{error}</Notice>;
  function carryOn({ secret }: OwnSeat) {
    rememberPass({ table, secret });
    enter(table);
  }
  if (value.lobby.seats?.some(({ heroes }) => heroes) && !wantsAnother)
    return <CarryOn {...value} onCarryOn={carryOn} onAnother={() => setWantsAnother(true)} />;
  return <JoinForm table={table} invite={invite} {...value} onCarryOn={carryOn} />;
}

/** While `watching`, looks out for someone else taking a duel's last place, and then gives the lobby as it has become. */
function useFilledLobby({ table, invite }: Invitation, watching: boolean): LobbyPage | undefined {
  const [filled, setFilled] = useState<LobbyPage>();
  useEffect(() => {
    setFilled(undefined);
    if (!watching) return;
    const timer = setInterval(async () => {
      // A look that fails leaves the form as it is.
      const lobby = await askLobby({ table, invite }).catch(() => undefined);
      if (!lobby?.full) return;
      clearInterval(timer);
      setFilled(lobby);
    }, LOBBY_POLL_MS);
    return () => clearInterval(timer);
  }, [table, invite, watching]);
  return filled;
}

const enter = (table: string) => location.replace(`#/t/${table}`);

interface JoinFormProps extends Invitation {
  lobby: LobbyPage;
  data: GameData;
  onCarryOn: (seat: OwnSeat) => void;
}

function JoinForm({ table, invite, lobby, data, onCarryOn }: JoinFormProps) {
  const { heroes = [], seats = [], claimable = [], full, closed } = lobby;
  const [latestSeat] = seats;
  const duel = isDuelLobby(lobby, data);
  const [first] = useState(() => foundIn(lobby, lobby.classes));
  const find = (search: Search) => askLobby({ table, invite }, search).then((page) => foundIn(page, page.classes));
  const choice = useHeroChoice({ find, first }, heroes);
  const [newSecret] = useState(randomKey);
  const [forSomeoneElse, setForSomeoneElse] = useState(false);
  const [claiming, setClaiming] = useState(false);
  const run = useTask();

  // A device keeps the seat that it has, so that no hero is lost and no empty seat is left behind.
  const playersSeat = duel ? undefined : seats.find((seat) => seat.heroes);
  const emptySeat = seats.find((seat) => !seat.heroes && !seat.host);
  const seatToKeep = playersSeat && !forSomeoneElse ? playersSeat : emptySeat;
  const takeSeat = (how: Pick<Join, "hero" | "claim">, kept = seatToKeep) =>
    run(async () => {
      await api.join(table, { invite, secret: kept?.secret ?? newSecret, again: !!kept, ...how });
      enter(table);
    });
  const watch = () => takeSeat({}, emptySeat);
  function submit(event: Event) {
    event.preventDefault();
    void takeSeat({ hero: choice.hero });
  }

  const open = !closed && !full;
  const mayWatch = !closed && !playersSeat;
  const isOwn = (id: number) => seats.some((seat) => seat.heroes?.some((hero) => hero.id === id));
  const offered = heroes.filter(({ id }) => claimable.includes(id) && !isOwn(id));
  return (
    <form class="phone table-surface" onSubmit={submit}>
      <main class={open ? "join" : "join join--short"}>
        <JoinHeader lobby={lobby} data={data} />
        {latestSeat && (
          <Button icon={ArrowRight} onClick={() => onCarryOn(latestSeat)}>
            Carry on as {latestSeat.name}
          </Button>
        )}
        {full && <p class="traits">This duel has both its players.{mayWatch && " You can watch it."}</p>}
        {closed && !full && <p class="traits">This table takes no new players just now.</p>}
        {open && playersSeat && (
          <Toggle
            label="For someone else"
            hint={forSomeoneElse ? "They get a seat of their own." : `Otherwise you play ${playersSeat.name} as well.`}
            value={forSomeoneElse}
            onChange={setForSomeoneElse}
          />
        )}
        {open && <HeroPicker choice={choice} />}
      </main>
      <footer class="bottom-panel bottom-panel--join">
        {open && (
          <Button primary size="big">
            Deal me in <Icon of={ArrowRight} />
          </Button>
        )}
        {full && mayWatch && (
          <Button primary size="big" onClick={watch}>
            Watch the duel
          </Button>
        )}
        <div class="row bottom-panel__links">
          {offered.length > 0 && (
            <Button quiet size="s" onClick={() => setClaiming(true)}>
              {lobby.companions ? "Play one of these heroes" : "I already have a hero"}
            </Button>
          )}
          {!full && mayWatch && (
            <Button quiet size="s" onClick={watch}>
              Just watch
            </Button>
          )}
        </div>
      </footer>
      {claiming && (
        <ClaimHeroDialog
          heroes={offered}
          companions={lobby.companions ?? []}
          duel={duel}
          onClaim={(claim) => takeSeat({ claim })}
          onClose={() => setClaiming(false)}
        />
      )}
    </form>
  );
}
