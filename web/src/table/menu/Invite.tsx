import { Link as LinkIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/Controls";
import { IconButton } from "../../ui/Icon";
import type { Link, Seat } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { isSharing, OpenToWifi, type Reach, SharingControls, useReach } from "./Sharing";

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

function useInvite(reach?: Reach): Link | undefined {
  const { line, room } = useTable();
  const shared = isSharing(reach) && reach;
  return useLoad(() => line.ask({ type: "invite" }), [room.invites, line.online.value, shared]).value?.link;
}

function OnlyHere() {
  const reach = useReach();
  return (
    <p class="warning">
      <b>This link works only on this computer.</b>{" "}
      {reach === "flags" && (
        <>
          For phones on your Wi-Fi, stop Deckhand and start it again with <code>--lan</code>. The table will be here.
        </>
      )}
      {reach === "key" && "To let phones in, open the host link that Deckhand printed in this browser, and come back."}
      {isSharing(reach) && "For other devices, first open the table to your Wi-Fi under Invite a player."}
    </p>
  );
}

export function LinkCard({ link, label }: { link: Link; label: string }) {
  return (
    <>
      {link.local && <OnlyHere />}
      <Qr rows={link.qr} />
      <CopyField label={label} value={link.url} />
    </>
  );
}

export function InvitePanel() {
  const table = useTable();
  const reach = useReach();
  const link = useInvite(reach);
  const enlarge = () => table.open(<InviteDialog />);
  const note = table.room.settings.closed ? "Closed to newcomers." : "Scan to take a seat. No account.";
  const more = <IconButton raised icon={LinkIcon} label="Invite link" onClick={enlarge} />;
  // A code that no phone can open is not worth showing to someone who can put that right.
  if (link?.local && isSharing(reach))
    return (
      <section class="invite invite--closed panel" aria-labelledby="invite">
        <div class="grow">
          <h2 id="invite">Invite a player</h2>
          <p class="tiny muted">So far, only this computer can join.</p>
          <OpenToWifi size="s" />
          <button type="button" class="link tiny" onClick={() => table.open(<InviteDialog far />)}>
            Friends somewhere else?
          </button>
        </div>
        {more}
      </section>
    );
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
          <p class="tiny harm">Works only on this computer.{reach === "flags" && " Start with --lan for phones."}</p>
        ) : (
          <p class="tiny muted">{note}</p>
        )}
      </div>
      {more}
    </section>
  );
}

/** With `far`, it opens at the tunnel. */
export function InviteDialog({ children, far }: { children?: ComponentChildren; far?: boolean }) {
  const table = useTable();
  const reach = useReach();
  const link = useInvite(reach);
  return (
    <TableDialog title="Invite a player">
      {children}
      {link?.local && isSharing(reach) ? (
        <>
          <p class="muted">So far, only this computer can join. Open the table, and friends get a code to scan.</p>
          <OpenToWifi size="big" />
        </>
      ) : (
        <>
          <p class="muted">Friends scan the code or open the link. They need no account.</p>
          {link && <LinkCard link={link} label="Invite link" />}
        </>
      )}
      {isSharing(reach) && <SharingControls sharing={reach} far={far} />}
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

/** How a duellist who has changed device gets back in. */
export function ReturnInviteDialog({ name }: { name: string }) {
  const link = useInvite();
  return (
    <TableDialog title={`Let ${name} back in`}>
      <p class="muted">
        They open this on their new device and pick their hero. Their rival says yes, and their hidden cards are dealt
        afresh.
      </p>
      {link && <LinkCard link={link} label="Invite link" />}
    </TableDialog>
  );
}

export function RelinkDialog({ seat }: { seat: Seat }) {
  const table = useTable();
  const [link, setLink] = useState<Link>();
  const make = async () => setLink((await table.act({ type: "relink", seat: seat.id }))?.link);
  return (
    <TableDialog title={`Rejoin link for ${seat.name}`}>
      <p class="muted">
        Whoever opens it takes this seat, with its cards and private notes. Older links to the seat stop working.
      </p>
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
