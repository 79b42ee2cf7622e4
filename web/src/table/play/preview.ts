import { useEffect, useState } from "preact/hooks";
import type { Command, Preview } from "../../wire.gen";
import { useTable } from "../context";

export interface Previewed extends Preview {
  /** Set while this still describes the last selection, which keeps the screen from flickering. */
  stale?: boolean;
}

const family = (command?: Command): string => `${command?.actor}/${command?.verb}/${command?.decision}`;

/** What the server says that a selection would do. It asks again whenever the table changes. */
export function usePreview(command?: Command, delay = 0): Previewed {
  const { line, view } = useTable();
  const [answer, setAnswer] = useState<{ command: Command; preview?: Preview }>();
  const wanted = JSON.stringify(command);
  useEffect(() => {
    if (!command) return;
    const timer = setTimeout(async () => {
      const { preview } = await line.ask({ type: "preview", command });
      setAnswer({ command, preview });
    }, delay);
    return () => clearTimeout(timer);
  }, [wanted, view]);
  if (!answer || family(answer.command) !== family(command)) return { stale: true };
  return { ...answer.preview, stale: JSON.stringify(answer.command) !== wanted };
}

/** Why a selection cannot be sent. */
export const objection = ({ refusal, stale }: Previewed): string | undefined =>
  stale || refusal?.busy ? undefined : refusal?.reason;
