// The list of games. Each line brings that game's rules, jobs and shared tests.
export * from './slots';
export * from './races';
export * from './poker';
