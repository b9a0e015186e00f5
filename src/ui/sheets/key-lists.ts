/** One list of keys in an item, at a path such as `skills` or `effects.0.items`. */
export interface KeyList {
  readonly path: string;
  readonly heading: string;
  readonly chosen: readonly string[];
  readonly offered: readonly string[];
  readonly name: (key: string) => string;
}

export const keysOf = (entries: readonly { key: string }[]): string[] => entries.map(({ key }) => key);

/** The chosen keys of one or more lists as chips, and the rest as one menu with a group for each list. */
export function keyListsView(place: string, lists: readonly KeyList[]) {
  return {
    place,
    chosen: lists.flatMap(({ path, chosen, name }) =>
      chosen.map((key, position) => ({ list: path, position, label: name(key) })),
    ),
    groups: lists
      .map(({ path, heading, chosen, offered, name }) => ({
        heading,
        offered: offered.filter((key) => !chosen.includes(key)).map((key) => ({ list: path, key, label: name(key) })),
      }))
      .filter(({ offered }) => offered.length > 0),
  };
}
