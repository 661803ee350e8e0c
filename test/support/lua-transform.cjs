// Gives jest the same view of a script as the build has: its text is the default export.
exports.process = (source) => ({ code: `module.exports = ${JSON.stringify(source)};` });
