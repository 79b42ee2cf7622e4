import { Check, Feather, FlaskConical } from "lucide-preact";
import { useState } from "preact/hooks";
import { Suit } from "../art";
import * as api from "../lib/api";
import { useLoad, useTitle } from "../lib/hooks";
import { hostKey } from "../lib/keys";
import { useTablePrefetch } from "../table/TablePage";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { SiteHeader } from "../ui/SiteHeader";
import { GameArt } from "./GameArt";
import { StartButtons } from "./StartButtons";
import { YourTables } from "./YourTables";

const FEATURES = [
  ["s", "Friends join on their phones, no account"],
  ["h", "Every card shows its exact chance"],
  ["c", "Every result explains itself"],
  ["d", "The GM can undo anything"],
] as const;

export function Home() {
  const { value: site, error } = useLoad(api.site, []);
  const [picked, setPicked] = useState("");
  useTitle("");
  useTablePrefetch(!!site);
  const game = site?.games.find((info) => info.id === picked) ?? site?.games[0];
  if (!site || !game) return <Notice title={error} />;
  const mayHost = !site.needsHostKey || hostKey() !== "";
  return (
    <div class="home">
      <SiteHeader />
      <main class="home__table table-surface">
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
            {FEATURES.map(([suit, feature]) => (
              <li key={suit}>
                <Suit suit={suit} decorative />
                {feature}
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
            <StartButtons game={game} />
          )}
          <a class="btn home__homebrew" href={`#/homebrew/${game.id}`}>
            <Icon of={FlaskConical} />
            Make your own classes and foes
          </a>
          <a class="btn btn--quiet home__write" href={`#/write/${game.id}`}>
            <Icon of={Feather} />
            Write an adventure
          </a>
        </div>
      </main>
      <YourTables games={site.games} mayHost={mayHost} />
    </div>
  );
}
