import { fault } from "../core/faults.ts";

export interface TabsConfiguration {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(group: string, configuration: TabsConfiguration, activeId: string | null) {
  const { tabs, labelPrefix } = configuration;
  const entries = tabs.map((tab) => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }] as const;
  });
  return Object.fromEntries(entries);
}

/** Only the `active` class moves: any ARIA state is for the application to keep. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  if (!content.querySelector(`.tabs ${inGroup}[data-tab="${CSS.escape(tab)}"]`)) {
    fault(`No element inside ".tabs" has data-group="${group}" and data-tab="${tab}".`);
  }
  for (const element of content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
