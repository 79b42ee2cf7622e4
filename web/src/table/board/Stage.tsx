import { FastForward, History } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classNames } from "../../art";
import { isMotionReduced, isWideScreen } from "../../lib/screen";
import { countOf } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import type { Comparison } from "../../wire.gen";
import { type Table, useTable } from "../context";
import { EntryBody } from "../log/EntryBody";
import { LogDialog } from "../log/Log";
import { isStoryShown } from "../story/Story";
import { sceneHeading } from "../story/sceneEntries";
import { ComparisonView } from "./ComparisonView";
import { canSkip, skipAhead } from "./Felt";
import { travel, turnOver } from "./motion";
import { type Playback, usePlayback } from "./playback";
import { ResultsDialog, ResultView } from "./ResultView";
import { latestNews, type Result, turningPoints } from "./results";
import { Trail } from "./Trail";

/** A seat that makes no moves, such as a spectator's, keeps this many results on the felt. */
const MAX_KEPT = 12;

/** How long a card of an action in progress takes to arrive and turn over. */
const LAY_MS = 600;

/** A written story turns its page only when its readers have seen the result, which is then no longer needed. */
function pageTurnedAt({ solo, connection }: Table): number {
  const isWritten = !!solo && solo !== "journal";
  return isWritten ? (sceneHeading(connection.entries.value)?.seq ?? 0) : 0;
}

/** The results since this seat's last move. With none, the latest stays until a story or a new fight needs the room. */
function keptResults(table: Table, { shown, playing }: Playback): Result[] {
  const lastMove = table.connection.lastMove.value;
  const points = turningPoints(table);
  // The result that ended a fight or a scene is kept through the next one's opening.
  const oldest = Math.max(points.at(-3) ?? 0, pageTurnedAt(table));
  const fresh = shown.filter((result) => result === playing || result.entry.seq > Math.max(lastMove, oldest));
  if (fresh.length > 0 || isStoryShown(table)) return fresh.slice(-MAX_KEPT);
  return shown.slice(-1).filter(({ entry }) => entry.seq > (points.at(-1) ?? 0));
}

/** The latest result, but for the upkeep between fights, which replaces no other. */
const mostImportant = (results: Result[]): Result | undefined =>
  results.findLast(({ entry }) => !entry.routine) ?? results.at(-1);

const hasPlayedCard = ({ sides }: Comparison): boolean =>
  sides.some(({ terms }) => terms?.some(({ card }) => card && card.look !== "unflipped"));

/** The middle of the felt: the cards in play or the latest result, and in short the results before it. */
export function Stage() {
  const table = useTable();
  const playback = usePlayback();
  const kept = keptResults(table, playback);
  const { clash } = table.view;
  const story = isStoryShown(table);
  const isWorthShowing = clash && (hasPlayedCard(clash) || (kept.length === 0 && !story));
  const inPlay = isWorthShowing && !playback.playing ? clash : undefined;
  const result = inPlay ? undefined : (playback.playing ?? mostImportant(kept));
  const earlier = kept.filter((one) => one !== result);
  const cards = useCardMotion(playback, !!inPlay);
  const open = () => table.openDialog(<ResultsDialog results={kept} />);
  const skip = () => skipAhead(table, playback);

  if (!inPlay && !result) return story || isWideScreen.value ? null : <News />;
  const skippable = canSkip(table, playback);
  return (
    <section class={classNames("stage", earlier.length > 0 && "stage--with-trail")} aria-label="Results">
      <div class="stage__layout">
        {/* biome-ignore lint/a11y: the keyboard has the button beside it */}
        <div class="stage__main" ref={cards} onClick={result && !skippable ? open : undefined}>
          {inPlay && (
            <div class="result">
              <ComparisonView comparison={inPlay} />
            </div>
          )}
          {result && (
            <ResultView
              key={result.entry.seq}
              result={result}
              buildUp={result === playback.playing ? playback.buildUp : 0}
            />
          )}
        </div>
        {earlier.length > 0 && <Trail results={earlier} />}
        {kept.length > 0 && (
          <button
            type="button"
            class={classNames("stage__button", skippable && "stage__button--skip")}
            aria-label={skippable ? "Skip ahead" : `Open ${countOf(kept.length, "result")}`}
            onClick={skippable ? skip : open}
          >
            <Icon of={skippable ? FastForward : History} />
            {skippable ? "Skip" : kept.length}
          </button>
        )}
      </div>
    </section>
  );
}

/** What happened last, while there is no result to show. */
function News() {
  const table = useTable();
  const entry = latestNews(table);
  if (!entry) return null;
  return (
    <button type="button" class="log-entry log-entry--last" onClick={() => table.openDialog(<LogDialog />)}>
      <EntryBody entry={entry} />
    </button>
  );
}

/** Brings each new card from its owner and turns it over. A card that was already on the felt stays where it is. */
function useCardMotion({ playing, buildUp }: Playback, inPlay: boolean) {
  const { connection } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const last = useRef({ seq: 0, inPlay, faces: new Map<string, string | null>(), history: -1 });
  useLayoutEffect(() => {
    const seq = playing?.entry.seq ?? 0;
    const before = last.current;
    const history = connection.historyEnd.value;
    const isSameAction = before.inPlay || (seq > 0 && seq === before.seq);
    const moves = (inPlay || seq > 0) && history === before.history && !isMotionReduced();
    const time = playing ? buildUp : LAY_MS;
    const faces = new Map<string, string | null>();
    for (const side of box.current?.querySelectorAll<HTMLElement>("[data-owner]") ?? []) {
      side.querySelectorAll<HTMLElement>(".card:not(.card--none, .card--flip)").forEach((card, i) => {
        const place = `${side.dataset.owner}/${i}`;
        const face = card.getAttribute("aria-label");
        const was = isSameAction ? before.faces.get(place) : undefined;
        faces.set(place, face);
        if (!moves || was === face) return;
        const delay = Math.min(i, 2) * time * 0.08;
        if (!was) travel(card, Number(side.dataset.owner), { delay, duration: time * 0.36 });
        if (!card.matches(".card--back")) turnOver(card, { delay: delay + time * 0.34, duration: time * 0.3 });
      });
    }
    last.current = { seq, inPlay, faces, history };
  });
  return box;
}
