export const recordsSection = {};

export const recordsProjectFields = {};
