/** As much of a text as shows whether it is a table. It saves copying a long one to core twice. */
export const headOf = (text: string): string => text.slice(0, 1 << 16);
