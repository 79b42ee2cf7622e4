import { useEffect, useState } from "preact/hooks";
import type { Command, Preview } from "../../wire.gen";
import { useTable } from "../context";

export interface PreviewState extends Preview {
  /** Set while this still describes the previous selection. Showing that keeps the screen from flickering. */
  stale?: boolean;
}

const decisionKey = (command?: Command): string => `${command?.actor}/${command?.verb}/${command?.decision}`;

/** What the server says that a selection would do. It asks again whenever the table changes. */
export function usePreview(command?: Command, delay = 0): PreviewState {
  const { connection, view } = useTable();
  const [answer, setAnswer] = useState<{ command: Command; preview?: Preview }>();
  const commandKey = JSON.stringify(command);
  useEffect(() => {
    if (!command) return;
    const timer = setTimeout(async () => {
      const { preview } = await connection.ask({ type: "preview", command });
      setAnswer({ command, preview });
    }, delay);
    return () => clearTimeout(timer);
  }, [commandKey, view]);
  if (!answer || decisionKey(answer.command) !== decisionKey(command)) return { stale: true };
  return { ...answer.preview, stale: JSON.stringify(answer.command) !== commandKey };
}

/** Why a selection cannot be sent. */
export const refusalReason = ({ refusal, stale }: PreviewState): string | undefined =>
  stale || refusal?.busy ? undefined : refusal?.reason;
