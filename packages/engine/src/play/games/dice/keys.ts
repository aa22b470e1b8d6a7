/** The keys that pick tiles 1 to 12 in both apps: the top row of a keyboard. */
export const TILE_KEYS: readonly string[] = [..."1234567890-="];
