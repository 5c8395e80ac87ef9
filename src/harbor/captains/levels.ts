export const LEVELS = ['midshipman', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];
