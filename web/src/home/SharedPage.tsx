import { Compass } from "lucide-preact";
import { useState } from "preact/hooks";
import { Logo } from "../art";
import * as api from "../lib/api";
import { useLoad, useTask, useTitle } from "../lib/hooks";
import { navigate } from "../lib/route";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import type { SharedAdventure } from "../wire.gen";
import { OwnDeck } from "./OwnDeck";

async function loadShared(link: string) {
  const [adventure, { games }] = await Promise.all([
    api.fetchJson<SharedAdventure>("adventures/shared", { link }),
    api.site(),
  ]);
  return { ...adventure, gameTitle: games.find(({ id }) => id === adventure.game)?.title };
}

/** What a shared adventure's link opens: its cover, and the button that starts it. */
export function SharedPage({ link }: { link: string }) {
  const { value: shared, error, retrying } = useLoad(() => loadShared(link), [link]);
  const run = useTask();
  const [deck, setDeck] = useState<string>();
  useTitle(shared?.name ?? "");
  if (retrying) return <Notice title="Waiting for the server">{error}</Notice>;
  if (!shared) return <Notice title={error && "This link does not open"}>{error}</Notice>;
  const play = () =>
    run(async () => {
      const table = await api.newTable({ game: shared.game, link, flow: "auto", deck });
      navigate(`t/${table}`);
    });
  return (
    <main class="notice shared-adventure table-surface">
      <Logo />
      <p class="eyebrow">{shared.gameTitle} · an adventure</p>
      <h1 dir="auto">{shared.name}</h1>
      {shared.author && (
        <p class="muted">
          By <bdi>{shared.author}</bdi>
        </p>
      )}
      {shared.about && <p dir="auto">{shared.about}</p>}
      {shared.length && <p class="muted">{shared.length}</p>}
      <Button primary size="big" icon={Compass} onClick={play}>
        Play
      </Button>
      <OwnDeck deck={deck} onChange={setDeck} />
      <p class="small muted">Deckhand is the GM. Go alone, or invite friends once you have begun.</p>
    </main>
  );
}
