import { withScreens } from "../load-screens.js";

/** `number` counts from 1. */
export const openLesson = (number: number): Promise<void> =>
  withScreens(({ showLesson }) => showLesson(number));

export const openLessons = (): Promise<void> => withScreens((screens) => screens.openLessons());
