// Each game's routes. They are listed apart, so that workers and commands need not load the server.
export * from './slots/slots.module';
export * from './races/races.module';
export * from './poker/poker.module';
