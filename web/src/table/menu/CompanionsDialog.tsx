import { Bot } from "lucide-preact";
import { Face } from "../../art";
import { Button, ConfirmButton } from "../../ui/Button";
import type { CharacterView } from "../../wire.gen";
import { isDuel, type Table, TableDialog, useTable } from "../context";
import { HeroDialog } from "./HeroDialog";

/** The heroes who belong to no person: a story's companions, or a duel's bot. */
export function companionsOf(table: Table): CharacterView[] {
  const hasNoPlayer = (id: number) => !table.seatOf(id) || (!!table.solo && !!table.seatOf(id)?.gm);
  // A duellist sees their rival as a foe.
  const heroes = table.characters.filter(({ foe }) => !foe || isDuel(table));
  return heroes.filter(({ id }) => table.isBot(id) && hasNoPlayer(id));
}

/** Lists a story's companions, to dismiss one or take another. */
export function CompanionsDialog() {
  const table = useTable();
  const companions = companionsOf(table);
  return (
    <TableDialog title="Companions">
      <p class="muted">
        {companions.length > 0
          ? "Deckhand plays them. Between fights you can dismiss one, who leaves with their cards and gear."
          : "You have none. Deckhand plays any that you take."}
      </p>
      <ul>
        {companions.map(({ id, name, face, class: className }) => (
          <li key={id} class="list-item list-item--wrap">
            <Face who={face} />
            <span class="grow">
              <b>{name}</b>
              <small>{className}</small>
            </span>
            <ConfirmButton question="Really dismiss?" onClick={() => table.act({ type: "dismiss", character: id })}>
              Dismiss
            </ConfirmButton>
          </li>
        ))}
      </ul>
      {table.seat.host && (
        <Button icon={Bot} onClick={() => table.openDialog(<HeroDialog bot />)}>
          Take a companion
        </Button>
      )}
    </TableDialog>
  );
}
