import { counted } from "../../core/phrases.ts";
import type { RiddleOrder } from "../../fireball/riddles/deal.ts";
import type { Report } from "../jobs.ts";

export function describeDealing({ grade }: RiddleOrder, report: Report<"riddle"> | null): string {
  if (report?.answer?.ok === false) return report.answer.message;
  const tries = report?.answer === undefined ? (report?.nodes ?? 0) : 0;
  return `Making your ${grade} riddle…${tries > 0 ? ` ${counted(tries, "board")} tried.` : ""}`;
}
