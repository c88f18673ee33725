export const EXIT = { success: 0, difference: 1, failure: 1, wrongCall: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
