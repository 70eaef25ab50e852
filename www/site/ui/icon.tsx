import type { VNode } from "preact";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l5 5 9-11",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5l2 2c1-3 1-6 2-9.5z",
  chart: "M5 20v-8M12 20V4M19 20V9",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  arrow: "M12 19V5M6 11l6-6 6 6",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  history: "M4 12a8 8 0 1 0 3-6.2M6 2v4.5h4.5M12 8v4.5l3 2",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  stopwatch: "M4.5 13.5a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M12 13.5v-4M9.5 2.5h5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  trophy:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 3.5 5M17 6h3.5c0 3-1.5 5-3.5 5M12 15v5M8 20h8",
  folder: "M3 5h6l2 3h10v11H3z",
  magnifier: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  target: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M12 12v.1",
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  question: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.2",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  box: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  replay: "M4 12a8 8 0 1 0 3-6.2M6 2v4.5h4.5M11 9.5v5l4-2.5z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
