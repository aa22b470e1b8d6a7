// The course's boards, which are loaded only when they are wanted.
export { findLesson, LessonController } from "@tinderbox/engine/play";
