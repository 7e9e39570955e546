export type Views = Record<string, any>;
