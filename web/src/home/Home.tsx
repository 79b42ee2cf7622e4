import { Check, Swords, User, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { classes, Suit } from "../art";
import * as api from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { hostKey } from "../lib/keys";
import { go } from "../lib/route";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import type { Info } from "../wire.gen";
import { GameArt } from "./GameArt";
import { Shelf } from "./Shelf";

const PROMISES = [
  ["s", "Friends join on their phones, no account"],
  ["h", "Every card shows its exact chance"],
  ["c", "Every result explains itself"],
  ["d", "The GM can undo anything"],
] as const;

export function Home() {
  const { value: site, error } = useLoad(api.site, []);
  const [picked, setPicked] = useState("");
  useTitle("");
  const game = site?.games.find((info) => info.id === picked) ?? site?.games[0];
  if (!site || !game) return <Notice title={error} />;
  const mayHost = !site.needsHostKey || hostKey() !== "";
  return (
    <div class="home">
      <SiteHeader />
      <main class="home__table felt">
        <div class="home__pitch">
          <h1>
            One deck.
            <br />
            Any adventure.
          </h1>
          <p>
            Role-playing with ordinary playing cards. You tell the story; Deckhand deals, counts and keeps the secrets.
          </p>
          <ul>
            {PROMISES.map(([suit, promise]) => (
              <li key={suit}>
                <Suit suit={suit} decorative />
                {promise}
              </li>
            ))}
          </ul>
        </div>
        <div>
          <fieldset>
            <legend class="eyebrow">Pick a game</legend>
            <div class="games">
              {site.games.map((info, i) => (
                <label key={info.id} class="game">
                  <input type="radio" name="game" checked={info === game} onChange={() => setPicked(info.id)} />
                  <span class="tag tag--gold" aria-hidden="true">
                    <Icon of={Check} />
                    Chosen
                  </span>
                  <GameArt index={i} />
                  <span class="game__text">
                    <span class="display">{info.title}</span>
                    <span>{info.pitch}</span>
                    <span class="small muted">{info.facts}</span>
                  </span>
                </label>
              ))}
            </div>
          </fieldset>
          {!mayHost ? (
            <p class="start">
              To join a table, open your GM’s invite. To make one here, open the host link that Deckhand printed when it
              started.
            </p>
          ) : (
            <Start game={game} />
          )}
        </div>
      </main>
      <Shelf games={site.games} mayHost={mayHost} />
    </div>
  );
}

function Start({ game }: { game: Info }) {
  const run = useTask();
  const start = (mode: string) => run(async () => go(`t/${await api.newTable({ game: game.id, mode })}`));
  return (
    <div class="start">
      <p>
        <span class="eyebrow">Then play</span>
        <span class="display">{game.title}</span>
      </p>
      {game.modes.map((mode, i) => (
        <button
          type="button"
          key={mode.id}
          class={classes("btn btn--big", i === 0 && "btn--go")}
          onClick={() => start(mode.id)}
        >
          <Icon of={i === 0 ? Users : mode.noGm ? Swords : User} />
          <span class="grow">
            {mode.label}
            <small>{mode.hint}</small>
          </span>
        </button>
      ))}
    </div>
  );
}
