import { Bot, Lightbulb } from "lucide-preact";
import { Chip } from "../../art";
import { useLoad } from "../../lib/hooks";
import { listOf } from "../../lib/words";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { ListItem } from "../../ui/ListItem";
import { TableDialog, useTable } from "../context";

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
  const command = reply?.hint?.command;
  const move = table
    .role(character)
    ?.moves?.find((one) => one.command.verb === command?.verb && (one.command.name ?? command.name) === command.name);

  return (
    <TableDialog title="A hint">
      <p role="status">{reply ? (reply.hint?.reason ?? reply.refusal?.reason) : "Thinking…"}</p>
      {command && (
        <Button primary size="big" onClick={() => table.playAndClose(command)}>
          <span>
            {move?.label ?? "Do that"}
            {command.targets && `: ${listOf(command.targets.map((id) => table.character(id).name))}`}{" "}
            {command.cards?.map((card, i) => (
              <Chip key={i} card={card} />
            ))}
          </span>
        </Button>
      )}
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
