import { useEffect, useState } from "preact/hooks";
import { countOf } from "./words";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Some seconds in round figures: "40 seconds", "5 minutes", "30 hours", "3 days". */
export function roughly(seconds: number): string {
  if (seconds >= 2 * DAY - HOUR / 2) return countOf(Math.round(seconds / DAY), "day");
  if (seconds >= 2 * HOUR - MINUTE / 2) return countOf(Math.round(seconds / HOUR), "hour");
  if (seconds >= 2 * MINUTE) return countOf(Math.round(seconds / MINUTE), "minute");
  return countOf(Math.ceil(seconds), "second");
}

/** The time left until a deadline, in words that keep themselves up to date. It is empty if there is no deadline. */
export function useTimeLeft(due?: number): string {
  const words = () => (due ? `${roughly(Math.max(0, due - Date.now()) / 1000)} left` : "");
  const [, redraw] = useState(words);
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(() => redraw(words()), 1000);
    return () => clearInterval(timer);
  }, [due]);
  return words();
}
