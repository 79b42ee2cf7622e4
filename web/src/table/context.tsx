import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { soloKind } from "../lib/modes";
import { Dialog, type DialogProps } from "../ui/Dialog";
import { toast } from "../ui/Toasts";
import type { Ask, Command, Figure, GameData, Move, Reply, Role, Room, Seat, Update, View } from "../wire.gen";
import type { Connection } from "./connection";

/** The GM, where a character could stand. */
export const GM = -1;

const GM_FIGURE: Figure = { id: GM, name: "The GM", face: "gm" };
const GONE_FIGURE: Figure = { id: 0, name: "Someone", face: "beast" };

/** Seats whose last change is not answered yet. A second tap in that time is the same tap. */
const sending = new WeakSet<Connection>();

/** One update of a table, with the ways to read it and act on it. */
export class Table {
  readonly room: Room;
  readonly view: View;
  readonly cast: Figure[];
  readonly roles: Role[];
  readonly seat: Seat;

  constructor(
    readonly line: Connection,
    readonly data: GameData,
    update: Update,
    /** Shows a dialog in place of any other. With no argument it closes it. */
    readonly open: (dialog?: ComponentChildren) => void,
  ) {
    this.room = update.room;
    this.view = update.game;
    this.cast = update.game.cast ?? [];
    this.roles = update.game.roles ?? [];
    this.seat = this.room.seats.find(({ id }) => id === this.room.you) ?? { id: this.room.you, name: "" };
  }

  get hasGM(): boolean {
    return this.room.seats.some((seat) => seat.gm);
  }

  /** Whom this seat runs that the table is waiting for. */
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

  figure(id: number): Figure {
    return id === GM ? GM_FIGURE : (this.cast.find((figure) => figure.id === id) ?? GONE_FIGURE);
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

  /** Asks for a change, and shows why if it is refused. It gives the reply only if it is done. */
  async act(ask: Ask): Promise<Reply | undefined> {
    if (!this.line.online.value) return void toast("Not connected. Try again in a moment.", "harm");
    if (sending.has(this.line)) return undefined;
    sending.add(this.line);
    const reply = await this.line.ask(ask);
    sending.delete(this.line);
    return reply.refusal ? void toast(reply.refusal.reason, "harm") : reply;
  }

  /** Several commands are one step: all are played or none, and one undo takes them back. */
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

/** A dialog that Table.open shows. Closing it goes back to the table, unless it says otherwise. */
export function TableDialog(props: Omit<DialogProps, "onClose"> & { onClose?: () => void }) {
  const table = useTable();
  // A question that comes while the dialog is open would otherwise go unseen behind it.
  const asked = !!table.view.answer && table.awaited.length > 0;
  const [askedAlready] = useState(asked);
  const banner = asked && !askedAlready && (
    <button type="button" class="dialog__banner" onClick={() => table.open()}>
      The table is waiting for you. Go back to it
    </button>
  );
  return <Dialog {...props} banner={banner} onClose={props.onClose ?? (() => table.open())} />;
}
