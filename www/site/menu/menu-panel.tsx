// Everything beyond the first screen, in four groups.
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { GROUPS } from "./items.js";
import { MenuItems } from "./menu-items.js";

function MenuPanel(): VNode {
  const words = useWords();
  return (
    <Panel class="menu" title={words.text("menu")}>
      <div class="menu-groups">
        {GROUPS.map(({ title, items }) => (
          <section>
            <h3>{words.text(title)}</h3>
            <MenuItems items={items} />
          </section>
        ))}
      </div>
    </Panel>
  );
}

export function openMenu(): void {
  openPanel(<MenuPanel />);
}
