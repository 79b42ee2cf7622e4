import { Bot, Lightbulb } from "lucide-preact";
import { Chip } from "../../art";
import { useLoad } from "../../lib/hooks";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { ListItem } from "../../ui/ListItem";
import type { Command } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { fillMove } from "../play/draft";

export function HintButton({ character }: { character: number }) {
  const table = useTable();
  if (!table.awaited.includes(character)) return null;
  return (
    <IconButton
      icon={Lightbulb}
      label="A hint"
      onClick={() => table.openDialog(<HintDialog character={character} />)}
    />
  );
}

function HintDialog({ character }: { character: number }) {
  const table = useTable();
  const reply = useLoad(() => table.connection.ask({ type: "hint", character }), [table.room.version]).value;

  return (
    <TableDialog title="A hint">
      <p role="status">{reply ? (reply.hint?.reason ?? reply.refusal?.reason) : "Thinking…"}</p>
      {reply?.hint && <HintedMove command={reply.hint.command} />}
      <div>
        <ListItem
          icon={Bot}
          label="Play for me"
          hint="A bot finishes this turn."
          onClick={() => table.actAndClose({ type: "play-for-me", character })}
        />
        <ListItem
          icon={Bot}
          label="Let a bot play from now on"
          hint="Until you take your hero back."
          onClick={() => table.actAndClose({ type: "bot", character, on: true })}
        />
      </div>
    </TableDialog>
  );
}

/** What a command does, apart from whether it ends the turn. */
const playKey = ({ verb, name = "", targets = [], cards = [] }: Command): string =>
  [verb, name, targets, cards.toSorted()].join("/");

/** The hint comes from the strong bot and the table's suggestion from the quick one, so the two can differ. */
function HintedMove({ command }: { command: Command }) {
  const table = useTable();
  const suggestion = table.role(command.actor)?.moves?.find(({ primary, reason }) => primary && reason);
  const suggested = suggestion && fillMove(suggestion).command;
  if (!suggested) return <PlayButton primary command={command} />;
  if (playKey(suggested) === playKey(command))
    return (
      <>
        <PlayButton primary command={suggested} />
        <p class="small muted">The hint agrees with the suggested move.</p>
      </>
    );
  return (
    <>
      <PlayButton primary command={command} />
      <p class="small muted">
        A hint looks several moves ahead, while the suggested move follows rules of thumb. Here they differ, and either
        is sound.
      </p>
      <PlayButton command={suggested} lead="As suggested: " />
    </>
  );
}

function PlayButton({ command, primary, lead }: { command: Command; primary?: boolean; lead?: string }) {
  const table = useTable();
  const { actor, verb, name, targets = [], cards = [] } = command;
  const move = table
    .role(actor)
    ?.moves?.find((one) => one.command.verb === verb && (one.command.name ?? name) === name);
  return (
    <Button primary={primary} size={primary ? "big" : undefined} onClick={() => table.playAndClose(command)}>
      <span>
        {lead}
        {move?.label ?? "Do that"}
        {targets.length > 0 && ` · ${listOf(targets.map((id) => table.character(id).name))}`}{" "}
        {cards.map((card, i) => (
          <Chip key={i} card={card} />
        ))}
      </span>
    </Button>
  );
}
