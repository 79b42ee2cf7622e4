import { Link as LinkIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/Controls";
import { IconButton } from "../../ui/Icon";
import type { Link, Seat } from "../../wire.gen";
import { TableDialog, useTable } from "../context";

const QUIET_ZONE = 3;

function Qr({ rows }: { rows: string[] }) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

function useInvite(): Link | undefined {
  const { line, room } = useTable();
  return useLoad(() => line.ask({ type: "invite" }), [room.invites, line.online.value]).value?.link;
}

export function LinkCard({ link, label }: { link: Link; label: string }) {
  return (
    <>
      {link.local && (
        <p class="warning">
          <b>This link works only on this computer.</b> For phones on your Wi-Fi, stop Deckhand and start it again with{" "}
          <code>--lan</code>. The table will be here.
        </p>
      )}
      <Qr rows={link.qr} />
      <CopyField label={label} value={link.url} />
    </>
  );
}

export function InvitePanel() {
  const table = useTable();
  const link = useInvite();
  const enlarge = () => table.open(<InviteDialog />);
  const note = table.room.settings.closed ? "Closed to newcomers." : "Scan to take a seat. No account.";
  return (
    <section class="invite panel" aria-labelledby="invite">
      <button
        type="button"
        class="invite__code"
        title="Make it larger"
        aria-label="Show the QR code larger"
        onClick={enlarge}
      >
        {link && <Qr rows={link.qr} />}
      </button>
      <div class="grow">
        <h2 id="invite">Invite a player</h2>
        {link?.local ? (
          <p class="tiny harm">Works only on this computer. Start with --lan for phones.</p>
        ) : (
          <p class="tiny muted">{note}</p>
        )}
      </div>
      <IconButton raised icon={LinkIcon} label="Invite link" onClick={enlarge} />
    </section>
  );
}

export function InviteDialog({ children }: { children?: ComponentChildren }) {
  const table = useTable();
  const link = useInvite();
  return (
    <TableDialog title="Invite a player">
      {children}
      <p class="muted">Friends scan the code or open the link. They need no account.</p>
      {link && <LinkCard link={link} label="Invite link" />}
      <div class="row">
        <a class="btn btn--s" href={link?.url} target="_blank" rel="noopener noreferrer">
          Try it in a new tab
        </a>
        <Button
          size="s"
          title="The old link stops working. Those seated stay."
          onClick={() => table.act({ type: "invite", on: true })}
        >
          Make a new invite
        </Button>
      </div>
    </TableDialog>
  );
}

export function RelinkDialog({ seat }: { seat: Seat }) {
  const table = useTable();
  const [link, setLink] = useState<Link>();
  const make = async () => setLink((await table.act({ type: "relink", seat: seat.id }))?.link);
  return (
    <TableDialog title={`Rejoin link for ${seat.name}`}>
      <p class="muted">Whoever opens it takes this seat and sees its cards. Older links to the seat stop working.</p>
      {link ? (
        <LinkCard link={link} label="Rejoin link" />
      ) : (
        <Button go size="big" onClick={make}>
          Make the link
        </Button>
      )}
    </TableDialog>
  );
}
