import type { Progress, Review } from "game-2048-element/lazy";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { game } from "../game.js";
import { attempt } from "../ui/feedback.js";
import { setStatus } from "../ui/panel-stack.js";

interface TaskState {
  status: "running" | "failed" | "done";
  /** While it is running. */
  progress?: Progress;
  review?: Review;
}

interface ReviewTask extends TaskState {
  start: () => Promise<void>;
}

/** The coach's review of one record. It stops when the component goes. */
export function useReviewTask(record: string, onDone: (review: Review) => unknown): ReviewTask {
  const [state, setState] = useState<TaskState>({ status: "running" });
  const controller = useRef<AbortController>(null);
  useLayoutEffect(() => () => controller.current?.abort(), []);

  async function start(): Promise<void> {
    const { signal } = (controller.current = new AbortController());
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) setState({ status: "running", progress });
    };
    setStatus("");
    onProgress({ stage: "review", done: 0 });
    try {
      const review = await game.review({ record, onProgress, signal });
      setState({ status: "done", review });
      attempt(() => onDone(review));
    } catch (error) {
      if (signal.aborted) return;
      setState({ status: "failed" });
      throw error;
    }
  }

  return { ...state, start };
}
