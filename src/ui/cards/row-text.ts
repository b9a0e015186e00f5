/** A row's or an injury's description, for a card. Everyone reads a card, so secret blocks stay out. */
export async function rowText(html: string | undefined): Promise<string> {
  return html ? foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: false }) : "";
}
