import { useEffect, useState } from "preact/hooks";
import { classes } from "../../art";
import { wide } from "../../lib/prefs";
import { listOf } from "../../lib/words";
import { Words } from "../../ui/Words";
import { GM, type Table, useTable } from "../context";
import { Terms } from "../felt/Clash";
import { HostActions } from "../gm/HostActions";
import { possible } from "./draft";
import { objection } from "./preview";
import { useTurn } from "./turn";

function waitingWords(table: Table, post = GM): string | undefined {
  const waiting = table.view.waiting ?? [];
  const mine = table.awaited.includes(post) ? [post] : table.awaited;
  if (waiting.length === 0) return undefined;
  const alone = table.roles.length === 1 || mine.includes(GM);
  if (mine.length > 0 && alone) return "The table is waiting for you";
  const names = (mine.length > 0 ? mine : waiting).map((id) =>
    id === GM ? (table.isBot(GM) ? "Deckhand, as GM" : "the GM") : table.figure(id).name,
  );
  const who = listOf(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
  return mine.length > 0 ? `Your move: ${who}` : `Waiting for ${who}`;
}

/** The one question on the table, and who it is put to. */
export function Paper() {
  const table = useTable();
  const { prompt, post, move } = useTurn();
  const who = waitingWords(table, post);
  const { seal } = prompt;
  return (
    <section
      class={classes(
        "prompt",
        !who && !move && !table.view.coach && "prompt--idle",
        !table.view.answer && "prompt--turn",
        table.awaited.length === 0 && "prompt--others",
      )}
      aria-labelledby="ask"
    >
      {who && (
        <p class="prompt__who">
          <span>{who}</span>
          <Countdown />
        </p>
      )}
      <div class="prompt__head">
        <div class="grow">
          <h2 id="ask">{prompt.title}</h2>
          <p>
            <Words text={prompt.text} />
          </p>
        </div>
        {seal && (
          <span
            class={classes(
              "number-badge",
              seal.tone && `number-badge--${seal.tone}`,
              seal.value.length > 2 && "number-badge--wide",
            )}
          >
            {seal.label} <b>{seal.value}</b>
          </span>
        )}
      </div>
      {table.view.coach && (
        <p class="prompt__coach">
          <Words text={table.view.coach} />
        </p>
      )}
      {!wide.value && <Why />}
      <HostActions />
    </section>
  );
}

/** What the selection would do, or why it will not. */
export function Why() {
  const { move, filled, preview, asked } = useTurn();
  if (!move) return null;
  const refusal = possible(move) ? !filled?.lacking && objection(preview) : move.refusal?.reason;
  if (refusal) return <p class="prompt__preview prompt__preview--refusal harm">{refusal}</p>;
  if (!preview.headline && !preview.detail) {
    // The prompt already explains the move that it expects.
    const obvious = move.primary && asked && !wide.value;
    return move.hint && !obvious ? <p class="prompt__preview">{move.hint}</p> : null;
  }
  return (
    <p class="prompt__preview">
      {preview.terms && preview.terms.length < 5 && <Terms terms={preview.terms} size="s" />}
      <span class="grow">
        <b>
          <Words text={preview.headline} />
        </b>
        <Words text={preview.detail} />
      </span>
    </p>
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
