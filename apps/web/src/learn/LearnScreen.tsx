import { DICE_LESSON_ID, findLesson } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Problem } from "../shell/Problem.tsx";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";
import { siteWords } from "../words/site.ts";
import { CourseScreen } from "./CourseScreen.tsx";
import { DiceLesson } from "./DiceLesson.tsx";
import { LessonScreen } from "./LessonScreen.tsx";
import "./learn.css";

export default function LearnScreen({ lesson: id }: { lesson: string }): ReactNode {
  const language = useWatch(useSession().language);
  if (id === "") return <CourseScreen />;
  if (id === DICE_LESSON_ID) return <DiceLesson />;
  const lesson = findLesson(id);
  return lesson.ok ? (
    <LessonScreen key={language} lesson={lesson.value} />
  ) : (
    <Problem title={siteWords.brokenLink()} message={lesson.message} />
  );
}
