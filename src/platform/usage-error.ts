/** The command was called wrongly. Its message is all that the user sees. */
export class UsageError extends Error {}
