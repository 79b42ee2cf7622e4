import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { soloKind } from "../lib/modes";
import { Dialog, type DialogProps } from "../ui/Dialog";
import { toast } from "../ui/Toasts";
import type {
  Ask,
  CharacterView,
  Command,
  GameData,
  Move,
  Reply,
  Role,
  Room,
  Seat,
  UndoPoint,
  Update,
  View,
} from "../wire.gen";
import type { Connection } from "./connection";

/** The GM's id, wherever a character's id is expected. */
export const GM = -1;

/** In a duel the host may be a player, so being the host gives no access to the other player's seat. */
export const isDuel = (table: Table): boolean => !table.hasGM && !table.solo;

const GM_CHARACTER: CharacterView = { id: GM, name: "The GM", face: "gm" };
const UNKNOWN_CHARACTER: CharacterView = { id: 0, name: "Someone", face: "beast" };

/** Connections whose last change is not answered yet. A second change in that time is dropped as a double tap. */
const sending = signal<Connection[]>([]);

/** The point that would undo the last move in which this device named real cards. */
const lastNaming = signal<{ connection: Connection; version?: number } | undefined>(undefined);

/** One update of a table, with the ways to read it and act on it. */
export class Table {
  readonly room: Room;
  readonly view: View;
  readonly characters: CharacterView[];
  readonly roles: Role[];
  readonly seat: Seat;

  constructor(
    readonly connection: Connection,
    readonly data: GameData,
    update: Update,
    /** Shows a dialog in place of any other. With no argument it closes it. */
    readonly openDialog: (dialog?: ComponentChildren) => void,
  ) {
    this.room = update.room;
    this.view = update.game;
    this.characters = update.game.cast ?? [];
    this.roles = update.game.roles ?? [];
    this.seat = this.room.seats.find(({ id }) => id === this.room.you) ?? { id: this.room.you, name: "" };
  }

  get hasGM(): boolean {
    return this.room.seats.some((seat) => seat.gm);
  }

  get hasRealCards(): boolean {
    return this.room.deck === "real";
  }

  get isSending(): boolean {
    return sending.value.includes(this.connection);
  }

  /** The point to go back to if the real card that was just named was the wrong one. */
  get slip(): UndoPoint | undefined {
    const { connection, version } = lastNaming.value ?? {};
    return connection === this.connection && version === this.room.undo?.version ? this.room.undo : undefined;
  }

  /** The characters of this seat that the table is waiting for. */
  get awaited(): number[] {
    return (this.view.waiting ?? []).filter((id) => this.role(id));
  }

  isBot(id: number): boolean {
    return !!this.room.bots?.includes(id);
  }

  /** The kind of solo play that this table is, if any. */
  get solo(): string | undefined {
    return soloKind(this.data.info, this.room.mode);
  }

  character(id: number): CharacterView {
    return id === GM ? GM_CHARACTER : (this.characters.find((character) => character.id === id) ?? UNKNOWN_CHARACTER);
  }

  role(id: number): Role | undefined {
    return this.roles.find(({ actor }) => actor === id);
  }

  seatOf(id: number): Seat | undefined {
    return this.room.seats.find((seat) => (id === GM ? seat.gm : seat.runs?.includes(id)));
  }

  moves(actor: number, ...groups: string[]): Move[] {
    return this.role(actor)?.moves?.filter(({ group }) => groups.includes(group)) ?? [];
  }

  /** Asks for a change, and shows the reason if it is refused. It returns the reply only on success. */
  async act(ask: Ask): Promise<Reply | undefined> {
    if (!this.connection.online.value) {
      toast("Not connected. Try again in a moment.", "harm");
      return undefined;
    }
    if (this.isSending) return undefined;
    sending.value = [...sending.value, this.connection];
    const reply = await this.connection.ask(ask);
    sending.value = sending.value.filter((other) => other !== this.connection);
    if (reply.refusal) {
      toast(reply.refusal.reason, "harm");
      return undefined;
    }
    if (this.hasRealCards) this.noteNaming(ask);
    return reply;
  }

  private noteNaming({ command }: Ask): void {
    const { connection } = this;
    const version = connection.update.value?.room.undo?.version;
    lastNaming.value = command?.cards?.length ? { connection, version } : undefined;
  }

  /** Asks for a change, and closes the open dialog if it succeeds. */
  async actAndClose(ask: Ask): Promise<void> {
    const reply = await this.act(ask);
    if (reply) this.closeDialog();
  }

  /** Plays commands, and closes the open dialog if they are accepted. */
  playAndClose(command: Command, ...more: Command[]): Promise<void> {
    return this.actAndClose({ type: "move", command, more });
  }

  closeDialog(): void {
    this.openDialog();
  }

  /** Several commands are one step: they are played until one is refused, and one undo takes them back. */
  play(command: Command, ...more: Command[]): Promise<Reply | undefined> {
    return this.act({ type: "move", command, more });
  }
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs inside a table.");
  return table;
}

/** A dialog for Table.openDialog to show. Closing it goes back to the table, unless `onClose` is given. */
export function TableDialog(props: Omit<DialogProps, "onClose"> & { onClose?: () => void }) {
  const table = useTable();
  // A question that comes while the dialog is open would otherwise go unseen behind it.
  const asked = !!table.view.answer && table.awaited.length > 0;
  const [askedAlready] = useState(asked);
  const banner = asked && !askedAlready && (
    <button type="button" class="dialog__banner" onClick={() => table.closeDialog()}>
      The table is waiting for you. Go back to it
    </button>
  );
  return <Dialog {...props} banner={banner} onClose={props.onClose ?? (() => table.closeDialog())} />;
}
