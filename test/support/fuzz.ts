/** Options for fast-check: seeded and quick, unless `FUZZ_RUNS` and `FUZZ_SEED` ask for a longer search. */
export function fuzz(runs = 300) {
  return { numRuns: Number(process.env.FUZZ_RUNS ?? runs), seed: Number(process.env.FUZZ_SEED ?? 1) };
}
