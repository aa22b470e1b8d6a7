/** The largest export that can be imported. */
export const MOST_EXPORT_MEGABYTES = 200;
