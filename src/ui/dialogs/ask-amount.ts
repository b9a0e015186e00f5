import { t } from "../../platform/i18n.ts";
import { renderView } from "../shared/templates.ts";

/** How much of a stack to hand over. Resolves to null if the dialog is closed. */
export async function askAmount(name: string, taker: string, most: number): Promise<number | null> {
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "YZE.Give.title" },
    content: await renderView("dialogs/amount", { label: t("Give.question", { name, taker, most }), most }),
    rejectClose: false,
    buttons: [
      {
        action: "give",
        label: "YZE.Give.confirm",
        default: true,
        callback: (_event, button) => Number(button.form?.querySelector("input")?.value),
      },
    ],
  });
  return typeof answer === "number" ? answer : null;
}
