import { useEffect, useState } from "preact/hooks";
import { classNames } from "../../art";
import { isWideScreen } from "../../lib/screen";
import { listOf } from "../../lib/words";
import { RichText } from "../../ui/RichText";
import type { Prompt, Role } from "../../wire.gen";
import { isVisitDone } from "../away/visit";
import { GM, type Table, useTable } from "../context";
import { GMPromptActions } from "../gm/GMPromptActions";
import { AbsentPlayers } from "../menu/AbsentPlayers";
import { MovePreview } from "./MovePreview";
import { useTurn } from "./turn";

function awaitedName(table: Table, id: number): string {
  if (id !== GM) return table.character(id).name;
  return table.isBot(GM) ? "Deckhand, as GM" : "the GM";
}

function waitingText(table: Table, tab = GM): string | undefined {
  const waiting = table.view.waiting ?? [];
  const mine = table.awaited.includes(tab) ? [tab] : table.awaited;
  if (waiting.length === 0) return undefined;
  const alone = table.roles.length === 1 || mine.includes(GM);
  if (mine.length > 0 && alone) return "The table is waiting for you";
  const names = (mine.length > 0 ? mine : waiting).map((id) => awaitedName(table, id));
  const who = listOf(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
  return mine.length > 0 ? `Your move: ${who}` : `Waiting for ${who}`;
}

/** Whether this seat only watches others take their turns, so that the prompt has no more to say than whose they are. */
function onlyWaits({ view, awaited, seat }: Table): boolean {
  const othersAct = awaited.length === 0 && !!view.waiting?.length && !view.waiting.includes(GM);
  return othersAct && !!view.round && !view.answer && !seat.gm;
}

/** What this seat should know about its own hero: that they are down, dead or sitting out, and what to do next. */
export const ownNotice = (table: Table, tab = GM): Prompt | undefined => roleWithNotice(table, tab)?.notice;

function roleWithNotice(table: Table, tab = GM): Role | undefined {
  const shown = table.role(tab);
  return table.seat.gm || shown?.notice ? shown : table.roles.find(({ notice }) => notice);
}

/** Only a hero who is out of play is told so in red, since other notices may be good news. */
function Notice({ role: { actor, notice } }: { role: Role }) {
  const { out } = useTable().character(actor);
  if (!notice) return null;
  return (
    <p class={classNames("prompt__notice", !out && "prompt__notice--mild")}>
      <b>{notice.title}</b> <RichText text={notice.text} />
    </p>
  );
}

/** Says that the table is paused, and who can let it go on. */
function pauseText({ room, seat, hasGM }: Table): string | undefined {
  if (!room.paused) return undefined;
  if (seat.gm || seat.host) return "Nothing moves on by itself until you resume.";
  return hasGM ? "Play goes on when the GM resumes it." : "Play goes on when the host resumes it.";
}

/** The question that the table is waiting on, and who must answer it. */
export function PromptPanel() {
  const table = useTable();
  const { prompt, tab, move } = useTurn();
  const who = waitingText(table, tab);
  const { seal: badge } = prompt;
  const noticed = roleWithNotice(table, tab);
  const paused = pauseText(table);
  const isDone = isVisitDone(table) && !move;
  const text = (onlyWaits(table) || isDone) && !isWideScreen.value ? undefined : prompt.text;
  const hasMore = !!(text?.length || badge || table.view.coach || noticed?.notice || paused);
  return (
    <section
      class={classNames(
        "prompt",
        !who && !move && !table.view.coach && "prompt--idle",
        !hasMore && "prompt--line",
        !table.view.answer && "prompt--turn",
        table.awaited.length === 0 && "prompt--others",
        isDone && "prompt--done",
      )}
      aria-labelledby="ask"
    >
      {who && (
        <p class="prompt__who">
          <span>{who}</span>
          <Countdown />
        </p>
      )}
      {paused && (
        <p class="prompt__notice prompt__notice--mild">
          <b>Paused</b> {paused}
        </p>
      )}
      {noticed && <Notice role={noticed} />}
      <div class="prompt__head">
        <div class="grow">
          <h2 id="ask">{prompt.title}</h2>
          <p>
            <RichText text={text} />
          </p>
        </div>
        {badge && (
          <span
            class={classNames(
              "number-badge",
              badge.tone && `number-badge--${badge.tone}`,
              badge.value.length > 2 && "number-badge--wide",
            )}
          >
            {badge.label} <b>{badge.value}</b>
          </span>
        )}
      </div>
      {isDone && <p class="prompt__done">That’s all for now. You can close this page.</p>}
      {table.view.coach && (
        <p class="prompt__coach">
          <RichText text={table.view.coach} />
        </p>
      )}
      {!isWideScreen.value && <MovePreview />}
      <AbsentPlayers />
      <GMPromptActions />
    </section>
  );
}

function Countdown() {
  const { room } = useTable();
  const [left, setLeft] = useState(0);
  useEffect(() => {
    const end = performance.now() + (room.countdown ?? 0);
    const tick = () => setLeft(Math.ceil((end - performance.now()) / 1000));
    tick();
    const timer = room.countdown ? setInterval(tick, 250) : undefined;
    return () => clearInterval(timer);
  }, [room]);
  return left > 0 ? <span role="timer">{left}s</span> : null;
}
