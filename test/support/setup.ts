import fc from 'fast-check';

// Property tests are seeded, so a failure repeats.
fc.configureGlobal({ seed: 20_100_601, numRuns: 100 });
