const typescript = {
  transform: { '\\.ts$': 'ts-jest' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

/** @type {import('jest').Config} */
module.exports = {
  testTimeout: 60_000,
  projects: [
    {
      ...typescript,
      displayName: 'unit',
      testMatch: ['<rootDir>/src/**/*.spec.ts', '<rootDir>/test/rules/**/*.spec.ts'],
    },
    {
      ...typescript,
      displayName: 'system',
      testMatch: ['<rootDir>/test/{cli,system,web}/**/*.spec.ts'],
    },
  ],
};
