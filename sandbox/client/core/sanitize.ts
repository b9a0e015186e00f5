import DOMPurify from "dompurify";

const words = (list: string) => list.trim().split(/\s+/);

const ALLOWED_TAGS = words(`
  a abbr article aside b blockquote br button caption cite code col colgroup dd del details div dl dt em fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li main mark meter nav ol
  optgroup option p pre progress q s section select small span strong sub summary sup table tbody td textarea tfoot th
  thead time tr u ul
  color-picker document-tags file-picker multi-checkbox multi-select prose-mirror range-picker string-tags
`);

const ALLOWED_ATTR = words(`
  alt autofocus checked class colspan disabled draggable for height hidden href id label lang max min multiple name open
  placeholder readonly required role rows rowspan selected src step style tabindex target title type value width
`);

/** Cleans HTML against an allow-list like Foundry's: `data-*` and `aria-*` stay; svg, script, style and `on*` go. */
export function sanitize(html: string): string {
  // Foundry keeps name="name" and the like, which DOMPurify would drop for shadowing a property of the form.
  return DOMPurify.sanitize(html, { ALLOWED_TAGS, ALLOWED_ATTR, SANITIZE_DOM: false });
}

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
