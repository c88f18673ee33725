// The one list of games. Each line brings that game's routes, jobs, contract and tests.
export * from './slots';
export * from './races';
export * from './poker';
