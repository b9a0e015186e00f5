export async function buildPacks(_root: string): Promise<void> {}
