import { Face } from "../art";
import type { Member } from "../wire.gen";

/** A few overlapping portraits. */
export function PortraitStack({ members = [] }: { members?: Member[] }) {
  return (
    <span class="portrait-stack">
      {members.slice(0, 4).map((member) => (
        <Face key={member.id} who={member.face} />
      ))}
    </span>
  );
}
