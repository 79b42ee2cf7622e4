import { Link as LinkIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/Controls";
import { IconButton } from "../../ui/Icon";
import type { Link, Seat } from "../../wire.gen";
import { TableDialog, useTable } from "../context";
import { OpenToWifi, openToInternet, SharingControls } from "./Sharing";
import { playsByPost } from "./StandingOrders";
import { isSharing, type SharingState, useSharingState } from "./sharingState";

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

function useInvite(sharing?: SharingState): Link | undefined {
  const { connection, room } = useTable();
  const shared = isSharing(sharing) && sharing;
  return useLoad(() => connection.ask({ type: "invite" }), [room.invites, connection.online.value, shared]).value?.link;
}

function LocalOnlyWarning() {
  const sharing = useSharingState();
  return (
    <p class="warning">
      <b>This link works only on this computer.</b>{" "}
      {sharing === "flags" && (
        <>
          For phones on your Wi-Fi, stop Deckhand and start it again with <code>--lan</code>. The table will be here.
        </>
      )}
      {sharing === "key" &&
        "To let phones in, open the host link that Deckhand printed in this browser, and come back."}
      {isSharing(sharing) &&
        "For other devices, first open the table to your Wi-Fi or the internet under Invite a player."}
    </p>
  );
}

export function LinkCard({ link, label }: { link: Link; label: string }) {
  return (
    <>
      {link.local && <LocalOnlyWarning />}
      <Qr rows={link.qr} />
      <CopyField label={label} value={link.url} />
    </>
  );
}

export function InvitePanel() {
  const table = useTable();
  const sharing = useSharingState();
  const link = useInvite(sharing);
  const enlarge = () => table.openDialog(<InviteDialog />);
  const note = table.room.settings.closed ? "Closed to newcomers." : "Scan to take a seat. No account.";
  const more = <IconButton raised icon={LinkIcon} label="Invite link" onClick={enlarge} />;
  const tunnelHasFailed = isSharing(sharing) && !!sharing.failure && !sharing.tunnel;
  const failure = tunnelHasFailed && <p class="tiny harm">The way in from the internet has closed.</p>;
  // The dialog shows how the opening goes, and then the invite.
  function openAndShow() {
    void openToInternet();
    enlarge();
  }
  // The QR code would not work on a phone, so this offers to open the server instead.
  if (link?.local && isSharing(sharing))
    return (
      <section class="invite invite--closed panel" aria-labelledby="invite">
        <div class="grow">
          <h2 id="invite">Invite a player</h2>
          {failure || <p class="tiny muted">So far, only this computer can join.</p>}
          <OpenToWifi primary size="s" />
          <button type="button" class="link tiny" onClick={openAndShow}>
            Open to the internet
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
          <p class="tiny harm">Works only on this computer.{sharing === "flags" && " Start with --lan for phones."}</p>
        ) : (
          <p class="tiny muted">{note}</p>
        )}
        {failure}
      </div>
      {more}
    </section>
  );
}

export function InviteDialog({ children }: { children?: ComponentChildren }) {
  const table = useTable();
  const sharing = useSharingState();
  const link = useInvite(sharing);
  return (
    <TableDialog title="Invite a player">
      {children}
      {link?.local && isSharing(sharing) ? (
        <p class="muted">So far, only this computer can join. Open the table, and friends get a code to scan.</p>
      ) : (
        <>
          <p class="muted">Friends scan the code or open the link. They need no account.</p>
          {link && <LinkCard link={link} label="Invite link" />}
        </>
      )}
      {isSharing(sharing) && playsByPost(table) && (
        <p class="small">
          <b>Keep Deckhand running.</b> Friends can move only while this computer is awake, so a move a day is best on a
          server that stays up.
        </p>
      )}
      {isSharing(sharing) && <SharingControls sharing={sharing} />}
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
  async function make() {
    const reply = await table.act({ type: "relink", seat: seat.id });
    setLink(reply?.link);
  }
  return (
    <TableDialog title={`Rejoin link for ${seat.name}`}>
      <p class="muted">
        Whoever opens it takes this seat, with its cards and private notes. Older links to the seat stop working.
      </p>
      {link ? (
        <LinkCard link={link} label="Rejoin link" />
      ) : (
        <Button primary size="big" onClick={make}>
          Make the link
        </Button>
      )}
    </TableDialog>
  );
}
