import {
  Check,
  Compass,
  Feather,
  FlaskConical,
  GraduationCap,
  type LucideIcon,
  Pickaxe,
  Swords,
  User,
  Users,
  Zap,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { classes, Suit } from "../art";
import * as api from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { hostKey } from "../lib/keys";
import { go } from "../lib/route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Listed } from "../ui/Listed";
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
          <a class="btn home__homebrew" href={`#/homebrew/${game.id}`}>
            <Icon of={FlaskConical} />
            Make your own classes and foes
          </a>
        </div>
      </main>
      <Shelf games={site.games} mayHost={mayHost} />
    </div>
  );
}

function Start({ game }: { game: Info }) {
  const run = useTask();
  const [choosing, setChoosing] = useState(false);
  const start = (mode: string, name?: string) =>
    run(async () => go(`t/${await api.newTable({ game: game.id, mode, name })}`));
  const solo = game.modes.filter((mode) => mode.solo);
  const [hosted, ...others] = game.modes.filter((mode) => !mode.solo);
  return (
    <div class="start">
      <p>
        <span class="eyebrow">Then play</span>
        <span class="display">{game.title}</span>
      </p>
      {hosted && <Way gold icon={Users} {...hosted} onClick={() => start(hosted.id)} />}
      {solo.length > 0 && (
        <Way
          icon={User}
          label="Play solo"
          hint="New? Learn by playing. Deckhand is the GM."
          onClick={() => setChoosing(true)}
        />
      )}
      <div class="start__others">
        {others.map((mode) => (
          <Button
            key={mode.id}
            size="s"
            icon={mode.noGm ? Swords : Zap}
            title={mode.hint}
            onClick={() => start(mode.id)}
          >
            {mode.label}
          </Button>
        ))}
      </div>
      {choosing && (
        <Dialog title={`${game.title}, with no GM`} onClose={() => setChoosing(false)}>
          <p class="muted">
            Play alone with bots, or invite friends once you have begun. From the menu you can also take the GM’s seat.
          </p>
          <div>
            {solo.map((mode) => (
              <Listed
                key={mode.id}
                icon={SOLO_ICONS[mode.solo ?? ""]}
                label={mode.label}
                hint={mode.hint}
                onClick={() => start(mode.id, mode.solo === "journal" ? undefined : mode.label)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

const SOLO_ICONS: Record<string, LucideIcon> = {
  tutorial: GraduationCap,
  adventure: Compass,
  delve: Pickaxe,
  journal: Feather,
};

function Way({
  icon,
  label,
  hint,
  gold,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  hint: string;
  gold?: boolean;
  onClick: () => void;
}) {
  return (
    <button type="button" class={classes("btn btn--big", gold && "btn--primary")} onClick={onClick}>
      <Icon of={icon} />
      <span class="grow">
        {label}
        <small>{hint}</small>
      </span>
    </button>
  );
}
