export { ByteBudget, type ByteReservation } from './byte-budget.js';
export { inParallel, inParallelToEnd } from './in-parallel.js';
