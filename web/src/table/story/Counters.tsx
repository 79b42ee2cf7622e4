import { EyeOff } from "lucide-preact";
import { formatCount } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import type { StoryCounter } from "../../wire.gen";

/** A story's numbers, such as gold or time. */
export function Counters({ counters }: { counters?: StoryCounter[] }) {
  if (!counters) return null;
  return (
    <ul class="story__counters" aria-label="Counters">
      {counters.map(({ name, text, value, max, secret }) => (
        <li key={name} class="tag" title={secret ? "Only you see this." : text}>
          {secret && <Icon of={EyeOff} />}
          <bdi>{name}</bdi> <b class="num">{formatCount(value)}</b>
          {max !== undefined && ` / ${formatCount(max)}`}
        </li>
      ))}
    </ul>
  );
}
